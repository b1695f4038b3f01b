articles:
  by_words_alone: 以下结果仅按字词匹配。向量模型还在读取文章，或者出了故障；故障原因见服务器日志。
  kinds_of_file: 导入 PDF、Word、Markdown、HTML，或包含问题和答案的 CSV、XLSX、JSON Lines 文件
  reading: 正在读取……较长的手册可能需要一分钟。

question:
  prompt:
    near_articles: 下面的文章也许有帮助。如果没有，需要转人工吗？
    next_articles: 如果这不是您要找的，可以看看这些。

error:
  article_title_taken: 已经有一篇名为《{title}》的文章。请打开那一篇修改，或给这一篇换个标题。
  document:
    damaged: "{file} 已损坏，或者不是 PDF 或 Word 文档。请打开后重新另存为 PDF 或 DOCX。"
    garbled: "{file} 的字体没有标明对应的文字，无法读取。请从原稿重新导出，或先做文字识别（OCR）。"
    locked: "{file} 已用密码加密。请另存一份不带密码的副本再导入。"
    no_text: "{file} 里没有可读取的文字：页面是扫描件、图片或空白页。请先做文字识别（OCR），或导入原稿。"
    old_word: "{file} 是 Word 的旧格式（DOC 或 RTF）。请用 Word 打开，另存为 DOCX。"
    too_costly: "读取 {file} 所需的时间或内存过多。请拆分后分别导入。"
    too_long: "{file} 超过 {pages:,} 页或 {characters:,} 个字符。请拆分后分别导入。"
    unknown_kind: 从文件名看，{file} 不是 PDF、Word（DOCX）、Markdown、HTML、CSV、XLSX 或 JSON Lines。
done:
  not_all_read: 已导入，但有些页面只有图片，未能读取。如果其中有顾客需要的文字，请手动补充到文章里。

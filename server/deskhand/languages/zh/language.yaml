name: Simplified Chinese
own_name: 中文
locale: zh_CN
html_lang: zh-Hans
script: '[\u3400-\u9fff]'
between_sentences: ""
currencies: [CNY]
css: |
  body:lang(zh), .prose:lang(zh) { line-height: 1.7; }
  :lang(zh) em { font-style: normal; }

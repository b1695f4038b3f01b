articles:
  by_words_alone: These were found by their words alone. The embedding model is still reading the articles, or it has failed, and then the server's log says why.
  kinds_of_file: Import PDF, Word, Markdown or HTML, or a CSV, XLSX or JSON Lines file of questions and answers
  reading: Reading… A long manual can take a minute.

question:
  prompt:
    near_articles: One of these articles may help. If not, would you like to talk to a person?
    next_articles: If that was not it, one of these may help.

error:
  article_title_taken: There is already an article called “{title}”. Open that one to change it, or give this one another title.
  document:
    damaged: "{file} is damaged, or is not a PDF or a Word document. Open it, and save it again as PDF or DOCX."
    garbled: "{file} uses fonts that do not say which letters they draw, so its text cannot be read. Export it again from the original, or run it through text recognition (OCR)."
    locked: "{file} is encrypted with a password. Save a copy with no password, and import that."
    no_text: "{file} has no text to read: its pages are scans or pictures, or are empty. Run it through text recognition (OCR), or import the original."
    old_word: "{file} is in Word's old DOC or RTF format. Open it in Word, and save it as DOCX."
    too_costly: "{file} takes too much time or memory to read. Split it and import the parts."
    too_long: "{file} has over {pages:,} pages or {characters:,} characters. Split it and import the parts."
    unknown_kind: "{file} is not PDF, Word (DOCX), Markdown, HTML, CSV, XLSX or JSON Lines, going by its name."
done:
  not_all_read: Imported, but some pages are only pictures, and were left out. If they hold text that customers need, add it to the article.

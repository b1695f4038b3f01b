name: English
own_name: English
locale: en_US
html_lang: en
script: (?a)(?<![\w#-])[A-Za-z']{2,}(?![\w-])
neutral_words: [ok]
stemmer: english

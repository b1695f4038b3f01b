name: Greek
own_name: Ελληνικά
locale: el_GR
html_lang: el
script: '[\u0370-\u03ff]'
stemmer: greek

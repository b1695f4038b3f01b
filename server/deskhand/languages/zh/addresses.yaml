# Model-written. en/addresses.yaml says what each key is for.
large_to_small:
  city_ending: 市
  pattern: |
    (?:中国)? (?:\w{2,3}省|\w{2,6}自治区)? ${city}市
    (?P<street> \w{1,8}[区县市镇] [\w#-]+? [号室楼层栋幢座元\dA-Z] ) (?: ,?邮编:? (?P<postcode>\d{6}) )?

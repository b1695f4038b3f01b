# Where a sentence does not end, as a reply streams. Model-written. claims/numerals.yaml explains the notation.

# Abbreviations whose full stop never ends a sentence.
never_last: mr, mrs, ms, dr, e.g, i.e, vs, approx, incl, excl, est
# Those whose full stop ends one unless a small letter or a number follows.
maybe_last: jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, mon, tue, tues, wed, thu, thur, thurs,
  fri, sat, sun, no, nos, ref, tel, ext, apt, ste, st, ave, rd, blvd, inc, ltd, co, etc, rs, max, min, hr, hrs,
  a.m, p.m, u.s, u.k
# A line that ends in one of these goes on in the next.
line_goes_on: have | has | been | was | were | is | ve
# numeral_end, unit_start: in a script with no small letters, a line also goes on where it ends in a digit or
# in the first of these, and the next line's first character is the second.

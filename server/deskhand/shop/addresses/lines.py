"""Splitting an address on one line into fields. Whatever is not sure stays in `line1`."""

import re

from deskhand.shop.addresses.address import UNSPACED, Address
from deskhand.shop.addresses.countries import CODES, Country, country, country_named, short_name
from deskhand.shop.addresses.vocabulary import pattern
from deskhand.text.words import normalised

LONGEST_LINE = 300

# Countries that an address shows without naming them: by a region, by a city, or by a postcode's shape.
_BY_REGION = ("US", "CA", "AU", "CN")
_BY_POSTCODE = ("GB", "CA")
UNSPACED_COUNTRIES = ("CN", "TW", "JP", "HK")
_POSTCODE = r"""[a-z]{1,2}\d[a-z\d]?\ ?\d[a-z]{2} | [a-z]\d[a-z]\ ?\d[a-z]\d | \d{4}\ ?(?-i:[A-Z]{2})
    | [a-z]\d[\dw]\ [a-z\d]{4} | \d{2,5}-\d{3,4} | \d{3}\ \d{2,3} | \d{4,7}"""


def split(line: str, hint: str = "") -> Address:
    """`hint` is the likeliest country. It is taken only where the line bears it out."""
    line = " ".join(normalised(line).split())
    if len(line) > LONGEST_LINE:
        return Address(line1=line)
    return located(
        _large_to_small(line, hint) if UNSPACED.search(line) else _small_to_large(line, hint), hint
    )


def located(address: Address, hint: str = "") -> Address:
    """With the country and the region that its other fields show."""
    rules = country(address.country or _country_shown(address, hint))
    region = address.region
    if "region" in rules.required and not rules.region(region):
        found = rules.region_for(address.city, address.postcode)
        region = found.name_beside(address.city or address.line1) if found else region
    return address.but(country=rules.code, region=region)


def _country_shown(address: Address, hint: str) -> str:
    postcode = address.postcode
    for rules in map(country, (hint, *_BY_POSTCODE, *_BY_REGION)):
        if postcode and not (rules.postcode and rules.takes_postcode(postcode)):
            continue
        if postcode and rules.code in (hint, *_BY_POSTCODE):
            return rules.code
        if rules.region(address.region) or short_name(address.city) in rules.cities:
            return rules.code
    return ""


def _small_to_large(line: str, hint: str) -> Address:
    parts = [part.strip() for part in line.split(",") if part.strip()]
    code = _take_country(parts)
    postcode = _take_postcode(parts)
    code = code or _take_country(parts)
    region, code = _take_region(parts, postcode, code, hint)
    city = _take_city(parts)
    units = [part for part in parts if pattern("${unit}").fullmatch(part)]
    line1, line2 = ", ".join(part for part in parts if part not in units), ", ".join(units)
    return Address(line1=line1, line2=line2, city=city, region=region, postcode=postcode, country=code)


def _cut(parts: list[str], at: int, rest: str) -> None:
    parts[at:] = filter(None, (rest.strip(), *parts[at:][1:]))


def _take_country(parts: list[str]) -> str:
    before, last = re.findall(r"^(.*\d\S* )?(.*)", parts[-1])[0] if parts else ("", "")
    if found := re.fullmatch(r"(.+ \d{4,} \D+) (\w+)", before + last):  # after a postcode and a city
        before, last = found.groups() if country_named(found[2]) else (before, last)
    code = country_named(last)
    if last in CODES and len(parts) > 1:
        code = last
    if any(country(each).region(last) for each in _BY_REGION):  # CA or Georgia, unless a postcode is theirs
        postcode = _take_postcode([*parts[:-1], before] if before else parts[:-1])
        is_state = country("US").region(last) in country("US").regions_at(postcode)
        code = code if postcode and not is_state and country(code).takes_postcode(postcode) else ""
    if code:
        _cut(parts, -1, before)
    return code


def _take_postcode(parts: list[str]) -> str:
    for at in range(len(parts) - 1, max(len(parts) - 3, -1), -1):
        found = pattern(rf"(?P<before>|.*?\ ) (?P<code>{_POSTCODE}) (?P<city>\ \D+)?").fullmatch(parts[at])
        if not found or pattern(r"(?:${unit_word}|box|\#)\.?\ $").search(found["before"]):
            continue
        is_house = at == 0 and parts[0] != found["code"] and len(found["code"]) < 5
        state = found["before"].strip().rpartition(" ")[2]
        is_house &= not (state.isupper() or country("AU").region(state))  # as in Sydney NSW 2000
        is_street = found["city"] and (
            at < len(parts) - 1 or pattern(r"\b${street_word}").search(found["city"])
        )
        if not is_house and not (is_street and not country_named(found["city"])):
            parts[at : at + 1] = filter(None, (found["before"].strip(), (found["city"] or "").strip()))
            return found["code"].upper()
    return ""


def _take_region(parts: list[str], postcode: str, code: str, hint: str) -> tuple[str, str]:
    """With its country."""
    words = parts[-1].split() if parts else []
    after_city = len(parts) > 1 and not (
        _is_street(parts[-2]) or pattern("${part_of_city}").search(parts[-2])
    )
    candidates = [country(each) for each in ((code,) if code else (hint, *_BY_REGION))]
    for rules in sorted(candidates, key=lambda each: bool(postcode) and not each.takes_postcode(postcode)):
        for at in range(max(len(words) - 3, 0), len(words)):
            before, name = " ".join(words[:at]), " ".join(words[at:])
            if name.isdigit() or not (region := rules.region(name)):
                continue
            is_code, fits = len(name) <= 3, region in rules.regions_at(postcode)
            if before:
                is_region = (fits or (is_code and name.isupper())) and not pattern("${street}").fullmatch(
                    before
                )
            else:
                is_region = is_code or after_city  # or else it is a city, such as New York
            if is_region and (code or is_code or not postcode or rules.takes_postcode(postcode)):
                _cut(parts, -1, before)
                return name.upper() if is_code else name, rules.code
    if after_city and pattern("${county}").fullmatch(parts[-1]):
        return parts.pop(), code
    return "", code


def _take_city(parts: list[str]) -> str:
    if not parts:
        return ""
    if len(parts) > 1 and re.search(r"\d", "".join(parts[:-1])):
        if re.fullmatch(r"\D+( \d\d?)?", parts[-1]) and not pattern("${road} | ${unit}").search(parts[-1]):
            return parts.pop()
    elif not _is_street(parts[-1]):
        return parts.pop()
    street = r"(?:${unit}\ )? (?=\d|no|p) ${street} (?:\ (?:[ns][ew]?|[ew])\b)? (?:\ ${unit})?"
    found = pattern(rf"(?P<street>{street}) \ (?P<city>\D{{3,}})").fullmatch(parts[-1])
    if found and not pattern("${road} | ${unit} | ^${direction}$").search(found["city"]):
        parts[-1] = found["street"]
        return found["city"]
    return ""


def _is_street(part: str) -> bool:
    return bool(pattern(r"\d | ${road} | ${building} | ${unit}").search(part))


def _large_to_small(line: str, hint: str) -> Address:
    code = postcode = ""
    if found := pattern(r"^〒?(\d{6}|\d{3}-\d{4}) | [\ ,](\d{6})$").search(line):
        postcode, line = found[1] or found[2], (line[: found.start()] + line[found.end() :]).strip(" ,")
    while name := next((line[:end] for end in (4, 3, 2) if _names_country(line, end)), ""):
        code, line = country_named(name), line.removeprefix(name).lstrip(" ,")
    for rules in map(country, (code,) if code else (*{hint} & {*UNSPACED_COUNTRIES}, *UNSPACED_COUNTRIES)):
        region, rest = _take_start(line, rules, cities=False)
        city, rest = _take_start(rest, rules, cities=True)
        if not city and short_name(region) in rules.cities and _is_city(region, rules):
            region, city = "", region
        if region or city:
            code, line = rules.code, rest
            break
    if not city and (found := pattern("${city}").match(line)):
        city, line = found[0], line[found.end() :].lstrip(" ,")
    return Address(line1=line, city=city, region=region, postcode=postcode, country=code)


def _names_country(line: str, end: int) -> bool:
    return bool(country_named(line[:end])) and not pattern("${not_a_city}").match(line, end)


def _is_city(name: str, rules: Country) -> bool:
    """For a name that a region and a city share."""
    region = rules.regions[short_name(name)]
    return any(pattern("${city_ending}$").search(each) for each in (name, region.key))


def _take_start(line: str, rules: Country, *, cities: bool) -> tuple[str, str]:
    for end in range(min(len(line), 12), 1, -1):
        name = short_name(line[:end])
        is_bare = name == line[:end] and pattern("${not_a_city}").match(line, end)
        if name in (rules.cities if cities else rules.regions) and UNSPACED.match(name) and not is_bare:
            return line[:end].strip(), line[end:].lstrip(" ,")
    return "", line

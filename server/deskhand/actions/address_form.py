"""An address as a question's fields, and whether an answer could be delivered to. Pure."""

import re
from collections.abc import Mapping, Sequence

from deskhand.actions.questions import Ask
from deskhand.conversations.events import Option, Question, QuestionField
from deskhand.conversations.questions import SOMETHING_ELSE, Values, checked, refusal
from deskhand.languages import Language, messages, translate
from deskhand.shop.addresses.address import Address
from deskhand.shop.addresses.countries import country, country_code, country_names
from deskhand.shop.addresses.drafts import lacking
from deskhand.shop.addresses.lines import located

_LONGEST = 300


def address_form(address: Address, prompt: str, language: Language, *, optional: bool = False) -> Ask:
    """With the fields that its country uses, and any other that is filled."""
    rules = country(address.country)
    wider = ["city", "region", "postcode"]
    names = [*rules.fields, *wider] if rules.fields[0] == "line1" else ["region", "city", "line1", "postcode"]
    names = [name for name in dict.fromkeys(names) if name in rules.fields or getattr(address, name)]
    names.insert(names.index("line1") + 1, "line2")
    countries = tuple(Option(value=code, label=name) for code, name in country_names(language).items())
    fields = (
        QuestionField(
            name=name,
            label=label_of(name, address.country, language),
            required=name in (*rules.required, "country"),
            options=countries if name == "country" else None,
            value=getattr(address, name) or None,
        )
        for name in ("name", *names, "country", "phone")
    )
    return Ask(prompt, tuple(fields), optional)


def label_of(name: str, country_code: str, language: Language) -> str:
    own = f"address.label.{name}_{country(country_code).labels.get(name)}"
    return translate(language, own if own in messages(language) else f"address.label.{name}")


def is_address_form(question: Question) -> bool:
    return {"line1", "country"} <= {field.name for field in question.fields}


def with_every_field(form: Question, language: Language) -> Question:
    """As an answer is read: it may be for another country, which has other fields and needs others."""
    had = {field.name: field for field in form.fields}
    fields = (
        had.get(name) or QuestionField(name=name, label=label_of(name, "", language))
        for name in dict.fromkeys([*had, *Address.model_fields])
    )
    relaxed = (field.model_copy(update={"required": field.name in ("line1", "country")}) for field in fields)
    return form.model_copy(update={"fields": tuple(relaxed)})


def checked_address(form: Question, given: Mapping[str, Sequence[str]], language: Language) -> Values:
    """A field that only another country's form would have asked for is left for the next question."""
    if "country" in given:
        given = {**given, "country": [country_code(text.strip()) or text for text in given["country"]]}
    question = with_every_field(form, language)
    if (values := checked(question, given, language)) == SOMETHING_ELSE:
        return values
    filled = Address(**{field.name: field.value for field in form.fields if field.value})
    address = _without_leftovers(
        Address(**{name: " ".join(each[0].split()) for name, each in values.items()}), filled
    )
    asked = {field.name for field in form.fields if field.required}
    faults = {name: "long" for name, text in address if len(text) > _LONGEST}
    if not faults:
        faults = {name: "missing" for name in lacking(located(address)) if name in asked}
        if address.postcode and not country(address.country).takes_postcode(address.postcode):
            faults["postcode"] = "postcode"
        if address.phone not in ("", filled.phone) and len(re.findall(r"\d", address.phone)) < 5:
            faults["phone"] = "phone"
    for name, fault in faults.items():
        raise refusal(question, name, fault, language)
    return {name: [text] for name, text in address.filled().items()}


def _without_leftovers(address: Address, filled: Address) -> Address:
    """What the form was filled with may have been left in a field that no longer applies."""
    rules = country(address.country)
    abroad = address.country != filled.country
    if abroad and address.postcode == filled.postcode and "postcode" not in rules.fields:
        address = address.but(postcode="")
    if address.region == filled.region and (address.city, address.postcode) != (filled.city, filled.postcode):
        found = rules.region_for(address.city, address.postcode)
        if found != rules.region(address.region) if found else abroad and not rules.region(address.region):
            return address.but(region="")
    return address

import pytest

from release.shapes import breaches, of_schema


def judged(way, released, current):
    def form(fields):
        required = [name for name, field in fields.items() if field.get("required")]
        schema = {"type": "object", "properties": fields, "required": required}
        return of_schema("form", schema, schema, way)

    return list(breaches(form(released), form(current)))


TEXT, NUMBER = {"type": "string"}, {"type": "integer"}
MAYBE_TEXT = {"anyOf": [TEXT, {"type": "null"}]}


@pytest.mark.parametrize(
    ("way", "narrow", "wide"),
    [
        ("accepts", {}, {"a": TEXT}),
        ("accepts", {"a": TEXT}, {"a": MAYBE_TEXT}),
        ("accepts", {"a": TEXT | {"required": True}}, {"a": TEXT | {"default": "x"}}),
        ("accepts", {"a": TEXT | {"maxLength": 5}}, {"a": TEXT | {"maxLength": 6}}),
        ("accepts", {"a": NUMBER | {"minimum": 1}}, {"a": NUMBER}),
        ("accepts", {"a": TEXT | {"enum": ["x"]}}, {"a": TEXT | {"enum": ["x", "y"]}}),
        ("accepts", {"a": TEXT | {"enum": ["x"]}}, {"a": TEXT}),
        ("gives", {}, {"a": TEXT}),
        ("gives", {"a": MAYBE_TEXT}, {"a": TEXT}),
        ("gives", {"a": TEXT | {"enum": ["x"]}}, {"a": TEXT | {"enum": ["x", "y"]}}),
    ],
)
def test_a_contract_may_grow_and_may_not_shrink(way, narrow, wide):
    assert judged(way, narrow, wide) == []
    assert judged(way, wide, narrow) != []


def test_a_default_may_not_change_and_nothing_new_may_be_required():
    assert judged("accepts", {"a": NUMBER | {"default": 7}}, {"a": NUMBER | {"default": 14}}) != []
    assert judged("accepts", {}, {"a": TEXT | {"required": True}}) != []

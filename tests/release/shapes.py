"""A contract as flat data, `{name: facts}`, and what counts as breaking one.

An *input* is something that a program gives Deskhand, and an *output* something that it gets back.

| Fact | Holds while |
|---|---|
| `accepts` | an input takes at least these types |
| `gives` | an output has no other type; null stands for "may be missing" too |
| `values` | all of these are still there, or an input now takes any |
| `required` | it stays so or is dropped. Nothing new is required of what was released |
| a limit, such as `maxLength` | it is no tighter, and none is new |
| any other | it is equal |
"""

_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}


def breaches(released, current):
    for name, facts in released.items():
        if name not in current:
            yield f"{name} is gone"
            continue
        for fact in sorted(facts.keys() | current[name].keys()):
            if not _holds(fact, facts, current[name]):
                yield f"{name}: {fact} was {facts.get(fact)!r}, and is {current[name].get(fact)!r}"
    for name, facts in current.items():
        if name not in released and facts.get("required") and name.rpartition(" > ")[0] in released:
            yield f"{name} is new, and required"


def _holds(fact, released, current):
    old, new = released.get(fact), current.get(fact)
    if fact == "required":
        return old or not new
    if fact in _UPPER + _LOWER:
        return new is None or (old is not None and (new >= old if fact in _UPPER else new <= old))
    if fact == "pattern":
        return new in (None, old)
    if fact == "values" and "accepts" in released and None in (old, new):
        return new is None
    if old is None and fact not in released:
        return fact != "default" or released.get("required") or new is None
    if fact in ("accepts", "values"):
        return set(old) <= set(new or ()) or (fact == "accepts" and new == ["any"])
    if fact == "gives":
        return set(new or ["any"]) <= set(old) or old == ["any"]
    return old == new


def of_schema(name, schema, document, way, required=False):
    """From JSON Schema, whose `$ref`s point into `document`. `way` is "accepts" or "gives"."""
    branches = list(_branches(schema, document))
    types = {branch.get("type", "any") for branch in branches}
    facts, inner = {way: sorted(types)}, {}
    for branch in branches:
        if values := branch.get("enum") or ([branch["const"]] if "const" in branch else None):
            facts["values"] = sorted({*facts.get("values", ()), *values})
        if way == "accepts":
            # A decimal's pattern is pydantic's, and changes with its version.
            limits = _UPPER + _LOWER + ("pattern",) * ("number" not in types)
            facts |= {limit: branch[limit] for limit in limits if limit in branch}
        elif "format" in branch:
            facts["format"] = branch["format"]
        for field, part in branch.get("properties", {}).items():
            inner |= of_schema(f"{name} > {field}", part, document, way, field in branch.get("required", ()))
        if "items" in branch:
            inner |= of_schema(f"{name} > each", branch["items"], document, way)
    if way == "accepts":
        facts |= {"required": True} if required else {}
        # An object's default is that of its fields.
        facts |= {"default": schema["default"]} if "default" in schema and "object" not in types else {}
    return {name: facts} | inner


def _branches(schema, document):
    if "$ref" in schema:
        target = document
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        yield from _branches(target, document)
    elif choices := schema.get("anyOf") or schema.get("oneOf"):
        for choice in choices:
            yield from _branches(choice, document)
    else:
        yield schema


def of_samples(name, samples):
    """From JSON values that were seen, for outputs that no schema describes."""
    found = {name: {"gives": sorted({_TYPES.get(type(sample), "null") for sample in samples})}}
    objects = [sample for sample in samples if isinstance(sample, dict)]
    for field in {field for each in objects for field in each}:
        found |= of_samples(f"{name} > {field}", [each.get(field) for each in objects])
    if items := [item for sample in samples if isinstance(sample, list) for item in sample]:
        found |= of_samples(f"{name} > each", items)
    return found

"""Links that would lead nowhere from a chat give way to their words."""

import re

# The only addresses of the desk's own that a reply gives are a return's slip and label.
REACHABLE = re.compile(r"https?://|mailto:|/proposals/[\w-]+/(slip|label)$", re.IGNORECASE)

_WORDS = r"\[(?P<words>[^\[\]]{0,500}+)\]"
_TARGET = r"\(\s{0,9}+<?(?P<target>(?:[^()\n]|\([^()\n]{0,200}+\)){0,2000}+)\)"
_IMAGE = re.compile(f"!{_WORDS}{_TARGET}")
_LINK = re.compile(_WORDS + _TARGET)
_DEFINITION = re.compile(r"(?m)^ {0,3}\[([^\[\]^]{1,200})\]: +<?([^\s>]*[./#][^\s>]*)>?(?: +[\"'(].*)?$\n?")
_REFERENCE = re.compile(rf"{_WORDS}(?:\[(?P<name>[^\[\]]{{0,200}}+)\])?(?![(\[])")


def without_dead_links(text: str) -> str:
    """Pictures are never shown either, since a browser would fetch them unasked."""
    if "]" not in text:
        return text
    if targets := {name.casefold(): target for name, target in _DEFINITION.findall(text)}:

        def inline(found: re.Match[str]) -> str:
            target = targets.get((found["name"] or found["words"]).casefold())
            return f"[{found['words']}]({target})" if target else found[0]

        text = _REFERENCE.sub(inline, _DEFINITION.sub("", text))
    text = _IMAGE.sub(r"\g<words>", text)
    return _LINK.sub(lambda link: link[0] if REACHABLE.match(link["target"]) else link["words"], text)

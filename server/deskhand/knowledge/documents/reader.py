"""Reads a document in a process of its own.

Parsing takes seconds of the interpreter's time, which a thread would take from the chat. And a small file
can ask a parser for gigabytes, which only a process can be denied.
"""

import json
import logging
import resource
import subprocess
import sys
from contextlib import suppress

from deskhand.knowledge.documents.faults import MAX_CHARACTERS, Document, Unreadable

_MEMORY_BYTES = 2 * 2**30
_CPU_SECONDS = 120
_WAIT_SECONDS = 300
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"  # of a .doc, and of a .docx with a password


def read_within_limits(content: bytes) -> Document:
    command = [sys.executable, "-P", "-m", __name__]
    try:
        process = subprocess.run(command, input=content, capture_output=True, timeout=_WAIT_SECONDS)
    except subprocess.TimeoutExpired:
        raise Unreadable("too_costly") from None
    if process.returncode < 0:  # ended at a limit
        raise Unreadable("too_costly")
    if process.returncode:
        raise RuntimeError(f"The document reader did not run: {process.stderr.decode(errors='replace')}")
    if "cause" in (answer := json.loads(process.stdout)):
        raise Unreadable(answer["cause"])
    return Document(**answer)


def read(content: bytes) -> Document:
    """By what the file is, and not by its name."""
    if content.startswith(_OFFICE_CONTAINER):
        raise Unreadable("locked" if "EncryptedPackage".encode("utf-16-le") in content else "old_word")
    if content.startswith(b"PK"):
        from deskhand.knowledge.documents.word import document_of
    elif b"%PDF-" in content[:1024]:
        from deskhand.knowledge.documents.pdf import document_of
    else:
        raise Unreadable("old_word" if content.startswith(b"{\\rtf") else "damaged")
    try:
        text, scanned_pages = document_of(content)
    except Unreadable:
        raise
    except Exception as error:  # a parser raises whatever a damaged file leads it to
        is_costly = any(isinstance(each, MemoryError) for each in (error, error.__context__))
        raise Unreadable("too_costly" if is_costly else "damaged") from error
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("too_long")
    if not text.strip():
        raise Unreadable("no_text")
    return Document(text.replace("\0", "").encode(errors="ignore").decode(), scanned_pages)


def _main() -> None:
    for limit, most in ((resource.RLIMIT_AS, _MEMORY_BYTES), (resource.RLIMIT_CPU, _CPU_SECONDS)):
        with suppress(ValueError):  # a lower limit is in force, or this is macOS, which has none on memory
            resource.setrlimit(limit, (most, most))
    logging.disable()  # a damaged file may draw a warning for each of its bytes
    try:
        answer = read(sys.stdin.buffer.read())._asdict()
    except Unreadable as refusal:
        answer = {"cause": refusal.cause}
    json.dump(answer, sys.stdout)


if __name__ == "__main__":
    _main()

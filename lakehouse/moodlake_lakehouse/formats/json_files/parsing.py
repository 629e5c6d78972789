"""Parses a JSON document, or the items of a top-level array one at a time."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.limits import MAX_DOCUMENT_CHARACTERS

_CHUNK_CHARACTERS = 1 << 20
_SPACE = re.compile(r"\s*")
_TOO_LARGE = f"it is over {MAX_DOCUMENT_CHARACTERS:,} characters. Save it as JSON Lines."


def parse_document(text: IO[str]) -> Any:
    document = text.read(MAX_DOCUMENT_CHARACTERS)
    if text.read(1):
        raise InputError(_TOO_LARGE)
    try:
        return json.loads(document)
    except json.JSONDecodeError as error:
        raise _not_json(error.msg, error.lineno) from None


def array_items(text: IO[str]) -> Iterator[Any]:
    """Yields the items of an array, or of arrays that follow each other, as it reads them."""
    decoder, buffer, at, line, ended = json.JSONDecoder(), "", 0, 1, False
    expected = "["  # the marks that may come next, and `v` for a value
    while True:
        at = next(_SPACE.finditer(buffer, at)).end()
        mark = buffer[at : at + 1]
        if mark and mark != "v" and mark in expected:
            at, expected = at + 1, {"[": "v]", ",": "v", "]": "["}[mark]
            continue
        if mark and "v" not in expected:
            raise _not_json(f"Expecting {expected[0]!r}", line + buffer.count("\n", 0, at))
        try:
            item, end = decoder.raw_decode(buffer, at)
        except json.JSONDecodeError as error:
            if ended and expected == "[":
                return
            if ended:
                raise _not_json(error.msg, line + error.lineno - 1) from None
        else:
            if ended or end < len(buffer) - 32:  # or a number may go on in the next chunk
                yield item
                at, expected = end, ",]"
                continue
        if len(buffer) - at > MAX_DOCUMENT_CHARACTERS:
            raise InputError(_TOO_LARGE)
        more = text.read(max(_CHUNK_CHARACTERS, len(buffer) - at))
        line += buffer.count("\n", 0, at)
        buffer, at, ended = buffer[at:] + more, 0, not more


def _not_json(problem: str, line: int) -> InputError:
    return InputError(
        f"it cannot be read as JSON ({problem}: line {line}). Correct it, or download it again."
    )

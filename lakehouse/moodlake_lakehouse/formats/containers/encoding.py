"""Opens bytes as text: UTF-8, or one of the encodings in which Excel saves."""

import io
from typing import IO

from charset_normalizer import from_bytes

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.limits import MAX_DOCUMENT_CHARACTERS
from moodlake_lakehouse.formats.options import ReadOptions

SAMPLE_BYTES = 1 << 20
_CANDIDATES = ["utf_8", "utf_16", "cp1252"]  # of those that fit, the first is taken


def open_text(stream: IO[bytes], options: ReadOptions) -> tuple[IO[str], list[str]]:
    """Returns the text, and a note if it was found to be in an encoding other than UTF-8."""
    encoding, notes = options.encoding, []
    if encoding == "utf-8":
        # To the end of a line, so that no character is cut.
        sample = stream.read(SAMPLE_BYTES) + stream.readline(MAX_DOCUMENT_CHARACTERS).rstrip(b"\n")
        fitting = from_bytes(sample, cp_isolation=_CANDIDATES, preemptive_behaviour=False)
        names = {name for match in fitting for name in match.could_be_from_charset}
        encoding = next((name for name in _CANDIDATES if name in names), "utf_8")
        if encoding != "utf_8":
            setting = f"sources.{options.source}.encoding"
            notes = [f"read it as {encoding} text. If its letters look wrong, set {setting}."]
        stream.seek(0)
    return io.TextIOWrapper(
        stream, "utf-8-sig" if encoding == "utf_8" else encoding, newline=""
    ), notes


def encoding_error(options: ReadOptions) -> InputError:
    return InputError(
        f"it is not {options.encoding} text throughout. It may be damaged, cut short or in another "
        "encoding. Save it as UTF-8, or load it without the other files, with --set "
        f"sources.{options.source}.encoding=cp1252 (or cp1250, cp1251, shift_jis, utf-16-le...)."
    )

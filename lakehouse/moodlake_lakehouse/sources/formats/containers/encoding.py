"""Opens bytes as text: UTF-8, or one of the encodings in which Excel saves."""

import codecs
import io
import re
from itertools import islice
from typing import IO

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.options import ReadOptions

_CHUNK_BYTES, _PREVIEW_CHUNKS, _SAMPLE_BYTES = 1 << 20, 16, 1 << 14
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What other code pages turn into when read as cp1252, which the library accepts in short samples:
# whole words outside ASCII, a symbol or capital inside a word, and Icelandic's letters.
_GARBLED = re.compile(r"[^\0-\x7f]{4,}|(?<=[a-z])[À-ÞŠŽŸƒ†‡ˆ‰¡¥¯¿¹³¾](?=[a-z])|[ðþýÐÞÝ]")
_UTF8_CHARACTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x9f]|\xf0\x9f|\xef[\xbb\xbf]")


def open_text(stream: IO[bytes], options: ReadOptions, preview: bool) -> tuple[IO[str], list[str]]:
    """Returns the text, and a note if its encoding was detected. A preview checks only 16 MB."""
    named = options.encoding != "utf-8"
    encoding = options.encoding if named else _detect(stream, options, preview)
    stream.seek(0)
    text = io.TextIOWrapper(stream, "utf-8-sig" if encoding == "utf-8" else encoding, newline="")
    note = f"read it as {encoding} text. To choose, set sources.{options.source}.encoding."
    return text, [] if named or encoding == "utf-8" else [note]


def encoding_error(options: ReadOptions) -> InputError:
    return InputError(
        f"it is not {options.encoding} text throughout. It may be damaged, cut short or in another "
        "encoding. Save it as UTF-8, or load it without the other files, with --set "
        f"sources.{options.source}.encoding=cp1252 (or cp1250, cp1251, shift_jis, utf-16-le...)."
    )


def _detect(stream: IO[bytes], options: ReadOptions, preview: bool) -> str:
    start = stream.read(64)
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if start.startswith(mark):
            return encoding
    if start.count(0) > len(start) / 4:  # UTF-16 with no mark would pass for UTF-8
        raise encoding_error(options)
    stream.seek(0)
    chunks = iter(lambda: stream.read(_CHUNK_BYTES) + stream.readline(_CHUNK_BYTES), b"")
    sample = b""
    for chunk in islice(chunks, _PREVIEW_CHUNKS if preview else None):
        if chunk.isascii():
            continue
        if not sample and _is_utf8(chunk):
            break
        if _UTF8_CHARACTER.search(chunk):  # which any other encoding would garble
            raise encoding_error(options)
        if len(sample) < _SAMPLE_BYTES:
            pieces = (piece for piece in re.findall(rb".{1,200}", chunk) if not piece.isascii())
            sample += b"\n".join(pieces)[:_SAMPLE_BYTES]
    if sample and not _is_western(sample):
        raise encoding_error(options)
    return "cp1252" if sample else "utf-8"


def _is_utf8(chunk: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("utf-8")().decode(chunk)
    except UnicodeError:
        return False
    return True


def _is_western(sample: bytes) -> bool:
    """Returns whether the sample makes sense as cp1252."""
    from charset_normalizer import from_bytes

    match = from_bytes(sample, threshold=0.5, cp_isolation=["cp1252"]).best()
    text = str(match or "")
    garbled = sum(map(len, _GARBLED.findall(text)))
    return bool(match) and garbled <= sum(not each.isascii() for each in text) / 5

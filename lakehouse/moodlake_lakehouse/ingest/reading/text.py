"""Cleans text before any model sees it: markup is removed, and personal numbers are masked."""

import html
import re
from functools import partial

# Spark sends only text that matches this to `strip_markup`.
MAY_HAVE_MARKUP = r"<[A-Za-z/!]|&#?\w+;| chars\]$"
# And only text that matches this to `redact`: it has an @, or seven digits close together.
MAY_BE_PERSONAL = r"@|\p{Nd}(?:\P{Nd}{0,3}+\p{Nd}){6}"

_BLOCKS = """p div br hr li ul ol dl dt dd h[1-6] table thead tbody tfoot tr td th blockquote pre
    caption figure figcaption article section header footer main nav aside html head body title
    center"""
_INLINE = """a b i u s em strong span font small big sub sup mark code cite q abbr time del
    ins strike img picture source video audio iframe embed object svg path meta link input
    button label form wbr o:p"""
# Only the names of HTML's tags count, so that `<JNJ.N>` and `a<b and c>d` stay.
_TAG = re.compile(
    rf"</?(?:(?P<block>{'|'.join(_BLOCKS.split())})|{'|'.join(_INLINE.split())})"
    r"""(?:\s[^<>="']{1,200}=(?:"[^"]{0,5000}"|'[^']{0,5000}'|[^<>"']){0,5000}+)?\s*/?>""",
    re.IGNORECASE,
)
_HIDDEN = re.compile(
    r"<(script|style|noscript)\b[^<>]*>.{0,100000}?</\1\s*>|<!--.{0,100000}?-->|<!doctype[^<>]*>"
    r"|<!\[CDATA\[|\]\]>\s*\Z"
    r"|\[\+?\d+ chars\]\Z",  # as news APIs end a text that they cut short
    re.IGNORECASE | re.DOTALL,
)
_TICKER_IN_BRACKETS = re.compile(r"<(?!BR|P>|LI>)[A-Z]+>")
_ENTITY = re.compile(r"&#?\w{1,32};")  # html.unescape alone would read the &copy of a URL
_ESCAPED_HTML = re.compile(r"&lt;(?:/(?:p|a|div|b|i|span|li)|br ?/?)&gt;")

_GAP = r"[ .\u2009\u202f\u2010-\u2013-]"
_BREAK = rf"(?:\) ?-?| ?\(| - |{_GAP})"  # between the digits of a phone number
_YEAR, _DAY = r"(?:19|20)\d\d", r"[0-3]?\d"
_DATES_AND_AMOUNTS = (
    rf"(?:{_YEAR}(?:[-./]{_DAY}){{2}}|(?:{_DAY}-)?(?:{_DAY}[-./]){{2}}{_YEAR}"
    rf"|(?:{_DAY}[./]){{2}}\d\d(?= |$)|{_YEAR}[-/ ]{_YEAR}|\d\d[03]0 ?- ?\d\d[03]0"
    rf"|{_DAY} ?[-/] ?{_DAY} {_YEAR}(?!{_GAP}\d)"
    r"|\d\d?\.\d\d ?- ?\d\d?\.\d\d|\d\d?/(?:5|10)|\d{1,3}(?:[. ]\d{3})*[. ]?000(?![ .-]?\d))(?!\d)"
)
_PERSONAL = {
    "[email]": re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@(?:[\w-]{1,63}\.)+[^\W\d]{2,}"),
    "[card]": re.compile(rf"(?<![\d+])[2-6](?:{_GAP}{{0,2}}\d){{12,18}}(?!\d)(?<!\.\d\d)"),
    # A date or amount is matched too, and kept, so that no phone number is found within it.
    "[phone]": re.compile(
        rf"(?<![\d$€£])(?:(?P<kept>\(?{_DATES_AND_AMOUNTS})"
        rf"|\+?\(?\d{{1,5}}(?:/|{_BREAK})?\d(?:{_BREAK}?\d){{4,12}}(?!\d))"
    ),
}
_MIN_DIGITS = 7


def strip_markup(text: str) -> str:
    """Removes HTML tags and scripts, and decodes entities. A block, such as <p>, ends a line."""
    if not re.search(MAY_HAVE_MARKUP, text):
        return text
    if _ESCAPED_HTML.search(text) and not _TAG.search(text):  # as RSS carries a page
        text = _decode(text)
    closes_tags = "</" in text

    def replacement(tag: re.Match[str]) -> str:
        if not closes_tags and _TICKER_IN_BRACKETS.fullmatch(tag[0]):
            return tag[0]
        return "\n" if tag["block"] else ""

    plain, tags = _TAG.subn(replacement, _HIDDEN.sub("", text))
    plain = _decode(plain).replace("\u00a0", " ")
    return ("\n".join(filter(None, map(str.strip, plain.split("\n")))) if tags else plain).strip()


def redact(text: str) -> str:
    """Masks e-mail addresses, card numbers and phone numbers."""
    for mask, pattern in _PERSONAL.items():
        text = pattern.sub(partial(_masked, mask), text)
    return text


def _masked(mask: str, found: re.Match[str]) -> str:
    too_short = mask == "[phone]" and sum(map(str.isdigit, found[0])) < _MIN_DIGITS
    return found[0] if too_short or found.groupdict().get("kept") else mask


def clean_text(text: str | None, personal: bool) -> str | None:
    text = strip_markup(text) if text else text
    return redact(text) if text and personal else text


def _decode(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)

"""Cleans text before any model sees it: markup is removed, and personal numbers are masked."""

import html
import re

# Spark sends only text that matches this to `strip_markup`.
MAY_HAVE_MARKUP = r"<[A-Za-z/!]|&#?\w+;| chars\]$"

_BLOCKS = """p div br hr li ul ol dl dt dd h[1-6] table thead tbody tfoot tr td th blockquote pre
    figure figcaption article section header footer main nav aside html head body title center"""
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
    r"<(script|style)\b[^<>]*>.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)|<!doctype[^<>]*>"
    r"|<!\[CDATA\[|\]\]>\s*\Z"
    r"|\[\+?\d+ chars\]\Z",  # as news APIs end a text that they cut short
    re.IGNORECASE | re.DOTALL,
)
_ENTITY = re.compile(r"&#?\w{1,32};")  # html.unescape alone would read the &copy of a URL
_ESCAPED_HTML = re.compile(r"&lt;(?:/(?:p|a|div|b|i|span|li)|br ?/?)&gt;")

_DATES_AND_AMOUNTS = (
    r"(?:19|20)\d\d[-. ](?:\d\d?[-.]\d\d?|(?:19|20)\d\d)(?!\d)|\d\d?[-.]\d\d?[-.](?:19|20)\d\d"
    r"|\d{1,3}(?:[. ]\d{3})*[. ]?000(?![ .-]?\d)|\d\d?\.\d\d ?- ?\d\d?\.\d\d"
)
_PERSONAL = {
    "[email]": re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+"),
    "[card]": re.compile(r"(?<![\d+])[2-6](?:[ -]?\d){12,18}(?!\d)"),
    "[phone]": re.compile(
        rf"(?<![\d$€£])(?<!\d[ .,/-])(?!{_DATES_AND_AMOUNTS})"
        r"\+?\(?\d(?:(?:[ ./-]|\) ?-?| ?\(| - )?\d){6,14}(?!\d)(?<!\d/\d\d/\d{4})(?<!\d/\d/\d{4})"
    ),
}


def strip_markup(text: str) -> str:
    """Removes HTML tags and scripts, and decodes entities. A block, such as <p>, ends a line."""
    if not re.search(MAY_HAVE_MARKUP, text):
        return text
    if _ESCAPED_HTML.search(text) and not _TAG.search(text):  # as RSS carries a page
        text = _decode(text)
    plain, tags = _TAG.subn(lambda tag: "\n" if tag["block"] else "", _HIDDEN.sub("", text))
    plain = _decode(plain).replace("\u00a0", " ")
    return ("\n".join(filter(None, map(str.strip, plain.split("\n")))) if tags else plain).strip()


def redact(text: str) -> str:
    """Masks e-mail addresses, card numbers and phone numbers."""
    for mask, pattern in _PERSONAL.items():
        text = pattern.sub(mask, text)
    return text


def clean_text(text: str | None, markup: bool, personal: bool) -> str | None:
    text = strip_markup(text) if text and markup else text
    return redact(text) if text and personal else text


def _decode(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)

"""A cell's text: its white space, the marks for no value, its markup and its personal details."""

import html
import re
from functools import partial

from pyspark.sql import Column
from pyspark.sql import functions as F

_SPACES = " \t\n\v\f\r\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x200C))
)
SPACE = r"[\s\p{Z}\u200b\ufeff]"  # the same characters, for Spark's patterns
_RUN_OF_SPACES = re.compile(f"[{_SPACES}]+")
_RESPELT_SPACES = (("\u00a0", " "), ("\r\n", "\n"), ("\r", "\n"))
MISSING = ("", ".", "-", "--", "n/a", "na", "#n/a", "nan", "nat", "null", "none", '"nan"')

# Spark sends only text that matches this to `strip_markup`.
_MAY_HAVE_MARKUP = r"<[A-Za-z/!]|&#?\w+;| chars\]$"
# And only text that matches this to `redact`: it has an @, or seven digits close together.
_MAY_BE_PERSONAL = r"@|\p{Nd}(?:\P{Nd}{0,3}+\p{Nd}){6}"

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


def trim(text: str | None) -> str:
    """Returns a cell's text with plain spaces and line breaks, and no padding."""
    text = text or ""
    for odd, plain in _RESPELT_SPACES:
        text = text.replace(odd, plain)
    return text.replace("\0", " ").strip(_SPACES)


def trimmed(text: Column) -> Column:
    """The Spark version of `trim`. A blank text gives null."""
    for odd, plain in _RESPELT_SPACES:
        text = F.replace(text, F.lit(odd), F.lit(plain))
    return F.nullif(unpadded(text), F.lit(""))


def unpadded(text: Column) -> Column:
    return F.btrim(F.replace(text, F.lit("\0"), F.lit(" ")), F.lit(_SPACES))


def to_one_line(text: str) -> str:
    """Replaces each run of white space with one space."""
    return _RUN_OF_SPACES.sub(" ", text)


def one_line(text: Column) -> Column:
    """The Spark version of `to_one_line`."""
    return F.regexp_replace(text, f"{SPACE}{{2,}}|[{SPACE}&&[^ ]]", " ")


def prose_line(text: Column) -> Column:
    """A quicker `one_line` for long text. It repeats `text`, so give it a plain column."""
    flat = F.replace(text, F.lit("\n"), F.lit(" "))
    # An anchored pattern runs many times faster than one that is tried at each character.
    single_spaced = ~flat.contains("  ") & text.rlike(rf"^[ -~\n[^{SPACE[1:-1]}]]*+\z")
    return F.when(single_spaced, flat).otherwise(one_line(text))


def present(text: Column) -> Column:
    """Returns null for the usual ways of writing that there is no value."""
    return F.when(~F.lower(text).isin(list(MISSING)), text)


def strip_markup(text: str) -> str:
    """Removes HTML tags and scripts, and decodes entities. A block, such as <p>, ends a line."""
    if not re.search(_MAY_HAVE_MARKUP, text):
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


def needs_cleaning(text: Column, personal: Column) -> Column:
    """Whether `clean_text` may change the text."""
    has_mark = text.contains("<") | text.contains("&") | text.endswith("]")
    return (personal & text.rlike(_MAY_BE_PERSONAL)) | (has_mark & text.rlike(_MAY_HAVE_MARKUP))


def cleaned(text: Column, personal: Column) -> Column:
    """Applies `clean_text`. Only the cells that may need it are sent to Python."""
    needed = F.when(needs_cleaning(text, personal), text)
    clean = F.udf(clean_text, "string", useArrow=True)(needed, personal)
    return F.nullif(F.coalesce(clean, text), F.lit(""))

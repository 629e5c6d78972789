import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_lakehouse.ingest.values.text import redact, strip_markup


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("One<br/><BR>two", "One\ntwo"),
        ('<p class="a">Tea &amp; <a href="/x?a>b">cake</a>&#33;</p>', "Tea & cake!"),
        ("Hi<script>if (a<b) x()</script><!-- note --> there", "Hi there"),
        ("<![CDATA[Up&nbsp;2%]]>", "Up 2%"),
        ("&lt;p&gt;Tea &amp;amp; cake&lt;/p&gt;", "Tea & cake"),
        ("<p>Shares &lt;ABC.N&gt; and &amp;lt;</p>", "Shares <ABC.N> and &lt;"),
    ],
)
def test_markup_goes(text, plain):
    assert strip_markup(text) == plain


@pytest.mark.parametrize(
    "text",
    [
        "<5 minutes",
        "I <3 it",
        "a<b and c>d",
        "<JNJ.N> fell",
        "AT&T; R&D",
        "/a?b=1&copy=2",
        "The <style> menu is odd",
        "a <!-- b and more",
        "Agilent <A> and <TD> rise",
    ],
)
def test_prose_stays(text):
    assert strip_markup(text) == text


@given(st.text("ab <>&;#1\"'/p", max_size=30))
def test_escaped_text_comes_back(text):
    assert strip_markup(f"<p>{html.escape(text)}</p>") == text.strip()


@pytest.mark.parametrize(
    ("text", "mask"),
    [
        ("jo.o'hara+inn@mail.example.co.uk", "[email]"),
        *(
            (number, "[card]")
            for number in ("4111 1111 1111 1111", "3782-822463-10005", "4111.1111.1111.1111")
        ),
        *((number, "[phone]") for number in ("+44 20 7946 0123", "(202) 555-0123", "0911223344")),
        *(
            (number, "[phone]")
            for number in (
                "202.555.0123",
                "202–555–0123",
                "030/1234567",
                "+1 (202) 555 0123",
                "01 99 00 12 34",
            )
        ),
    ],
)
def test_personal_numbers_are_masked(text, mask):
    assert redact(f"Use {text}.") == f"Use {mask}."


@pytest.mark.parametrize(
    "text",
    [
        "2021-03-01",
        "13.03.2021",
        "03/13/2021",
        "2019-2021",
        "$1,250,000",
        "1 500 000",
        "room 1204",
        "2024/03/15",
        "12.03.24 - 15.03.24",
        "12-15.03.2024",
        "Feb 12-19 2006",
        "(17.03.2020)",
        "0900-1700",
        "10/10 10/10",
        "good@5.30pm",
        "123456",
    ],
)
def test_dates_and_amounts_are_not_masked(text):
    assert redact(f"In {text}.") == f"In {text}."


@pytest.mark.parametrize("between", [",", "/", " or "])
def test_two_numbers_are_both_masked(between):
    assert redact(f"202-555-0123{between}202-555-0188") == f"[phone]{between}[phone]"

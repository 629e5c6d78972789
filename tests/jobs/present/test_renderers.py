"""The same blocks in a terminal, in Markdown and in HTML."""

import pytest

from moodlake_jobs.present.blocks import (
    Chart,
    Choice,
    Finding,
    Grid,
    Heading,
    Interval,
    Items,
    Section,
    Terms,
    Tiles,
)
from moodlake_jobs.present.html import as_html
from moodlake_jobs.present.text import NO_BREAK, as_markdown, as_terminal

BLOCKS = [
    "A sentence.",
    "",
    Chart([], {}),
    Grid(["Name", "Count", "Range"], [("007", 1200, Interval(0.1, 2, "+.1f")), ("b", None, None)]),
    Heading("More"),
    Items(["one", Items(["within"])]),
    Choice("key", "Shop", {"A": [Tiles({"Stars": "4.5"})], "B": ["Not the default"]}),
    Terms(["known", "unknown"], {"known": "Its meaning."}),
]


def everywhere(text):
    """Returns each kind of block that holds text, with this text in every place."""
    return [
        text,
        Heading(text),
        Items([text, Items([text])]),
        Tiles({text: text}),
        Terms([text], {text: text}),
        Grid([text], [[text]]),
        Choice("key", text, {text: [text]}),
    ]


def page(*findings):
    html = as_html(
        [Section("Section", findings=findings)], updated=None, synthetic="", subject="Title"
    ).decode()
    return html.partition("<main>")[2].partition("</main>")[0]


def test_a_terminal_shows_all_but_the_drawings():
    assert as_terminal(BLOCKS, [], [""], ["The end."]).splitlines() == [
        "A sentence.",
        "Name      Count         Range",
        "------  -------  ------------",
        "007       1,200  +0.1 to +2.0",
        "b",
        "",
        "More",
        "  one",
        "    within",
        "",
        "Shop: A",
        "  Stars: 4.5",
        "  known: Its meaning.",
        "",
        "The end.",
    ]


def test_markdown_shows_all_but_the_drawings():
    assert as_markdown(BLOCKS).split("\n\n") == [
        "A sentence.",
        "| Name   |   Count |        Range |\n"
        "|:-------|--------:|-------------:|\n"
        "| 007    |   1,200 | +0.1 to +2.0 |\n"
        "| b      |         |              |",
        "### More",
        "- one\n  - within",
        "### Shop: A",
        "- Stars: 4.5",
        "- known: Its meaning.",
    ]


def test_a_terminal_wraps_sentences_but_not_list_items_or_joined_words():
    start = "x" * 95
    assert as_terminal([f"{start} a{NO_BREAK}table"]) == f"{start}\na table"
    assert as_terminal([Items([f"{start} --lake here"])]) == f"  {start} --lake here"


@pytest.mark.parametrize("render", [as_terminal, as_markdown])
def test_text_loses_its_control_characters(render):
    text = render(everywhere("\x1b[31mred\nline"))
    assert "\x1b" not in text
    assert text.count("red line") == 13


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("*a* _b_ `c` <b>&amp;", r"\*a\* \_b\_ \`c\` \<b\>\&amp;"),
        ("![a](b) | c \\", r"!\[a\](b) \| c \\"),
        ("# a", r"\# a"),
        ("    - a", r"\- a"),
        ("1. a", r"1\. a"),
        ("-0.5 and 1.5", "-0.5 and 1.5"),
        ("https://a.example www.a.example @all", r"https\://a.example www\.a.example \@all"),
    ],
)
def test_text_stays_text_in_markdown(text, escaped):
    assert as_markdown([text]) == escaped
    assert as_markdown(everywhere(text)).count(escaped) >= 9


def test_text_stays_text_in_html():
    html = page(Finding("Title", "<i>", everywhere("<i>")))
    assert "<i>" not in html
    assert html.count("&lt;i&gt;") > 13


def test_a_page_has_a_findings_details_and_leaves_out_one_with_none():
    html = page(
        Finding("Full", "", iter(["Detail"]), summary=["Short"]), Finding("Empty", "", iter([]))
    )
    assert [word for word in ("Full", "Detail", "Short", "Empty") if word in html] == [
        "Full",
        "Detail",
    ]

"""A company's story as the text of `moodlake company`, and as a panel of the report."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from moodlake_jobs.markets.companies.story import CLEAR_TONE, Histories, mean_tone
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Block, Chart, Choice, Finding, Grid, Heading
from moodlake_jobs.present.wording import count_of, display_name, figure
from moodlake_lakehouse.markets.companies import COMPANY_HEADLINES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

COMPANY_STORIES = "Company stories"
MAX_COMPANIES = 30
TONE_SESSIONS = 10  # with news, in the mean that is drawn
MOVES = (
    "Tone runs from −1 to 1. A move is the return less what the market explains. News with no "
    "time of day counts for the next session, so its move may be the one before."
)


def story_as_blocks(story: dict[str, Any]) -> Iterator[Block]:
    period = f", {story['from']} to {story['to']}" if story["from"] and story["to"] else ""
    synthetic = " (SYNTHETIC DATA)" if story["synthetic"] else ""
    yield Heading(f"{story['name']} ({story['ticker']}){period}{synthetic}")
    if story["return_pct"] is not None:
        market = figure(story["market_pct"], "+z.1f")
        beside = f", and the market {market}%" if market else ""
        yield f"The price moved {story['return_pct']:+z.1f}%{beside}."
    if not story["headlines"]:
        yield "No headline names it in this period."
        return
    yield (
        f"Headlines: {story['headlines']:,}. New stories: {story['stories']:,}. "
        f"Mean tone: {figure(story['sentiment'], '+z.2f') or 'unknown'}."
    )
    yield Heading("The main stories")
    yield _story_grid(story["main_stories"]).without("No.", "Kind")
    yield MOVES
    yield Heading("By month")
    months = [
        (m["month"], m["headlines"], (m["sentiment"], "+z.2f"), (m["return_pct"], "+z.1f"))
        for m in story["months"]
    ]
    yield Grid(["Month", "Headlines", "Tone", "Price, %"], months)


def _story_grid(stories: Sequence[Row]) -> Grid:
    rows = [
        (
            number,
            story["session_date"],
            story["story"],
            display_name(story["news_kind"] or ""),
            story["reports"],
            (story["sentiment"], "+z.2f"),
            (story["move_before_pct"], "+z.1f"),
            (story["move_pct"], "+z.1f"),
        )
        for number, story in enumerate(stories, 1)
    ]
    headers = ["No.", "Session", "Story", "Kind", "Reports", "Tone", "Move before, %", "Move, %"]
    return Grid(headers, rows, cell_width=80)


def company_stories(lake: Lake) -> Iterator[Finding]:
    by_news = "SELECT ticker, name FROM t GROUP BY 1, 2 ORDER BY count(*) DESC, 1"
    if companies := lake.query(COMPANY_HEADLINES, by_news):
        yield Finding(
            COMPANY_STORIES,
            f"Its price and the tone of its news, with its main stories numbered. {MOVES} "
            "“moodlake company” gives any company and period.",
            _company_views(lake, companies),
        )


def _company_views(lake: Lake, companies: Sequence[Row]) -> Iterator[Block]:
    shown = {row["ticker"]: row["name"] for row in companies[:MAX_COMPANIES]}
    histories = Histories(lake, shown, None, None)
    views: dict[str, list[Block]] = {}
    for ticker, name in shown.items():
        stories, prices = histories.main_stories(ticker), histories.prices.get(ticker, [])
        chart = _tone_against_price(histories.days[ticker], prices, stories)
        views[f"{name} ({ticker})"] = [chart, _story_grid(stories)]
    yield Choice("company", "Company", views, len(companies), "with the most news")


def _tone_against_price(
    days: Sequence[Row], prices: Sequence[Row], stories: Sequence[Row]
) -> Chart:
    first, last = days[0]["session_date"], days[-1]["session_date"]
    closes = {r["session_date"]: r["close"] for r in prices if first <= r["session_date"] <= last}
    tones = {
        day["session_date"]: mean_tone(days[max(0, number - TONE_SESSIONS) : number])
        for number, day in enumerate(days, 1)
    }

    def line(name: str, values: dict[date, Any], colour: str, **more: Any) -> dict[str, Any]:
        drawn = charts.thinned(list(values), charts.MAX_POINTS)
        return charts.line(name, charts.numbers(map(values.get, drawn)), colour, x=drawn, **more)

    marked = [story["session_date"] for story in stories]
    on_price = all(closes.get(day) for day in marked)
    marks = {
        "type": "scatter",
        "mode": "markers+text",
        "x": marked,
        "y": charts.numbers(map((closes if on_price else tones).get, marked)),
        "yaxis": "y" if on_price else "y2",
        "text": [str(number) for number in range(1, len(marked) + 1)],
        "textfont": {"color": "white", "size": 10},
        "marker": {"size": 17, "color": [_colour(story["sentiment"] or 0) for story in stories]},
        "hovertext": [charts.label(story["story"], 70) for story in stories],
        "hoverinfo": "text+x",
    }
    traces = [
        line("Close", closes, charts.INK, connectgaps=True),
        line("Tone", tones, charts.BLUE, yaxis="y2", fill="tozeroy"),
        marks,
    ]
    layout = {
        "height": 420,
        "showlegend": False,
        "dragmode": "zoom",
        "xaxis": {"anchor": "y2"},
        "yaxis": charts.axis("Closing price" if closes else "No prices", domain=[0.38, 1]),
        "yaxis2": charts.axis("Tone, −1 to 1", domain=[0, 0.32], range=[-1, 1]),
    }
    note = f"The tone is the mean of the last {count_of(TONE_SESSIONS, 'session')} with news."
    return Chart(traces, layout, note=note)


def _colour(tone: float) -> str:
    if abs(tone) < CLEAR_TONE:
        return charts.GREY
    return charts.GREEN if tone > 0 else charts.RED

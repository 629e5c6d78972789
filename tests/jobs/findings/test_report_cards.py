"""What the report opens on, in a real browser."""

import re
import shutil
from statistics import fmean

import pandas as pd
import pytest
from deltalake import DeltaTable
from playwright.sync_api import expect
from report_pages import overwrite, reported

from moodlake_jobs.demo.reviews import MENDED, OUTAGE
from moodlake_jobs.markets.brief.cards import market_overview
from moodlake_jobs.reviews.cards import review_overview
from moodlake_lakehouse.markets.companies import COMPANY_RETURNS
from moodlake_lakehouse.reviews.fcm.tables import DRIVER_IMPACTS, SUBJECT_SCORES
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.issues import ISSUES, SUBJECT_RATINGS
from moodlake_lakehouse.storage.lookups import rows_with

JARGON = "correlat|pair-day|halves|R²|interval|p = "


def card(page, label):
    return page.locator(".card:visible", has=page.locator(f"small:text-matches('^{label}')")).first


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("section", ["reviews", "markets"])
def test_a_section_opens_on_cards_with_charts_and_no_statistics(
    sample_report, visit, section, width
):
    page = visit(sample_report, f"#at={section}", width=width)
    expect(page.locator("section:visible")).to_have_id(section)
    cards = page.locator(".card:visible")
    assert 3 <= cards.count() == cards.locator(".plotly").count() <= 6
    expect(cards.locator("figure").first).to_be_in_viewport(ratio=1)
    assert not re.search(JARGON, " ".join(cards.all_inner_texts()))


def test_the_rating_is_the_mean_of_the_recent_reviews(sample_lake, sample_report, visit):
    starts = {row["subject"]: row["recent_from"] for row in sample_lake.query(SUBJECT_RATINGS)}
    reviews = sample_lake.query(REVIEWS)
    stars = [row["stars"] for row in reviews if row["reviewed_on"] >= starts[row["subject"]]]
    rating = card(visit(sample_report), "Rating")
    assert rating.locator("h3").inner_text() == f"{fmean(stars):.2f} of 5 stars"
    assert f"{len(stars)} recent ratings" in rating.inner_text()
    table = pd.DataFrame(reviews)
    against_own = table["stars"] - table.groupby("subject")["stars"].transform("mean")
    june = table["stars"].mean() + against_own[[day.month == 6 for day in table["reviewed_on"]]]
    latest = rating.locator("figure").evaluate("figure => figure.data[0].y[0]")
    assert latest == pytest.approx(fmean(june), abs=1e-3)


@pytest.mark.parametrize(("label", "fault"), [("New", OUTAGE), ("Fixed", MENDED)])
def test_a_fault_leads_to_its_reviews_and_its_hotel(
    sample_lake, sample_report, visit, label, fault
):
    page = visit(sample_report, "#subject=The+Tamberlow&at=reviews")
    found = card(page, label)
    assert re.search(f"{fault.name.replace('_', ' ')}.* at {fault.hotel}", found.inner_text())
    found.locator("summary").click()
    quotes = re.findall("“…?(.*?)[….。]?”", " ".join(found.locator("li").all_inner_texts()))
    written = " ".join(r["text"] for r in rows_with(sample_lake, REVIEWS, "subject", fault.hotel))
    assert len(quotes) >= 8
    assert all(quote in written for quote in quotes)
    found.locator("a").click()
    expect(page.locator("#scorecards .whose:visible")).to_have_text(fault.hotel)
    expect(page.locator("#scorecards h3")).to_be_in_viewport()


def test_the_days_story_has_its_move_and_leads_to_its_company(sample_lake, sample_report, visit):
    page = visit(sample_report, "#at=markets")
    story = card(page, "Vexmoor")
    last = rows_with(sample_lake, COMPANY_RETURNS, "ticker", "VEXM", order="session_date DESC")[0]
    assert f"{last['abnormal_pct']:+.1f}% this session" in story.inner_text()
    assert "recalls its flagship" in story.text_content()
    story.locator("a").click()
    expect(page.locator("#company-stories .whose:visible")).to_have_text("Vexmoor Devices (VEXM)")


@pytest.mark.parametrize(
    ("section", "panel", "verdict"),
    [
        ("reviews", "the-cognitive-map", "predicts satisfaction better than chance"),
        ("markets", "does-it-rank-stocks", "News helps to forecast 1 of 3 sectors."),
    ],
)
def test_the_studies_are_behind_their_verdict(sample_report, visit, section, panel, verdict):
    page = visit(sample_report, f"#at={section}")
    line = page.locator(".studies > summary:visible")
    expect(line).to_contain_text(verdict)
    expect(page.locator(f"#{panel}")).to_be_hidden()
    line.click()
    expect(page.locator(f"#{panel}")).to_be_visible()


def test_costs_and_weights_are_told_apart_wherever_they_meet(sample_lake, sample_report, visit):
    page = visit(sample_report, "#at=what-if")
    for panel in ("what-a-complaint-costs", "the-cognitive-map", "what-if"):
        expect(page.locator(f"#{panel}")).to_contain_text("go by the stars to gain")
    (most,) = sample_lake.query(DRIVER_IMPACTS, "SELECT max(stars_to_gain) AS gain FROM t")
    expect(page.locator("#what-if .view:visible")).to_contain_text(f"{most['gain']:+.2f} for staff")
    expect(page.locator("#what-if .outcome")).to_contain_text("from −1 to 1")


def test_a_card_has_no_link_to_a_scorecard_that_the_page_lacks(gold_and_ops, moodlake, visit):
    DeltaTable(gold_and_ops.path(SUBJECT_SCORES)).delete(f"subject = '{OUTAGE.hotel}'")
    page = visit(reported(moodlake, gold_and_ops))
    assert [card(page, label).locator("a:visible").count() for label in ("New", "Fixed")] == [0, 1]


def test_a_change_that_rests_on_few_reviews_comes_later_and_says_so(gold_and_ops):
    (new,) = rows_with(gold_and_ops, ISSUES, "status", "new")
    slight = new | {"issue": "slight", "reviews": 4, "stars_to_gain": 1.0}
    overwrite(gold_and_ops, ISSUES, [slight, new])
    cards = [each for each in review_overview(gold_and_ops).cards if each.label == "New"]
    assert ["rests on 4 reviews" in each.detail for each in cards] == [False, True]


def test_the_cards_make_do_without_stars_dates_or_prices(gold_and_ops):
    unknown = {"recent_rated": "0", "recent_stars": "NULL", "last_day": "NULL"}
    DeltaTable(gold_and_ops.path(SUBJECT_RATINGS)).update(unknown)
    overview = review_overview(gold_and_ops)
    assert "no dates" in overview.headline
    assert "Rating" not in [each.label for each in overview.cards]
    shutil.rmtree(gold_and_ops.path(COMPANY_RETURNS))
    first, *_ = market_overview(gold_and_ops).cards
    assert ("moved" in first.detail, first.chart.data[0]["y"][0] >= 3) == (False, True)

"""The sample lake's report, in a real browser."""

import json
import re
import shutil
from datetime import date, timedelta

import pytest
from deltalake import DeltaTable
from playwright.sync_api import expect
from report_pages import overwrite, reported, saved_csv
from review_fixtures import LANGUAGES, PHRASES

from moodlake_jobs.present import html
from moodlake_lakehouse.markets.companies import COMPANY_HEADLINES
from moodlake_lakehouse.markets.forecast import SCORES, VERDICTS
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_HEADLINES
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.markets.supply_chain.tables import EVENTS
from moodlake_lakehouse.reviews.fcm.tables import FCM_EVALUATION, SUBJECT_PRIORITIES, SUBJECT_SCORES
from moodlake_lakehouse.reviews.topics.issues import ISSUES
from moodlake_lakehouse.reviews.topics.themes import REVIEW_ISSUES, THEMES
from moodlake_lakehouse.reviews.topics.trends import ALERTS
from moodlake_lakehouse.storage.lookups import distinct, rows_with

SECTIONS = ("reviews", "markets", "data-health")
RANGE = "figure => figure.layout.xaxis.range"
HOSTILE = '=1+1 </script><img src=x onerror=alert(1)><a href="x">"Ξενοδοχείο" 酒店</a> {{7*7}}'


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("section", SECTIONS)
def test_every_chart_is_drawn_and_every_table_fits_the_screen(sample_report, visit, section, width):
    page = visit(sample_report, f"#at={section}", width=width)
    for studies in page.locator(".studies > summary:visible").all():
        studies.click()
    expect(page.locator("figure:visible .plotly")).to_have_count(
        page.locator("figure:visible").count()
    )
    sliced = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
    assert page.locator(".scroll:visible").count() >= 4
    assert page.locator(".scroll:visible").evaluate_all(sliced) == 0
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert not re.search(r"[-−]0\.0+\b(?!\d)", page.inner_text("main"))


def test_a_phone_can_tap_every_link_and_zoom_a_chart(sample_report, visit):
    page = visit(sample_report, "#at=fear-against-price", width=390, touch=True)
    heights = "all => all.map(each => each.getBoundingClientRect().height)"
    assert min(page.locator(":is(a, button, select):visible").evaluate_all(heights)) >= 44
    panel = page.locator("#fear-against-price")
    figure, zoom = panel.locator("figure:visible"), panel.locator(".zoom:visible")
    assert "Drag to zoom" not in panel.inner_text()
    whole = figure.evaluate(RANGE)
    zoom.tap()
    figure.scroll_into_view_if_needed()
    box, touch = figure.bounding_box(), page.context.new_cdp_session(page)
    for kind, xs in (("Start", [150]), ("Move", [200]), ("Move", [260]), ("End", [])):
        points = [{"x": x, "y": box["y"] + 100} for x in xs]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    first, last = figure.evaluate(RANGE)
    assert whole[0] < first < last < whole[1]
    zoom.tap()
    assert figure.evaluate(RANGE) == whole


def test_findings_carry_their_caveats_and_names_are_explained(sample_lake, sample_report, visit):
    page = visit(sample_report, "#at=does-news-help-to-forecast")
    leads = " ".join(page.locator(".lead").all_text_contents())
    for caveat in ("pair-days", "so that is no test", "lower with a complaint"):
        assert caveat in leads
    panel = page.locator("#does-news-help-to-forecast")
    assert 0 < panel.bounding_box()["y"] < 100
    _, rows = saved_csv(panel)
    assert len({row["Verdict"] for row in rows}) == 2 >= len(rows) - 1
    assert {name for row in rows for name in row["Sectors"].split(", ")} == set(
        distinct(sample_lake, VERDICTS, "sector")
    )
    explained = panel.locator(".terms b").all_inner_texts()
    assert set(distinct(sample_lake, SCORES, "model")) <= set(explained)


def test_the_sliders_compute_what_simulate_does(sample_lake, sample_report, visit, moodlake):
    page = visit(sample_report, "#subject=Villa+Ostrelle&at=what-if")
    page.locator("#what-if label:has-text('staff') input").fill("-0.5")
    simulated = moodlake(
        "simulate", *sample_lake.flags, "staff=-0.5", "--json", "--subject=Villa Ostrelle"
    )
    change = json.loads(simulated.out)["concepts"]["satisfaction"]["change"]
    assert page.inner_text("#what-if .change").startswith(f"−{-change:.3f} from")
    page.click("#what-if button")
    assert page.inner_text("#what-if .change").startswith("+0.000")


def test_an_issue_a_driver_and_an_alert_each_open_their_reviews(
    sample_lake, moodlake, visit, tmp_path
):
    moodlake("report", *sample_lake.flags, "--subject=Villa Ostrelle", "--out", tmp_path / "a.html")
    page = visit(tmp_path / "a.html")
    assert page.locator(".view h4").all_inner_texts()[1] == "What is wrong now"
    own = {
        row["clause"] for row in rows_with(sample_lake, REVIEW_ISSUES, "subject", "Villa Ostrelle")
    }
    assert page.locator("summary").first.inner_text().strip("“…”") in own
    for name in ("what is wrong now", "fixes", "alerts"):
        opening = page.locator(f'[data-name="{name}"] details').first
        assert not opening.locator("li").first.is_visible()
        opening.locator("summary").click()
        assert re.match(r"2023-\d\d-\d\d +\d★ +“", opening.locator("li").first.inner_text())
    _, rows = saved_csv(page.locator('[data-name="what is wrong now"]'))
    of_fault = (each["faults"]["elevator"] for each in (PHRASES, *LANGUAGES.values()))
    assert any(rows[0]["Issue"].strip("“…。”") in phrases for phrases in of_fault)


def test_text_stays_text_on_the_page_and_in_its_csv(gold_and_ops, moodlake, visit):
    for table, column in (
        (SUBJECT_SCORES, "subject"),
        (SUBJECT_PRIORITIES, "subject"),
        (SUBJECT_PRIORITIES, "evidence"),
        (FCM_EVALUATION, "model"),
        (ALERTS, "evidence"),
        (THEMES, "label"),
        (ISSUES, "label"),
        (ISSUES, "subject"),
        (COOCCURRENCE_HEADLINES, "headline_1"),
        (EVENTS, "headline"),
        (COMPANY_HEADLINES, "story"),
    ):
        DeltaTable(gold_and_ops.path(table)).update(new_values={column: HOSTILE})
    DeltaTable(gold_and_ops.path(EVENTS)).update(new_values={"issue": "<b>a</b>"})
    page = visit(reported(moodlake, gold_and_ops), "#at=companies-that-share-the-news")
    assert HOSTILE in page.text_content("#reviews .cards")
    for panel in (
        "scorecards",
        "issues",
        "alerts",
        "themes",
        "companies-that-share-the-news",
        "supply-chain-events",
        "company-stories",
    ):
        assert HOSTILE in page.text_content(f"#{panel}")
    assert page.locator("#supply-chain-events .ytick").text_content() == "<b>a</b>"
    assert page.locator("main img, main a:not([href^='#'])").count() == 0
    _, rows = saved_csv(page.locator("#companies-that-share-the-news"))
    assert {row["HALW"] for row in rows} == {f"'{HOSTILE}"}
    page.click("nav a:has-text('Reviews')")
    page.click(".studies > summary:visible")
    name, rows = saved_csv(page.locator("#scorecards [data-name=fixes]"))
    assert (rows[0]["Hotel"], name[:26]) == (f"'{HOSTILE}", "scorecards-1-1-script-img-")
    page.select_option("#what-if select", index=1)
    page.reload()
    assert page.inner_text("#what-if .whose:visible") == HOSTILE


@pytest.mark.parametrize("kept", ["Markets", "Reviews"])
def test_one_pipeline_gives_one_section(gold_and_ops, moodlake, visit, kept):
    for folder in (gold_and_ops.root / "gold").iterdir():
        of_reviews = ("fcm", "subject", "driver", "aspect", "alerts", "themes", "issues", "review")
        if folder.name.startswith(of_reviews) != (kept == "Reviews"):
            shutil.rmtree(folder)
    page = visit(reported(moodlake, gold_and_ops))
    assert page.locator("nav a").all_inner_texts() == [kept, "Data health"]
    assert page.locator("section:visible").get_attribute("aria-label") == kept
    assert page.locator(".card:visible").count() > 1


def test_a_large_lake_says_what_it_leaves_out_to_stay_within_the_size(
    gold_and_ops, moodlake, monkeypatch, visit
):
    one = gold_and_ops.query(SUBJECT_SCORES)[0]
    many = [one | {"subject": f"{n} {'長' * 500}", "reviews": 20_000 - n} for n in range(20_000)]
    overwrite(gold_and_ops, SUBJECT_SCORES, many)
    file = reported(moodlake, gold_and_ops)
    size = file.stat().st_size
    assert size < 10e6
    page = visit(file, "#at=what-if&subject=" + many[200]["subject"].replace(" ", "+"))
    for panel in (page.locator("#scorecards"), page.locator("#what-if")):
        assert "200 of 20,000: those with the most reviews" in panel.inner_text()
        assert panel.locator(".warning").inner_text().startswith("This panel has nothing for 200 ")
    listed = page.locator("#scorecards select").first.locator("option").all_inner_texts()
    assert [int(name.split()[0]) for name in listed] == list(range(200))

    monkeypatch.setattr(html, "MAX_BYTES", size - 1)
    fitted = reported(moodlake, gold_and_ops).read_bytes()
    assert len(fitted) < size
    assert b"170 of 20,000" in fitted


def test_a_long_series_says_that_it_is_averaged(gold_and_ops, moodlake, visit):
    rows = gold_and_ops.query(SECTOR_FEATURES)
    energy = next(row for row in rows if row["sector"] == "Energy")
    earlier = [energy | {"session_date": date(2015, 1, 1) + timedelta(n)} for n in range(1500)]
    overwrite(gold_and_ops, SECTOR_FEATURES, rows + earlier)
    page = visit(reported(moodlake, gold_and_ops), "#sector=Energy")
    total = 1500 + sum(row["sector"] == "Energy" for row in rows)
    said = f"Its {total:,} sessions are averaged: each point is the mean of 3."
    assert said in page.inner_text("#fear-against-price")
    page.select_option("#fear-against-price select", "Technology")
    assert "averaged" not in page.inner_text("#fear-against-price")

"""The demo's report, in a real browser."""

import csv
import json
import shutil

import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake
from playwright.sync_api import sync_playwright

from moodlake_jobs.report import page as pages
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.tables import gold, graphs, supply_chain, topics

HOSTILE = '=1+1 </script><img src=x onerror=alert(1)><a href="x">"Ξενοδοχείο" 酒店</a> {{7*7}}'


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("the report is tested in Chromium, which is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a report. The test fails if the page logs an error, or asks for anything."""
    troubles, context = [], browser.new_context(offline=True)

    def open_report(file, width=1280):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", troubles.append)
        page.on("request", lambda r: r.is_navigation_request() or troubles.append(r.url))
        page.goto(file.as_uri())
        return page

    yield open_report
    context.close()
    assert troubles == []


@pytest.fixture
def gold_and_ops(demo, tmp_path):
    for layer in ("gold", "ops"):
        shutil.copytree(demo.lake.root / layer, tmp_path / "lake" / layer)
    return Lake(str(tmp_path / "lake"))


def reported(moodlake, lake):
    result = moodlake("report", "--lake", lake.root)
    assert result.code == 0, result.err
    return lake.report


def click_point(panel, position):
    point = (
        panel.locator("figure:visible .points:has(.point)").first.locator(".point").nth(position)
    )
    point.click(force=True)


def test_a_run_ends_with_a_report_that_leads_with_the_planted_effects(demo, visit):
    assert str(demo.lake.report) in demo.out
    page = visit(demo.lake.report, width=380)
    lead = page.inner_text("header")
    for finding in ("SYNTHETIC", "helps to forecast Energy,", "HALW – QUIL", "most with staff"):
        assert finding in lead
    assert "out of date" not in lead
    assert page.locator("article").count() == 31
    assert page.locator("figure:visible").count() == page.locator("figure:visible .plotly").count()
    assert page.evaluate("document.documentElement.scrollWidth") == 380
    assert "missing title" in page.inner_text("#the-quarantine")


def test_the_controls_change_what_is_shown(demo, visit, moodlake):
    page = visit(demo.lake.report)
    for panel in ("fear-against-price", "forecasts-against-what-happened"):
        figure = page.locator(f"#{panel} figure:visible")
        before = figure.evaluate("figure => figure.data.map(trace => [trace.x, trace.y])")
        page.select_option(f"#{panel} select", index=1)
        assert figure.evaluate("figure => figure.data.map(trace => [trace.x, trace.y])") != before

    before = page.inner_text("#scorecards .view:visible")
    page.select_option("#scorecards select", index=1)
    assert page.inner_text("#scorecards .view:visible") != before

    graph = page.locator("#companies-that-share-the-news")
    assert graph.locator("output").inner_text() == "2022-09"
    assert graph.locator("tbody:visible tr").count() == 10
    assert "Quillonix" in graph.locator("tbody:visible").inner_text()
    busiest = "SELECT month, count(*) FROM t WHERE kept GROUP BY 1 ORDER BY 2 DESC LIMIT 1"
    month = demo.lake.query(graphs.COOCCURRENCE_EDGES, busiest)[0]["month"]
    graph.locator("input").fill(str((month.year - 2022) * 12 + month.month - 1))
    assert graph.locator("output").inner_text() == f"{month:%Y-%m}"
    first = graph.locator("thead:visible").inner_text()
    click_point(graph, 1)
    assert graph.locator("select:visible").input_value() == "1"
    assert graph.locator("thead:visible").inner_text() != first

    page.locator("#what-if label:has-text('staff') input").fill("-0.5")
    simulated = moodlake("simulate", "--lake", demo.lake.root, "staff=-0.5", "--json")
    change = json.loads(simulated.out)["concepts"]["satisfaction"]["change"]
    assert page.inner_text("#what-if .change").startswith(f"−{-change:.3f} from")
    page.click("#what-if button")
    assert page.inner_text("#what-if .change").startswith("+0.000")


def test_text_stays_text_on_the_page_and_in_its_csv(gold_and_ops, moodlake, visit):
    for table, column in (
        (gold.SUBJECT_SCORES, "subject"),
        (gold.SUBJECT_PRIORITIES, "subject"),
        (gold.SUBJECT_PRIORITIES, "evidence"),
        (gold.FCM_EVALUATION, "model"),
        (topics.ALERTS, "evidence"),
        (topics.THEMES, "label"),
        (graphs.COOCCURRENCE_HEADLINES, "headline_1"),
        (supply_chain.EVENTS, "headline"),
    ):
        DeltaTable(gold_and_ops.path(table)).update(new_values={column: HOSTILE})
    DeltaTable(gold_and_ops.path(supply_chain.EVENTS)).update(new_values={"issue": "<b>a</b>"})
    page = visit(reported(moodlake, gold_and_ops))
    for panel in (
        "scorecards",
        "alerts",
        "themes",
        "companies-that-share-the-news",
        "supply-chain-events",
    ):
        assert HOSTILE in page.inner_text(f"#{panel}")
    assert page.locator("#supply-chain-events .ytick").text_content() == "<b>a</b>"
    assert page.locator("main img, article a").count() == 0
    with page.expect_download() as saving:
        page.click("#companies-that-share-the-news .csv:visible")
    with open(saving.value.path(), encoding="utf-8-sig") as file:
        assert {row["HALW"] for row in csv.DictReader(file)} == {f"'{HOSTILE}"}


@pytest.mark.parametrize("kept", ["Markets", "Reviews"])
def test_one_pipeline_gives_one_section(gold_and_ops, moodlake, visit, kept):
    for folder in (gold_and_ops.root / "gold").iterdir():
        if folder.name.startswith(("fcm", "subject", "driver", "aspect", "alerts", "themes")) != (
            kept == "Reviews"
        ):
            shutil.rmtree(folder)
    page = visit(reported(moodlake, gold_and_ops))
    assert page.locator("section > h2").all_inner_texts() == [kept, "Data health"]


def test_a_large_lake_gives_up_views_to_stay_within_the_size(gold_and_ops, moodlake, monkeypatch):
    one = gold_and_ops.query(gold.SUBJECT_SCORES)[0]
    path = gold_and_ops.path(gold.SUBJECT_SCORES)
    many = [one | {"subject": f"{n} {'長' * 500}"} for n in range(20_000)]
    schema = pa.schema(DeltaTable(path).schema().to_arrow())
    write_deltalake(path, pa.Table.from_pylist(many, schema), mode="overwrite")
    whole = reported(moodlake, gold_and_ops).read_bytes()
    assert len(whole) < 10e6
    assert b"200 of 20,000" in whole
    monkeypatch.setattr(pages, "MAX_BYTES", len(whole) - 1)
    fitted = reported(moodlake, gold_and_ops).read_bytes()
    assert len(fitted) < len(whole)
    assert b"170 of 20,000" in fitted

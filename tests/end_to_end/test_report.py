"""The report that a run writes, and what it says after later runs."""

import re
import shutil

import pytest
from deltalake import DeltaTable
from report_pages import reported

from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS
from moodlake_lakehouse.reviews.fcm.tables import FCM_WEIGHTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import rows_with

RANGE = "figure => figure.layout.xaxis.range"


def test_a_run_ends_with_a_report_of_the_planted_effects(demo):
    assert str(demo.lake.report) in demo.out
    page = demo.lake.report.read_text("utf-8").partition("</main>")[0]
    for finding in ("SYNTHETIC", "helps to forecast Energy,", "HALW – QUIL", "most with staff"):
        assert finding in page
    assert "out of date" not in page
    assert page.count('<div class="card ') >= 10
    assert page.count("<article ") == 33


def test_segments_then_a_stale_stage_then_a_failed_gate(demo, moodlake, visit, tmp_path):
    lake = Lake(str(shutil.copytree(demo.lake.root, tmp_path / "copy")))
    assert moodlake("run", *lake.flags, "--only=fcm", "--set=fcm.segments=subject").code == 0
    page = visit(lake.report, "#segment=subject%3DThe+Tamberlow")
    assert page.locator("header .warning:has-text('out of date')").count() == 0
    figure = page.locator("#weights figure:visible")
    edges = rows_with(lake, FCM_WEIGHTS, "segment", "subject=The Tamberlow")
    weights = sorted((edge["weight"] for edge in edges), reverse=True)
    assert page.inner_text("#weights .whose:visible") == "subject=The Tamberlow"
    assert figure.evaluate("figure => figure.data[0].x") == pytest.approx(weights, abs=1e-4)
    scale = figure.evaluate(RANGE)
    page.select_option("#weights select", "all")
    assert figure.evaluate(RANGE) == scale

    DeltaTable(lake.path(REVIEW_ASPECTS)).delete("aspect = 'noise'")
    reported(moodlake, lake)
    page.reload()
    warning = page.locator("header .warning:has-text('out of date')")
    assert re.search(r"Gold is stale: .*gold.subject_priorities", warning.inner_text())
    assert "gold.sector_features" not in warning.inner_text()

    refused = ("--only=silver_prices", "--set=gates.earliest_date=2023-01-01")
    assert moodlake("run", *lake.flags, *refused).code == 3
    reported(moodlake, lake)
    page.reload()
    assert re.search("silver_prices gate failed.*gold.sector_features", warning.inner_text())
    page.click("nav a:has-text('Data health')")
    assert "Failed on " in page.inner_text("#gates")
    assert page.locator("#gates tbody td").nth(2).inner_text() != "0"

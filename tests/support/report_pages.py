"""The stored sample lake, and fixtures and helpers for testing findings and the report."""

import csv
import shutil
import tarfile
from pathlib import Path

import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake

from moodlake_lakehouse.storage.contract import FORMAT, FORMAT_PROPERTY
from moodlake_lakehouse.storage.lake import Lake


@pytest.fixture(scope="session")
def sample_lake(tmp_path_factory):
    """The demo's lake, as make_sample_lake.py stored it. Tests that change it work on a copy."""
    folder = tmp_path_factory.mktemp("sample") / "a user's lake"
    with tarfile.open(Path(__file__).with_name("sample_lake.tar.xz")) as packed:
        packed.extraction_filter = getattr(tarfile, "data_filter", None)  # since Python 3.11.4
        packed.extractall(folder)
    return Lake(str(folder))


@pytest.fixture(scope="session")
def sample_report(sample_lake, moodlake):
    return reported(moodlake, sample_lake)


@pytest.fixture
def gold_and_ops(sample_lake, tmp_path):
    for layer in ("gold", "ops"):
        shutil.copytree(sample_lake.root / layer, tmp_path / "lake" / layer)
    return Lake(str(tmp_path / "lake"))


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("the report is tested in Chromium, which is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a report. The test fails if the page logs an error, or asks for anything."""
    troubles, contexts = [], []

    def open_report(file, fragment="", width=1280, touch=False):
        screen = {"viewport": {"width": width, "height": 900}, "has_touch": touch}
        contexts.append(browser.new_context(offline=True, **screen))
        page = contexts[-1].new_page()
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", troubles.append)
        page.on("request", lambda r: r.is_navigation_request() or troubles.append(r.url))
        page.goto(file.as_uri() + fragment)
        return page

    yield open_report
    for context in contexts:
        context.close()
    assert troubles == []


def reported(moodlake, lake):
    result = moodlake("report", "--lake", lake.root)
    assert result.code == 0, result.err
    return lake.report


def write(lake, table, *rows):
    """Makes a table from some dictionaries, or from one Arrow table, with no Spark."""
    rows = rows if isinstance(rows[0], pa.Table) else [pa.Table.from_pylist(list(rows))]
    write_deltalake(lake.path(table), *rows)
    DeltaTable(lake.path(table)).alter.set_table_properties({FORMAT_PROPERTY: str(FORMAT)}, False)


def overwrite(lake, table, rows):
    schema = pa.schema(DeltaTable(lake.path(table)).schema().to_arrow())
    write_deltalake(lake.path(table), pa.Table.from_pylist(rows, schema), mode="overwrite")


def saved_csv(panel):
    """Saves the panel's first table, and returns the file's name and rows."""
    with panel.page.expect_download() as saving:
        panel.locator(".csv:visible").first.click()
    with open(saving.value.path(), encoding="utf-8-sig") as file:
        return saving.value.suggested_filename, list(csv.DictReader(file))


def click_at(figure, x, y):
    """Clicks or taps a chart where it draws these values."""
    figure.scroll_into_view_if_needed()
    left, top = figure.evaluate(
        """(figure, [x, y]) => {
            const { xaxis, yaxis } = figure._fullLayout;
            return [xaxis._offset + xaxis.d2p(x), yaxis._offset + yaxis.d2p(y)];
        }""",
        [x, y],
    )
    box = figure.bounding_box()
    page = figure.page
    page.wait_for_timeout(350)  # or Plotly takes it for the second half of a double click
    has_touch = page.evaluate("navigator.maxTouchPoints")
    (page.touchscreen.tap if has_touch else page.mouse.click)(box["x"] + left, box["y"] + top)

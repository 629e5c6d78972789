"""Renders findings as one offline HTML page, within a size limit."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from moodlake_jobs.present.blocks import (
    MAX_ROWS,
    Block,
    Finding,
    Grid,
    Interval,
    Section,
    cell_text,
)
from moodlake_jobs.present.wording import clipped

MAX_BYTES = 9_500_000
MAX_VIEWS = 256
_LONG_CELL = 20  # characters. On a phone, a longer text gets a line of its own
_PHONE_COLUMNS = 4  # that fit side by side, where a long one counts as two
# Each may use the earlier ones.
_SCRIPTS = ("tables.js", "address.js", "choices.js", "charts.js", "what_if.js")


def as_html(
    sections: Sequence[Section],
    *,
    updated: datetime | None,
    synthetic: str,
    notice: str = "",
    subject: str | None = None,
) -> bytes:
    """Returns the page, dropping views and tables' rows until it fits in MAX_BYTES.

    `synthetic` and `notice` are warnings for the top. With `subject`, it is a small page under
    that title, with no navigation and no Plotly.
    """
    rendered: dict[tuple[int, ...], str] = {}

    def once(macro: Callable[..., str], block: Block, *limits: int) -> str:
        """Renders a block, unless an earlier try did with the same limits."""
        if (key := (id(block), *limits)) not in rendered:
            rendered[key] = macro(block, *limits)
        return rendered[key]

    templates = files("moodlake_jobs.present") / "templates"
    plotly = files("plotly") / "package_data" / "plotly.min.js"
    scripts = [(templates / n).read_text("utf-8") for n in (_SCRIPTS[:1] if subject else _SCRIPTS)]
    content = {
        "sections": [section for section in map(_with_panels, sections) if section.has_content],
        "updated": updated,
        "synthetic": synthetic,
        "notice": notice,
        "subject": subject,
        "plotly": "" if subject else plotly.read_text("utf-8"),
        "style": (templates / "page.css").read_text("utf-8"),
        "script": "\n".join(['"use strict";', *scripts]),
        "once": once,
    }
    template, views = _environment().get_template("page.html"), MAX_VIEWS
    while True:
        limits = {"max_views": views, "max_rows": MAX_ROWS * views // MAX_VIEWS}
        page = template.render(content | limits).encode()
        if len(page) <= MAX_BYTES or views == 1:
            return page
        views = views * 2 // 3


def _with_panels(section: Section) -> Section:
    findings, studies = map(with_details, (section.findings, section.studies))
    return replace(section, findings=findings, studies=studies)


def _anchor(title: str) -> str:
    return title.lower().replace(" ", "-").replace("?", "")


def _address(title: str, views: Mapping[str, str] | None = None) -> str:
    """Returns the URL of a panel or section, with these views chosen."""
    return "#" + urlencode({**(views or {}), "at": _anchor(title)})


def with_details(findings: Iterable[Finding]) -> list[Finding]:
    """Makes each finding's details into a list, and leaves out the findings that have none."""
    listed = (replace(finding, details=list(finding.details)) for finding in findings)
    return [finding for finding in listed if finding.details]


def _environment() -> Environment:
    pages = Environment(
        loader=PackageLoader("moodlake_jobs.present"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(clipped=clipped, cell_text=cell_text, columns=_columns, is_wide=_is_wide)
    pages.filters.update(anchor=_anchor, address=_address)
    pages.filters["kind"] = lambda block: type(block).__name__
    pages.policies["json.dumps_function"] = partial(json.dumps, default=date.isoformat)
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages


class _Column(NamedTuple):
    header: str
    css_class: str


def _columns(grid: Grid) -> list[_Column]:
    return [_Column(clipped(name, 40), _css_class(grid, n)) for n, name in enumerate(grid.headers)]


def _css_class(grid: Grid, column: int) -> str:
    cells = grid.cells(column)
    if grid.is_numeric(column):
        return "n range" if all(isinstance(cell, Interval) for cell in cells) else "n"
    if all(isinstance(cell, date) for cell in cells):
        return "date"
    return "long" if any(len(str(cell)) > _LONG_CELL for cell in cells) else ""


def _is_wide(columns: list[_Column]) -> bool:
    """Whether a phone has no room for the columns side by side."""
    return sum(2 if column.css_class == "long" else 1 for column in columns) > _PHONE_COLUMNS

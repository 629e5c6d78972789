"""Renders the panels as one offline HTML page, within a size limit."""

import json
from collections.abc import Callable
from datetime import date
from functools import partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from moodlake_jobs.present.blocks import MAX_ROWS, Block, Panel
from moodlake_jobs.present.cells import cell_text, columns, is_wide
from moodlake_jobs.present.glossary import GLOSSARY
from moodlake_jobs.present.output import clipped

MAX_BYTES = 9_500_000
MAX_VIEWS = 256
_SCRIPTS = ("tables.js", "choices.js", "charts.js", "what_if.js")  # each may use the earlier ones


def render(sections: dict[str, list[Panel]], subject: str | None = None, **heading: Any) -> bytes:
    """Returns the page, dropping views and tables' rows until it fits in MAX_BYTES."""
    rendered: dict[tuple[int, ...], str] = {}

    def once(macro: Callable[..., str], block: Block, *limits: int) -> str:
        """Renders a block, unless an earlier try did with the same limits."""
        if (key := (id(block), *limits)) not in rendered:
            rendered[key] = macro(block, *limits)
        return rendered[key]

    templates = files("moodlake_jobs.present") / "templates"
    plotly = files("plotly") / "package_data" / "plotly.min.js"
    scripts = [(templates / name).read_text("utf-8") for name in _SCRIPTS[: 1 if subject else None]]
    fixed = {
        "sections": {name: panels for name, panels in sections.items() if panels},
        "subject": subject,
        "plotly": "" if subject else plotly.read_text("utf-8"),
        "style": (templates / "page.css").read_text("utf-8"),
        "script": "\n".join(['"use strict";', *scripts]),
        "glossary": GLOSSARY,
        "once": once,
    }
    template, views = _environment().get_template("page.html"), MAX_VIEWS
    while True:
        limits = {"max_views": views, "max_rows": MAX_ROWS * views // MAX_VIEWS}
        page = template.render(fixed | heading | limits).encode()
        if len(page) <= MAX_BYTES or views == 1:
            return page
        views = views * 2 // 3


def _environment() -> Environment:
    pages = Environment(
        loader=PackageLoader("moodlake_jobs.present"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(clipped=clipped, cell_text=cell_text, columns=columns, is_wide=is_wide)
    pages.filters["kind"] = lambda block: type(block).__name__
    pages.policies["json.dumps_function"] = partial(json.dumps, default=date.isoformat)
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages

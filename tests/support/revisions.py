"""Fails a test when code gives a new output on a fixed sample under its old revision.

A lake reuses a result until the revision of the code that made it changes, so a revision that
was not raised serves stale results. `make revisions` records the outputs, by running the tests
that have "revision" in their name or their file's.
"""

import json
import math
import os
from pathlib import Path

import pytest

RECORDED = Path(__file__).parents[1] / "recorded_outputs"


def check_revision(name, revision, output, where="", tolerance=1e-6):
    """Compares `output` with the one recorded in recorded_outputs/<name>.json.

    `output` is JSON-like, and any other value (a date, say) is compared as its `str`. `where`
    says where the revision is declared. Floats may differ by `tolerance`, absolute or relative.
    """
    file = RECORDED / f"{name}.json"
    now = json.loads(json.dumps({"revision": revision, "output": output}, default=str))
    recorded = json.loads(file.read_bytes()) if file.exists() else None
    if recorded and recorded["revision"] == now["revision"]:
        if change := next(_differences(recorded["output"], now["output"], tolerance), None):
            pytest.fail(
                f"The output of {name} has changed, but its revision is still {revision}: "
                f"{change}. Existing lakes would keep the old results. If the change is meant, "
                f"raise the revision{where and f' ({where})'} and run `make revisions`. "
                f"If only the test's sample changed, delete {file} and run `make revisions`.",
                pytrace=False,
            )
    elif os.environ.get("RECORD_REVISIONS") == "1":
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(_as_json(now) + "\n", encoding="utf-8")
    else:
        pytest.fail(
            f"No output of {name} is recorded for revision {revision}. Run `make revisions`.",
            pytrace=False,
        )


def _differences(old, new, tolerance, path="output"):
    """Yields a description of each place where two JSON values differ."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted(old.keys() ^ new.keys()):
            yield f"{path}[{key!r}] {'is gone' if key in old else 'is new'}"
        for key in sorted(old.keys() & new.keys()):
            yield from _differences(old[key], new[key], tolerance, f"{path}[{key!r}]")
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"{path} had {len(old)} items and now has {len(new)}"
        for index, pair in enumerate(zip(old, new, strict=False)):
            yield from _differences(*pair, tolerance, f"{path}[{index}]")
    elif isinstance(old, float) and isinstance(new, float):
        close = math.isclose(old, new, rel_tol=tolerance, abs_tol=tolerance)
        if not (close or (math.isnan(old) and math.isnan(new))):
            yield f"{path} was {old!r} and is now {new!r}"
    elif old != new:
        yield f"{path} was {old!r} and is now {new!r}"


def _as_json(value, indent=""):
    """Returns JSON with each row on one line, so that a diff shows the rows that changed."""
    inner = indent + " "
    if isinstance(value, dict) and any(isinstance(v, dict | list) for v in value.values()):
        lines = (f"{inner}{json.dumps(key)}: {_as_json(value[key], inner)}" for key in value)
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        lines = (inner + json.dumps(item, ensure_ascii=False) for item in value)
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)

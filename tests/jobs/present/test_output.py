import io
import json
import math
from datetime import date

from moodlake_jobs.present.output import write_rows


def written(form, *rows):
    out = io.StringIO()
    write_rows(["a", "b"], rows, form, out)
    return out.getvalue()


def test_csv_keeps_text_from_running_as_a_formula_and_numbers_as_numbers():
    assert written("csv", ("=1+1", -0.5), ("x,y", None)) == 'a,b\n\'=1+1,-0.5\n"x,y",\n'


def test_json_is_valid_for_dates_and_nan():
    rows = json.loads(written("json", (date(2021, 3, 1), math.nan)))
    assert rows == [{"a": "2021-03-01", "b": None}]


def test_a_table_drops_terminal_codes_and_keeps_text_as_typed():
    text = written("table", ("\x1b[31mred\nline", "007"))
    assert "\x1b" not in text
    assert text.splitlines()[2].split() == ["[31mred", "line", "007"]
    assert written("table").split()[:2] == ["a", "b"]

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_jobs.present.blocks import Interval, cell_text
from moodlake_jobs.present.wording import excerpt, figure


@given(st.floats(-0.02, 0.02), st.sampled_from([".2f", "+.2f", "+.3f", ".0%", ",.1f"]))
def test_only_a_figure_that_rounds_to_zero_loses_its_sign(value, form):
    usual = format(value, form)
    is_zero = not re.search("[1-9]", usual)
    assert figure(value, form) == (usual.lstrip("+-") if is_zero else usual)
    assert cell_text(Interval(value, 1, form)).startswith(f"{figure(value, form)} to ")


@pytest.mark.parametrize(
    ("clause", "shown"),
    [
        ("the bed was hard", "“…the bed was hard…”"),
        ("The bed was hard", "“The bed was hard…”"),
        ("Never again!", "“Never again!”"),
        ("A" * 300, f"“{'A' * 199}…”"),
        (None, ""),
    ],
)
def test_a_clause_is_marked_where_it_may_be_cut(clause, shown):
    assert excerpt(clause) == shown

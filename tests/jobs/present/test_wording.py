import pytest

from moodlake_jobs.present.wording import excerpt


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

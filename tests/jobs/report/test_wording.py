import pytest

from moodlake_jobs.present.charts import excerpt
from moodlake_jobs.present.glossary import GLOSSARY
from moodlake_jobs.report.panels.answers import alert_grid
from moodlake_jobs.summaries.impacts import may_be_first
from moodlake_ml.forecast.catalog import MODELS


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


@pytest.mark.parametrize(
    ("chances", "ranks"),
    [
        ([0.97, 0.03], [1]),
        ([0.6, 0.38, 0.02], [1, 2]),
        ([0.6, 0.01, 0.39], [1, 3]),
        ([0.4, 0.3, 0.2, 0.09, 0.01], [1, 2, 3, 4]),
    ],
)
def test_every_fix_that_may_be_the_best_is_named(chances, ranks):
    fixes = [
        {"rank": rank, "chance_first": chance, "clear_lead": chance >= 0.95}
        for rank, chance in enumerate(chances, 1)
    ]
    assert [fix["rank"] for fix in may_be_first(fixes)] == ranks


def test_alerts_repeat_no_quote_of_their_card():
    alert = {"period": "2023-06-01", "topic": "lift", "reviews": 9, "expected": 1.0}
    alerts = [alert | {"evidence": quote} for quote in ("Slow.", "Broken.", "Broken.", None, None)]
    quotes = [row[-1] for row in alert_grid(alerts, quoted=["Slow."]).rows]
    assert quotes == ["Quoted above", "“Broken.”", "Quoted above", "", ""]


def test_every_forecaster_is_explained():
    assert MODELS.keys() <= GLOSSARY.keys()

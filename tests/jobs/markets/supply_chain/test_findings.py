import re
from datetime import date

from report_pages import write

from moodlake_jobs.markets.supply_chain.findings import supply_chain_events, wait_verdict
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS, EVENTS
from moodlake_lakehouse.storage.lake import Lake


def test_an_event_with_an_unknown_fear_count_says_so(tmp_path):
    lake = Lake(str(tmp_path))
    event = {"issue": "strike", "country": "Peru", "session_date": date(2021, 1, 4), "articles": 2}
    event["commodity"] = "copper"
    rows = (
        event | {"event_id": name, "issue": name, "headline": "", "emotion_magnitude": count}
        for name, count in {"flood": 0, "strike": None}.items()
    )
    write(lake, EVENTS, *rows)
    (finding,) = supply_chain_events(lake)
    _, choice, _ = finding.details
    texts = [view[0] for view in choice.views.values()]
    assert [re.search(r"fearful: (\w+)", text)[1] for text in texts] == ["0", "unknown"]


def test_waits_that_the_end_of_the_prices_cut_short_do_not_count(tmp_path):
    lake = Lake(str(tmp_path))
    waits = [("A", 1, 4, False), ("A", 2, 20, True), ("A", 8, 3, True), ("A", 9, 1, False)]
    waits.append(("B", 9, 6, False))
    names = ("ticker", "session_date", "horizon", "censored", "base_horizon")
    rows = [(ticker, date(2020, 3, day), *wait, 9.0) for ticker, day, *wait in waits]
    write(lake, EVENT_IMPACTS, *(dict(zip(names, row, strict=True)) for row in rows))
    assert "waits 10.0 sessions" in wait_verdict(lake)

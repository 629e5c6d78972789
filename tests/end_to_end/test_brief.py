import json

from moodlake_jobs.demo import sample
from moodlake_lakehouse.markets.news.tables import MENTIONS
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS


def test_every_company_mention_has_a_sentiment_and_a_signal(demo):
    mentions = demo.lake.query(MENTIONS)
    assert {(row["kind"] == "company") == (row["sentiment"] is not None) for row in mentions} == {
        True
    }
    days = {(row["entity"], row["company_session"]) for row in mentions if row["kind"] == "company"}
    assert days == {(r["ticker"], r["session_date"]) for r in demo.lake.query(COMPANY_SIGNALS)}


def test_the_brief_has_the_quake_and_keeps_to_a_watchlist(demo, moodlake, tmp_path):
    def brief(*flags):
        return moodlake("brief", *demo.lake.flags, *flags)

    whole = json.loads(brief("--date", sample.QUAKE, "--json").out)
    (event,) = whole["events"]
    assert (event["country"], "QUIL" in event["reaches"]) == ("Taiwan", True)
    first = whole["companies"][0]
    assert first["articles"] >= len(first["headlines"]) > 0
    assert first["move_pct"] is not None

    (tmp_path / "mine.txt").write_text(f"{first['ticker'].lower()}\nNOSUCH\n")
    own = brief("--date", sample.QUAKE, "--watchlist", tmp_path / "mine.txt")
    assert (first["headlines"][0] in own.out, "1 of the 1 " in own.out) == (True, True)
    assert "does not track NOSUCH" in own.err
    assert "runs from" in brief("--date=2031-01-01").err
    assert "SYNTHETIC" in brief().out

import json

from moodlake_jobs.demo.markets import QUAKE


def test_exposure_ranks_companies_beside_what_they_did_before(sample_lake, moodlake, tmp_path):
    def exposure(*arguments):
        return moodlake("exposure", *sample_lake.flags, *arguments)

    taiwan = json.loads(exposure("--country", "TAIWAN", "--json").out)
    assert {row["ticker"] for row in taiwan["companies"]} == {"NIMQ", "QUIL", "VEXM", "ZORV"}
    for row in taiwan["companies"]:
        assert (row["direction"], row["events"]) == ("down", 1)
        assert row["abnormal_5_pct"] < row["abnormal_1_pct"]  # the planted drop is on session 3
    assert [event["session_date"] for event in taiwan["events"]] == [str(QUAKE)]

    (watchlist := tmp_path / "mine.txt").write_text("BRNQ\nQUIL\n")
    (own,) = json.loads(exposure("--commodity=oil", "--watchlist", watchlist, "--json").out)[
        "companies"
    ]
    assert (own["ticker"], own["direction"], own["abnormal_1_pct"]) == ("BRNQ", "up", None)
    assert "Taiwan > integrated circuits > Technology > QUIL" in exposure("--country=Taiwan").out
    assert "Did you mean taiwan" in exposure("--country=Tiawan").err

import json
import subprocess
import sys

import pandas as pd
import pytest
from review_fixtures import PHRASES, paid_up_for, true_quotes, true_scores

import moodlake as api

PRAISE, COMPLAINT = (side[0] for side in PHRASES["reviews"]["staff"])
GREEK = "Το δωμάτιο ήταν πολύ καθαρό και το προσωπικό ευγενικό."
AMHARIC = "ክፍሉ በጣም ንጹህ ነበር ሰራተኞቹም ትሁት ነበሩ"


@pytest.fixture
def score(moodlake, endpoint):
    flags = [part for setting in endpoint.settings for part in ("--set", setting)]
    return lambda *arguments: moodlake("score", *arguments, *flags)


def lines(result):
    assert result.code == 0, result.err
    return list(map(json.loads, result.out.splitlines()))


def test_the_default_reader_needs_no_engine_and_prints_in_any_locale():
    program = (
        "import sys; from moodlake_jobs.cli.main import main; from pyspark import SparkContext; "
        "sys.stdout.reconfigure(encoding='ascii'); code = main(sys.argv[1:]); "
        "sys.exit(code or 'ray' in sys.modules or bool(SparkContext._gateway))"
    )
    texts = ["The staff were lovely, but the room was filthy.", GREEK, AMHARIC]
    done = subprocess.run(
        [sys.executable, "-c", program, "score", *texts], capture_output=True, text=True, check=True
    )
    first_last = done.stdout.splitlines()[::-1]
    rows = {row[0]: row[1:] for line in first_last if (row := line.split(None, 2))}
    assert (rows["staff"][0][0], rows["staff"][1]) == ("+", "The staff were lovely")
    assert (rows["cleanliness"][0][0], rows["cleanliness"][1]) == ("-", "the room was filthy")
    assert done.stdout.count("satisfaction") == 2
    assert "No scores: the model cannot read its language (am)." in done.stdout


def test_each_text_gets_a_line_in_order_and_is_paid_for_once(score, endpoint):
    texts = [PRAISE, " ", COMPLAINT, f"<p>{PRAISE}</p>"]
    expected = [
        {"text": text, "scores": true_scores(text), "evidence": true_quotes(text)} for text in texts
    ]
    assert lines(score("--json", *texts)) == expected
    assert sorted(endpoint.reviews) == sorted([PRAISE, COMPLAINT])
    settings = dict(setting.split("=") for setting in endpoint.settings)
    assert api.score(pd.Series(texts), settings=settings) == expected
    assert api.score(PRAISE, settings=settings) == expected[:1]


def test_a_file_as_people_save_it_scores_as_its_texts_do(score, tmp_path):
    texts = [f"Très bien, {PRAISE}", COMPLAINT]
    table = pd.DataFrame({"Stars": [5, 1], "Review Text": texts})
    table.to_csv(tmp_path / "a.csv", sep=";", index=False, encoding="utf-8-sig")
    table.to_excel(tmp_path / "b.xlsx", index=False)
    (tmp_path / "c.txt").write_text("\n".join(texts), "utf-8")
    (tmp_path / "d.TXT").write_text("\r\n\r\n".join(texts) + " \r\n", "utf-16")
    found = [lines(score("--json", "--file", path)) for path in tmp_path.iterdir()]
    assert found == [lines(score("--json", *texts))] * 4


def test_a_file_is_scored_by_the_texts_that_silver_would_hold(score, endpoint, tmp_path):
    (file := tmp_path / "booking.csv").write_text(
        "Review Title,Positive_Review,Negative_Review,Review_Date\n"
        "Tea &amp;lt;3,Call 555 010 9999,No Negative,03/04/2021\n"
        ",No Positive,N/A,03/04/2021\n"
        ",,Thin  walls,03/04/2021\n"
    )
    texts = [line["text"] for line in lines(score("--json", "--file", file))]
    assert texts == ["Tea &lt;3\nLiked: Call [phone]", "", "Disliked: Thin walls"]
    assert sorted(endpoint.reviews) == sorted(filter(None, texts))


def test_a_failure_is_not_a_score(score, endpoint):
    endpoint.script = [(400, "too long", {})]
    failed, scored = lines(score("--json", PRAISE, COMPLAINT, "--set", "llm.concurrency=1"))
    assert (failed["scores"], "too long" in failed["error"]) == ({}, True)
    assert scored == {
        "text": COMPLAINT,
        "scores": true_scores(COMPLAINT),
        "evidence": true_quotes(COMPLAINT),
    }
    endpoint.script = [(400, "too long", {})]
    assert score(PRAISE).code == 1


def test_a_stop_fails_the_command_and_still_prints_what_was_paid_for(score, endpoint):
    endpoint.service = paid_up_for(1)
    result = score("--json", PRAISE, COMPLAINT, "--set", "llm.concurrency=1")
    paid, stopped = map(json.loads, result.out.splitlines())
    assert (result.code, paid["scores"], stopped["scores"]) == (2, true_scores(PRAISE), {})
    assert "HTTP 402" in result.err


def test_redacted_details_are_not_sent(score, endpoint):
    lines(score("--json", "Write to ann@example.com"))
    (sent,) = endpoint.reviews
    assert sent.startswith("Write to ")
    assert "example.com" not in sent


def test_wrong_input_is_explained(score, tmp_path):
    (empty := tmp_path / "a.txt").write_text("\n")
    for arguments, message in {
        (): "Give either",
        ("Fine", "--file", empty): "Give either",
        ("--file", empty): "no reviews",
        ("--file", tmp_path / "b.txt"): "no such file",
    }.items():
        result = score(*arguments)
        assert (result.code, message in result.err) == (2, True)
    with pytest.raises(api.InputError, match="position 1 is a float"):
        api.score(["Fine", float("nan")])
    with pytest.raises(api.InputError, match="not a table"):
        api.score(pd.DataFrame({"text": ["Fine"]}))

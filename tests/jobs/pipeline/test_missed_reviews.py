from review_fixtures import PHRASES

from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.tables import ops


def test_a_run_warns_when_most_of_its_reviews_mention_no_driver(
    spark, moodlake, endpoint, tmp_path
):
    lake, flags = Lake(str(tmp_path / "lake")), [f"--set={each}" for each in endpoint.settings]

    def load(name, silent):
        texts = ["It opens"] * silent + [PHRASES["reviews"]["staff"][0][0]] * (20 - silent)
        lines = [f'"{text} {name} {n}",4\n' for n, text in enumerate(texts)]
        (file := tmp_path / f"{name}.csv").write_text("text,stars\n" + "".join(lines))
        result = moodlake("run", *lake.flags, "--reviews", file, "--until=annotate", *flags)
        assert result.code == 0, result.err
        last = "SELECT notes FROM t WHERE stage = 'annotate_reviews' ORDER BY started_at DESC"
        return result.err, " ".join(lake.query(ops.RUNS, last)[0]["notes"])

    said, notes = load("first", silent=5)
    assert ("25% of the 20 reviews read mention no driver." in said, notes) == (True, "")
    assert "75% of the 20 reviews read mention no driver. Check" in load("second", silent=15)[1]

"""What plain runs choose, remember and mask, and when they give no advice."""

import pytest
from review_fixtures import PHRASES

from moodlake_lakehouse.reviews.aspects import REVIEW_READINGS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake

STAFF = PHRASES["reviews"]["staff"][0][0]
HOTEL = f"{STAFF}, and we had a room at this hotel for a whole week"
APP = "Since the update the app crashes whenever I try to send any money"


@pytest.fixture
def lake(tmp_path):
    return Lake(str(tmp_path / "lake"))


@pytest.fixture
def load(spark, moodlake, lake, tmp_path):
    def loaded(name, texts, *flags, header="text,stars"):
        lines = [f'"{text} ({name} {n})",4\n' for n, text in enumerate(texts)]
        (file := tmp_path / f"{name}.csv").write_text(f"{header}\n" + "".join(lines))
        return moodlake("run", *lake.flags, "--reviews", file, "--until=annotate", *flags)

    return loaded


def sets(lake):
    counted = "SELECT concept_set, count(*) AS n FROM t GROUP BY 1"
    return {row["concept_set"]: row["n"] for row in lake.query(REVIEW_READINGS, counted)}


def test_later_plain_runs_keep_the_set_up_and_pay_only_for_new_texts(
    load, moodlake, lake, endpoint
):
    contact = f"{HOTEL}. Write to ann@example.com or ring 020 7946 0123"
    flags = [f"--set={each}" for each in endpoint.settings]
    first = load("hotel", [contact, *[HOTEL] * 19, *["Good"] * 30], *flags, "--verbose")
    assert "Chose the concepts `hotels` for hotel.csv" in first.err
    assert "0% of the 20 longer reviews mention no driver" in first.err
    assert [review for review in endpoint.reviews if "[email] or ring [phone]" in review]
    assert moodlake("run", *lake.flags, "--until=silver").code == 0

    # The mock finds no app's driver, as a reader with the wrong concepts would not.
    second = load("play", [APP] * 20, header="content,score")
    assert "Chose the concepts `apps` for play.csv" in second.err
    assert "The lake remembers: llm.url=" in second.err
    assert "crashes" in str(endpoint.seen[-1]["messages"][0])
    third = load("next", ["Nice", "It is fine"], header="content,score")
    assert (third.code, sets(lake), len(endpoint.seen)) == (0, {None: 50, "apps": 22}, 72)
    last = "SELECT * FROM t WHERE stage = 'annotate_reviews' ORDER BY started_at DESC"
    assert lake.query(ops.RUNS, last)[0]["incremental"]

    assert moodlake("report", *lake.flags).code == 0
    top = lake.report.read_text().partition("<header>")[2].partition("</header>")[0]
    assert (
        "No advice is given. The concepts fit poorly: 100% of the 20 longer reviews (apps)" in top
    )
    assert top.count("No advice") == 1


def test_a_run_with_no_report_says_only_what_ran(load, lake):
    done = load("hotel", [HOTEL], "--until=silver", "--no-report")
    assert (done.code, "silver_reviews" in done.out, "bronze = " in done.out) == (0, True, False)
    assert not lake.report.exists()
    assert load("hotel", [HOTEL], "--until=silver").code == 0
    assert lake.report.exists()


def test_masking_reaches_loaded_reviews_and_a_failed_gates_rows(
    load, moodlake, lake, endpoint, tmp_path
):
    flags = [f"--set={each}" for each in endpoint.settings]
    load("old", [HOTEL, "Ring 020 7946 0123"], *flags, "--set=sources.reviews.redact=false")
    ids = {row["review_id"] for row in lake.query(REVIEWS)}
    assert load("old", [HOTEL, "Ring 020 7946 0123"], "--set=sources.reviews.redact=null").code == 0
    assert {row["review_id"] for row in lake.query(REVIEWS)} == ids
    assert endpoint.reviews[2:] == ["Ring [phone] (old 1)"]

    (bad := tmp_path / "bad.csv").write_text("text,date\n" + "Ask ann@example.com,1901-01-30\n" * 3)
    refused = moodlake("run", *lake.flags, "--reviews", bad)
    assert (refused.code, "Ask [email]" in refused.err, "ann@" in refused.err) == (3, True, False)

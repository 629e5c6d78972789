"""One lake meets each fault in turn, on a host far from UTC, and ends like an undisturbed one."""

import re
import signal
import subprocess

import pytest
from review_fixtures import chat_response

from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_lakehouse.ingest.tables import bronze_table
from moodlake_lakehouse.markets.forecast import FORECASTS
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS
from moodlake_lakehouse.storage import ops
from moodlake_ml.aspects.llm.extractor import JUDGED_REVIEWS

ON_RAY = "--set=ray.min_rows=0"  # the undisturbed run scores in plain processes
# The lake is a small disk while the command runs, and what it left there is kept.
_SMALL_DISK = (
    'mkdir -p "$0" && mount -t tmpfs -o size=20k none "$0" && "$@"; code=$?; '
    'cp -a "$0" "$0.left" && umount "$0" && rmdir "$0" && mv "$0.left" "$0"; exit $code'
)


@pytest.fixture(scope="module")
def site(new_site, undisturbed):
    site = new_site(undisturbed.config, zone="Pacific/Kiritimati")
    site.endpoint.seen.clear()
    return site


def assert_killed(site, run, stage):
    site.finish(run, -signal.SIGKILL)
    assert last_runs(site.lake).get(stage, {}).get("status") != "done"


def test_the_disk_fills(site):
    apart = ("unshare", "--map-root-user", "--mount")
    if subprocess.run([*apart, "true"]).returncode:
        pytest.skip("a small disk needs a user namespace")
    assert "The disk is full" in site.run(
        inside=(*apart, "sh", "-c", _SMALL_DISK, site.lake.root), code=1
    )


@pytest.mark.parametrize(
    ("stage", "table"),
    [("bronze_reviews", bronze_table("reviews")), ("silver_news", ARTICLES)],
)
def test_killed_between_two_commits_before_the_models(site, stage, table):
    assert_killed(site, site.start(LAST_COMMIT=table.name), stage)


def test_killed_while_scoring(site):
    def is_under_way():
        return site.scored.exists() and site.scored.stat().st_size > 600

    run = site.start(ON_RAY)
    site.wait_until(lambda: is_under_way() or run.poll() is not None)
    run.kill()
    assert_killed(site, run, "annotate_news")


def test_a_worker_dies_and_a_text_crashes_the_model(site, undisturbed):
    """The longest text is scored last, so the killed run had not come to it."""
    longest = "SELECT title FROM t ORDER BY length(title) DESC, title LIMIT 1"
    (poison,) = site.lake.query(ARTICLES, longest)[0].values()
    before = site.scored.stat().st_size
    run = site.start("--only=annotate_news", ON_RAY, POISON=poison)
    site.wait_until(lambda: site.scored.stat().st_size > before)
    next(p for p in site.processes() if "MapWorker" in " ".join(p.cmdline())).kill()
    assert "annotations failed" in site.finish(run)
    failed = site.lake.query(ops.ANNOTATIONS, "SELECT error FROM t WHERE error IS NOT NULL")
    assert failed == [{"error": "the text crashed the model's process"}]
    assert 0 <= site.scored.stat().st_size - undisturbed.scored.stat().st_size + 1 <= 400


def test_the_endpoint_stalls(site):
    site.endpoint.delay = 3
    told = site.run("--only=annotate_reviews", "--set=llm.timeout=1", "--set=llm.tries=1", code=2)
    site.endpoint.delay = 0
    assert "cannot be used: no answer" in told


def test_the_endpoint_returns_garbage(site):
    site.endpoint.seen.clear()
    site.endpoint.script[:] = [(200, chat_response("<html>"), {})] * 20
    told = site.run("--only=annotate_reviews", "--set=llm.retries=0", code=3)
    assert "the answer has no line for" in told
    assert not site.lake.exists(REVIEW_ASPECTS)


@pytest.mark.parametrize(
    ("stage", "table"),
    [("cooccurrence", COOCCURRENCE_EDGES), ("forecast", FORECASTS)],
)
def test_killed_between_two_commits_after_the_models(site, stage, table):
    assert_killed(site, site.start(LAST_COMMIT=table.name), stage)


def test_the_next_run_ends_with_the_same_tables(site, undisturbed):
    logged = re.findall(r"(?m)^\d\d:\d\d:\d\d .*", site.run("--verbose"))
    assert logged
    assert not re.search("(?i)fail|error", "\n".join(logged))
    site.assert_same_tables(undisturbed, ("bronze", "silver", "gold"))
    garbled = JUDGED_REVIEWS  # the run stopped after these, and they were asked once more
    assert len(site.endpoint.seen) == undisturbed.asked + garbled
    assert site.lake.rows(ops.ANNOTATIONS) == undisturbed.lake.rows(ops.ANNOTATIONS) + garbled + 1

"""The entry point of a Databricks wheel task, which must fail by raising, never by exiting."""

from moodlake_jobs.cli.main import main
from moodlake_jobs.pipeline.engines import use_existing_session


def task() -> None:
    with use_existing_session(None):
        code = main()
    if code:
        raise RuntimeError(f"moodlake ended with exit code {code}. The task's output says why.")

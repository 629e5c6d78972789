"""moodlake, with lexicons that log each text, and that bring their process down on one.

With LAST_COMMIT, it is killed as soon as it has committed to that table.
"""

import os
import signal
import sys
from pathlib import Path

from moodlake_ml.news.plutchik import Lexicons


class CrashingLexicons(Lexicons):
    def __call__(self, texts):
        if os.environ.get("POISON") in texts:
            os._exit(139)
        with Path(os.environ["SCORED_LOG"]).open("a") as log:
            log.write("." * len(texts))
        return super().__call__(texts)


def then_die(commit):
    def commit_and_die(committer, table, *arguments, **options):
        commit(committer, table, *arguments, **options)
        if table.name == os.environ.get("LAST_COMMIT"):
            os.kill(os.getpid(), signal.SIGKILL)

    return commit_and_die


if __name__ == "__main__":
    from dataclasses import replace

    from moodlake_jobs.cli.main import main
    from moodlake_lakehouse.storage.committers import FolderCommitter
    from moodlake_ml.news import catalog

    FolderCommitter._commit = then_die(FolderCommitter._commit)
    sound = catalog.lexicons
    catalog.lexicons = lambda own: replace(sound(own), factory="crashing:CrashingLexicons")
    sys.exit(main())

"""moodlake, with lexicons that log each text, and that bring their process down on one."""

import os
import sys
from pathlib import Path

from moodlake_ml.news.lexicon.lexicons import Lexicons


class CrashingLexicons(Lexicons):
    def __call__(self, texts):
        if os.environ.get("POISON") in texts:
            os._exit(139)
        with Path(os.environ["SCORED_LOG"]).open("a") as log:
            log.write("." * len(texts))
        return super().__call__(texts)


if __name__ == "__main__":
    from dataclasses import replace

    from moodlake_jobs.cli.main import main
    from moodlake_ml.news import catalog

    sound = catalog.lexicons
    catalog.lexicons = lambda own: replace(sound(own), factory="crashing:CrashingLexicons")
    sys.exit(main())

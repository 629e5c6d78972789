"""python -m benchmarks [NAME ...]: runs each benchmark in turn, in its own process."""

import subprocess
import sys
from importlib.util import find_spec

# Each benchmark, and the extra package that it needs.
BENCHMARKS = {
    "commands": None,
    "real_files": None,
    "aspects": None,
    "answers": None,
    "issues": None,
    "signals": None,
    "classifier": None,
    "scale": None,
    "fast_reviews": None,
    "five_million": None,
    "another_day": None,
    "daily_pull": None,
    "gpu": None,
    "ten_million": None,
    "news_words": None,
    "fcm_fits": None,
    "tcn_fits": "darts",
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"{min(unknown)}: the benchmarks are {', '.join(BENCHMARKS)}.")
failed = False
for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n== {name}", flush=True)
    if (needed := BENCHMARKS[name]) and not find_spec(needed):
        print(f"Not run: it needs {needed}.")
    else:
        failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode != 0
sys.exit(failed)

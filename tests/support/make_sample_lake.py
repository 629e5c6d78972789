"""Makes sample_lake.tar.xz, which the tests of the report, the brief and the cookbook read:

    .venv/bin/python tests/support/make_sample_lake.py

It is the demo's lake, with one macro series added so that it has every gold table. Make it again
when the demo's sample changes, or when a finding needs a new table or column.
"""

import lzma
import shutil
import tarfile
from pathlib import Path

from moodlake_jobs.cli.main import main

ARCHIVE = Path(__file__).with_name("sample_lake.tar.xz")
FOLDER = Path("/tmp/moodlake-sample")  # a neutral place, as a lake records where its files were
LAKE, RATES = FOLDER / "lake", FOLDER / "rates.csv"


def make_lake():
    months = [f"2022-{month:02}-01,{4 - month / 10:.1f}\n" for month in range(1, 13)]
    RATES.write_text("observation_date,DEMORATE\n" + "".join(months))
    assert main(["demo", "--lake", str(LAKE), "--set", f"sources.macro.paths=[{RATES}]"]) == 0


def is_needed(file):
    """No test reads the report, the input files, the forecasters' fits or Hadoop's checksums."""
    return file.is_file() and file.suffix not in (".html", ".csv", ".npy", ".safetensors", ".crc")


def anonymous(entry):
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mtime = int(entry.mtime)
    return entry


def pack():
    files = filter(is_needed, LAKE.rglob("*"))
    with tarfile.open(ARCHIVE, "w:xz", preset=9 | lzma.PRESET_EXTREME) as archive:
        # Files of a kind compress best side by side.
        for file in sorted(files, key=lambda file: (file.suffix, file)):
            archive.add(file, file.relative_to(LAKE), filter=anonymous)


if __name__ == "__main__":
    FOLDER.mkdir()
    make_lake()
    pack()
    shutil.rmtree(FOLDER)

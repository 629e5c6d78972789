"""Makes 3460151.tar.xz with the code of that commit:

    git worktree add ../release 3460151
    PYTHONPATH=../release:../release/jobs:../release/expectations:../release/lakehouse:../release/ml \
        .venv/bin/python tests/compatibility/make_3460151.py

It continues the lake of format_1.tar.xz, so that it holds files of both releases, and adds an
erasure, corrections and a setting. If a test of it fails, mend the code and keep the archive.
"""  # noqa: E501

import json
import shutil
import tarfile
from pathlib import Path

from deltalake import DeltaTable

from moodlake_jobs.cli.main import main

HERE, FOLDER = Path(__file__).parent, Path("/data/3460151")
INPUTS, LAKE = FOLDER / "inputs", FOLDER / "lake"
ERASED, WELL_READ, MISREAD = (
    "The lift was broken all week",
    "The sauna was closed without warning",
    "The porter was rude",
)
LATER_FILE = f"""\
hotel,stayed,stars,comment,author
The Tamberlow,2023-08-01,2,{WELL_READ},Orsolya
The Tamberlow,2023-08-02,5,A quiet room and a generous breakfast,Teodor
"""


def command(*arguments):
    assert main([*map(str, arguments), "--lake", str(LAKE)]) == 0


def rows(name):
    return DeltaTable(LAKE.joinpath(*name.split("."))).to_pyarrow_dataset().to_table().to_pylist()


def make_lake():
    with tarfile.open(HERE / "format_1.tar.xz") as packed:
        wanted = [each for each in packed if each.name.startswith(("lake/", "inputs/"))]
        packed.extractall(FOLDER, wanted)
    (INPUTS / "reviews" / "later.csv").write_text(LATER_FILE, encoding="utf-8")
    run = ("run", "--config", INPUTS / "moodlake.yaml")
    command(*run, "--until=silver")
    ids = {row["text"]: row["review_id"] for row in rows("silver.reviews")}
    sheet = INPUTS / "corrections.csv"
    sheet.write_text(f"review_id,staff\n{ids[WELL_READ]},positive\n{ids[MISREAD]},positive\n")
    command("erase", "--review-id", ids[ERASED], "--config", INPUTS / "moodlake.yaml")
    command(*run, f"--set=aspects.corrections=[{sheet}]", "--set=themes.count=3")
    (LAKE / "report.html").unlink()  # megabytes of Plotly.js
    names = [".".join(log.parts[-3:-1]) for log in LAKE.glob("*/*/_delta_log")]
    facts = {"rows": {name: len(rows(name)) for name in sorted(names)}}
    (FOLDER / "release.json").write_text(json.dumps(facts, indent=1), encoding="utf-8")


def pack():
    def anonymous(entry):
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        entry.mtime = int(entry.mtime)
        return entry

    with tarfile.open(HERE / "3460151.tar.xz", "w:xz", preset=9) as archive:
        # Files of a kind compress best side by side.
        for file in sorted(FOLDER.rglob("*"), key=lambda file: (file.suffix, file)):
            if file.is_file():
                archive.add(file, file.relative_to(FOLDER), filter=anonymous)


if __name__ == "__main__":
    FOLDER.mkdir(parents=True)
    make_lake()
    pack()
    shutil.rmtree(FOLDER)  # or the tests' inputs would count as copied, not as moved

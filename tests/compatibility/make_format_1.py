"""Makes format_1.tar.xz with the code of commit 995ff2e, the release that wrote format 1:

    git worktree add ../release 995ff2e
    PYTHONPATH=../release .venv/bin/python tests/compatibility/make_format_1.py

The archive stands for what users hold. If a test of it fails, mend the code and keep the archive.
It is built in /data/format-1, because a lake records where its input files were.
"""

import inspect
import json
import shutil
import tarfile
from dataclasses import fields, replace
from pathlib import Path

import yaml
from format_1_inputs import GROWN_FILE, write_inputs
from jobs.arguments import build_parser
from jobs.cli import main
from jobs.config import load_config
from jobs.extractors import extraction
from jobs.pipeline import STAGES
from lakehouse.lake import Lake
from lakehouse.tables.registry import TABLES
from ml.aspects.student.saved import load_student, save_student

import moodlake

RELEASE = Path(moodlake.__file__).parents[1]
FOLDER = Path("/data/format-1")
INPUTS, LAKE, STUDENT = FOLDER / "inputs", FOLDER / "lake", FOLDER / "student.safetensors"
TEXTS = [
    "Our hosts were kind, but the sheets were grubby.",
    "The receptionist was rude. Breakfast was delicious. We will not come back.",
]


def command(*arguments):
    assert main(list(map(str, arguments))) == 0


def make_lake():
    write_inputs(INPUTS, yaml.safe_load((RELEASE / "jobs/demo/phrases.yaml").read_bytes()))
    run = ("run", "--lake", LAKE, "--config", INPUTS / "moodlake.yaml")
    lines = (INPUTS / GROWN_FILE).read_bytes().splitlines(keepends=True)
    (INPUTS / GROWN_FILE).write_bytes(b"".join(lines[:41]))
    command(*run, "--only=bronze_reviews", "--only=silver_reviews")
    (INPUTS / GROWN_FILE).write_bytes(b"".join(lines))
    command(*run)
    (LAKE / "report.html").unlink()  # megabytes of Plotly.js


def make_student():
    command("distill", INPUTS / "labelled.csv", "--out", STUDENT)
    student = load_student(STUDENT)  # each of its five networks takes 250 kB, so one is kept
    save_student(replace(student, networks=student.networks[:1]), STUDENT)


def record():
    """Writes what the release offered and answered, and the files that users copy from it."""
    command("init", FOLDER / "every_setting.yaml")
    shutil.copy(RELEASE / "infra/airflow/moodlake_stages.json", FOLDER)
    shutil.copytree(RELEASE / "infra/databricks", FOLDER / "databricks")
    lake, student = Lake(str(LAKE)), extraction(load_config(None, [f"models.student={STUDENT}"]))
    (commands,) = (action.choices for action in build_parser()._actions if action.dest == "command")
    facts = {
        "rows": {table.name: lake.rows(table) for table in TABLES},
        "columns": {table.name: {c.name: c.type for c in table.columns} for table in TABLES},
        "stages": {stage.name: stage.step for stage in STAGES},
        "commands": {
            name: {
                flag: {"nargs": action.nargs, "choices": action.choices}
                for action in parser._actions
                for flag in action.option_strings or [action.dest]
            }
            for name, parser in commands.items()
        },
        "exports": moodlake.__all__,
        "run_parameters": list(inspect.signature(moodlake.run).parameters),
        "outcome_fields": [field.name for field in fields(moodlake.Outcome)],
        "student_fingerprint": student.first.fingerprint,
        "student_answers": {
            text: vars(answer) for text, (_, answer) in zip(TEXTS, student.run(TEXTS), strict=True)
        },
    }
    (FOLDER / "release.json").write_text(json.dumps(facts, indent=1), encoding="utf-8")


def pack():
    def anonymous(entry):
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        entry.mtime = int(entry.mtime)
        return entry

    with tarfile.open(Path(__file__).with_name("format_1.tar.xz"), "w:xz", preset=9) as archive:
        # Files of a kind compress best side by side.
        for file in sorted(FOLDER.rglob("*"), key=lambda file: (file.suffix, file)):
            if file.is_file():
                archive.add(file, file.relative_to(FOLDER), filter=anonymous)


if __name__ == "__main__":
    FOLDER.mkdir(parents=True)
    make_lake()
    make_student()
    record()
    pack()
    shutil.rmtree(FOLDER)  # or the tests' inputs would count as copied, not as moved

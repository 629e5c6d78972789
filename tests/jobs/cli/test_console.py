"""A long command's output, in a real process, through a terminal and through pipes."""

import json
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

# It reports as two stages would, among libraries' chatter, until its input is closed.
_COMMAND = """
import logging, os, subprocess, sys, threading, warnings
from pathlib import Path
from moodlake_jobs.cli import main
from moodlake_jobs.cli.commands import maintain
from moodlake_jobs.pipeline import progress
from moodlake_lakehouse.spark.session import redirect_output

def chatter():
    print("(raylet) chatter")
    warnings.warn("chatter")
    os.write(2, b"native chatter")
    subprocess.run(["echo", "chatter"])
    logging.getLogger("moodlake_jobs").warning("a [bold]note")

def command(arguments):
    progress.LOG_SECONDS, progress._RATE_SECONDS = -1, 0
    with progress.running("score"), progress.running("link"), redirect_output(Path(os.devnull)):
        for done in (10, 500):
            progress.advance("score", done, 2000, "texts")
        sys.stdin.read()
    with progress.running("fit"):
        thread = threading.Thread(target=chatter)
        thread.start()
        thread.join()
    print("the result")
    if arguments.force:
        raise ValueError("a bug")

maintain.main = command
sys.exit(main.main(["maintain", "--lake=none", *sys.argv[1:]]))
"""
PACE = r"[\d,.]+/s, \d+:\d\d left"


def piped(*flags, **variables):
    command = [sys.executable, "-c", _COMMAND, *flags]
    environment = os.environ | variables
    return subprocess.run(command, input="", capture_output=True, text=True, env=environment)


def in_a_terminal(term, until):
    """Returns all that a terminal receives. The command goes on once `until` has been shown."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [sys.executable, "-c", _COMMAND],
        stdin=subprocess.PIPE,
        stdout=theirs,
        stderr=theirs,
        env=os.environ | {"TERM": term, "COLUMNS": "80", "LINES": "24", "NO_COLOR": "1"},
    )
    os.close(theirs)
    received = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            received += chunk
            if until in received or len(received) > 10_000:
                process.stdin.close()
    assert process.wait() == 0
    return received.decode()


def test_a_terminal_gets_a_line_for_each_task_which_is_erased_before_the_result():
    received = in_a_terminal("xterm", until=b"texts")
    text = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", received)
    assert re.search(rf"score +0:\d\d .* {PACE}, 500 of 2,000 texts *\r\n. link +0:\d\d", text)
    assert re.search(r"\d\d:\d\d:\d\d a \[bold\]note\r\n", text)
    assert not re.search("chatter|score:", text)
    assert received.endswith("\x1b[2Kthe result\r\n")


def test_a_dumb_terminal_gets_plain_lines():
    received = in_a_terminal("dumb", until=b"left")
    assert "\x1b" not in received
    assert received.endswith("note\r\nthe result\r\n")


def test_a_pipe_gets_plain_lines_and_a_crash_report_gets_the_chatter(tmp_path):
    done = piped("--force", FORCE_COLOR="1", TMPDIR=str(tmp_path))
    assert (done.returncode, done.stdout) == (1, "the result\n")
    first, second, note, error, _ = done.stderr.splitlines()
    assert first.endswith(" score: 10 of 2,000 texts")
    assert re.fullmatch(rf"[\d:]+ score: 500 of 2,000 texts; {PACE}", second)
    assert (note[9:], error) == ("a [bold]note", "moodlake: ValueError: a bug")
    (report,) = tmp_path.glob("moodlake-*.log")
    for chatter in ("(raylet) chatter", "UserWarning: chatter", "native chatter"):
        assert chatter in report.read_text()


def test_json_lines_have_no_chatter_and_no_pace():
    logged = list(map(json.loads, piped("--log-format=json").stderr.splitlines()))
    assert [list(line) for line in logged] == [["time", "level", "message"]] * 3
    assert logged[1]["message"] == "score: 500 of 2,000 texts"

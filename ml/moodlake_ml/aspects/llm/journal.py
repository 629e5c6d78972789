"""Keeps each paid answer from the moment it arrives until its review's score is stored."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from upath import UPath

from moodlake_ml.aspects.llm.prompts import Answer
from moodlake_ml.files.atomic import write_atomically


class Journal:
    """A file for each answer of one model and prompt. With no folder, it keeps nothing."""

    def __init__(self, folder: UPath | None) -> None:
        self._folder = folder
        self._names: set[str] = set()
        if folder:
            with suppress(FileNotFoundError):
                self._names = {Path(each).name for each in folder.fs.ls(folder.path, detail=False)}

    def recall(self, question: str) -> Answer | None:
        if not self._folder or (name := _name(question)) not in self._names:
            return None
        try:
            return Answer(*json.loads((self._folder / name).read_bytes()))
        except ValueError:  # a power cut can leave a file empty
            return None

    def keep(self, question: str, answer: Answer) -> None:
        if self._folder:
            write_atomically(self._folder / _name(question), json.dumps(answer).encode())
            self._names.add(_name(question))

    def forget(self, questions: Iterable[str]) -> None:
        if self._folder and (names := self._names & set(map(_name, questions))):
            self._names -= names
            self._folder.fs.rm([(self._folder / name).path for name in names])


def _name(question: str) -> str:
    return hashlib.sha256(question.encode()).hexdigest()

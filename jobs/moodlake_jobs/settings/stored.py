"""What a lake remembers of how it was set up, in _settings/defaults.json."""

import json
import os
from typing import Any

from pydantic import BaseModel
from upath import UPath

from moodlake_jobs.settings import Config
from moodlake_jobs.settings.lifetimes import REDACT, can_be_stored, is_remembered
from moodlake_jobs.settings.loading import Given, as_dotted, explicit_settings, is_within
from moodlake_jobs.settings.reviews import ChosenConcepts
from moodlake_jobs.settings.secrets import without_secrets
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import FORMAT, Lake
from moodlake_lakehouse.storage.paths import list_names
from moodlake_ml.files.atomic import write_atomically


class Memory(BaseModel):
    settings: dict[str, Any] = {}  # by dotted key
    withheld: set[str] = set()  # the settings, or fields of one, that may be secret
    config_files: dict[str, str] = {}  # by setting, the file that gave it, if one did
    chosen: ChosenConcepts = ChosenConcepts()
    stages_off: set[str] = set()  # those that the last run to include them had switched off
    revisions: dict[str, str] = {}  # by name, of the hub models that it has used

    def config(self, given: Given) -> Config:
        """Returns the given settings over those that are remembered."""
        kept = self._without_replaced(given)
        config = given.config(kept.settings).with_chosen(self.chosen)
        return config.with_withheld(kept.withheld).with_revisions(self.revisions)

    def after(self, given: Given, save_all: bool = False) -> "Memory":
        """Returns what the lake remembers once a run has been given these settings.

        With `save_all`, that includes the settings that steer one run.
        """
        kept = self._without_replaced(given)
        config = given.config(kept.settings)
        explicit, limited = explicit_settings(config), limited_sources(config)
        for key in as_dotted(config):
            value = explicit.get(key)
            is_given = given.is_assigned(key) or given.in_file.get(key) is not None
            is_wanted = is_remembered(key, value) or (save_all and can_be_stored(key))
            is_limited = key.startswith(limited) and not (key == REDACT and value is not False)
            if is_given and is_wanted and not is_limited:
                kept.put(key, value, None if given.is_assigned(key) else str(given.file))
        return kept

    def _without_replaced(self, given: Given) -> "Memory":
        """Returns a copy without the secrets that are given again, and what a config file decides.

        A file decides the settings that it has, and those that it had before.
        """
        kept = self.model_copy(deep=True)
        kept.withheld = {key for key in self.withheld if not given.is_assigned(key)}
        for key in self.config_files.keys() | given.in_file.keys():
            value = given.in_file.get(key)
            is_taken_out = value is None and self.config_files.get(key) == str(given.file)
            if is_taken_out or (key in given.in_file and is_remembered(key, value)):
                kept.put(key, None, None)
                kept.withheld = {each for each in kept.withheld if not is_within(each, key)}
        return kept

    def put(self, key: str, value: Any, config_file: str | None) -> None:
        """Stores a setting, or with None forgets it."""
        self.settings.pop(key, None)
        self.config_files.pop(key, None)
        storable, secret_keys = without_secrets(key, value)
        if storable is not None:
            self.settings[key] = storable
        if is_remembered(key):
            self.withheld |= secret_keys
        if value is not None and config_file:
            self.config_files[key] = config_file


def limited_sources(config: Config) -> tuple[str, ...]:
    """Returns the prefixes of the settings that apply only to the run's own files."""
    return tuple(f"sources.{kind}." for kind, each in config.sources if each.apply_to == "given")


def has_memory(lake: Lake) -> bool:
    return bool(list_names(lake.root / "_settings"))


def read_memory(lake: Lake) -> Memory:
    document = read_document(settings_file(lake))
    memory = Memory.model_validate(document)
    old_root = document.get("root", lake.root.path)
    if old_root != lake.root.path and not lake.root.protocol:
        memory.settings = _moved_along(memory.settings, old_root, lake.root.path)
        memory.config_files = _moved_along(memory.config_files, old_root, lake.root.path)
    known = as_dotted(Config())
    memory.settings = {key: value for key, value in memory.settings.items() if key in known}
    return memory


def write_memory(lake: Lake, memory: Memory) -> None:
    """The caller holds the lake's lock."""
    document = {"format": FORMAT, "root": lake.root.path, **memory.model_dump()}
    document |= {name: sorted(document[name]) for name in ("withheld", "stages_off")}
    if read_document(file := settings_file(lake)) != document:
        lake.confirm_lock()
        write_atomically(file, json.dumps(document, indent=1, sort_keys=True).encode())


def _moved_along(value: Any, old_root: str, new_root: str) -> Any:
    """Returns the value with the new paths of the files that were moved or copied with the lake."""
    if isinstance(value, dict):
        return {key: _moved_along(each, old_root, new_root) for key, each in value.items()}
    if isinstance(value, list):
        return [_moved_along(each, old_root, new_root) for each in value]
    if not (isinstance(value, str) and os.path.isabs(value)):
        return value
    beside = os.path.normpath(os.path.join(new_root, os.path.relpath(value, old_root)))
    return beside if os.path.exists(beside) else value


def settings_file(lake: Lake, name: str = "defaults") -> UPath:
    return lake.root / "_settings" / f"{name}.json"


def read_document(file: UPath) -> dict[str, Any]:
    """Returns the content of a file in _settings, or nothing if it does not exist."""
    try:
        document: dict[str, Any] = json.loads(file.read_bytes())
        newer = document["format"] > FORMAT
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(f"{file} cannot be read ({error}). Mend it, or delete it.") from None
    if newer:
        raise InputError(f"{file} was written by a newer moodlake. Upgrade moodlake.")
    return document

"""The settings that a lake keeps in its folder: its saved defaults, and those of its last run."""

import json
import re
from collections.abc import Mapping
from typing import Any

from upath import UPath

from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import explicit_settings
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import FORMAT, Lake

_OF_ONE_RUN = re.compile(r"(spark|ray)\..*|sources\.\w+\.(paths|apply_to)")
_SECRET = re.compile(r'://[^/"]*:[^/"]*@|(token|key|secret|password)(": |=)', re.IGNORECASE)


def saved_defaults(lake: Lake) -> dict[str, Any]:
    """Returns what --save-settings has kept, by dotted key."""
    return dict(_read(_file(lake, "defaults")).get("settings", {}))


def last_run_settings(lake: Lake) -> dict[str, Any]:
    """Returns the last run's explicit settings by dotted key, or {} if they are unknown.

    Those that it limited to its own files are left out, so the rest can be applied to the lake.
    """
    record = last_run_record(lake)
    limited = tuple(record.get("limited", ()))
    return {k: v for k, v in record.get("settings", {}).items() if not k.startswith(limited)}


def last_run_record(lake: Lake) -> dict[str, Any]:
    return _read(_file(lake, "last_run"))


def storable_settings(config: Config) -> dict[str, Any]:
    """Returns the explicit settings, without inputs, engine settings and secrets."""
    return {
        key: value
        for key, value in explicit_settings(config).items()
        if not (_OF_ONE_RUN.fullmatch(key) or _is_secret(key, value))
    }


def record_last_run(lake: Lake, config: Config) -> None:
    _write(lake, "last_run", {"settings": storable_settings(config), "limited": _limited(config)})


def save_defaults(lake: Lake, config: Config) -> list[str]:
    """Saves `config`, which was loaded over the lake's defaults. Returns notes on what was not."""
    limited = tuple(_limited(config))
    kept = {k: v for k, v in saved_defaults(lake).items() if k.startswith(limited)}
    given = {k: v for k, v in storable_settings(config).items() if not k.startswith(limited)}
    _write(lake, "defaults", {"settings": kept | {k: v for k, v in given.items() if v is not None}})
    secrets = [key for key, value in explicit_settings(config).items() if _is_secret(key, value)]
    return [
        *(f"{key} is not saved, since it may hold a secret." for key in secrets),
        *(
            f"{prefix}* is not saved, since it applies only to the given files."
            for prefix in limited
        ),
    ]


def _is_secret(key: str, value: Any) -> bool:
    return not key.startswith("sources.") and bool(_SECRET.search(json.dumps(value)))


def _limited(config: Config) -> list[str]:
    return [f"sources.{kind}." for kind, source in config.sources if source.apply_to == "given"]


def _file(lake: Lake, name: str) -> UPath:
    return lake.root / "_settings" / f"{name}.json"


def _read(file: UPath) -> dict[str, Any]:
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


def _write(lake: Lake, name: str, content: Mapping[str, Any]) -> None:
    file, document = _file(lake, name), {"format": FORMAT, **content}
    if _read(file) == document:
        return
    lake.confirm_lock()
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file if file.protocol else file.with_suffix(".tmp")  # a store's writes are atomic
    draft.write_text(json.dumps(document, indent=1, sort_keys=True) + "\n")
    if draft != file:
        draft.replace(file)

"""How one file is read. The lake keeps this, so that a later run reads the file the same way."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self


@dataclass
class Reading:
    path: str  # where the file was first found; moving it changes no ticker or subject
    settings: dict[str, Any] = field(default_factory=dict)  # those that the user has given for it
    columns: dict[str, str] = field(default_factory=dict)  # by field
    conventions: dict[str, Any] = field(default_factory=dict)
    limited: bool = False  # some of its settings were given for it, and not for all files
    fixed: dict[str, Any] = field(default_factory=dict)  # conventions that only a setting changes

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls(**json.loads(text))

    def with_settings(self, given: Mapping[str, Any]) -> Self:
        """Returns a blank reading of the same file, with `given` over the settings it has."""
        settings = {**self.settings, **given}
        settings["columns"] = self.settings.get("columns", {}) | given.get("columns", {})
        settings = {key: value for key, value in settings.items() if value not in (None, {})}
        return type(self)(self.path, settings, limited=self.limited, fixed=self.fixed)

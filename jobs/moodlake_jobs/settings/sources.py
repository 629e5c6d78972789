"""The `sources` section, which has a subsection for each declared source."""

from typing import TYPE_CHECKING, Any

from pydantic import create_model

from moodlake_lakehouse.registry.sources import all_sources
from moodlake_lakehouse.settings_section import Section


class _Sources(Section):
    @property
    def have_paths(self) -> bool:
        return any(source.paths for _, source in self)


if TYPE_CHECKING:

    class Sources(_Sources):
        def __getattr__(self, kind: str) -> Any: ...

else:
    Sources = create_model(
        "Sources",
        __base__=_Sources,
        **{source.name: (source.settings, source.settings()) for source in all_sources()},
    )

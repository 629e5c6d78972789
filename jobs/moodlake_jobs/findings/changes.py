"""What a run changed, by comparing the lake before it and after it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Self

from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.present.wording import count_of
from moodlake_lakehouse.markets.supply_chain.tables import EVENTS
from moodlake_lakehouse.registry import KINDS
from moodlake_lakehouse.reviews.topics.issues import ISSUES
from moodlake_lakehouse.reviews.topics.trends import ALERTS
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake

Keys = frozenset[tuple[object, ...]]


@dataclass(frozen=True)
class Snapshot:
    """What a lake holds. The default is an empty lake's."""

    kept: Mapping[str, int] = field(default_factory=dict)  # rows, by source
    quarantined: Counter[str] = field(default_factory=Counter)  # rows, by reason
    issues: Keys = frozenset()  # those that are new, rising or fixed, with their status first
    alerts: Keys = frozenset()
    events: Keys = frozenset()

    @classmethod
    def of(cls, lake: Lake) -> Self:
        runs, kept, quarantined = last_runs(lake, only_done=True), {}, Counter[str]()
        for source in KINDS:
            if run := runs.get(f"silver_{source}"):
                kept[source] = run["rows_out"]
                quarantined.update(dict(run.get("quarantine_reasons") or ()))

        def keys(table: Table, *first: str, where: str = "true") -> Keys:
            columns = [name for name in (*first, *table.key) if lake.has_column(table, name)]
            sql = f"SELECT {', '.join(columns)} FROM t WHERE {where}"
            return frozenset(tuple(row.values()) for row in lake.query(table, sql))

        issues = keys(ISSUES, "status", where="status <> 'ongoing'")
        return cls(kept, quarantined, issues, keys(ALERTS), keys(EVENTS))

    def changes_since(self, before: "Snapshot") -> Iterator[str]:
        grown = {name: rows - before.kept.get(name, 0) for name, rows in self.kept.items()}
        if listed := ", ".join(f"{name} {rows:+,}" for name, rows in grown.items() if rows):
            yield f"Rows kept: {listed}."
        turned = Counter(str(status) for status, *_ in self.issues - before.issues)
        if listed := ", ".join(f"{turned[status]:,} {status}" for status in sorted(turned)):
            yield f"Issues that changed their status: {listed}. `moodlake digest` has them."
        if alerts := self.alerts - before.alerts:
            yield f"{count_of(len(alerts), 'new alert')}. See `moodlake alerts`."
        if events := self.events - before.events:
            yield f"{count_of(len(events), 'new supply-chain event')}. See `moodlake brief`."

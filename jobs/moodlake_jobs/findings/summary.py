"""The summary that a run prints when it ends, read back from the lake. It fits one screen."""

import shlex
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

from moodlake_jobs.findings.accounting import row_counts, synthetic_warning
from moodlake_jobs.findings.catalog import SIDES
from moodlake_jobs.findings.changes import Snapshot
from moodlake_jobs.findings.details import every_table, skipped_stages
from moodlake_jobs.findings.scope import Scope
from moodlake_jobs.pipeline.outcome import Outcome
from moodlake_jobs.pipeline.run_log import last_runs, report_is_current
from moodlake_jobs.present.blocks import Block, Card, Heading, Items
from moodlake_jobs.present.text import WIDTH, as_terminal
from moodlake_jobs.present.wording import clipped, count_of, display_name, first_few
from moodlake_jobs.reviews.aspects.coverage import reasons_for_no_advice
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import uri

FINDINGS = 3


def run_summary(
    lake: Lake, outcomes: Sequence[Outcome], before: Snapshot, verbose: bool = False
) -> str:
    """`before` is the lake as the run found it. With `verbose`, every table comes first."""
    scope, now = Scope(lake, outcomes), Snapshot.of(lake)
    return as_terminal(
        [synthetic_warning(lake)],
        *(every_table(lake, scope) if verbose else ()),
        row_counts(lake),
        _listed("Since the last run", _changes(scope, before, now)),
        _listed("Findings", chain.from_iterable(map(_card_lines, _most_important(lake, scope)))),
        _listed("Needs attention", _needs_attention(lake, scope, before, now)),
        [Items(list(_next_steps(lake)))],
    )


def _listed(heading: str, lines: Iterable[str | Items]) -> list[Block]:
    listed = list(lines)
    return [Heading(heading), Items(listed)] if listed else []


def _changes(scope: Scope, before: Snapshot, now: Snapshot) -> list[str]:
    if not scope.ran:
        why = "" if scope.asked_for else skipped_stages(scope.outcomes)  # with no result to show
        return ["Nothing has changed.", *textwrap.wrap(why, WIDTH - 2)]
    if not before.kept:
        return []
    unchanged = f"{count_of(len(scope.ran), 'stage')} ran, with no new row, issue, alert or event."
    return list(now.changes_since(before)) or [unchanged]


def _most_important(lake: Lake, scope: Scope) -> list[Card]:
    """The sides take turns. Each begins with its news, and tells one of each kind first."""

    def in_order(cards: Sequence[Card]) -> list[Card]:
        labels = [card.label for card in cards]
        repeats = [card for n, card in enumerate(cards) if card.label in labels[:n]]
        return sorted(cards, key=lambda card: (card in repeats, not card.is_news))

    sides = (in_order(side.overview(lake).cards) for side in SIDES if scope.can_show(side.stages))
    return list(filter(None, chain.from_iterable(zip_longest(*sides))))[:FINDINGS]


def _card_lines(card: Card) -> list[str | Items]:
    answer = textwrap.wrap(clipped(f"{card.label}: {card.answer}", 190), WIDTH - 4)
    return [answer[0], Items([*answer[1:], *textwrap.wrap(card.detail, WIDTH - 4)])]


def _needs_attention(lake: Lake, scope: Scope, before: Snapshot, now: Snapshot) -> Iterator[str]:
    if scope.stale:
        yield f"Out of date, so not shown: {first_few(scope.stale, 4)}."
    if scope.not_pulled:
        yield f"Could not be pulled, so missing or out of date: {', '.join(scope.not_pulled)}."
    if "fcm" in scope.fresh:
        for reason in reasons_for_no_advice(lake).values():
            yield from textwrap.wrap(reason, WIDTH - 2)
    if added := now.quarantined - before.quarantined:
        ((reason, _),) = added.most_common(1)
        rows = count_of(added.total(), "row")
        yield f"{rows} went to silver.quarantine. The commonest reason: {display_name(reason)}."
    runs = last_runs(lake)
    if notes := sum(len(runs[stage]["notes"] or ()) for stage in scope.ran if stage in runs):
        yield f"{count_of(notes, 'note')} from this run: see above, or Data health in the report."


def _next_steps(lake: Lake) -> Iterator[str]:
    if lake.exists(ops.RUNS) and report_is_current(lake):
        yield f"Open the report: {uri(lake.report)}"
    command = "moodlake" if shutil.which("moodlake") else shlex.quote(sys.argv[0])
    yield f"See the tables:  {command} status {shlex.join(lake.flags)}"

"""`moodlake erase`: undoes a wrong load, or honours a customer's request."""

import logging
import textwrap
from argparse import Namespace
from functools import cache
from pathlib import PurePosixPath

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.cli.common import config_of, lake_of
from moodlake_jobs.erasure import Request, begin, erase, finish_erasures, make_plans
from moodlake_jobs.findings.accounting import accounting
from moodlake_jobs.migrations import migrate, require_migrated
from moodlake_jobs.pipeline.engines import start_spark
from moodlake_jobs.pipeline.state import stage_states, stale_reason
from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.settings.memory import has_memory
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.erasure.plan import Plan
from moodlake_lakehouse.errors import StaleError
from moodlake_lakehouse.registry import KINDS, require_tables
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store

log = logging.getLogger(__name__)

_RECORDS_SHOWN, _CHARACTERS_SHOWN = 20, 60
_FILE_AGAIN = (
    "A run loads this file again if it has changed, is given under another flag, or is named "
    "itself. Found unchanged in a folder or by a glob, it is left out."
)


def main(arguments: Namespace) -> None:
    flags = {"file": arguments.file, "review-id": arguments.review_id, "author": arguments.author}
    request = next(Request.of(flag, value) for flag, value in flags.items() if value is not None)
    input_settings = [*(f"sources.{kind}.paths" for kind in KINDS), "pull.yahoo", "pull.fred"]
    without_input: dict[str, list[str]] = {key: [] for key in input_settings}
    config = config_of(arguments, without_input)
    lake = lake_of(arguments, config)
    require_tables(lake)
    has_settings = has_memory(lake) or arguments.config or arguments.set

    with lake.lock():
        store = cache(lambda: Store(start_spark(config, lake), lake))
        if arguments.dry_run:
            require_migrated(lake, config)
            plans = make_plans(lake, config, request, store)
        else:
            migrate(lake, config, store)
            config = config_of(arguments, without_input)  # the migration may have added to them
            finish_erasures(lake, config, store, other_than=request)
            plans = begin(lake, config, request, store)
        found = [_describe(source, plan, arguments.dry_run) for source, plan in plans.items()]
        if arguments.dry_run:
            print(sections(*found, "This was a dry run, and nothing has changed."))
            return
        if not has_settings:
            log.warning(
                "The lake does not record its settings, so gold is rebuilt by the defaults."
            )
        failure = erase(store(), config, request, plans)
    notes = [_FILE_AGAIN if arguments.file else "", _out_of_reach(lake, arguments.catalog)]
    print(sections(*found, accounting(lake), *(textwrap.fill(n, 100) for n in notes)), flush=True)
    if failure:
        cause = str(failure).strip()[:2000]
        raise StaleError(
            f"The erasure is done, but gold is stale, since the rebuild stopped: {cause}\n"
            "Bring it up to date with `moodlake run` and the lake's usual settings."
        )
    if stale := stale_reason(lake, stage_states(lake, STAGES)):
        log.warning("%s Bring it up to date with `moodlake run`.", stale)


def _describe(source: str, plan: Plan | None, dry_run: bool) -> str:
    """Returns the records that go, by file. Only a dry run shows their text."""
    if plan is None:
        return f"bronze.{source} no longer holds this: it was erased before."
    heading = [f"{'Would erase' if dry_run else 'Erased'} from bronze.{source}", "Records"]
    if plan.loads or plan.reviews is None:
        files = [(load.source_file, load.records) for load in plan.loads]
        return as_table(heading, files, counts=True)
    going = plan.reviews.where("goes")
    by_file = going.groupBy("path").count().orderBy("path").collect()
    same_text = f"Other reviews with the same text, which stay: {plan.same_text:,}."
    return sections(
        as_table(heading, by_file, counts=True),
        _first_records(going) if dry_run else "",
        same_text if plan.same_text else "",
    )


def _first_records(records: DataFrame) -> str:
    text = F.coalesce("text", "malformed", F.concat_ws(", ", F.map_values("record")))
    first = records.orderBy("load_id", "row_number").limit(_RECORDS_SHOWN)
    rows = []
    for row in first.select("path", "row_number", "review_id", text.alias("text")).collect():
        shown = " ".join(row.text.split())[:_CHARACTERS_SHOWN]
        rows.append((PurePosixPath(row.path).name, row.row_number, row.review_id or "", shown))
    return as_table(["File", "Row", "review_id", "Text"], rows) if rows else ""


def _out_of_reach(lake: Lake, catalog: str | None) -> str:
    places = [
        "your own input files",
        "reports, exports, backups and logs kept elsewhere",
        "students distilled from this lake",
    ]
    if lake.root.protocol:
        places.append("the bucket's own versions of deleted objects")
    if catalog:
        places.append(
            "the catalog's Delta logs, which can quote a text's first 32 characters in a table "
            "with no delta.dataSkipping setting"
        )
    return f"Erasing does not reach: {'; '.join(places)}."

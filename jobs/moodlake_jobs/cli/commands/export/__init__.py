"""`moodlake export`: writes a graph for another program, or a sheet of reviews to correct."""

import shlex
from argparse import Namespace

from moodlake_jobs.cli.commands.export import corrections, fcm, news
from moodlake_jobs.cli.commands.export.files import as_gexf, write_output
from moodlake_jobs.cli.common import as_last_run, lake_of
from moodlake_jobs.summaries.stored_map import load_map
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake


def main(arguments: Namespace) -> None:
    lake, what, out = lake_of(arguments), arguments.what, arguments.out
    forms = {"fcm": ("gexf", "csv"), "corrections": ("csv",)}.get(what, ("gexf",))
    form = arguments.format or (out.suffix.lower().removeprefix(".") if out else forms[0])
    if form not in forms:
        raise InputError(
            f"{what} is written as {' or '.join(forms)}. Choose one with --format or --out."
        )
    if arguments.month and what != "cooccurrence":
        raise InputError("--month works only with `moodlake export cooccurrence`.")
    if (arguments.limit is not None or arguments.random) and what != "corrections":
        flag = "--random" if arguments.random else "--limit"
        raise InputError(f"{flag} works only with `moodlake export corrections`.")
    if what == "corrections":
        _write_sheet(arguments, lake)
        return
    if what == "fcm":
        stored = load_map(lake, arguments.segment)
        text = fcm.mental_modeler(stored) if form == "csv" else as_gexf(fcm.as_graph(stored))
    elif what == "cooccurrence":
        text = as_gexf(news.cooccurrence(lake, arguments.month))
    else:
        text = as_gexf(news.knowledge(lake))
    write_output(text, out)


def _write_sheet(arguments: Namespace, lake: Lake) -> None:
    out, size = arguments.out, 200 if arguments.limit is None else arguments.limit
    if out and out.exists():
        raise InputError(f"{out} exists, and may hold corrections. Name another file.")
    text = corrections.sheet(
        lake, as_last_run(arguments)[0], arguments.segment, size, arguments.random
    )
    write_output("\ufeff" + text if out else text, out)  # the mark tells Excel that it is UTF-8
    if out:
        print(
            "Correct its labels (positive, negative, neutral, mixed, or empty for not mentioned), "
            "and delete the rows that you did not check. Then run with:\n"
            f"  --set {shlex.quote(f'aspects.corrections={out}')}"
        )

"""`moodlake export`: writes one of the lake's graphs as a file for another program."""

from argparse import Namespace

from moodlake_jobs.cli.commands.export import fcm, news
from moodlake_jobs.cli.commands.export.files import as_gexf, write_output
from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.summaries.stored_map import load_map
from moodlake_lakehouse.errors import InputError


def main(arguments: Namespace) -> None:
    lake, what, out = lake_of(arguments), arguments.what, arguments.out
    form = arguments.format or (out.suffix.lower().removeprefix(".") if out else "gexf")
    if form not in (forms := ("gexf", "csv") if what == "fcm" else ("gexf",)):
        raise InputError(
            f"{what} is written as {' or '.join(forms)}. Choose one with --format or --out."
        )
    if arguments.month and what != "cooccurrence":
        raise InputError("--month works only with `moodlake export cooccurrence`.")
    if what == "fcm":
        stored = load_map(lake, arguments.segment)
        text = fcm.mental_modeler(stored) if form == "csv" else as_gexf(fcm.as_graph(stored))
    elif what == "cooccurrence":
        text = as_gexf(news.cooccurrence(lake, arguments.month))
    else:
        text = as_gexf(news.knowledge(lake))
    write_output(text, out)

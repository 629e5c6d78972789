"""`moodlake suggest-concepts`: writes a concepts file from a lake's themes."""

import shlex
import textwrap
from argparse import Namespace
from collections.abc import Sequence

import yaml

from moodlake_jobs.cli.commands.export import write_output
from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.cli.names import find
from moodlake_jobs.reviews.topics.findings import read_themes
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.registry import require_tables
from moodlake_lakehouse.storage.lookups import Row, grouped
from moodlake_ml.topics.words import singular

TARGET = "satisfaction"
MAX_CONCEPTS, MAX_KEYWORDS = 30, 6
_HEADER = f"""\
# Concepts suggested from the themes of some reviews, the commonest first. Delete those that you
# cannot act on, merge those that are one thing to you, and reword the names and descriptions.
# The comments quote the reviews.
subject: subject  # what is reviewed, such as hotel or app
reviewer: reviewer  # who writes a review, such as guest or user
target: {TARGET}
concepts:
"""


def main(arguments: Namespace) -> None:
    lake, out = lake_of(arguments), arguments.out
    require_tables(lake)
    if out and out.exists():
        raise InputError(f"{out} exists, and may hold your edits. Name another file.")
    if not (themes := grouped(read_themes(lake), "segment")):
        raise InputError(
            f"{lake} has no themes. Run it with --reviews, and themes.count above 0. "
            "A theme needs three clauses that mean the same."
        )
    write_output(_concepts_file(themes[find(arguments.segment, themes, "set of concepts")]), out)
    if out:
        setting = shlex.quote(f"aspects.concepts={out}")
        print(f"Edit it, and then run with:\n  --set {setting}")


def _concepts_file(themes: Sequence[Row]) -> str:
    """Praise of a thing and complaints of it are one concept, so a first keyword is used once."""
    by_keyword: dict[str, Row] = {}
    for theme in themes:
        by_keyword.setdefault(singular(theme["keywords"][0]), theme)
    concepts = map(_concept, list(by_keyword.values())[:MAX_CONCEPTS])
    verdict = f"{TARGET}: The reviewer's overall verdict\n"
    return _HEADER + textwrap.indent("".join([*concepts, verdict]), "  ")


def _concept(theme: Row) -> str:
    """Returns YAML. Quotes are comments, since an example like "great app" matches too much."""
    stars = "" if theme["mean_stars"] is None else f", {theme['mean_stars']:.1f} stars"
    covered = f"now under {theme['concept']}" if theme["concept"] else "under no concept now"
    notes = [
        f"{theme['reviews']:,} reviews{stars}; {covered}",
        *(f'"{e}"' for e in theme["examples"][:2]),
    ]
    comments = "".join(f"# {''.join(filter(str.isprintable, note))}\n" for note in notes)
    keywords = theme["keywords"][:MAX_KEYWORDS]
    name = "_".join(keywords[:2])
    if name in (TARGET, "stars"):
        name += "_theme"
    entry = {name: {"description": ", ".join(keywords), "keywords": keywords}}
    return comments + yaml.safe_dump(entry, default_flow_style=None, allow_unicode=True)

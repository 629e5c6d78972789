"""`moodlake evaluate companies`: the linker against labelled names, over the universe."""

from pathlib import Path

from moodlake_jobs.cli.commands.evaluate.classes import Report, measures
from moodlake_jobs.cli.commands.evaluate.news_labels import ENTITIES, read_news_labels
from moodlake_jobs.markets.news.models import gazetteer
from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.present.wording import figure
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.company_names import Phrase, short_name, words_of
from moodlake_lakehouse.markets.news.ambiguous_names import load_ambiguous_names
from moodlake_lakehouse.markets.news.linker import Linker
from moodlake_lakehouse.markets.universe import Universe
from moodlake_lakehouse.markets.universe_files import load_universe

SHOWN = 10


class _Labels:
    """Maps labelled names to tickers without the linker, which would hide its own misses."""

    def __init__(self, universe: Universe) -> None:
        companies = universe.companies
        self._tickers = {t: c.ticker for c in companies for t in (*c.other_tickers, c.ticker)}
        names = {n: c.ticker for c in companies for n in (*c.former_names, *c.aliases, c.name)}
        self._names: dict[Phrase, str | None] = {
            **{self._words(short_name(name)): ticker for name, ticker in names.items()},
            # Labels name indexes too, and "Dow Jones" is not Dow Inc.
            **dict.fromkeys(map(self._words, (*universe.ignore, *load_ambiguous_names().ignore))),
            **{self._words(name): ticker for name, ticker in names.items()},
        }

    @staticmethod
    def _words(name: str) -> Phrase:
        return words_of(name.lower().removeprefix("the "))

    def company(self, name: str) -> str | None:
        """Returns the ticker, if the name is one or starts with a known name in any case."""
        words = self._words(name)
        starts = (words[:length] for length in range(len(words), 0, -1))
        by_name = next((self._names[start] for start in starts if start in self._names), None)
        return by_name or self._tickers.get(
            name.strip("$<> ").removesuffix(".N").removesuffix(".O")
        )


def evaluate(path: Path, config: Config) -> Report:
    labelled, universe = read_news_labels(path, config, ENTITIES), load_universe(config.universe)
    linker, labels = Linker(universe, gazetteer(config)), _Labels(universe)
    matched, errors = 0, []
    for text, names in zip(labelled.texts, labelled.entities(), strict=True):
        true = set(filter(None, map(labels.company, names)))
        predicted = {entity for kind, entity in linker.find(text) if kind == "company"}
        matched += len(predicted & true)
        for error, tickers in {"missed": true - predicted, "unlabelled": predicted - true}.items():
            errors += [{"error": error, "ticker": t, "text": text} for t in sorted(tickers)]
    missed = sum(each["error"] == "missed" for each in errors)
    if not matched + missed:
        raise InputError(f"{path} labels none of the universe's companies. See --set universe=FILE")
    found = measures(matched, matched + len(errors) - missed, matched + missed)
    return found | {"texts": len(labelled.texts), "errors": errors}


def describe(report: Report) -> str:
    rows = [(e["error"], e["ticker"], e["text"][:90]) for e in report["errors"][:SHOWN]]
    return sections(
        f"Precision {figure(report['precision'], '.3f') or 'undefined'} and recall "
        f"{report['recall']:.3f}, on {report['labels']:,} labels of the universe's companies in "
        f"{report['texts']:,} texts.",
        as_table(["Error", "Company", "Text"], rows) if rows else "",
        f"--json lists all {len(report['errors']):,}." if len(report["errors"]) > SHOWN else "",
    )

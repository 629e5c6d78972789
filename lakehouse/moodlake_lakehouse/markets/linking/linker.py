"""Finds the companies, sectors, countries, commodities and issues that a text names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import simplemma

from moodlake_lakehouse.markets.gazetteer import Gazetteer
from moodlake_lakehouse.markets.linking.ambiguous_names import (
    is_listed_with_company,
    load_ambiguous_names,
)
from moodlake_lakehouse.markets.linking.tickers import Tickers
from moodlake_lakehouse.markets.linking.words import Phrase, Text, words_of
from moodlake_lakehouse.markets.universe import Company, Universe

Entity = tuple[str, str]  # kind, entity

HEADLINE, IN_BODY = 1.0, 0.5

_IF_COMMODITY = "issue, if a commodity is named too"
_LEGAL_FORM = re.compile(
    r"(?i)^the |(?:,? (?:&|and|inc|incorporated|corp|corporation|co|company|ltd|limited|plc"
    r"|ag|sa|nv|se|class [a-c]|common stock|\(the\))\.?)+$"
)


def short_name(name: str) -> str:
    """Strips the legal form from a company's name: "Deere & Company" becomes "Deere"."""
    return _LEGAL_FORM.sub("", name)


class Linker:
    """Matches the longest phrase first, by dictionary, so a larger universe is no slower.

    A name must have its own capitals, or be all in capitals. Keywords match in any case.
    """

    def __init__(self, universe: Universe, gazetteer: Gazetteer) -> None:
        self._ambiguous, self._tickers = load_ambiguous_names(), Tickers(universe)
        self._names: dict[Phrase, set[Entity]] = defaultdict(set)
        self._keywords: dict[Phrase, set[Entity]] = defaultdict(set)
        self._everyday = {word.lower() for word in self._ambiguous.everyday}
        self._add_keywords((*universe.ignore, *self._ambiguous.ignore))
        for sector in universe.sectors:
            self._add_keywords(sector.keywords, ("sector", sector.name))
        for name, commodity in gazetteer.commodities.items():
            self._add_keywords((name, *commodity.keywords), ("commodity", name))
        for name, issue in gazetteer.issues.items():
            self._add_keywords((name, *issue.keywords), ("issue", name))
            self._add_keywords(issue.with_commodity, (_IF_COMMODITY, name))
        for name, country in gazetteer.countries.items():
            self._add_names((name, *country.names), ("country", name))
        self._add_companies([company for s in universe.sectors for company in s.companies])
        self._longest: dict[str, int] = {}
        for phrase in sorted(filter(None, (*self._names, *self._keywords)), key=len):
            self._longest[phrase[0].lower()] = len(phrase)

    def _add_keywords(self, keywords: Iterable[str], *entities: Entity) -> None:
        for keyword in keywords:
            self._keywords[words_of(keyword.lower())].update(entities)

    def _add_names(self, names: Iterable[str], entity: Entity) -> None:
        for name in names:
            for form in (name, name.upper(), name[:1].upper() + name[1:]):
                self._names[words_of(form)].add(entity)

    def _add_companies(self, companies: list[Company]) -> None:
        shortened = defaultdict(set)
        for company in companies:
            names = (company.name, *company.aliases, *company.former_names)
            self._add_names(names, ("company", company.ticker))
            for name in names:
                shortened[short_name(name)].add(company.ticker)
        for name, (ticker, *others) in shortened.items():
            if others or words_of(name) in self._names or words_of(name.lower()) in self._keywords:
                continue
            self._add_names([name], ("company", ticker))
            if len(name) < 3 or simplemma.is_known(name.lower(), "en"):
                self._everyday.add(name.lower())

    def mentions(
        self, title: str, body: str | None, tickers: Iterable[str] = ()
    ) -> list[tuple[str, str, float]]:
        """Returns (kind, entity, relevance) for each entity. `tickers` are the feed's own tags."""
        tagged = self._tickers.listed(tickers)
        in_body = self.find(body or "", tagged) | {("company", ticker) for ticker in tagged}
        known = {entity for kind, entity in in_body if kind == "company"}
        relevance = dict.fromkeys(in_body, IN_BODY)
        relevance.update(dict.fromkeys(self.find(title, known), HEADLINE))
        return sorted((*entity, value) for entity, value in relevance.items())

    def find(self, raw: str, known: Iterable[str] = ()) -> set[Entity]:
        """Returns the entities in a text. `known` are tickers that the article names elsewhere."""
        text = Text(raw)
        found = {("company", ticker) for ticker in self._tickers.in_text(text.raw)}
        ambiguous, company_positions = [], set[int]()
        for span, entities in self._matches(text):
            companies = {entity for entity in entities if entity[0] == "company"}
            if companies and len(span) == 1 and self._is_ambiguous(text, span.start):
                ambiguous += [(span.start, ticker) for _, ticker in companies]
                entities = entities - companies
            elif companies:
                company_positions.update(span)
            found |= entities
        found.update(
            ("company", ticker)
            for position, ticker in ambiguous
            if ticker in known
            or text.words[position + 1 : position + 2] == (ticker,)
            or self._ambiguous.has_cue(text, position)
            or is_listed_with_company(text, position, company_positions)
        )
        conditional = {entity for entity in found if entity[0] == _IF_COMMODITY}
        if any(kind == "commodity" for kind, _ in found):
            found.update(("issue", issue) for _, issue in conditional)
        return found - conditional

    def _matches(self, text: Text) -> Iterator[tuple[range, set[Entity]]]:
        end = 0
        for start, word in enumerate(text.lowered):
            if start < end:
                continue
            for length in range(min(self._longest.get(word, 0), len(text.words) - start), 0, -1):
                names = self._names.get(text.words[start : start + length])
                keywords = self._keywords.get(text.lowered[start : start + length])
                if names is not None or keywords is not None:
                    end = start + length
                    yield range(start, end), (names or set()) | (keywords or set())
                    break

    def _is_ambiguous(self, text: Text, position: int) -> bool:
        """Returns whether a one-word company name may be an ordinary word here."""
        return self._ambiguous.suggests_other_meaning(text, position) or (
            text.lowered[position] in self._everyday and not text.capital_marks_name(position)
        )

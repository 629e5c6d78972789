"""Finds the companies, sectors, countries, commodities and issues that a text names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import simplemma

from moodlake_lakehouse.markets.company_names import Phrase, short_name, shorter_names, words_of
from moodlake_lakehouse.markets.gazetteer import Gazetteer
from moodlake_lakehouse.markets.news.ambiguous_names import (
    Text,
    begins_a_clause,
    is_listed_with_company,
    load_ambiguous_names,
)
from moodlake_lakehouse.markets.news.passages import Passages, sentence_at
from moodlake_lakehouse.markets.universe import Company, Tickers, Universe

Entity = tuple[str, str]  # kind, entity

HEADLINE, IN_BODY = 1.0, 0.5

_IF_COMMODITY = "issue, if a commodity is named too"
_INNER_CAPITAL = re.compile("[a-z][A-Z][a-z]")

Span = tuple[int, int]


class Mention(NamedTuple):
    """One entity in one article. The last three fields are set only for a company."""

    kind: str
    entity: str
    relevance: float
    written_as: str | None = None
    news_kind: str | None = None
    price_move: bool | None = None


class Linker:
    """Matches the longest phrase first, by dictionary, so a larger universe is no slower.

    A name must have its own capitals, or be all in capitals. Keywords match in any case.
    """

    def __init__(self, universe: Universe, gazetteer: Gazetteer) -> None:
        self._ambiguous, self._tickers = load_ambiguous_names(), Tickers(universe)
        self._names: dict[Phrase, set[Entity]] = defaultdict(set)
        self._keywords: dict[Phrase, set[Entity]] = defaultdict(set)
        self._everyday = {word.lower() for word in self._ambiguous.everyday}
        self._passages = Passages()
        self._rare_words = set[str]()  # derived names that are in the dictionary, such as Ford
        self._add_keywords((*universe.ignore, *self._ambiguous.ignore))
        for sector in universe.sectors:
            self._add_keywords(sector.keywords, ("sector", sector.name))
        for name, commodity in gazetteer.commodities.items():
            self._add_keywords((name, *commodity.keywords), ("commodity", name))
        for name, issue in gazetteer.issues.items():
            self._add_keywords((name, *issue.keywords), ("issue", name))
            self._add_keywords(issue.with_commodity, (_IF_COMMODITY, name))
        for name, country in gazetteer.countries.items():
            self._add_names(country.names, ("country", name))
            if name not in self._ambiguous.unclear_countries:
                self._add_names([name], ("country", name))
        self._add_companies(universe.companies)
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
        shortened: dict[str, list[Company]] = defaultdict(list)
        never = set(map(str.lower, self._ambiguous.never_alone))
        firsts: dict[str, str] = {}
        for company in companies:
            # Of share classes, the first listed gets the news, or it would count twice.
            owner = firsts.setdefault(short_name(company.name).lower(), company.ticker)
            self._add_names(company.names, ("company", owner))
            for name in company.names:
                for shorter in shorter_names(name):
                    shortened[shorter].append(company)
        for name, owners in shortened.items():
            words = words_of(name.lower())
            keyword = self._keywords.get(words)
            # An ignored phrase, such as "american airlines", may still be a company's name.
            is_ignored_word = keyword == set() and len(words) < 2
            is_taken = words_of(name) in self._names or keyword or is_ignored_word
            is_vague = len(name) < 2 or name.lower() in never
            is_shared = len({short_name(each.name) for each in owners}) > 1  # as "Marathon" is
            if is_taken or is_vague or is_shared:
                continue
            self._add_names([name], ("company", owners[0].ticker))
            if len(name) < 3 and not name.isupper():
                self._everyday.add(name.lower())
            elif simplemma.is_known(name.lower(), "en"):
                self._rare_words.add(name.lower())

    def mentions(self, title: str, body: str | None, tickers: Iterable[str] = ()) -> list[Mention]:
        """Returns each entity's mention. `tickers` are the feed's own tags."""
        tagged, headline = self._tickers.listed(tickers), Text(title)
        story = Text(self._passages.without_boilerplate(body or ""))
        in_body = self._locate(story, tagged)
        known = tagged | {entity for kind, entity in in_body if kind == "company"}
        found = {
            ("company", t): Mention("company", t, IN_BODY, None, *self._passages.kind(title))
            for t in tagged
        }
        for relevance, text, spans in (
            (IN_BODY, story, in_body),
            (HEADLINE, headline, self._locate(headline, known)),
        ):
            for entity, span in spans.items():
                found[entity] = Mention(*entity, relevance)
                if span:
                    passage = title if text is headline else sentence_at(text.raw, span[0])
                    kind, price_move = self._passages.kind(passage)
                    written = text.raw[slice(*span)]
                    found[entity] = Mention(*entity, relevance, written, kind, price_move)
        return [found[entity] for entity in sorted(found)]

    def find(self, raw: str, known: Iterable[str] = ()) -> set[Entity]:
        """Returns the entities in a text. `known` are tickers that the article names elsewhere."""
        return set(self._locate(Text(raw), known))

    def _locate(self, text: Text, known: Iterable[str]) -> dict[Entity, Span | None]:
        """Returns the entities. A company has the span of its first name, or else symbol."""
        found, symbols = set[Entity](), self._tickers.in_text(text.raw)
        named: list[tuple[range, str]] = []
        ambiguous = []
        for words, entities in self._matches(text):
            found.update(entity for entity in entities if entity[0] != "company")
            tickers = [(words, entity) for kind, entity in entities if kind == "company"]
            if tickers and len(words) == 1 and self._is_ambiguous(text, words.start):
                ambiguous += tickers
            else:
                named += tickers
        positions = {position for words, _ in named for position in words}
        named += [
            (words, ticker)
            for words, ticker in ambiguous
            if ticker in known
            or ticker in symbols
            or self._is_company(text, words.start, ticker, positions)
        ]
        conditional = {entity for entity in found if entity[0] == _IF_COMMODITY}
        if any(kind == "commodity" for kind, _ in found):
            found.update(("issue", issue) for _, issue in conditional)
        first = {ticker: words for words, ticker in sorted(named, key=lambda each: -each[0].start)}
        spans = symbols | {ticker: text.span(words) for ticker, words in first.items()}
        located: dict[Entity, Span | None] = dict.fromkeys(found - conditional)
        return located | {("company", ticker): span for ticker, span in spans.items()}

    def _is_company(self, text: Text, position: int, ticker: str, companies: set[int]) -> bool:
        """Returns whether the words around an ambiguous name show that it is the company's."""
        word = text.lowered[position]
        is_rare = word in self._rare_words and word not in self._everyday
        may_be_other = text.follows_a_name(position) or self._ambiguous.suggests_other_meaning(
            text, position
        )
        return (
            text.words[position + 1 : position + 2] == (ticker,)
            or self._ambiguous.has_cue(text, position)
            or is_listed_with_company(text, position, companies)
            or (is_rare and not may_be_other and begins_a_clause(text, position))
        )

    def _matches(self, text: Text) -> Iterator[tuple[range, set[Entity]]]:
        end = 0
        for start, word in enumerate(text.lowered):
            if start < end:
                continue
            for length in range(min(self._longest.get(word, 0), len(text.words) - start), 0, -1):
                names = self._names.get(text.words[start : start + length])
                if names is None and length == 1 and _INNER_CAPITAL.search(text.words[start]):
                    names = self._names.get((word.upper(),))  # a vendor's FEDEX is FedEx
                keywords = self._keywords.get(text.lowered[start : start + length])
                if names is not None or keywords is not None:
                    end = start + length
                    yield range(start, end), (names or set()) | (keywords or set())
                    break

    def _is_ambiguous(self, text: Text, position: int) -> bool:
        """Returns whether a one-word company name may be an ordinary word here."""
        word = text.lowered[position]
        is_a_word = word in self._everyday or word in self._rare_words
        return self._ambiguous.suggests_other_meaning(text, position) or (
            is_a_word and not text.capital_marks_name(position)
        )

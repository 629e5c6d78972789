"""Finds the companies, sectors, countries, commodities and issues that a text names.

`describe_unlinked` reports the companies that no article names, and words that may be aliases.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import simplemma
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.ambiguous_names import (
    Text,
    begins_a_clause,
    is_listed_with_company,
    load_ambiguous_names,
)
from moodlake_lakehouse.markets.news.boilerplate import without_boilerplate, without_invitation
from moodlake_lakehouse.markets.reference_files import Gazetteer
from moodlake_lakehouse.markets.universe import (
    Company,
    Phrase,
    Tickers,
    Universe,
    short_name,
    shorter_names,
    words_of,
)

Entity = tuple[str, str]  # kind, entity
Span = tuple[int, int]

HEADLINE, IN_BODY = 1.0, 0.5  # a mention's relevance
MIN_HEADLINES, SHOWN = 3, 12
MIN_CAPITALISED = 0.9  # of a word's uses, for it to be a name

# The words for an issue that count only if the text also names one of these kinds.
_IF_COMMODITY, _IF_PLACE = "issue with a commodity", "issue with a place"
_NEEDED = {_IF_COMMODITY: {"commodity"}, _IF_PLACE: {"commodity", "country"}}
_INNER_CAPITAL = re.compile("[a-z][A-Z][a-z]")


class Mention(NamedTuple):
    """One entity in one article."""

    kind: str
    entity: str
    relevance: float
    written_as: str | None = None  # None if only the feed's tags name it


class Linker:
    """Matches the longest phrase first, by dictionary, so a larger universe is no slower.

    A name must have its own capitals, or be all in capitals. Keywords match in any case.
    """

    def __init__(self, universe: Universe, gazetteer: Gazetteer) -> None:
        self._ambiguous, self._tickers = load_ambiguous_names(), Tickers(universe)
        self._names: dict[Phrase, set[Entity]] = defaultdict(set)
        self._keywords: dict[Phrase, set[Entity]] = defaultdict(set)
        self._everyday = {word.lower() for word in self._ambiguous.everyday}
        self._rare_words = set[str]()  # derived names that are in the dictionary, such as Ford
        self._add_keywords((*universe.ignore, *self._ambiguous.ignore))
        for sector in universe.sectors:
            self._add_keywords(sector.keywords, ("sector", sector.name))
        for name, commodity in gazetteer.commodities.items():
            self._add_keywords((name, *commodity.keywords), ("commodity", name))
        for name, issue in gazetteer.issues.items():
            self._add_keywords((name, *issue.keywords), ("issue", name))
            self._add_keywords(issue.with_commodity, (_IF_COMMODITY, name))
            self._add_keywords(issue.with_place, (_IF_PLACE, name))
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
        tagged = self._tickers.listed(tickers)
        headline, story = Text(without_invitation(title)), Text(without_boilerplate(body or ""))
        in_body = self._locate(story, tagged)
        known = tagged | {entity for kind, entity in in_body if kind == "company"}
        found = {("company", ticker): Mention("company", ticker, IN_BODY) for ticker in tagged}
        for relevance, text, spans in (
            (IN_BODY, story, in_body),
            (HEADLINE, headline, self._locate(headline, known)),
        ):
            for entity, (start, end) in spans.items():
                found[entity] = Mention(*entity, relevance, text.raw[start:end])
        return [found[entity] for entity in sorted(found)]

    def find(self, raw: str, known: Iterable[str] = ()) -> set[Entity]:
        """Returns the entities in a text. `known` are tickers that the article names elsewhere."""
        return set(self._locate(Text(raw), known))

    def _locate(self, text: Text, known: Iterable[str]) -> dict[Entity, Span]:
        """Returns the span of each entity's first name, or of a company's ticker symbol."""
        found: dict[Entity, range] = {}
        symbols = self._tickers.in_text(text.raw)
        named: list[tuple[range, str]] = []
        ambiguous = []
        for words, entities in self._matches(text):
            found = {entity: words for entity in entities if entity[0] != "company"} | found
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
        kinds = {kind for kind, _ in found}
        for kind, name in [entity for entity in found if entity[0] in _NEEDED]:
            words = found.pop((kind, name))
            if kinds & _NEEDED[kind]:
                found.setdefault(("issue", name), words)
        for words, ticker in sorted(named, key=lambda each: each[0].start):
            found.setdefault(("company", ticker), words)
        by_symbol = {("company", ticker): span for ticker, span in symbols.items()}
        return by_symbol | {entity: text.span(words) for entity, words in found.items()}

    def _is_company(self, text: Text, position: int, ticker: str, companies: set[int]) -> bool:
        """Returns whether the words around an ambiguous name show that it is the company's."""
        word = text.lowered[position]
        is_rare = word in self._rare_words and word not in self._everyday
        has_other_meaning = self._ambiguous.suggests_other_meaning(text, position)
        may_be_other = text.follows_a_name(position) or has_other_meaning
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


def describe_unlinked(
    universe: Universe, linked: Collection[str], articles: DataFrame, linker: Linker
) -> list[str]:
    """Returns notes on the companies with no mention, and on names that the linker may lack."""
    owners = Counter(word for each in universe.companies for word in _candidates(each))
    never = set(map(str.lower, load_ambiguous_names().never_alone))
    wanted = {
        word: company.ticker
        for company in universe.companies
        for word in _candidates(company)
        if owners[word] == 1 and word.lower() not in never and not linker.find(f"{word} shares")
    }
    found = _used_as_names(articles, wanted).most_common(SHOWN)
    notes = []
    if unlinked := [each.name for each in universe.companies if each.ticker not in linked]:
        names = ", ".join(unlinked[:SHOWN])
        if len(unlinked) > SHOWN:
            names += " and others, which the SQL cookbook lists"
        total = len(universe.companies)
        notes.append(f"{len(unlinked):,} of the {total:,} companies were never linked: {names}.")
    if found:
        aliases = "; ".join(f"{word} for {wanted[word]} ({count:,})" for word, count in found)
        notes.append(f"these may be missing aliases, with their headlines: {aliases}.")
    return notes


def _candidates(company: Company) -> set[str]:
    """Returns the name's first word, its initials, and the ticker's letters."""
    words, letters = words_of(short_name(company.name)), words_of(company.ticker)[:1]
    named = [each for each in words if len(each) > 1][:1]
    first = [each.title() if company.name.isupper() else each for each in named]
    initials = "".join(word[0] for word in words if word[0].isupper())
    candidates = {each for each in (*first, initials, *letters) if len(each) > 2}
    if len(initials) == 2 and initials in letters:  # GM is both the initials and the ticker
        candidates.add(initials)
    return candidates


def _used_as_names(articles: DataFrame, words: Collection[str]) -> Counter[str]:
    """Counts the headlines with each word, if it is common and nearly always capitalised."""
    used = articles.select(
        F.explode(F.array_distinct(F.split("title", r"[^\p{L}\d]+"))).alias("word")
    )
    wanted = used.where(F.lower("word").isin([word.lower() for word in words]))
    counts = Counter({row.word: row["count"] for row in wanted.groupBy("word").count().collect()})
    names = Counter[str]()
    for word in sorted(words):
        uses = counts[word] + counts[word.lower()]
        if counts[word] >= max(MIN_HEADLINES, MIN_CAPITALISED * uses):
            names[word] = counts[word]
    return names

"""Finds the companies that no article names, and the words that may be their aliases."""

from collections import Counter
from collections.abc import Collection

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.company_names import short_name, words_of
from moodlake_lakehouse.markets.news.ambiguous_names import load_ambiguous_names
from moodlake_lakehouse.markets.news.linker import Linker
from moodlake_lakehouse.markets.universe import Company, Universe

MIN_HEADLINES, SHOWN = 3, 12
MIN_CAPITALISED = 0.9  # of a word's uses, for it to be a name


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
    counts = Counter[str](dict(map(tuple, wanted.groupBy("word").count().collect())))
    names = Counter[str]()
    for word in sorted(words):
        uses = counts[word] + counts[word.lower()]
        if counts[word] >= max(MIN_HEADLINES, MIN_CAPITALISED * uses):
            names[word] = counts[word]
    return names

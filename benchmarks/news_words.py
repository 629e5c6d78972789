"""Times the word-based parts on the real headlines, and shows how the lexicon labels them."""

import time
from collections import Counter
from collections.abc import Callable, Sequence

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from benchmarks import corpora
from moodlake_lakehouse.markets.news.linker import Linker
from moodlake_lakehouse.markets.reference_files import load_gazetteer
from moodlake_lakehouse.markets.universe import Company, Sector
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_ml.news import catalog
from moodlake_ml.news.plutchik import Lexicon, label
from moodlake_ml.news.word_lists import read_lexicon


def per_second(work: Callable[[str], object], texts: Sequence[str]) -> float:
    began = time.process_time()
    for text in texts:
        work(text)
    return len(texts) / (time.process_time() - began)


if __name__ == "__main__":
    headlines = corpora.headlines()
    vader = SentimentIntensityAnalyzer().polarity_scores
    lexicon, labels = Lexicon(read_lexicon(catalog.LEXICON)), list[str]()
    labelling = per_second(
        lambda t: labels.append(label(lexicon.find_emotions(t), vader(t))), headlines
    )
    ratio = per_second(vader, headlines) / labelling
    print(f"emotion, VADER included: {labelling:,.0f} a second, {ratio:.1f} times VADER's time")
    print(", ".join(f"{name} {n / len(labels):.0%}" for name, n in Counter(labels).most_common(9)))

    shipped = load_universe(None)
    extra = tuple(Company(ticker=f"X{n}", name=f"Widget{n} Holdings Inc") for n in range(5000))
    sectors = [*shipped.sectors, Sector(name="More", companies=extra)]
    small, large = (
        per_second(Linker(universe, load_gazetteer()).find, headlines)
        for universe in (shipped, shipped.model_copy(update={"sectors": sectors}))
    )
    print(f"linking: {small:,.0f} a second; 5,000 more companies cost {small / large:.2f} times")

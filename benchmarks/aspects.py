"""Measures the default extractor against people's labels and stars, in several languages.

python -m benchmarks.aspects
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

import moodlake
from benchmarks.corpora import DATA
from benchmarks.measure import at_least, working_folder
from benchmarks.releases import CURRENT, ROOT, Release, unpack
from moodlake_jobs.cli.commands.evaluate.aspects import Report, evaluate
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.reviews.source.text import silver_text
from moodlake_ml.aspects import agreement
from moodlake_ml.aspects.concepts import load_concepts
from moodlake_ml.aspects.extractor import identify

ENGLISH_ONLY = "3460151"  # a release whose default extractor read nothing else
TRANSLATED, TIMED = 400, 600  # reviews
OTHER_LANGUAGES = {
    "restaurants_de_dev": "restaurants",
    "restaurants_es_dev": "restaurants",
    "restaurants_fr_dev": "restaurants",
    "hotels_absita_it_dev": "hotels",
}
NEW_DOMAINS = {
    "services_fabsa_dev": str(DATA / "concepts" / "services.yaml"),
    "courses_oats_dev": str(DATA / "concepts" / "courses.yaml"),
}


def against_labels(file: str, concepts: str) -> Report:
    config = load_config(None, [f"aspects.concepts={concepts}"])
    report = evaluate(DATA / "labelled" / f"{file}.csv", config)
    if report["f1"] is not None:
        print(f"         {file}: F1 {report['f1']:.3f}, negative F1 {report['negative_f1']:.3f}")
    return report


def mean_f1(files: dict[str, str]) -> float:
    return float(np.mean([against_labels(*each)["f1"] for each in files.items()]))


def scores(texts: Iterable[str], concepts: str) -> list[dict[str, float]]:
    scored = moodlake.score(list(texts), settings={"aspects.concepts": concepts})
    return [each["scores"] for each in scored]


def verdicts(texts: Iterable[str], concepts: str) -> pd.Series:
    """Returns each text's overall score, which is missing if it was not read."""
    return pd.Series([each.get("satisfaction") for each in scores(texts, concepts)], dtype=float)


def boston_correlation() -> float:
    table = pd.read_csv(DATA / "reviews" / "booking_boston.csv", keep_default_na=False)
    cells = zip(table["review_text_positive"], table["review_text_negative"], strict=True)
    texts = (silver_text({"liked": a, "disliked": b}, redact=True) for a, b in cells)
    stars = pd.to_numeric(table["review_score_badge"], errors="coerce")
    return float(verdicts(texts, "hotels").corr(stars))


def translations_f1() -> float:
    table = pd.read_csv(DATA / "reviews" / "disney_hotels.csv.gz").dropna(subset="french_by_google")
    shuffled = table.sample(frac=1, random_state=0).head(10 * TRANSLATED)
    english = shuffled[[identify(text, None).language == "en" for text in shuffled["text"]]]
    drivers = load_concepts("hotels").names[:-1]
    labels = (
        agreement.as_labels(scores(english[column].head(TRANSLATED), "hotels"), drivers)
        for column in ("french_by_google", "text")
    )
    return float(agreement.compare(*labels)["f1"])


def signs() -> None:
    hard = pd.read_csv(ROOT / "tests" / "ml" / "aspects" / "hard_sentences.csv")
    wanted = hard["sentiment"].map({"positive": 1, "negative": -1})
    right = verdicts(hard["text"], "hotels") * wanted > 0
    at_least("hard sentences with the right sign", right.mean(), 0.74)
    bank = pd.read_csv(DATA / "reviews" / "bank_apps.csv", keep_default_na=False)
    labels = verdicts(bank["review_text"], "apps").dropna().map(agreement.polarity)
    for stars, label, target in ((1, "negative", 0.83), (5, "positive", 0.88)):
        share = (labels[bank["rating"] == stars] == label).mean()
        at_least(f"the bank apps' {stars}-star reviews that are {label}", share, target)


def rate(release: Release, folder: Path) -> float:
    """Returns English reviews a second, without the time that it takes to start."""
    texts = pd.read_csv(DATA / "labelled" / "hotels_oats_train.csv")["text"]
    seconds = []
    for count in (1, 1, 1 + TIMED):  # the first run only fills the system's caches
        texts.head(count).to_csv(file := folder / "timed.csv", index=False)
        seconds.append(
            release.run("score", "--file", file, "--set=aspects.concepts=hotels").seconds
        )
    per_second = TIMED / (seconds[2] - seconds[1])
    print(f"         {release.name}: {per_second:.0f} reviews a second")
    return per_second


if __name__ == "__main__":
    at_least("mean F1 in German, Spanish, French and Italian", mean_f1(OTHER_LANGUAGES), 0.64)
    greek = against_labels("shops_skroutz_el_dev", "general")["aspects"]["satisfaction"]
    at_least("Greek reviews whose verdict has the right sign", greek["recall"], 0.9)
    at_least("mean F1 in new English domains", mean_f1(NEW_DOMAINS), 0.56)
    hotels = against_labels("hotels_oats_dev", "hotels")
    at_least("F1 on hotels", hotels["f1"], 0.77)
    at_least("negative F1 on hotels", hotels["negative_f1"], 0.62)
    at_least("r of the verdict with each Boston guest's score", boston_correlation(), 0.55)
    at_least("F1 between English reviews and their French translations", translations_f1(), 0.75)
    signs()
    with working_folder() as working:
        before = Release(ENGLISH_ONLY, unpack(ENGLISH_ONLY, working / "before"))
        ratio = rate(CURRENT, working) / rate(before, working)
        at_least(f"English reviews a second, over {ENGLISH_ONLY}'s", ratio, 0.5)

"""`moodlake score`: the aspects of some reviews or the tone of some headlines, with no Spark."""

import json
from argparse import Namespace
from typing import Any

from moodlake_jobs.cli.common import as_last_run
from moodlake_jobs.cli.review_files import read_texts
from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.present.wording import figure, printable
from moodlake_jobs.reviews.aspects.in_process import score_reviews, score_silver_texts
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError


def main(arguments: Namespace) -> None:
    if bool(arguments.texts) == bool(arguments.file):
        raise InputError("Give either the texts to score, each in quotes, or --file FILE.")
    config, lake = as_last_run(arguments)
    if arguments.news:
        _score_news(arguments, config)
        return
    if arguments.texts:
        scored = score_reviews(arguments.texts, config, lake)
    elif texts := read_texts(arguments.file, config):
        scored = score_silver_texts(texts, config, lake)
    else:
        raise InputError(f"{arguments.file}: the file has no reviews.")
    if arguments.json:
        print("\n".join(map(json.dumps, scored)))
    else:
        print(sections(*map(describe, scored)))
    if stopped := [review for review in scored if review.get("stopped")]:
        raise InputError(f"{len(stopped):,} reviews were not scored. {stopped[0]['error']}")


def _score_news(arguments: Namespace, config: Config) -> None:
    from moodlake_jobs.markets.headlines import HeadlineScorer

    if arguments.file:
        raise InputError("--news takes headlines in quotes. For a file: moodlake run --news FILE")
    scored = list(map(HeadlineScorer(config), arguments.texts))
    lines = map(json.dumps if arguments.json else _describe_headline, scored)
    print("\n".join(lines) if arguments.json else sections(*lines))


def _describe_headline(headline: dict[str, Any]) -> str:
    rows = [
        (each["ticker"], each["name"], figure(each["sentiment"], "+z.2f"), each["news_kind"])
        for each in headline["companies"]
    ]
    overall = f"It names no tracked company. Its own tone is {headline['sentiment']:+z.2f}."
    lines = [
        f'"{printable(headline["text"])}"',
        as_table(["Ticker", "Company", "Tone", "Kind"], rows) if rows else overall,
    ]
    if headline["disrupted"]:
        lines.append(f"Supply is disrupted or threatened: {', '.join(headline['disrupted'])}.")
    return "\n".join(lines)


def describe(review: dict[str, Any]) -> str:
    rows = [
        (concept, figure(score, "+z.2f"), review["evidence"].get(concept))
        for concept, score in review["scores"].items()
    ]
    why_not = printable(f"No scores: {review.get('error', 'it mentions no concept')}.")
    table = as_table(["Concept", "Score", "Evidence"], rows) if rows else why_not
    return f'"{printable(review["text"])}"\n{table}'

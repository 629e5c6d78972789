"""The training examples of the news models: people's labels, a model's, and model-written texts."""

import html
import json
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd
import yaml

from moodlake_ml.news.passages import around

WRITTEN = Path(__file__).parent / "examples" / "news"
RELEASE_COUNTS = {"positive": 1100, "negative": 600, "neutral": 1400}
PER_PATTERN, PER_PAIR, PER_DIRECTION, PER_TOPIC = 4, 6, 50, 300
PER_RELIEF = 60
# Every fourth record of FinEntity, and every eighth tweet with a tone, is left for measuring.
HELD_OUT, HELD_OUT_TWEETS = 4, 8
# The small sets, which alone have articles' sentences, tricky wording or disruptions, are repeated.
COPIES = 2

# The kinds of news that a tweet of each topic may be.
_KINDS_OF_TOPICS = {
    "Analyst Update": "rating",
    "Company | Product News": "product supply deal management guidance commentary",
    "Dividend": "earnings",
    "Earnings": "earnings guidance",
    "Financials": "earnings guidance",
    "General News | Opinion": "commentary",
    "IPO": "deal",
    "Legal | Regulation": "legal",
    "M&A | Investments": "deal",
    "Personnel Change": "management",
    "Politics": "commentary markets legal",
    "Stock Commentary": "commentary price_move",
    "Stock Movement": "price_move earnings rating product deal",
    "Energy | Oil": "markets supply",
    "Gold | Metals | Materials": "markets supply",
}
_TOPICS_WITH_DISRUPTIONS = ("Company", "Energy", "General", "Gold", "Macro", "Politics")
_SIGNS = {"+": "positive", "-": "negative", "0": "neutral"}
_DECISION = re.compile(r"""[{,] ?['"](.+?)['"]: ?['"](positive|negative|neutral)['"]""")


@dataclass(frozen=True)
class Example:
    """A text, and those of its labels that are known."""

    text: str
    tone: str | None = None
    companies: Mapping[str, str] = field(default_factory=dict)  # the tone toward each name
    kinds: Sequence[str] = ()  # it is one of these
    disrupted: Sequence[str] | None = None  # the words for the places and goods


def emotion_examples(folder: Path) -> list[tuple[str, set[str]]]:
    table = pd.read_csv(folder / "goemotions_train.csv.gz", keep_default_na=False)
    return list(zip(table["text"], table["emotions"].str.split().map(set), strict=True))


def reader_examples(folder: Path) -> list[Example]:
    rng, topics = random.Random(0), pd.read_csv(folder / "news_topics_train.csv.gz")
    topics["text"] = topics["text"].map(html.unescape)
    tones = pd.read_csv(folder / "news_tone_train.csv.gz")
    tones = tones[tones.index % HELD_OUT_TWEETS > 0]
    examples = [
        *map(Example, tones["text"], tones["sentiment"]),
        *_sentfin(folder, rng),
        *_topics(topics),
        *_companies_in_tweets(topics["text"]),
        *_disruptions_in_tweets(topics["text"]),
        *_releases(rng),
        *_headline_patterns(rng),
        *_directions(rng),
    ]
    for _ in range(COPIES):
        examples += [*_finentity(folder, rng), *_written_headlines(rng), *_written_disruptions()]
    return examples


def _about(text: str, companies: Mapping[str, str], kinds: Sequence[str] = ()) -> Example:
    """The whole text has a tone only if it is the same toward every company."""
    tones = set(companies.values())
    return Example(text, tones.pop() if len(tones) == 1 else None, companies, kinds)


def _some_unmasked(example: Example, rng: random.Random) -> Example:
    """Leaves a name in view now and then, as those of untracked companies are."""
    companies = {name: tone for name, tone in example.companies.items() if rng.random() < 0.85}
    if not (companies or example.tone):
        return example
    return Example(example.text, example.tone, companies, example.kinds)


def _sentfin(folder: Path, rng: random.Random) -> Iterator[Example]:
    table = pd.read_csv(folder / "sentfin.csv")
    for title, decisions in zip(table["Title"], table["Decisions"], strict=True):
        yield _some_unmasked(_about(title, dict(_DECISION.findall(decisions))), rng)


def _finentity(folder: Path, rng: random.Random) -> Iterator[Example]:
    for number, line in enumerate((folder / "finentity.jsonl").read_text("utf-8").splitlines()):
        if number % HELD_OUT:
            record = json.loads(line)
            tones = {entity["name"]: entity["sentiment"] for entity in record["entities"]}
            for passage in dict.fromkeys(around(name, record["text"]) for name in tones):
                example = _about(passage, {n: tone for n, tone in tones.items() if n in passage})
                yield example
                if example.companies:  # and as if only one of them were tracked
                    name = rng.choice(list(example.companies))
                    yield Example(passage, example.tone, {name: tones[name]})


def _topics(tweets: pd.DataFrame) -> Iterator[Example]:
    drawn = tweets.sample(frac=1, random_state=0).groupby("topic").head(PER_TOPIC)
    for text, topic in zip(drawn["text"], drawn["topic"], strict=True):
        kinds = _KINDS_OF_TOPICS.get(topic, "markets").split()
        disrupted = None if topic.startswith(_TOPICS_WITH_DISRUPTIONS) else ()
        yield Example(text, kinds=kinds, disrupted=disrupted)


def _lines(name: str) -> list[str]:
    lines = (WRITTEN / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def _companies_in_tweets(tweets: "pd.Series[str]") -> Iterator[Example]:
    for line in _lines("tweet_companies.txt"):
        row, kind, names = line.split(" ", 2)
        tones = {name[1:]: _SIGNS[name[0]] for name in names.split("|")}
        yield _about(tweets[int(row)], tones, [kind])


def _disruptions_in_tweets(tweets: "pd.Series[str]") -> Iterator[Example]:
    for line in _lines("tweet_disruptions.txt"):
        row, _, words = line.partition(" ")
        yield Example(tweets[int(row)], disrupted=words.split("|") if words else ())


def _written_disruptions() -> Iterator[Example]:
    yield from map(_bracketed, (*_lines("disruptions.txt"), *_lines("restrictions.txt")))


def _bracketed(line: str) -> Example:
    return Example(re.sub(r"[\[\]]", "", line), disrupted=re.findall(r"\[(.+?)\]", line))


def closing_examples(folder: Path) -> list[Example]:
    """Returns patterns of relief and false alarms, and a third of the rest, lest it be lost."""
    rng, given = random.Random(1), yaml.safe_load((WRITTEN / "relief.yaml").read_bytes())
    patterns = given["patterns"] * PER_RELIEF
    relief = [_bracketed(_filled(pattern, given["slots"], rng)) for pattern in patterns]
    examples = reader_examples(folder)
    return [*relief, *rng.sample(examples, len(examples) // 3)]


def _written_headlines(rng: random.Random) -> Iterator[Example]:
    slots = yaml.safe_load((WRITTEN / "companies.yaml").read_bytes())["slots"]
    for line in (*_lines("minimal_pairs.txt"), *_lines("headlines.txt")):
        signs, kind, pattern = line.split(" ", 2)
        yield _headline(pattern, [_SIGNS[sign] for sign in signs], [kind], slots, rng)


def _headline_patterns(rng: random.Random) -> Iterator[Example]:
    patterns = yaml.safe_load((WRITTEN / "companies.yaml").read_bytes())
    singles = {tone: patterns[tone] for tone in _SIGNS.values()}
    for group, count in ((singles, PER_PATTERN), (patterns["pairs"], PER_PAIR)):
        for tones, listed in group.items():
            for pattern in listed * count:
                yield _headline(pattern + "{tail}", tones.split(), (), patterns["slots"], rng)


def _directions(rng: random.Random) -> Iterator[Example]:
    """Yields headlines whose tone depends on two things, such as what moves and which way."""
    given = yaml.safe_load((WRITTEN / "directions.yaml").read_bytes())
    slots = yaml.safe_load((WRITTEN / "companies.yaml").read_bytes())["slots"] | given["slots"]
    for line in given["patterns"] * PER_DIRECTION:
        sign, kind, pattern = line.split(" ", 2)
        yield _headline(pattern, [_SIGNS[sign]], [kind], slots, rng)


def _headline(
    pattern: str,
    tones: Sequence[str],
    kinds: Sequence[str],
    slots: Mapping[str, str],
    rng: random.Random,
) -> Example:
    """Returns the pattern with made-up names. `tones` are toward {A}, and toward any {B}."""
    names = rng.sample(slots["name"].split("|"), 2)
    text = _filled(pattern, {**slots, **dict(zip("AB", names, strict=True))}, rng)
    return _some_unmasked(_about(text, dict(zip(names, tones, strict=False)), kinds), rng)


def _releases(rng: random.Random) -> Iterator[Example]:
    """Yields sentences of company releases. A third also get a neutral clause, as real ones do."""
    patterns = yaml.safe_load((WRITTEN / "releases.yaml").read_bytes())
    for tone, count in RELEASE_COUNTS.items():
        for _ in range(count):
            tones = rng.choice(([tone], [tone], [tone, "neutral"]))
            parts = [rng.choice(patterns[each]) for each in tones]
            pattern = "{lead}" + ", and ".join(rng.sample(parts, len(parts)))
            yield Example(_filled(pattern, patterns["slots"], rng) + ".", tone)


def _filled(pattern: str, slots: Mapping[str, str], rng: random.Random) -> str:
    """Replaces each {slot} with one of its choices, and {n} with a number."""

    def choose(slot: re.Match[str]) -> str:
        if slot[1] == "n":
            return f"{rng.lognormvariate(2, 1.3):.{rng.randrange(3)}f}"
        return _filled(rng.choice(slots[slot[1]].split("|")), slots, rng)

    return re.sub(r"\{(\w+)\}", choose, pattern)

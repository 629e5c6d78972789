"""The input files of the format 1 lake: fictional names, model-written text and seeded numbers."""

import csv
import json
import math
import random
from datetime import date, timedelta

import exchange_calendars as calendars
import yaml

COMPANIES = {"QUIL": "Quillonix", "VEXM": "Vexmoor", "NIMQ": "Nimbraq"}
SECTOR = {
    "name": "Technology",
    "ticker": "DEMO-TEC",
    "companies": [{"ticker": ticker, "name": name} for ticker, name in COMPANIES.items()],
}
CONFIG = {
    "synthetic": True,
    "universe": "universe.yaml",
    "sources": {
        source: {"paths": [source]} for source in ("news", "prices", "macro", "trade", "reviews")
    },
    "forecast": {"models": ["ridge"], "folds": 1, "seeds": 1, "live": {"models": ["tcn"]}},
}
GROWN_FILE = "reviews/guests.csv"

# Each of these has something that a later release may read differently.
FILES = {
    "news/feed.jsonl": json.dumps(
        {
            "published_at": "2022-05-10T13:05:00Z",
            "title": "Vexmoor&#39;s R&amp;D unit <b>wins</b> an award",
            "body": "<p>Sales rose&nbsp;again.</p><p>Margins were < 5% at Vexmoor.</p>",
        }
    ),
    "prices/export.csv": "date,close\n2022-03-01,12.5\n2022-03-02,12.75\n2022-03-03,12.4",
    "macro/rates.csv": "observation_date,DEMORATE\n"
    + "\n".join(f"2022-{month:02}-01,{4 - month / 10:.1f}" for month in range(1, 9)),
    "trade/exports.csv": """\
country,commodity,year,value
Taiwan,integrated circuits,2021,900
Malaysia,integrated circuits,2021,300""",
    "reviews/markup.csv": """\
hotel,date,stars,text
The Tamberlow,2023-02-01,5,The staff were <b>lovely</b>.<br/>Bed &amp; breakfast were great.
The Tamberlow,2023-02-02,2,It&#39;s noisy and the room is < 10 square metres.""",
    "reviews/app_store.csv": """\
app,at,score,content
Roomfinch,2023-03-04 10:15:00,5,Booking a room was quick and easy
Roomfinch,2023-03-15 18:40:00,1,The app lost my reservation twice
Staywren,2023-03-21 07:05:00,4,Good prices and helpful support""",
    "reviews/anonymous.csv": """\
hotel,date,stars,text
Villa Ostrelle,2023-04-14,4,Good
Villa Ostrelle,2023-04-14,4,Good
Villa Ostrelle,2023-04-15,3,N/A""",
    "reviews/HotelA/reviews.csv": """\
date,stars,text
2023-05-20,5,Clean rooms and kind staff
2023-05-21,2,The lift was broken all week""",
    "reviews/HotelB/reviews.csv": """\
date,stars,text
2023-05-20,5,Clean rooms and kind staff
2023-05-22,4,A short walk from the station""",
    "reviews/ten_point.csv": "hotel,date,rating,text\n"
    + "\n".join(
        f"Fennimoor Lodge,2023-06-{13 + n},{rating},The {part} was {verdict}"
        for n, (rating, part, verdict) in enumerate(
            [
                (2, "shower", "filthy"),
                (3, "mattress", "lumpy"),
                (1, "porter", "rude"),
                (4, "coffee", "cold"),
                (5, "price", "rather high"),
                (3, "street", "loud at night"),
                (4, "pool", "closed"),
                (5, "room", "small"),
                (8, "garden", "beautiful"),
                (10, "view", "wonderful"),
            ]
        )
    ),
}


def write_inputs(folder, phrases):
    """Writes every input file and moodlake.yaml. `phrases` are those of the release's demo."""
    rng = random.Random(1)
    sessions = calendars.get_calendar("XNYS", start="2022-01-03", end="2022-08-31").sessions.date
    settings = {"moodlake.yaml": CONFIG, "universe.yaml": {"sectors": [SECTOR]}}
    for name, text in (FILES | {n: yaml.safe_dump(s) for n, s in settings.items()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.rstrip() + "\n", encoding="utf-8")
    _write_csv(folder / "news/headlines.csv", _headlines(rng, phrases, sessions))
    _write_csv(folder / "prices/closes.csv", _closes(rng, sessions))
    reviews = list(_reviews(rng, phrases))
    _write_csv(folder / GROWN_FILE, (review[:4] for review in reviews))
    _write_csv(folder / "labelled.csv", (review[3:] for review in reviews))


def _write_csv(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def _headlines(rng, phrases, sessions):
    def headline(kind, who):
        return rng.choice(phrases[kind]).format(who=who, where=rng.choice(phrases["places"]))

    yield "published_at", "headline"
    for day in [*sessions[:-1:7], sessions[-1]]:
        who = rng.choice(list(COMPANIES.values()))
        yield f"{day} 09:30 ET", headline(rng.choice(["fear", "other"]), who)
    for day in sessions[40:43]:
        yield f"{day} 10:00 ET", headline("pair", "Quillonix and Vexmoor")
    for hour, text in enumerate(phrases["quake"], 9):
        yield f"{sessions[100]} {hour}:00 ET", text


def _closes(rng, sessions):
    yield "ticker", "date", "close"
    for ticker in (SECTOR["ticker"], *COMPANIES):
        close = 100
        for day in sessions:
            close *= math.exp(rng.gauss(0.004, 0.012))  # a trend, so that the network learns
            yield ticker, day, round(close, 2)


def _reviews(rng, phrases):
    """Yields each review, followed by its labels."""
    drivers = list(phrases["reviews"])
    yield "hotel", "date", "stars", "text", *drivers, "satisfaction"
    for number in range(64):
        others = rng.sample([driver for driver in drivers if driver != "staff"], 1)
        pleased = {driver: rng.random() < 0.6 for driver in ("staff", *others)}
        stars = 1 + 3 * pleased["staff"] + pleased[others[0]]
        said = [rng.choice(phrases["reviews"][d][0 if good else 1]) for d, good in pleased.items()]
        text = ". ".join([*said, rng.choice(phrases["verdicts"][stars - 1])]) + "."
        pleased["satisfaction"] = stars > 3
        labels = {name: "positive" if good else "negative" for name, good in pleased.items()}
        day = date(2023, 1, 1) + timedelta(days=number)
        hotel = phrases["hotels"][number % 3]
        yield hotel, day, stars, text, *map(labels.get, [*drivers, "satisfaction"])

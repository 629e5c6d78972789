"""The demo's headlines and prices."""

import math
import random
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import exchange_calendars as calendars

from moodlake_lakehouse.markets.universe import Sector
from moodlake_lakehouse.markets.universe_files import load_universe

SEED = 7
FIRST_SESSION, LAST_SESSION = date(2022, 1, 3), date(2023, 6, 30)
UNIVERSE_FILE = Path(__file__).with_name("universe.yaml")

# Fear stories come before a fall in this sector. In the others they predict nothing.
FEARFUL_SECTOR, FALL_PER_STORY = "Energy", 0.009
# These two companies share the news in this month alone, and their prices move together.
PAIR, PAIR_MONTH = ("Quillonix", "Halworthen"), date(2022, 9, 1)
# An earthquake in Taiwan, and the day on which every Technology company then drops.
QUAKE, QUAKE_DROP = date(2023, 3, 14), date(2023, 3, 16)
# This company recalls a product in the last session, and its price drops.
RECALLING = "Vexmoor"

Row = Sequence[Any]


def news_and_prices(phrases: dict[str, Any]) -> tuple[list[Row], list[Row]]:
    rng = random.Random(SEED)
    sectors = load_universe(UNIVERSE_FILE).sectors
    sessions = calendars.get_calendar("XNYS", start=FIRST_SESSION, end=LAST_SESSION).sessions.date
    closes = {sector.name: 100.0 for sector in sectors}
    news: list[Row] = []
    prices: list[Row] = []

    def story(day: date, kind: str, who: str) -> Row:
        headline = rng.choice(phrases[kind]).format(who=who, where=rng.choice(phrases["places"]))
        return f"{day} {rng.randint(6, 12):02}:{rng.randint(0, 59):02} ET", headline

    for day in sessions:
        for sector in sectors:
            fears = rng.choice((0, 0, 0, 1, 2, 3))
            kinds = ["fear"] * fears + ["other"] * rng.randint(0, 2)
            news += [story(day, kind, _name(rng, sector)) for kind in kinds]
            prices.append((sector.ticker, day, round(closes[sector.name], 2)))
            planted = FALL_PER_STORY * (1 - fears) if sector.name == FEARFUL_SECTOR else 0
            closes[sector.name] *= math.exp(planted + rng.gauss(0, 0.007))
        if day.replace(day=1) == PAIR_MONTH:
            news.append(story(day, "pair", " and ".join(PAIR)))
        if rng.random() < 0.2:
            news.append(story(day, "untracked", ""))
    # A little of the mess that real feeds have: repeats, and rows for the quarantine.
    news += [*rng.sample(news, 12), ("last Tuesday", news[0][1]), (news[1][0], "")]
    for day, kind in ((QUAKE, "quake"), (LAST_SESSION, "recall")):
        news += [(f"{day} {9 + n}:00 ET", headline) for n, headline in enumerate(phrases[kind])]
    return news, [*prices, *_company_prices(sectors, sessions)]


def _company_prices(sectors: Sequence[Sector], sessions: Sequence[date]) -> Iterator[Row]:
    rng = random.Random(SEED)
    companies = [(sector.name, company) for sector in sectors for company in sector.companies]
    closes = {company.ticker: 50.0 for _, company in companies}
    for day in sessions:
        shared_move = rng.gauss(0, 0.03)
        for sector, company in companies:
            is_paired = day.replace(day=1) == PAIR_MONTH and company.aliases[0] in PAIR
            planted = shared_move if is_paired else 0.0
            is_recalling = day == LAST_SESSION and RECALLING in company.aliases
            if is_recalling or (day == QUAKE_DROP and sector == "Technology"):
                planted -= 0.06
            closes[company.ticker] *= math.exp(planted + rng.gauss(0, 0.008))
            yield company.ticker, day, round(closes[company.ticker], 2)


def _name(rng: random.Random, sector: Sector) -> str:
    company = rng.choice(sector.companies)
    return rng.choice([company.name, *company.aliases])

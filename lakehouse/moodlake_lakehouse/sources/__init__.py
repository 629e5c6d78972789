"""Which of a file's columns holds which field."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.options import normalize


def _aliases(**fields: str) -> dict[str, tuple[str, ...]]:
    return {name: tuple(aliases.split()) for name, aliases in fields.items()}


_SUBJECT_NAMES = """subject hotel_name hotel property_name place_name place_info_name business_name
    restaurant_name restaurant product_name product_title"""

# Best first. Fields choose in this order, and a column serves one field.
ALIASES: dict[str, dict[str, tuple[str, ...]]] = {
    "news": _aliases(
        title="""title_rendered headline_main title headline headlines heading article_title
            news_title web_title text""",
        body="body maintext content full_text article text story description summary",
        published_at="""published_at date_publish published publish_date published_date
            date_published publication_date pub_date datetime timestamp date time created_at
            published_utc time_published web_publication_date""",
        time="time",
        tickers="tickers ticker symbols symbol stock_symbol related_tickers stock stocks",
    ),
    "prices": _aliases(
        ticker="ticker symbol",
        date="date trade_date day datetime timestamp time",
        close="""adj_close adjusted_close close_adjusted close close_last closing_price
            close_price last price""",
    ),
    "macro": _aliases(
        series="series series_id indicator",
        date="observation_date date period time_period month",
        value="value obs_value observation",
    ),
    "trade": _aliases(
        country="exporter country country_name reporter reporter_name reporter_desc",
        code="iso_3 iso reporter_iso country_code",
        commodity="commodity commodities exports_commodities product products cmd_desc hs4",
        value="trade_value export_value value primary_value trade_value_usd value_usd",
        year="year ref_year period",
        flow="flow_desc trade_flow flow flow_code",
        partner="importer partner partner_name partner_desc",
    ),
    "reviews": _aliases(
        liked="liked positive_review review_text_positive review_positive liked_text pros positive",
        disliked="""disliked negative_review review_text_negative review_negative disliked_text
            cons negative""",
        text="""text_text text review_text reviews_text review review_body body content comment
            comments""",
        title="review_title reviews_title review_headline title summary",
        subject=f"""{_SUBJECT_NAMES} hotel_id place_id business_id product_id asin parent_asin
            location_id offering_id gmap_id""",
        stars="""stars reviewer_score review_score_badge star_rating review_rating reviews_rating
            rating overall_rating ratings_overall overall review_score score""",
        official_rating="""official_rating hotel_rating hotel_score average_score review_score
            place_info_rating""",
        reviewed_on="""reviewed_on review_date published_date published_at date created_at
            timestamp date_of_stay stay_date published_at_date publish_time create_time
            time_created reviews_date review_timestamp unix_review_time""",
        id="review_id",
        author="""author reviewer reviewer_name user_name user_id reviewer_id author_name
            user_username customer_id guest_name reviews_username""",
    ),
}

# Exports that use a common name for something else, by the columns that give them away.
_DIALECTS = {
    ("placeid", "title", "totalscore"): {"subject": "title", "official_rating": "totalScore"},
    ("gmapid",): {"reviewed_on": "time"},
    ("googleid", "reviewrating"): {"subject": "name", "official_rating": "rating"},
    ("reviewstext",): {"subject": "name"},  # a product or hotel, with a review's fields nested
}

# A file needs one field of each group.
_REQUIRED = {
    "news": (("title",), ("published_at",)),
    "prices": (("date",), ("close",)),
    "macro": (("date",), ("value",)),
    "trade": (("country", "code"),),
    "reviews": (("text", "liked", "disliked"),),
}
_UNNAMED = re.compile(r"_c\d+")


@dataclass
class Choice:
    columns: dict[str, str] = field(default_factory=dict)
    passed_over: dict[str, list[str]] = field(default_factory=dict)


def choose_columns(source: str, columns: Sequence[str], overrides: Mapping[str, str]) -> Choice:
    """Match `columns` to the source's fields. An override wins in every file that has it."""
    choice = Choice()
    for name, wanted in [*overrides.items(), *_dialect(source, columns).items()]:
        free = [c for c in columns if name in overrides or c not in choice.columns.values()]
        if name not in choice.columns and (found := _matching(free, [wanted])):
            choice.columns[name] = wanted if wanted in found else found[0]
    for name, aliases in ALIASES[source].items():
        if name in choice.columns:
            continue
        free = [column for column in columns if column not in choice.columns.values()]
        found = _matching(free, aliases)
        if not found and (source, name) == ("macro", "value"):
            # FRED and its like name the value column after the series.
            found = [column for column in free if not _UNNAMED.fullmatch(column)]
        if found:
            choice.columns[name], *choice.passed_over[name] = found
    # The column taken for the official rating may hold the stars instead, so the doubt stands.
    taken = [column for name, column in choice.columns.items() if name != "official_rating"]
    taken += [column.partition(".")[0] for column in taken]  # an object that holds a chosen field
    others = {
        name: [c for c in rest if c not in taken] for name, rest in choice.passed_over.items()
    }
    choice.passed_over = {name: rest for name, rest in others.items() if rest}
    _check_required(source, columns, choice.columns)
    return choice


def _dialect(source: str, columns: Sequence[str]) -> dict[str, str]:
    names = set(map(normalize, columns)) if source == "reviews" else set()
    found = next((fields for signs, fields in _DIALECTS.items() if names.issuperset(signs)), {})
    named = _matching(columns, _SUBJECT_NAMES.split())
    return {name: column for name, column in found.items() if not (name == "subject" and named)}


def _matching(columns: Sequence[str], aliases: Iterable[str]) -> list[str]:
    return [c for alias in aliases for c in columns if normalize(c) == normalize(alias)]


def _check_required(source: str, columns: Sequence[str], found: Collection[str]) -> None:
    for group in _REQUIRED[source]:
        if not any(name in found for name in group):
            raise InputError(
                f"no column for {group[0]} among {', '.join(columns[:30]) or 'its records'}. "
                f"Name it with --set sources.{source}.columns.{group[0]}=COLUMN"
            )

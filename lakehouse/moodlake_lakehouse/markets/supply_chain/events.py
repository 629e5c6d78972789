"""Groups articles into events, and adds the economic series as they were known at the time.

An event is consecutive news of one kind of disruption in one place.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.counting import fear_count, is_disrupted, novel_mentions

MIN_COMMODITY_SHARE = 0.3  # of an event's articles, that must name its commodity
SPIKE_ARTICLES, SPIKE_RATIO, SPIKE_MIN_SESSIONS = 4, 2, 3

# Days from the end of an economic series' period to its release, rounded up.
DEFAULT_LAGS = {
    "CPIAUCSL": 20,
    "CPILFESL": 20,
    "UNRATE": 10,
    "PAYEMS": 10,
    "FEDFUNDS": 5,
    "GSCPI": 10,
}
# For other series, by frequency: (most days between values, period covered, lag in days).
FREQUENCIES = ((4, None, 1), (20, None, 7), (45, "month", 45), (135, "quarter", 90))
YEARLY_LAG = 365

_KEY = ["issue", "place"]


def reports(
    articles: DataFrame, mentions: DataFrame, signals: DataFrame, issues: Sequence[str]
) -> DataFrame:
    """Returns a row for each article and disrupted place: a country, or else one commodity.

    An article reports one issue: of those in its headline, or else its body, the first in `issues`.
    """
    kind, entity = F.col("kind"), F.col("entity")
    precedence = F.struct(-F.col("relevance"), F.array_position(F.lit(list(issues)), entity))

    surest = F.struct("relevance", F.round("disruption", 2), entity)

    def disrupted(wanted: str) -> Column:
        return F.sort_array(F.collect_set(F.when((kind == wanted) & is_disrupted(), entity)))

    lists = (
        novel_mentions(mentions)
        .groupBy("article_id")
        .agg(
            F.min_by(entity, F.when(kind == "issue", precedence)).alias("issue"),
            disrupted("country").alias("countries"),
            disrupted("commodity").alias("commodities"),
            F.max_by(entity, F.when((kind == "commodity") & is_disrupted(), surest)).alias("main"),
        )
    )
    located = F.size("countries") > 0
    places = F.when(located, F.col("countries")).otherwise(F.array_compact(F.array("main")))
    return (
        lists.dropna(subset="issue")
        .withColumn("place", F.explode(places))
        .withColumn("country", F.when(located, F.col("place")))
        .join(articles, "article_id", "inner")
        .join(signals.select("article_id", "emotion"), "article_id", "left")
    )


def event_starts(sessions: Iterable[int], counts: Iterable[int], quiet: int) -> list[int]:
    """Returns, for each session with news, the session on which its event began.

    An event begins after `quiet` sessions with no news, or at a spike in the article count. Neither
    rule looks ahead, so later news never moves a start.
    """
    starts: list[int] = []
    recent: dict[int, int] = {}
    for session, count in zip(map(int, sessions), map(int, counts), strict=True):
        recent = {earlier: n for earlier, n in recent.items() if session - earlier <= quiet}
        begins = not recent or (
            count >= max(SPIKE_ARTICLES, SPIKE_RATIO * max(recent.values()))
            and session - starts[-1] >= SPIKE_MIN_SESSIONS
        )
        starts.append(session if begins else starts[-1])
        recent[session] = count
    return starts


def events(reported: DataFrame, sessions: DataFrame, quiet: int, min_articles: int) -> DataFrame:
    """Returns a row for each event that has at least `min_articles` articles."""
    numbered = reported.join(F.broadcast(sessions), "session_date", "inner")
    days = F.sort_array(F.collect_list(F.struct("session_number", "count"))).alias("days")
    runs = numbered.groupBy(*_KEY, "session_number").count().groupBy(*_KEY).agg(days)
    starts = F.udf(event_starts, "array<bigint>", useArrow=True)
    assigned = (
        runs.withColumn("session_number", F.col("days.session_number"))
        .withColumn("start", starts("session_number", "days.count", F.lit(quiet)))
        .select(*_KEY, F.inline(F.arrays_zip("session_number", "start")))
    )
    opening = F.struct("session_date", "published_at", "article_id", "title")
    is_first = F.col("session_number") == F.col("start")
    grouped = (
        numbered.join(assigned, [*_KEY, "session_number"], "inner")
        .groupBy(*_KEY, "country", "start")
        .agg(
            F.min(opening).alias("opening"),
            F.max("session_date").alias("last_session"),
            F.count("*").alias("articles"),
            fear_count().alias("emotion_magnitude"),
            F.flatten(F.collect_list("commodities")).alias("named"),
            F.count_if(is_first).alias("first_articles"),
            F.flatten(F.collect_list(F.when(is_first, F.col("commodities")))).alias("first_named"),
        )
    )
    by_count = F.transform(
        F.array_distinct("named"),
        lambda name: F.struct(
            (-F.size(F.filter("named", lambda each: each == name))).alias("times"),
            name.alias("name"),
        ),
    )
    ranked = F.sort_array(by_count)
    most_named = F.try_element_at(ranked, F.lit(1))
    is_typical = -most_named["times"] >= MIN_COMMODITY_SHARE * F.col("articles")
    return grouped.where(F.col("articles") >= min_articles).select(
        F.concat_ws(", ", "opening.session_date", *_KEY).alias("event_id"),
        "issue",
        "country",
        F.when(F.col("country").isNull(), F.col("place"))
        .when(is_typical, most_named["name"])
        .alias("commodity"),
        ranked["name"].alias("commodities"),
        "opening.session_date",
        "last_session",
        "articles",
        "emotion_magnitude",
        "opening.article_id",
        F.col("opening.title").alias("headline"),
        "first_articles",
        F.sort_array(F.array_distinct("first_named")).alias("first_commodities"),
    )


def as_known(macro: DataFrame, sessions: DataFrame, lags: Mapping[str, int]) -> DataFrame:
    """Returns each series' latest released value for each session.

    A value holds until the next release, or until that release is a whole period overdue.
    """
    series = Window.partitionBy("series")
    gaps = macro.withColumn("gap", F.datediff("date", F.lag("date").over(series.orderBy("date"))))
    spacing = F.coalesce(F.median("gap").over(series).cast("int"), F.lit(30))
    spaced = gaps.withColumn("spacing", spacing)

    def end_of(period: str | None) -> Column:
        if period is None:
            return F.col("date")
        months = {"month": 1, "quarter": 3, "year": 12}[period]
        return F.date_sub(F.add_months(F.trunc("date", period), months), 1)

    all_lags = {**DEFAULT_LAGS, **lags}
    lag_by_series = F.create_map(*map(F.lit, chain.from_iterable(all_lags.items())))
    series_lag = F.try_element_at(lag_by_series, F.col("series"))
    released = F.date_add(end_of("year"), F.coalesce(series_lag, F.lit(YEARLY_LAG)))
    for max_gap, period, lag in reversed(FREQUENCIES):
        release_date = F.date_add(end_of(period), F.coalesce(series_lag, F.lit(lag)))
        released = F.when(F.col("spacing") <= max_gap, release_date).otherwise(released)

    following = F.date_sub(F.lead("known_from").over(series.orderBy("date")), 1)
    until = F.least(following, F.date_add("known_from", 2 * F.col("spacing") + 5))
    return (
        spaced.withColumn("known_from", released)
        .withColumn("until", until)
        .where(F.col("until") >= F.col("known_from"))
        .withColumn("session_date", F.explode(F.sequence("known_from", "until")))
        .join(sessions, "session_date", "left_semi")
        .select("series", "session_date", "value", F.col("date").alias("period"), "known_from")
    )


def with_macro(found: DataFrame, known: DataFrame) -> DataFrame:
    """Adds each economic series' value as known on the event's first session."""
    values = F.map_from_entries(F.sort_array(F.collect_list(F.struct("series", "value"))))
    by_session = known.groupBy("session_date").agg(values.alias("macro"))
    return found.join(by_session, "session_date", "left")

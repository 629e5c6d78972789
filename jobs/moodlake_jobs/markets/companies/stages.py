"""Builds each company's abnormal returns, and its headlines grouped into stories."""

from datetime import date

from moodlake_jobs.markets.calendar import SESSION_SLACK
from moodlake_jobs.markets.changes import changed_articles
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.markets import companies
from moodlake_lakehouse.markets.companies import COMPANY_HEADLINES, COMPANY_RETURNS
from moodlake_lakehouse.markets.news.tables import MENTIONS, UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sessions import sessions_of
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.storage.incremental import EVERYTHING, Partitions, Where
from moodlake_lakehouse.storage.lookups import in_values


@stage(
    "gold", reads=(RETURNS, UNIVERSE), writes=(COMPANY_RETURNS,), settings=("market",), implied=True
)
def company_returns(context: StageContext) -> None:
    market, lake = context.config.market, context.store.lake
    rows = companies.company_returns(
        context.read(RETURNS), context.read(UNIVERSE), market.benchmark, market.calendar
    )
    context.publish({COMPANY_RETURNS: rows})
    of_benchmark = f"SELECT 1 FROM t WHERE {in_values('ticker', [market.benchmark])} LIMIT 1"
    if lake.rows(COMPANY_RETURNS) and not lake.query(RETURNS, of_benchmark):
        context.note(
            f"{market.benchmark} (market.benchmark) has no prices, so the companies' mean is the "
            "market."
        )


@stage(
    "gold",
    reads=(ARTICLES, MENTIONS, UNIVERSE),
    reads_if_present=(COMPANY_RETURNS,),
    writes=(COMPANY_HEADLINES,),
)
def company_headlines(context: StageContext) -> None:
    articles, mentions = context.read(ARTICLES), context.read(MENTIONS)
    due: Partitions = EVERYTHING
    if first := _first_changed_quarter(context):
        due = Where(f"session_date >= DATE '{first}'")
        earliest = f"DATE '{first - SESSION_SLACK}'"
        articles = articles.where(f"session_date >= {earliest}")
        mentions = mentions.where(
            f"article_session >= {earliest} AND company_session >= DATE '{first}'"
        )
    told = context.spliced(COMPANY_HEADLINES, companies.told_stories(articles, mentions), due)
    rows = companies.company_headlines(told, context.read(UNIVERSE), context.read(COMPANY_RETURNS))
    context.publish({COMPANY_HEADLINES: rows})


def _first_changed_quarter(context: StageContext) -> date | None:
    """Returns the day from which stories must be grouped again, or None for all of them."""
    if (changed := changed_articles(context, ARTICLES, MENTIONS)) is None:
        return None
    day = min(sessions_of(changed).days, default=date.max) - SESSION_SLACK
    return date(day.year, day.month - (day.month - 1) % 3, 1)

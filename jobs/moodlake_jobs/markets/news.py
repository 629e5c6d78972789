"""Finds each article's story and mentions, and then scores its sentiment and emotions."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.markets.calendar import CALENDAR_SETTINGS, calendars
from moodlake_jobs.markets.changes import changed_articles
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.scoring import failed_rows, score_texts
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.news.ambiguous_names import ambiguous_names_digest
from moodlake_lakehouse.markets.news.boilerplate import boilerplate_pattern
from moodlake_lakehouse.markets.news.linker import Linker, describe_unlinked
from moodlake_lakehouse.markets.news.mentions import (
    company_passages,
    find_mentions,
    reader_requests,
    targets,
    with_company_sessions,
    with_novelty,
    with_scores,
)
from moodlake_lakehouse.markets.news.scores import article_signals, article_texts
from moodlake_lakehouse.markets.news.stories import stories, updated_stories
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS, STORIES, UNIVERSE
from moodlake_lakehouse.markets.reference_files import Gazetteer, load_gazetteer
from moodlake_lakehouse.markets.sessions import of_articles, sessions_of
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.incremental import Changes, Keys
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.news import catalog


def sentiment_model(config: Config) -> AnnotatorSpec:
    paper = catalog.PAPER_SENTIMENT if config.models.preset == "paper" else None
    model = config.models.sentiment or paper
    return catalog.sentiment(model, config.revisions) if model else catalog.reader(config.revisions)


def entities_model(config: Config) -> AnnotatorSpec:
    model = config.models.sentiment
    return catalog.entities(model, config.revisions) if model else catalog.reader(config.revisions)


def emotions_model(config: Config) -> AnnotatorSpec:
    paper = catalog.PAPER_EMOTIONS if config.models.preset == "paper" else None
    return catalog.emotions(config.models.emotions or paper, config.revisions)


def news_annotators(config: Config) -> list[AnnotatorSpec]:
    """Returns each model once. By default the reader also gives both kinds of sentiment."""
    specs = [
        catalog.lexicons(config.models.lexicon),
        catalog.reader(config.revisions),
        sentiment_model(config),
        emotions_model(config),
        entities_model(config),
    ]
    return list({spec.task: spec for spec in specs}.values())


def gazetteer(config: Config) -> Gazetteer:
    files = config.supply_chain
    return load_gazetteer(files.issues, files.countries, files.commodities)


@stage(
    "silver",
    reads=(ARTICLES,),
    writes=(MENTIONS, STORIES, UNIVERSE),
    settings=("linking", *CALENDAR_SETTINGS),
    watches=lambda config: (
        load_universe(config.universe),
        gazetteer(config),
        ambiguous_names_digest(),
        boilerplate_pattern().pattern,
    ),
    watched_settings=(
        "universe",
        *(f"supply_chain.{key}" for key in ("issues", "countries", "commodities")),
    ),
    check=lambda config, _: config.universe and load_universe(config.universe),
    revision=7,
)
def link(context: StageContext) -> None:
    """Writes silver.mentions without its scores, which `annotate_news` fills in."""
    config, store = context.config, context.store
    universe, articles = load_universe(config.universe), context.read(ARTICLES)
    linker = Linker(universe, gazetteer(config))
    listed = store.frame(UNIVERSE, universe.rows())
    exchanges = calendars(config, (company.calendar for company in universe.companies))

    def mentions_in(rows: DataFrame) -> DataFrame:
        return with_company_sessions(find_mentions(rows, linker), listed, exchanges)

    if changes := context.changes(ARTICLES):
        _link_changed(context, changes[0], mentions_in(changes[0].added))
    else:
        grouped = store.prepare(STORIES, stories(articles, config.linking.repeat_days))
        context.publish(
            {
                MENTIONS: with_novelty(mentions_in(articles), grouped),
                STORIES: grouped,
                UNIVERSE: listed,
            }
        )
    companies = "SELECT DISTINCT entity FROM t WHERE kind = 'company'"
    if not (linked := {row["entity"] for row in store.lake.query(MENTIONS, companies)}):
        context.note("no article names a tracked company. To track others: --set universe=FILE")
    if config.universe and not changes:
        context.note(*describe_unlinked(universe, linked, articles, linker))


def _link_changed(context: StageContext, changes: Changes, found: DataFrame) -> None:
    """Publishes the added articles' mentions, and the new novelty of others in their stories."""
    store, repeat_days = context.store, context.config.linking.repeat_days
    articles, stored = context.read(ARTICLES), context.read(STORIES)
    grouped = store.prepare(STORIES, updated_stories(store, articles, stored, changes, repeat_days))
    if store.count(grouped) > store.count(changes.added):
        others = grouped.join(changes.added, "article_id", "left_anti")
        kept = of_articles(context.read(MENTIONS), others, sessions_of(others))
        found = found.union(kept.select(found.columns))
    tables = {MENTIONS: with_novelty(found, grouped), STORIES: grouped}
    context.publish(tables, replacing=dict.fromkeys(tables, Keys(changes.touched("article_id"))))


@stage(
    "annotate",
    reads=(ARTICLES, MENTIONS),
    writes=(ARTICLE_SIGNALS, MENTIONS, ops.ANNOTATIONS),
    settings=("annotate.scope", "annotate.max_characters"),
    watches=lambda config: [spec.fingerprint for spec in news_annotators(config)],
    watched_settings=("models.preset", "models.sentiment", "models.emotions", "models.lexicon"),
    worker_imports=lambda _: ["moodlake_ml.models.transformer"],
    runs_models=True,
    revision=4,
)
def annotate_news(context: StageContext) -> None:
    config, settings = context.config, context.config.annotate
    articles, mentions = context.read(ARTICLES), context.read(MENTIONS)
    replacing = {}
    if (due := changed_articles(context, ARTICLES, MENTIONS)) is not None:
        if (failed := failed_rows(context, ARTICLE_SIGNALS)) is not None:
            due = due.union(failed.select("article_id", "article_session"))
        sessions = sessions_of(due)
        articles = context.store.materialize(of_articles(articles, due, sessions))
        mentions = context.store.materialize(of_articles(mentions, due, sessions))
        replacing = {ARTICLE_SIGNALS: Keys(due.select("article_id")), MENTIONS: Keys()}
    all_texts = article_texts(articles, settings.max_characters)
    all_texts = all_texts.withColumn("entity", F.lit(None).cast("string"))
    # Most news names a country, so that alone does not send an article to the neural models.
    tracked = all_texts.join(mentions.where(F.col("kind") != "country"), "article_id", "left_semi")
    read, named = all_texts if settings.scope == "all" else tracked, targets(articles, mentions)
    texts = {
        "lexicons": all_texts,
        "reader": reader_requests(read, named),
        "entities": company_passages(named),
    }
    pools = ((texts.get(spec.task, read), [spec]) for spec in news_annotators(config))
    results = score_texts(context, *pools)
    article_task, company_task = sentiment_model(config).task, entities_model(config).task
    tables = {
        ARTICLE_SIGNALS: article_signals(results, article_task),
        MENTIONS: with_scores(mentions, results, article_task, company_task),
    }
    context.publish(tables, replacing)

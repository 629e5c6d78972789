"""Groups articles into stories, and finds the entities that they mention."""

from moodlake_jobs.models.news_models import gazetteer
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.markets.linking.ambiguous_names import ambiguous_names_digest
from moodlake_lakehouse.markets.linking.linker import Linker
from moodlake_lakehouse.markets.linking.mentions import find_mentions, with_novelty
from moodlake_lakehouse.markets.linking.stories import stories
from moodlake_lakehouse.markets.linking.story_updates import updated_stories
from moodlake_lakehouse.markets.sessions import of_articles, sessions_of
from moodlake_lakehouse.markets.universe import load_universe
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.storage.changes import Changes
from moodlake_lakehouse.tables import silver


@stage(
    "silver",
    reads=(ARTICLES,),
    writes=(silver.MENTIONS, silver.STORIES, silver.UNIVERSE),
    settings=("linking",),
    watches=lambda config: (
        load_universe(config.universe),
        gazetteer(config),
        ambiguous_names_digest(),
    ),
    check=lambda config, _: config.universe and load_universe(config.universe),
    revision=4,
)
def link(context: StageContext) -> None:
    config, store = context.config, context.store
    universe, articles = load_universe(config.universe), context.read(ARTICLES)
    linker = Linker(universe, gazetteer(config))
    if changes := context.changes(ARTICLES):
        _link_changed(context, changes[0], linker)
    else:
        grouped = store.prepare(silver.STORIES, stories(articles, config.linking.repeat_days))
        context.publish(
            {
                silver.MENTIONS: with_novelty(find_mentions(articles, linker), grouped),
                silver.STORIES: grouped,
                silver.UNIVERSE: store.frame(silver.UNIVERSE, universe.rows()),
            }
        )
    if not store.lake.query(silver.MENTIONS, "SELECT 1 FROM t WHERE kind = 'company' LIMIT 1"):
        context.note("no article names a tracked company. To track others: --set universe=FILE")


def _link_changed(context: StageContext, changes: Changes, linker: Linker) -> None:
    """Links the added articles. The others in their stories keep their mentions, counted anew."""
    store, repeat_days = context.store, context.config.linking.repeat_days
    articles, stored = context.read(ARTICLES), context.read(silver.STORIES)
    grouped = store.prepare(
        silver.STORIES, updated_stories(store, articles, stored, changes, repeat_days)
    )
    found = find_mentions(changes.added, linker)
    if store.count(grouped) > store.count(changes.added):
        others = grouped.join(changes.added, "article_id", "left_anti")
        kept = of_articles(context.read(silver.MENTIONS), others, sessions_of(others))
        found = found.union(kept.select(found.columns))
    tables = {silver.MENTIONS: with_novelty(found, grouped), silver.STORIES: grouped}
    context.publish(tables, scopes=dict.fromkeys(tables, changes.touched("article_id")))

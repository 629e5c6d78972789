"""Groups articles into stories, and finds the entities that they mention."""

from moodlake_jobs.models.news_models import gazetteer
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.markets.linking.ambiguous_names import ambiguous_names_digest
from moodlake_lakehouse.markets.linking.linker import Linker
from moodlake_lakehouse.markets.linking.mentions import link_articles
from moodlake_lakehouse.markets.linking.stories import stories
from moodlake_lakehouse.markets.universe import load_universe
from moodlake_lakehouse.sources.kinds.news import ARTICLES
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
    revision=3,
)
def link(context: StageContext) -> None:
    config, store = context.config, context.store
    universe, articles = load_universe(config.universe), context.read(ARTICLES)
    grouped = store.materialize(stories(articles, config.linking.repeat_days))
    context.publish(
        {
            silver.MENTIONS: link_articles(articles, grouped, Linker(universe, gazetteer(config))),
            silver.STORIES: grouped,
            silver.UNIVERSE: store.frame(silver.UNIVERSE, universe.rows()),
        }
    )
    if not store.lake.query(silver.MENTIONS, "SELECT 1 FROM t WHERE kind = 'company' LIMIT 1"):
        context.note("no article names a tracked company. To track others: --set universe=FILE")

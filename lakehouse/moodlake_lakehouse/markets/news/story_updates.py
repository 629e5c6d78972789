"""Regroups only the stories that new, changed or removed articles can affect."""

from pyspark.sql import DataFrame

from moodlake_lakehouse.markets.news.stories import body_hash, grouped, with_story_key
from moodlake_lakehouse.markets.sessions import of_articles, sessions_of
from moodlake_lakehouse.storage.changes import Changes
from moodlake_lakehouse.storage.store import Store


def updated_stories(
    store: Store, articles: DataFrame, stored: DataFrame, changes: Changes, repeat_days: int
) -> DataFrame:
    """Returns the rows of silver.stories for the added articles and all that they bear on.

    An article's story key depends on the articles with its body, and its story on those with its
    key.
    """
    before = stored.limit(0)
    if changes.removed is not None:
        before = store.materialize(stored.join(changes.removed, "article_id", "left_semi"))
        stored = stored.join(before, "article_id", "left_anti")

    bodies = changes.added.select(body_hash().alias("body_hash")).union(before.select("body_hash"))
    same_body = store.materialize(stored.join(bodies.dropna(), "body_hash", "left_semi"))
    rekeyed = changes.added
    if store.count(same_body):
        rekeyed = rekeyed.unionByName(of_articles(articles, same_body, sessions_of(same_body)))
        stored = stored.join(same_body, "article_id", "left_anti")
    keyed = store.materialize(with_story_key(rekeyed))

    keys = keyed.select("story_key").union(before.unionByName(same_body).select("story_key"))
    same_key = store.materialize(stored.join(keys, "story_key", "left_semi"))
    if store.count(same_key):
        others = of_articles(articles, same_key, sessions_of(same_key))
        known_keys = same_key.select("article_id", "story_key")
        others = with_story_key(others).drop("story_key").join(known_keys, "article_id", "inner")
        keyed = keyed.unionByName(others)
    return grouped(keyed, repeat_days)

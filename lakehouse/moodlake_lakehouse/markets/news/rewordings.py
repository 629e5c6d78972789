"""Groups reports that tell one story in different words, by the uncommon words that they share."""

import re
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

LEAD_CHARACTERS = 250  # of a body, which are compared along with its headline
STORY_DAYS = timedelta(days=5)  # after its first report, in which others may join a story
MIN_SIMILARITY = 0.12  # the mean cosine between a report and a story's earlier ones
MAX_CANDIDATES = 500  # of the latest reports, with which the next is compared
STEM_LETTERS = 5

_WORD = re.compile(r"[^\W_]{2,}")
_WIRE_WORDS = """say says said inc corp exclusive update source sources report reports company new
    monday tuesday wednesday thursday friday saturday sunday reuters according people familiar
    matter million billion percent"""


class Story(NamedTuple):
    """The positions of a story's first report, and of its first day's most typical one."""

    first: int
    typical: int


def find_stories(
    days: Sequence[date], texts: Sequence[str], ignored: Collection[str] = ()
) -> list[Story]:
    """Returns the story of each report. They must be in order of time.

    The words of `ignored`, such as a name that all the reports share, do not count.
    """
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer

    common = {*ENGLISH_STOP_WORDS, *_WIRE_WORDS.split(), *_WORD.findall(" ".join(ignored).lower())}
    stems = [
        [word[:STEM_LETTERS] for word in _WORD.findall(text.lower()) if word not in common]
        for text in texts
    ]
    if not any(stems):
        return [Story(position, position) for position in range(len(texts))]
    vectors = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(stems)
    firsts = np.arange(len(texts))
    dates = np.array(days, "datetime64[D]")
    for position in range(1, len(texts)):
        earlier = np.arange(max(0, position - MAX_CANDIDATES), position)
        earlier = earlier[dates[firsts[earlier]] >= days[position] - STORY_DAYS]
        if earlier.size:
            stories, members = np.unique(firsts[earlier], return_inverse=True)
            cosines = vectors[earlier] @ vectors[position].toarray()[0]
            means = np.bincount(members, cosines) / np.bincount(members)
            if means.max() >= MIN_SIMILARITY:
                firsts[position] = stories[means.argmax()]
    typical = {}
    for first in np.flatnonzero(np.bincount(firsts) > 2):
        reports = np.flatnonzero(firsts == first)
        centre = np.asarray(vectors[reports].sum(axis=0))[0]
        earliest = reports[dates[reports] == dates[first]]
        typical[first] = earliest[(vectors[earliest] @ centre).round(9).argmax()]
    return [Story(int(first), int(typical.get(first, first))) for first in firsts]


def stories_of_company(reports: "pd.DataFrame") -> "pd.DataFrame":
    """Returns one company's reports, each with its story's title and id."""
    rows = reports.sort_values(["session_date", "published_at", "article_id"], ignore_index=True)
    texts = rows["title"] + " " + rows["lead"].fillna("")
    names = set(rows["written_as"].dropna())
    stories = find_stories(rows["session_date"].tolist(), texts.tolist(), names)
    return rows[["ticker", "article_id"]].assign(
        story=rows["title"].to_numpy()[[story.typical for story in stories]],
        story_id=rows["article_id"].to_numpy()[[story.first for story in stories]],
    )

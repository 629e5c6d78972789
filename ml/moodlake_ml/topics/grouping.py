"""Groups the clauses that mean the same, by their vectors. Nothing is random."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from scipy.stats import hypergeom

from moodlake_ml.topics.assigning import nearest
from moodlake_ml.topics.vectors import Positions, Vectors, unit

VERDICT_DIRECTIONS = 12
# The cosine with the nearest verdict at which a clause is one, and at which a group is on average.
BARE_CLAUSE, BARE_GROUP = 0.75, 0.58
MAX_WARD_DISTANCE = 1.8  # it grows with a cluster's size, so a common topic is divided more finely
MIN_COSINE = 0.25  # of clauses, or of clusters, that have anything in common
MIN_COHERENCE = 0.48  # the mean cosine of a group's clauses, unless it had an outbreak
MIN_CLAUSES = 3  # in a cluster
SAME_COSINE = 0.85  # of two clusters that are one group wherever they occur
RELATED_COSINE = 0.25  # of two that are one group if they coincide
COINCIDING = (0.2, 0.6)  # the degrees between which the cosine needed falls from one to the other
# A cluster's excess on an occasion is its count beyond twice that expected, and half a clause.
USUAL_RATIO, USUAL_SPARE = 2, 0.5
IN_EXCESS = 0.25  # a cluster with less of its clauses in excess coincides less with any other
FEW_CLAUSES = 2  # keeps clusters of a few clauses from coinciding by chance

# An outbreak is a group's clauses on one occasion, if their share is far above that on the others.
OUTBREAK_CLAUSES, OUTBREAK_RATIO, OUTBREAK_P = 4, 4, 0.001
OUTBREAK_STEPS = 3


class Group(NamedTuple):
    members: Positions
    centres: Vectors  # one for each way of putting it
    outbreaks: list[str | None]  # for each centre, the occasion of the outbreak that it is of
    is_vague: bool  # whether it is only a verdict, or its clauses have too little in common


def verdict_phrases(names: Sequence[str]) -> list[str]:
    """Returns bare verdicts, some of which are on each of the `names`."""
    lines = Path(__file__).with_name("verdicts.txt").read_text("utf-8").splitlines()
    phrases = (line.replace("{}", name) for line in lines if line[0] != "#" for name in names)
    return list(dict.fromkeys(phrases))


def find_groups(vectors: Vectors, occasions: Sequence[str], verdicts: Vectors) -> list[Group]:
    """Returns the groups, the largest first. An occasion is where and when a clause was written."""
    bareness = (vectors @ verdicts.T).max(axis=1)
    if not len(kept := np.flatnonzero(bareness < BARE_CLAUSE)):
        return []
    vectors, written = vectors[kept], np.array(occasions, object)[kept]
    topics = _without_verdicts(vectors, verdicts)
    if not len(clusters := _cluster_centres(topics)):
        return []
    names, numbers = np.unique(written, return_inverse=True)

    def by_occasion(labels: Positions) -> Vectors:
        counts = _indicators(labels, len(clusters)) @ _indicators(numbers, len(names)).T
        return np.asarray(counts.toarray())

    chosen = nearest(vectors, clusters)
    owners = _join(clusters, by_occasion(chosen))
    labels = np.append(owners, -1)[chosen]

    # An outbreak gets a centre of its own, which at each step draws in more of its wordings.
    found = _outbreaks(by_occasion(labels))
    owners, outbreaks = (
        np.append(owners, found[:, 0]),
        [None] * len(clusters) + [*names[found[:, 1]]],
    )
    for _ in range(OUTBREAK_STEPS):
        own = (np.unique(topics[(labels == group) & (numbers == n)], axis=0) for group, n in found)
        centres = np.vstack([clusters, *(unit(each.sum(axis=0)) for each in own)])
        labels = np.append(owners, -1)[nearest(vectors, centres, written, outbreaks)]

    groups = []
    for label in np.unique(owners):
        if len(members := kept[labels == label]) >= MIN_CLAUSES:
            ways = np.flatnonzero(owners == label)
            own_outbreaks = [outbreaks[n] for n in ways]
            is_loose = _mean_cosine(topics[labels == label]) < MIN_COHERENCE
            is_bare = bareness[members].mean() >= BARE_GROUP
            is_vague = is_bare or (is_loose and not any(own_outbreaks))
            groups.append(Group(members, centres[ways], own_outbreaks, is_vague))
    return sorted(groups, key=lambda group: -len(group.members))


def _mean_cosine(vectors: Vectors) -> float:
    """Returns the mean over all pairs of two or more vectors of unit length."""
    count = len(vectors)
    return float(((vectors.sum(axis=0) ** 2).sum() - count) / (count * (count - 1)))


def _outbreaks(counts: Vectors) -> Positions:
    """Returns the group and the occasion of each outbreak, given groups by occasions."""
    of_group, on_occasion = np.broadcast_arrays(counts.sum(axis=1)[:, None], counts.sum(axis=0))
    elsewhere = (of_group - counts) / (counts.sum() - on_occasion).clip(min=1)
    is_high = counts >= np.maximum(OUTBREAK_CLAUSES, OUTBREAK_RATIO * elsewhere * on_occasion)
    chances = hypergeom.sf(
        counts[is_high] - 1, counts.sum(), of_group[is_high], on_occasion[is_high]
    )
    is_unlikely = chances <= OUTBREAK_P
    found: Positions = np.argwhere(is_high)[is_unlikely]
    return found


def _without_verdicts(vectors: Vectors, verdicts: Vectors) -> Vectors:
    """Leaves what each clause is about, or "awful bed" would lie near "awful coffee"."""
    directions = np.linalg.svd(verdicts, full_matrices=False)[2][:VERDICT_DIRECTIONS]
    return unit(vectors - vectors @ directions.T @ directions)


def _cluster_centres(vectors: Vectors) -> Vectors:
    """Clusters the distinct vectors by Ward's method. Repeats count toward MIN_CLAUSES."""
    distinct, places = np.unique(vectors, axis=0, return_inverse=True)
    labels = _ward_labels(distinct) if len(distinct) > 1 else np.zeros(1, np.intp)
    members = _indicators(labels[places.ravel()], labels.max() + 1)
    return unit((members @ vectors)[members.sum(axis=1) >= MIN_CLAUSES])


def _ward_labels(vectors: Vectors) -> Positions:
    cosines = squareform(vectors @ vectors.T, checks=False)
    tree = linkage(np.sqrt(2 - 2 * cosines.clip(max=1)), "ward")
    means, sizes = list(vectors), [1] * len(vectors)
    for step, (a, b) in enumerate(tree[:, :2].astype(int)):
        if means[a] @ means[b] < MIN_COSINE:  # Ward's method would join a few unrelated clauses
            tree[step, 2] = 2 * MAX_WARD_DISTANCE
        sizes.append(sizes[a] + sizes[b])
        means.append((sizes[a] * means[a] + sizes[b] * means[b]) / sizes[-1])
    labels: Positions = fcluster(tree, MAX_WARD_DISTANCE, "distance")
    return labels


def _join(centres: Vectors, counts: Vectors) -> Positions:
    """Returns each cluster's group. It joins those that are alike, or less alike but coincide.

    One fault is put in many ways, such as "no lift" and "we had to take the stairs", and they
    appear together. `counts` is clusters by occasions. The cosine of two groups is a mean over
    their clusters, or a large group would draw in ever more.
    """
    usual = counts.sum(axis=0) / max(1, counts.sum())
    means, excesses = centres.copy(), _excess(counts, usual)

    def margins(rows: int | slice) -> Vectors:
        needed = np.interp(excesses[rows] @ excesses.T, COINCIDING, (SAME_COSINE, RELATED_COSINE))
        return np.asarray(means[rows] @ means.T - needed)

    joined, margin = np.arange(len(centres)), margins(slice(None))
    np.fill_diagonal(margin, -1)
    while margin.max() >= 0:
        kept, gone = divmod(int(margin.argmax()), len(margin))
        joined[joined == gone] = kept
        sizes = counts[[kept, gone]].sum(axis=1) + 1
        means[kept], means[gone] = np.average(means[[kept, gone]], axis=0, weights=sizes), 0
        counts[kept] += counts[gone]
        excesses[kept] = _excess(counts[kept], usual)
        margin[kept] = margin[:, kept] = margins(kept)
        margin[gone] = margin[:, gone] = margin[kept, kept] = -1
    return joined


def _excess(counts: Vectors, usual: Vectors) -> Vectors:
    """Returns how unusual each occasion's count is. A row's length nears 1 with more evidence."""
    total = counts.sum(axis=-1, keepdims=True).clip(min=1)
    excess = (counts - USUAL_RATIO * total * usual - USUAL_SPARE).clip(min=0)
    weight = (excess.sum(axis=-1, keepdims=True) / (IN_EXCESS * total)).clip(max=1)
    surprise = excess / np.sqrt(total * usual + 1)
    length = np.sqrt((surprise**2).sum(axis=-1, keepdims=True) + FEW_CLAUSES)
    return np.asarray(weight * surprise / length)


def _indicators(labels: Positions, count: int) -> sparse.csr_array:
    """Returns labels by items, with a 1 where the item has the label. An item of -1 has none."""
    items = np.flatnonzero(labels >= 0)
    ones = np.ones(len(items), np.float32)
    return sparse.csr_array((ones, (labels[items], items)), (count, len(labels)))

"""Decides which rows a file's later version replaces. In doubt, both versions' rows stay."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Self

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.storage.frames import local_frame

MIN_UNMOVED_SHARE = 0.5  # of the old version's rows, for the new one to be an edit
MAX_EDITED_SHARE = 0.3  # of a text's characters, for the new one to be its correction
_COMPARED_CHARACTERS = 1000


@dataclass
class Versions:
    """How the loads of each file follow one another."""

    live: list[int]
    replaced: set[int] = field(default_factory=set)  # wholly
    # Each load that is not replaced, and the next version of its file.
    followed: list[tuple[Load, Load]] = field(default_factory=list)
    # Of those, the pairs whose settings leave open whether the second is an edit.
    undecided: list[tuple[Load, Load]] = field(default_factory=list)

    @classmethod
    def of(cls, loads: Sequence[Load], readings: Mapping[int, Reading]) -> Self:
        versions, pairs = cls([load.load_id for load in loads if not load.source_table]), []
        for of_file in _by_file(loads):
            for position, load in enumerate(of_file):
                versions.replaced.update(load.replaces or ())
                updates = readings[load.load_id].settings.get("updates")
                if updates == "replace":
                    versions.replaced.update(each.load_id for each in of_file[:position])
                if position:
                    pairs.append((of_file[position - 1], load, updates))
        for old, new, updates in pairs:
            if old.load_id not in versions.replaced:
                versions.followed.append((old, new))
                if updates is None:
                    versions.undecided.append((old, new))
        return versions

    def among(self, load_ids: Collection[int], loads: Sequence[Load]) -> "Versions":
        """Returns how to compare these loads alone. Rows of another that is superseded stay so."""

        def inside(pairs: Sequence[tuple[Load, Load]]) -> list[tuple[Load, Load]]:
            return [pair for pair in pairs if all(load.load_id in load_ids for load in pair)]

        others = {load.load_id for load in loads if load.superseded} - set(load_ids)
        live = [n for n in self.live if n in load_ids]
        replaced = self.replaced.intersection(load_ids) | others
        return Versions(live, replaced, inside(self.followed), inside(self.undecided))


def versions_of_same_files(loads: Sequence[Load], load_ids: Collection[int]) -> set[int]:
    """Returns every version of the files of `load_ids` that have more than one."""
    files = ({load.load_id for load in versions} for versions in _by_file(loads))
    return {n for each in files if len(each) > 1 and not each.isdisjoint(load_ids) for n in each}


def settled_versions(loads: Sequence[Load], changed: Collection[int]) -> set[int]:
    """Returns the superseded versions that need not be compared again when others have `changed`.

    The one after a version with rows of its own is needed, as it shows which of those it corrects.
    """
    settled = set()
    for versions in _by_file(loads):
        # A version that has just been withdrawn may be the one that held the others' records.
        if all(load.is_live or load.load_id not in changed for load in versions):
            live = [load for load in versions if load.is_live]
            for before, load in pairwise([*live[:1], *live]):
                if before.superseded and load.superseded and load.load_id not in changed:
                    settled.add(load.load_id)
    return settled


def _by_file(loads: Sequence[Load]) -> list[list[Load]]:
    """Returns each file's versions. The loads of a table are parts of it, and not versions."""
    by_file = defaultdict(list)
    for load in loads:
        if not load.source_table:
            by_file[load.source_file].append(load)
    return list(by_file.values())


def mark_versions(rows: DataFrame, key: Sequence[str], versions: Versions) -> DataFrame:
    """Adds `replaced_by`, `carried_over` and `carried_on`.

    The last two say whether an earlier, or a later, version of the file has the same record.
    """
    if not (versions.replaced or versions.followed):
        unrelated = dict.fromkeys(("carried_over", "carried_on"), F.lit(False))
        return rows.withColumns({"replaced_by": F.lit(None).cast("string"), **unrelated})
    live = F.when(F.col("load_id").isin(versions.live), F.col("load_id"))
    # A record that the old version has twice and the new one once is carried on only once.
    in_load = Window.partitionBy("file_path", "record_hash", "load_id").orderBy("row_number")
    rows = rows.withColumn("copy", F.row_number().over(in_load))
    same_record = Window.partitionBy("file_path", "record_hash", "copy")
    carried_on = F.coalesce(live < F.max(live).over(same_record), F.lit(False))
    is_replaced = F.col("load_id").isin(list(versions.replaced)) | carried_on
    rows = _with_corrected(rows, key, versions.undecided)
    return rows.withColumns(
        {
            "carried_over": F.coalesce(live > F.min(live).over(same_record), F.lit(False)),
            "carried_on": carried_on,
            "replaced_by": F.when(is_replaced, "newer_version").when(
                live <= F.col("corrected_up_to"), "correction"
            ),
        }
    )


def _with_corrected(
    rows: DataFrame, key: Sequence[str], pairs: Sequence[tuple[Load, Load]]
) -> DataFrame:
    """Adds `corrected_up_to`: the last version of the file to hold the row before its correction.

    A new version is an edit if half of the old one's rows are still in their places, counted from
    the top or from the bottom. In an edit, a row is corrected by the one now in its place, if the
    two have the same `slot` (such as the date) and nearly the same `wording`.
    """
    if not pairs:
        return rows.withColumn("corrected_up_to", F.lit(None).cast("int"))
    valid = F.col("reason").isNull()
    rows = rows.withColumn(
        "row_key", F.when(valid, F.to_json(F.struct(*key))).otherwise(F.col("record_hash"))
    )
    if "slot" not in rows.columns:
        rows = rows.withColumns(dict.fromkeys(("slot", "wording"), F.lit(None).cast("string")))
    alignments = [
        {"old": old.load_id, "new": new.load_id, "shift": shift, "records": old.records}
        for old, new in pairs
        for shift in {0, new.records - old.records}
    ]
    ddl = "old int, new int, shift bigint, records bigint"
    aligned = F.broadcast(local_frame(rows.sparkSession, alignments, ddl))
    wording = F.lower(F.left("wording", F.lit(_COMPARED_CHARACTERS))).alias("wording")
    facts = F.struct("row_key", valid.alias("valid"), "slot", wording)
    before = rows.select(
        F.col("load_id").alias("old"), "file_path", "row_number", facts.alias("was")
    ).join(aligned, "old", "inner")
    after = rows.select(
        F.col("load_id").alias("new"), F.col("row_number").alias("position"), facts.alias("now")
    )
    paired = before.withColumn("position", F.col("row_number") + F.col("shift")).join(
        after, ["new", "position"], "inner"
    )
    was, now = F.col("was"), F.col("now")
    same = was["row_key"] == now["row_key"]
    unmoved = F.count_if(same).over(Window.partitionBy("old", "shift")) / F.col("records")
    corrects = (was["slot"] == now["slot"]) & nearly_same(was["wording"], now["wording"])
    # A row that merely moved up corrects nothing.
    old_keys = rows.select(F.col("load_id").alias("held_by"), F.col("row_key").alias("held"))
    corrections = (
        paired.withColumn("unmoved", unmoved)
        .where((F.col("unmoved") >= MIN_UNMOVED_SHARE) & ~same & now["valid"])
        .where(~was["valid"] | corrects)
        .join(
            old_keys, (F.col("old") == F.col("held_by")) & (now["row_key"] == F.col("held")), "anti"
        )
        .groupBy("file_path", was["row_key"].alias("row_key"))
        .agg(F.max("old").alias("corrected_up_to"))
    )
    return rows.join(corrections, ["file_path", "row_key"], "left")


def nearly_same(old: Column, new: Column) -> Column:
    """Whether `new` is `old`, or `old` with a typo mended or some words added or removed."""
    words = [F.regexp_extract_all(text, F.lit(r"(\p{L}{2,})")) for text in (old, new)]
    letters = [F.array_sort(F.split(text, "")) for text in (old, new)]
    fewest = F.least(*(F.size(F.array_distinct(each)) for each in words))
    typo = F.levenshtein(old, new) <= MAX_EDITED_SHARE * F.greatest(F.length(old), F.length(new))
    contained = (F.size(F.array_intersect(*words)) == fewest) & (fewest >= 3)
    # Feeds fill figures into templates: "Dow gains 80 points" does not correct "Dow gains 20".
    other_words = words[0] != words[1]
    return (old == new) | (other_words & (typo | contained | (letters[0] == letters[1])))

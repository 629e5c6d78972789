"""The steps of training. Each reads staged reviews, and may run in a process of its own."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import pandas as pd
import pyarrow as pa
from upath import UPath

from moodlake_ml.fcm import baselines, subjects
from moodlake_ml.fcm.evaluation import FittedMap, Result, Topology, fit_map, result_table
from moodlake_ml.fcm.reviews import Reviews
from moodlake_ml.files.parquet import read_arrow, read_folder, write_file

_SCORES = pa.schema(
    {
        "subject": pa.string(),
        "reviews": pa.int64(),
        **dict.fromkeys(("predicted_satisfaction", "mean_stars", "official_rating"), pa.float64()),
        "activations": pa.map_(pa.string(), pa.float64()),
    }
)
_PRIORITIES = pa.schema(
    {
        **dict.fromkeys(("subject", "driver"), pa.string()),
        **dict.fromkeys(("rank", "complaints"), pa.int64()),
        **dict.fromkeys(("gain", "gain_low", "gain_high", "chance_first"), pa.float64()),
    }
)


@dataclass(frozen=True)
class Segment:
    """The staged reviews that one map is fitted on. Their `draw` is a hash spread over [0, 1)."""

    name: str
    folder: UPath
    count: int
    is_sample: bool = False

    def read(self, low: float = 0, high: float = 1) -> pd.DataFrame:
        return read_folder(self.folder, [("draw", ">=", low), ("draw", "<", high)])


def fit(segment: Segment, topology: Topology) -> FittedMap:
    return fit_map(Reviews.of(segment.read()), topology)


def compare(segment: Segment, baseline: str) -> list[Result]:
    is_slow = segment.is_sample and baseline not in baselines.QUICK
    share = min(baselines.SLOW_SHARE if is_slow else 1, baselines.MAX_REVIEWS / segment.count)
    sample = segment.read(high=share)
    return baselines.baseline_results(Reviews.of(sample), baseline)


def assess(group: UPath, fitted: FittedMap, target: UPath, number: int) -> None:
    """Writes the scores and priorities of the subjects in the folder `group`."""
    scores, priorities = subjects.assess(read_arrow(group), fitted)
    for name, rows, schema in (
        ("subject_scores", scores, _SCORES),
        ("subject_priorities", priorities, _PRIORITIES),
    ):
        table = pa.Table.from_pandas(pd.DataFrame(rows, columns=schema.names), schema)
        write_file(target / name / f"{number}.parquet", table)


def validate(target: UPath) -> list[Result]:
    """Compares the scores that `assess` wrote with the subjects' ratings."""
    scores = read_arrow(target / "subject_scores", columns=subjects.VALIDATED)
    return list(subjects.validation(scores.to_pandas()))


def write_maps(
    target: UPath, maps: Mapping[str, FittedMap], more: Iterable[tuple[str, list[Result]]]
) -> None:
    """Writes the maps' tables. `more` has further results, each with its segment's name."""
    results = {name: list(fitted.results) for name, fitted in maps.items()}
    for name, rows in more:
        results[name] += rows
    by_segment = {
        "fcm_weights": {name: fitted.weights for name, fitted in maps.items()},
        "fcm_concepts": {name: fitted.concepts for name, fitted in maps.items()},
        "fcm_evaluation": {name: result_table(rows) for name, rows in results.items()},
    }
    for name, tables in by_segment.items():
        table = pd.concat(tables, names=["segment"]).reset_index("segment")
        write_file(target / name / "0.parquet", pa.Table.from_pandas(table, preserve_index=False))

"""The forecast settings, and the recipes that follow from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from moodlake_ml.forecast.catalog import FROM_SETTINGS, MODELS
from moodlake_ml.forecast.contract import Recipe, Source


@dataclass(frozen=True)
class Plan:
    features: Sequence[str]
    candidates: Sequence[str]  # the features to rank and select from
    horizons: Sequence[int]
    folds: int
    seeds: int
    seed: int
    max_epochs: int
    best_features: int
    sources: Mapping[str, Source] = field(default_factory=dict)

    def recipes(self, name: str) -> list[Recipe]:
        """Returns a recipe for each of the model's feature sets."""
        model = MODELS[name]
        variants = [
            tuple(self.features) if each == FROM_SETTINGS else each for each in model.variants
        ]
        return [
            Recipe(
                name,
                tuple(self.candidates) if model.selects else features,
                (max(self.horizons),) if model.longest_only else tuple(self.horizons),
                self.max_epochs,
                self.seed,
                best=self.best_features if model.selects else 0,
                source=self.sources.get(name, Source()),
            )
            for features in dict.fromkeys(variants)
        ]

    def seeds_of(self, name: str) -> range:
        return range(self.seed, self.seed + (self.seeds if MODELS[name].seeded else 1))

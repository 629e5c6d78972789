"""The forecasters by name. Importing this loads none of them."""

from dataclasses import dataclass

WALK_FORWARD, PAPER, LIVE = "walk-forward", "paper", "live"
BASELINE = "last_value"
MIN_SESSIONS = 150

PRICE: tuple[str, ...] = ()
FROM_SETTINGS = ("forecast.features",)  # a placeholder for that setting's features
VOLUME = ("article_count",)
GRAPHS = ("neighbour_sentiment", "event_exposure")  # to which Fin-ALICE credits its forecasts
NEWS_TEXT = ("headlines", "events", "emotion_magnitude")


@dataclass(frozen=True)
class Model:
    class_path: str  # "module:class" in forecasters/, which takes a Recipe
    variants: tuple[tuple[str, ...], ...] = (PRICE,)  # feature sets; the first is used live
    seeded: bool = False  # fitted once per seed
    selects: bool = False  # picks its features in each fit
    zero_shot: bool = False
    heavy: bool = False  # takes a GPU if there is one
    longest_only: bool = False  # forecasts only the longest horizon
    without_news: str | None = None  # the model to compare it with, if not itself


MODELS = {
    BASELINE: Model("baselines:LastValue"),
    "drift": Model("baselines:Drift"),
    "ridge": Model("baselines:Ridge", (FROM_SETTINGS, PRICE, VOLUME, GRAPHS)),
    "tcn": Model("networks:TcnForecaster", (FROM_SETTINGS, PRICE, VOLUME, GRAPHS), seeded=True),
    "tcn_kbest": Model("networks:TcnForecaster", seeded=True, selects=True, without_news="tcn"),
    "finbert_lstm": Model("networks:LstmForecaster", (("finance_sentiment",), PRICE), seeded=True),
    "time_llm": Model("time_llm:TimeLlmForecaster", heavy=True),
    "lag_llama": Model("lag_llama:LagLlama", zero_shot=True, heavy=True),
    "chronos2": Model("chronos2:Chronos", (FROM_SETTINGS, PRICE), zero_shot=True, heavy=True),
    "fingpt": Model(
        "fingpt:FinGpt", (NEWS_TEXT, PRICE), zero_shot=True, heavy=True, longest_only=True
    ),
}

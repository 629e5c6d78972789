"""What `run --dry-run` prints."""

from collections.abc import Sequence

from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.reviews.aspects.extractors import prices
from moodlake_jobs.settings import Config
from moodlake_ml.aspects.llm.estimate import Usage

_UNCHANGED = "This was a dry run: no request was sent, and the lake is unchanged."


def estimate_summary(usages: Sequence[Usage], config: Config) -> str:
    if not usages:
        return sections("No LLM would read a review: 0 calls, 0 tokens, no cost.", _UNCHANGED)
    total, limit = Usage(*map(sum, zip(*usages, strict=True))), config.llm.max_cost
    cost = prices(config).of(total.input_tokens, total.output_tokens)
    headers = ["Reviews to score", "Calls", "Input tokens", "Output tokens"]
    price = (
        f"The cost would be about {cost:,.{2 if cost >= 1 else 4}f}."
        if config.llm.input_price or config.llm.output_price
        else "For the cost, set llm.input_price and llm.output_price, each for a million tokens."
    )
    stop = f" llm.max_cost would stop the run at {limit:g}." if limit and cost > limit else ""
    return sections(
        as_table(headers, [total], counts=True),
        price + stop,
        "Tokens are estimated from the texts' lengths, without retries or a model's reasoning.",
        _UNCHANGED,
    )

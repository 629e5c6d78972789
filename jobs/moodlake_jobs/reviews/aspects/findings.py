"""Why some reviews give no advice, and what an LLM would cost to read them."""

from collections.abc import Iterator, Sequence

from moodlake_jobs.present.blocks import Block, Finding, Grid
from moodlake_jobs.reviews.aspects.coverage import reasons_for_no_advice
from moodlake_jobs.reviews.aspects.extractors import prices
from moodlake_jobs.settings import Config
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects.llm.cost import Usage


def poor_fits(lake: Lake) -> Iterator[Finding]:
    for whole, reason in reasons_for_no_advice(lake).items():
        yield no_advice(whole, reason)


def no_advice(whole: str, reason: str) -> Finding:
    return Finding(
        f"No advice{whole.removeprefix(ALL)}",
        "The costs of complaints, the scorecards and the cognitive map are left out.",
        [reason],
        reason,
        summary=[reason],
        warning=True,
    )


def cost_estimate(usages: Sequence[Usage], config: Config) -> Iterator[Block]:
    """Yields what `run --dry-run` prints."""
    if usages:
        total = Usage(*map(sum, zip(*usages, strict=True)))
        yield Grid(["Reviews to score", "Calls", "Input tokens", "Output tokens"], [total])
        yield _price(total, config)
        yield "Tokens are estimated from text lengths, without retries or a model's reasoning."
    else:
        yield "No LLM would read a review: 0 calls, 0 tokens, no cost."
    yield "This was a dry run: no request was sent, and the lake is unchanged."


def _price(total: Usage, config: Config) -> str:
    if not (config.llm.input_price or config.llm.output_price):
        return "For the cost, set llm.input_price and llm.output_price, each for a million tokens."
    cost, limit = prices(config).of(total.input_tokens, total.output_tokens), config.llm.max_cost
    decimals = 2 if cost >= 1 else 4
    stop = f" llm.max_cost would stop the run at {limit:g}." if limit and cost > limit else ""
    return f"The cost would be about {cost:,.{decimals}f}.{stop}"

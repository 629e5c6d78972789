"""The company graphs' and the supply chain's part of a run's summary."""

import textwrap

from moodlake_jobs.present.output import as_table
from moodlake_lakehouse.markets.graphs.tables import CO_MOVEMENT_RATES, COOCCURRENCE_EDGES
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS, EVENTS
from moodlake_lakehouse.storage.lake import Lake


def closest_pairs(lake: Lake) -> str:
    edges = lake.query(
        COOCCURRENCE_EDGES,
        "SELECT month, ticker_1, ticker_2, weight, lift FROM t ORDER BY 4 DESC, 5 DESC, 1 LIMIT 3",
    )
    rows = [(*list(edge.values())[:4], f"{edge['lift']:.1f}") for edge in edges]
    table = as_table(["From", "Company", "With", "Times", "Over chance"], rows)
    return f"Companies most often in the news with the same emotion\n{table}" if rows else ""


def co_movement_verdict(lake: Lake) -> str:
    """Returns a sentence on how often the pairs moved together, beside the control."""
    totals = lake.query(
        CO_MOVEMENT_RATES,
        "SELECT sum(events) AS events, sum(together) AS together, sum(control_events) AS others, "
        "sum(control_events * control_rate) AS others_together FROM t HAVING sum(events) > 0",
    )
    if not totals:
        return ""
    events, together, others, others_together = totals[0].values()
    control = (
        f"other pairs did on {others_together / others:.0%}"
        if others
        else "no other pair had a large move"
    )
    return (
        f"The pairs moved together on {together:,} of {events:,} pair-days with a large move "
        f"({together / events:.0%}); {control}. That describes the past, and is no forecast."
    )


def largest_events(lake: Lake) -> str:
    largest = lake.query(
        EVENTS,
        "SELECT session_date, issue, country, commodity, articles, emotion_magnitude FROM t "
        "ORDER BY articles DESC, event_id LIMIT 3",
    )
    if not largest:
        return ""
    headers = ["From", "Issue", "Country", "Commodity", "Articles", "Fearful"]
    table = as_table(headers, [list(event.values()) for event in largest], counts=True)
    waits = textwrap.fill(wait_verdict(lake), 100)
    return f"The supply-chain events with the most news\n{table}\n{waits}".rstrip()


def wait_verdict(lake: Lake) -> str:
    """Returns a sentence on the mean wait for a price drop, after an event and in general.

    The end of a ticker's prices cuts waits short, so its events from the first such wait on are
    left out.
    """
    cut_short = "censored AND horizon < (SELECT max(horizon) FROM t)"
    ends = f"SELECT ticker, min(session_date) AS since FROM t WHERE {cut_short} GROUP BY 1"
    waits = lake.query(
        EVENT_IMPACTS,
        "SELECT avg(horizon) AS after, avg(base_horizon) AS usual "
        f"FROM t LEFT JOIN ({ends}) AS ends USING (ticker) WHERE base_horizon IS NOT NULL "
        "AND (since IS NULL OR session_date < since) HAVING count(*) > 0",
    )
    return "".join(
        f"A company that an event reaches waits {row['after']:.1f} sessions for a drop, on "
        f"average; from any session it waits {row['usual']:.1f}. That does not show that events "
        "foretell drops: one fall of the whole market can make such a gap."
        for row in waits
    )

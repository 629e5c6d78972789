"""Which companies a disruption reaches, in which direction, and with what weight."""

from collections.abc import Collection
from typing import Any

from graphframes import GraphFrame
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.reference_files import Gazetteer, load_industries
from moodlake_lakehouse.markets.universe import Universe

EXPOSURES_DDL = "company string, commodity string, country string, exposure double"
FED_EXPOSURE = -0.5  # of a sector that a commodities file says the commodity feeds
NAMED_SHARE = 0.1  # the least share of a commodity that the news itself calls disrupted
MIN_EXPOSURE = 0.01  # the lightest path that is listed
MIN_WEIGHT = 0.02  # of an event's path, where the news names no commodity


def declared_exposures(universe: Universe, gazetteer: Gazetteer) -> list[dict[str, Any]]:
    """Returns each company's exposures: its own, over its industry's or else its sector's."""
    industries, rows = load_industries(), []
    kinds = {"country": gazetteer.country_spellings(), "commodity": gazetteer.commodity_spellings()}
    known = {s: (kind, name) for kind, names in kinds.items() for s, name in names.items()}
    for sector in universe.sectors:
        of_sector = industries.get(sector.name.lower(), {})
        fed = {
            name: FED_EXPOSURE
            for name, commodity in gazetteer.commodities.items()
            if sector.name.lower() in map(str.lower, commodity.sectors)
        }
        for company in sector.companies:
            of_industry = industries.get((company.industry or "").lower(), of_sector)
            given = [*fed.items(), *of_industry.items(), *company.exposures.items()]
            if unknown := [name for name, _ in given if name.lower() not in known]:
                raise InputError(
                    f"The universe gives {company.ticker} an exposure to {unknown[0]}, which is no "
                    "known commodity or country. Add it in supply_chain.commodities."
                )
            exposures = {known[name.lower()]: exposure for name, exposure in given}
            rows += [
                {"company": company.ticker, kind: name, "exposure": exposure}
                for (kind, name), exposure in exposures.items()
                if exposure
            ]
    return rows


def unknown_industries(universe: Universe) -> list[str]:
    known = load_industries()
    given = {company.industry for company in universe.companies}
    return sorted(industry for industry in given if industry and industry.lower() not in known)


def company_exposures(graph: GraphFrame, universe: DataFrame) -> DataFrame:
    """Returns the heaviest path from each country and each commodity to each company."""
    direct = (
        graph.find("(source)-[affects]->(company)")
        .where("affects.relation = 'affects'")
        .selectExpr(
            "source.kind",
            "source.name",
            "company.name AS ticker",
            "if(source.kind = 'commodity', source.name, NULL) AS commodity",
            "affects.weight AS exposure",
        )
    )
    through_exports = (
        graph.find("(country)-[supplies]->(commodity); (commodity)-[affects]->(company)")
        .where("supplies.relation = 'supplies' AND affects.relation = 'affects'")
        .selectExpr(
            "country.kind",
            "country.name",
            "company.name AS ticker",
            "commodity.name AS commodity",
            "supplies.weight * affects.weight AS exposure",
        )
    )
    is_listed = F.lower("industry").isin(list(load_industries()))
    industries = universe.where("kind = 'company'").select(
        "ticker", F.when(is_listed, F.col("industry")).otherwise(F.col("sector")).alias("industry")
    )
    country = F.when(F.col("kind") == "country", F.col("name"))
    industry = F.when(F.col("commodity").isNotNull(), F.col("industry"))
    paths = (
        direct.union(through_exports)
        .join(F.broadcast(industries), "ticker", "inner")
        .select(
            *("kind", "name", "ticker", "commodity"),
            F.concat_ws(" > ", country, "commodity", industry, "ticker").alias("path"),
            F.when(F.col("exposure") > 0, "up").otherwise("down").alias("direction"),
            F.round(F.abs("exposure"), 4).alias("weight"),
        )
    )
    return _heaviest(paths.where(F.col("weight") >= MIN_EXPOSURE), "kind", "name")


def reach(
    events: DataFrame, exposures: DataFrame, supply: DataFrame, cutting_demand: Collection[str]
) -> DataFrame:
    """Returns each event's heaviest path to each company, from its first session's news alone.

    Nobody is expected to gain from the issues in `cutting_demand`.
    """
    of_commodities = exposures.where("kind = 'commodity'").drop("kind", "name")
    of_countries = exposures.where("kind = 'country'").withColumnRenamed("name", "country")
    named = (
        events.select(
            "event_id", "issue", "country", F.explode("first_commodities").alias("commodity")
        )
        .join(supply, ["country", "commodity"], "left")
        .join(of_commodities, "commodity", "inner")
        .withColumn("weight", F.col("weight") * F.greatest("share", F.lit(NAMED_SHARE)))
        .withColumn("path", F.concat_ws(" > ", "country", "path"))
        .withColumn("named", F.lit(True))
    )
    # A company that depends on the country itself loses, even if it sells the commodity.
    on_country = of_countries.where("commodity IS NULL")
    on_site = named.select("event_id", "issue", "country", "ticker", "named").join(
        on_country, ["country", "ticker"], "inner"
    )
    # With no commodity named, the event is taken to hit one of the country's exports at random.
    exports = supply.groupBy("country").agg(F.count("*").alias("exports"))
    chance = F.when(F.col("commodity").isNull(), 1).otherwise(1 / F.col("exports"))
    unnamed = (
        events.where(F.size("first_commodities") == 0)
        .select("event_id", "issue", "country")
        .join(exports, "country", "left")
        .join(of_countries, "country", "inner")
        .withColumn("weight", F.col("weight") * chance)
        .where(F.col("weight") >= MIN_WEIGHT)
        .withColumn("named", F.lit(False))
    )
    columns = ("event_id", "issue", "ticker", "commodity", "path", "direction", "weight", "named")
    paths = named.select(*columns).union(on_site.select(*columns)).union(unnamed.select(*columns))
    is_expected = (F.col("direction") == "down") | ~F.col("issue").isin(list(cutting_demand))
    rounded = paths.where(is_expected).withColumn("weight", F.round("weight", 4))
    return _heaviest(rounded.drop("issue"), "event_id")


def _heaviest(paths: DataFrame, *origin: str) -> DataFrame:
    best_first = Window.partitionBy(*origin, "ticker").orderBy(F.desc("weight"), "path")
    return paths.withColumn("rank", F.row_number().over(best_first)).where("rank = 1").drop("rank")

"""Which countries supply each commodity: from the trade files, or else the reference file."""

from collections.abc import Mapping

from pyspark.sql import DataFrame, SparkSession, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.gazetteer import Gazetteer
from moodlake_lakehouse.storage.frames import local_frame


def recognised(trade: DataFrame, gazetteer: Gazetteer) -> DataFrame:
    """Returns a row for each commodity of each trade record. Unknown names become null."""

    def spellings(name: str, known: Mapping[str, str]) -> DataFrame:
        rows = ({f"{name}_key": spelling, name: canonical} for spelling, canonical in known.items())
        return F.broadcast(
            local_frame(trade.sparkSession, rows, f"{name}_key string, {name} string")
        )

    countries = gazetteer.country_spellings()
    return (
        trade.withColumns({"by_name_key": F.lower("country"), "by_code_key": F.lower("code")})
        .withColumn("commodity_key", F.explode("commodities"))
        .join(spellings("by_name", countries), "by_name_key", "left")
        .join(spellings("by_code", countries), "by_code_key", "left")
        .join(spellings("commodity", gazetteer.commodity_spellings()), "commodity_key", "left")
        .select(
            F.coalesce("by_code", "by_name").alias("country"),
            *("commodity", "year", "value", "source_file"),
        )
    )


def exporters(trade: DataFrame, gazetteer: Gazetteer, min_share: float) -> DataFrame:
    """Returns each commodity's exporters, with their shares in the latest year that has values.

    An exporter with no value has a null share. A commodity that is in no trade file gets the
    gazetteer's exporters.
    """
    known = trade.dropna(subset=["country", "commodity"])
    commodity, year = Window.partitionBy("commodity"), F.coalesce("year", F.lit(0))
    latest = F.max(F.when(F.col("value").isNotNull(), year)).over(commodity)
    shares = (
        known.withColumn("latest", latest)
        .where(F.col("value").isNull() | (year == F.col("latest")))
        .groupBy("country", "commodity")
        .agg(F.sum("value").alias("value"))
        .withColumn("share", F.try_divide("value", F.sum("value").over(commodity)))
    )
    large = shares.where(F.col("value").isNull() | (F.col("share") >= min_share))
    listed = _listed(trade.sparkSession, gazetteer).join(known, "commodity", "left_anti")
    return large.drop("value").unionByName(listed)


def _listed(spark: SparkSession, gazetteer: Gazetteer) -> DataFrame:
    countries = gazetteer.country_spellings()
    rows = [
        {"country": countries.get(country.lower(), country), "commodity": name}
        for name, commodity in gazetteer.commodities.items()
        for country in commodity.exporters
    ]
    return local_frame(spark, rows, "country string, commodity string, share double").distinct()

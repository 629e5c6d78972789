"""Overrides a model's aspect scores with people's labels."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

MODEL = "correction"
DDL = "review_id string, aspect string, corrected double"  # -1, 0, 1, or null for no mention

_KEY = ["review_id", "aspect"]


def corrected(aspects: DataFrame, corrections: DataFrame, neutral_band: float) -> DataFrame:
    """Returns the rows of silver.review_aspects. A score that agrees with its label is kept."""
    labelled = F.broadcast(corrections.withColumn("labelled", F.lit(True)))
    joined = aspects.join(labelled, _KEY, "left")
    agrees = F.col("corrected") == F.sign("score") * (F.abs("score") > neutral_band).cast("int")
    added = corrections.dropna().join(joined.where(agrees), _KEY, "left_anti")
    columns = [*_KEY, "score", "model", "evidence"]
    return (
        joined.where(F.col("labelled").isNull() | agrees)
        .select(*columns)
        .unionByName(
            added.select(*_KEY, F.col("corrected").alias("score"), F.lit(MODEL).alias("model")),
            allowMissingColumns=True,
        )
    )

"""Trade records to who exports what."""

import re

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.bronze.ledger import Load
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.silver.batch import Batch, raw
from moodlake_lakehouse.silver.cells import identity, number, one_line, present
from moodlake_lakehouse.silver.conventions import attach_decimal_comma

_YEAR = r"(?<!\d)((?:19|20)\d\d)(?:[01]\d)?(?!\d)"
_FILLER = frozenset(
    "a by click copy countries country data export exporters exports of select to top trade".split()
)


def commodity_from_file(name: str) -> str:
    """crude petroleum from Exporters-of-Crude-Petroleum-2020.xlsx."""
    words = re.findall(r"[^\W\d_]+", name.lower().partition(".")[0])
    return " ".join(word for word in words if word not in _FILLER)


def parse_trade(batch: Batch, decimal: str | None) -> DataFrame:
    def commodity(load: Load) -> str | None:
        if "commodity" in batch.columns[load.load_id]:
            return None
        if not (name := commodity_from_file(load.name)):
            raise InputError(
                "no column for commodity. Name it with --set sources.trade.columns.commodity="
                "COLUMN, or put the commodity in the file's name, as in copper_exporters.csv"
            )
        batch.notes.append(
            f"{load.name}: took {name} for the commodity. To choose, add a commodity column."
        )
        return name

    batch.attach("file_commodity", "string", commodity)
    batch.attach("file_year", "string", lambda load: "".join(re.findall(_YEAR, load.name)[-1:]))
    attach_decimal_comma(batch, raw("value"), decimal)
    listed = one_line(F.lower(F.coalesce(present(raw("commodity")), "file_commodity")))
    items = F.split(F.regexp_replace(listed, r"\([^)]*\)|[\d.]+ ?%", ""), "[,;]")
    rows = batch.rows.withColumns(
        {
            "country": one_line(F.coalesce(present(raw("country")), present(raw("code")))),
            "code": F.upper(present(raw("code"))),
            "commodities": F.array_remove(F.transform(items, lambda item: F.trim(item)), ""),
            "year": F.regexp_extract(F.coalesce(raw("year"), "file_year"), _YEAR, 1).try_cast(
                "int"
            ),
            "flow": F.lower(present(raw("flow"))),
            "valued": F.map_contains_key("fields", "value"),
            "number_text": present(raw("value")),
            "value": number(raw("value"), F.col("decimal_comma")),
            # An edited file replaces its old version over the dates that it covers.
            "moment": F.struct(F.make_date("year", F.lit(1), F.lit(1)).alias("day")),
        }
    )
    parts = (
        F.lower("country"),
        F.col("commodities"),
        F.coalesce(raw("year"), "file_year"),
        raw("partner"),
    )
    return rows.withColumn("trade_id", identity(*parts))

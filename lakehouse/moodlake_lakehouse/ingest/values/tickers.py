"""Tickers: one in a file of prices, or the list that a news feed gives for an article."""

import re

from pyspark.sql import Column
from pyspark.sql import functions as F

# In a JSON array of objects, as news APIs list the companies that an article is about.
TICKER_IN_JSON = r'(?i)"(?:ticker|symbol|code)" ?: ?"([^"]+)"'
_NAME_IN_JSON = r'(?i)"name" ?: ?"([^"]+)"'  # where the objects have none of those keys
_TICKER_IN_LIST = r"(\w[\w.:/-]*)"
_SPACED_COLON = r"\s*:\s*"  # as in NYSE: V
_US_SUFFIX = r"\.US$"


def parse_ticker(text: str) -> str:
    """Returns AAPL for aapl.us."""
    return re.sub(_US_SUFFIX, "", text.upper())


def ticker(text: Column) -> Column:
    """The Spark version of `parse_ticker`."""
    return F.regexp_replace(F.upper(text), _US_SUFFIX, "")


def parse_tickers(line: str) -> list[str]:
    """Returns the tickers in a JSON array of objects, or in a list with any separator."""
    line = line.upper()
    in_json = re.findall(TICKER_IN_JSON, line) or re.findall(_NAME_IN_JSON, line)
    return in_json or re.findall(_TICKER_IN_LIST, re.sub(_SPACED_COLON, ":", line), re.ASCII)


def tickers(line: Column) -> Column:
    """The Spark version of `parse_tickers`."""
    line = F.upper(line)
    found = F.regexp_extract_all(F.regexp_replace(line, _SPACED_COLON, ":"), F.lit(_TICKER_IN_LIST))
    for pattern in (_NAME_IN_JSON, TICKER_IN_JSON):
        in_json = F.regexp_extract_all(line, F.lit(pattern))
        found = F.when(line.rlike(pattern), in_json).otherwise(found)
    return found

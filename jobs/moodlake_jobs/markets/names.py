"""Gives tickers their companies' names."""

from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import rows_with


class CompanyNames:
    def __init__(self, lake: Lake) -> None:
        companies = rows_with(lake, UNIVERSE, "kind", "company")
        self._names = {row["entity"]: row["name"] for row in companies}

    def of(self, ticker: str) -> str:
        """Returns "Boeing", or the ticker of a company that the lake does not track."""
        return self._names.get(ticker) or ticker

    def with_ticker(self, ticker: str) -> str:
        """Returns "Boeing (BA)"."""
        return ticker if self.of(ticker) == ticker else f"{self.of(ticker)} ({ticker})"

    def pair(self, first: str, second: str) -> str:
        return f"{self.with_ticker(first)} – {self.with_ticker(second)}"

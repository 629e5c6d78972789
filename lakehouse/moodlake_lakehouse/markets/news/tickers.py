"""Finds companies by ticker: $AAPL, (NYSE: V), <JNJ.N>, or a feed's own column."""

import re
from collections.abc import Iterable

from moodlake_lakehouse.markets.universe import Universe

_SYMBOL = r"[A-Z0-9]{1,6}(?:[a-b]|[./-][A-Z]{1,2}\b)?"
_EXCHANGE = r"(?i:NYSE|NASDAQ|AMEX|CBOE|BATS|OTC|XNYS|XNAS)(?: ?[A-Za-z]{2,8})?"
_US_SUFFIX = r"\.(?:N|O|OQ|K|P)"  # Reuters' codes for the US exchanges
_IN_TEXT = re.compile(
    rf"(?<!\w)\$(?!\d)({_SYMBOL})\b"
    rf"|\b{_EXCHANGE} ?: ?({_SYMBOL})\b"
    rf"|[<(\[] ?([A-Z0-9]{{1,6}}[a-b]?\.[A-Z]{{1,2}}) ?[>)\]]"
    rf"|\b([A-Z]{{2,6}}[a-b]?{_US_SUFFIX})\b"
)


def _normalize(symbol: str) -> str:
    """Returns BRK-B for BRK.B, BRK/B and BRKb."""
    return re.sub(r"[./]|(?<=[A-Z]{2})(?=[a-b]$)", "-", symbol).upper()


class Tickers:
    def __init__(self, universe: Universe) -> None:
        companies = universe.companies
        self._known = {_normalize(other): c.ticker for c in companies for other in c.other_tickers}
        self._known |= {_normalize(company.ticker): company.ticker for company in companies}

    def company(self, symbol: str) -> str | None:
        """Returns the universe's ticker for a symbol, or None if it is not tracked."""
        bare = re.sub(rf"^\$|^{_EXCHANGE}:|(?:{_US_SUFFIX}|\.US)$", "", symbol)
        return self._known.get(_normalize(symbol)) or self._known.get(_normalize(bare))

    def listed(self, symbols: Iterable[str]) -> set[str]:
        return set(filter(None, map(self.company, symbols)))

    def in_text(self, text: str) -> dict[str, tuple[int, int]]:
        """Returns where each company's symbol first stands."""
        spans = (found.span(found.lastindex or 0) for found in _IN_TEXT.finditer(text))
        tickers = [(self.company(text[start:end]), (start, end)) for start, end in spans]
        return {ticker: span for ticker, span in reversed(tickers) if ticker}

"""Yahoo Finance and FRED, as a local stand-in that replies in their forms."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pandas as pd
import pytest
import requests
from upath import UPath
from yfinance.data import YfData

from moodlake_jobs.markets.pull import pull as pull_series
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.markets.sources.macro import MACRO
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake

KEY = "a-secret-key"
OPENS = [int(pd.Timestamp(f"2021-03-0{day} 14:30Z").timestamp()) for day in (1, 2, 3)]


def history(closes, adjusted, dividends=()):
    """`dividends` are (the session's position, the amount)."""
    opens = OPENS[: len(closes)]
    quote = dict.fromkeys(("open", "high", "low", "close"), closes) | {"volume": [9] * len(closes)}
    paid = {str(opens[n]): {"amount": amount, "date": opens[n]} for n, amount in dividends}
    indicators = {"quote": [quote], "adjclose": [{"adjclose": adjusted}]}
    return {"timestamp": opens, "indicators": indicators, "events": {"dividends": paid}}


def chart(symbol, served):
    if symbol != "XLE":
        error = {"code": "Not Found", "description": "No data found, symbol may be delisted"}
        return 404, {"chart": {"result": None, "error": error}}
    meta = {
        "symbol": symbol,
        "currency": "USD",
        "instrumentType": "ETF",
        "exchangeTimezoneName": "America/New_York",
        "validRanges": ["1d", "max"],
    }
    return 200, {"chart": {"result": [{"meta": meta, **served}], "error": None}}


def observations(query):
    if query["api_key"] != [KEY] or query["series_id"] != ["UNRATE"]:
        return 400, {"error_code": 400, "error_message": "Bad Request. The series does not exist."}
    values = {"2021-01-01": "6.4", "2021-02-01": ".", "2021-03-01": "6.1"}
    return 200, {"observations": [{"date": day, "value": v} for day, v in values.items()]}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, status, body = urlsplit(self.path), 200, "crumb"
        if "/chart/" in url.path:
            status, body = chart(url.path.rpartition("/")[2], self.server.history)
        elif url.path == "/fred/series/observations":
            status, body = observations(parse_qs(url.query))
        self.send_response(status)
        self.end_headers()
        self.wfile.write((body if body == "crumb" else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    class ToStandIn(requests.Session):
        def request(self, method, url, **arguments):
            return super().request(method, f"{server.url}{urlsplit(url).path}", **arguments)

    monkeypatch.setenv("FRED_API_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.history = history([50.0, 51.0, 52.0], [25.0, 25.5, 26.0])
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        YfData(session=ToStandIn())  # yfinance has one session a process
        yield server
        server.shutdown()


@pytest.fixture
def pull(moodlake, server, tmp_path):
    run = ("run", "--lake", tmp_path, f"--set=pull.fred_url={server.url}/fred")
    return lambda *settings: moodlake(*run, "--until=silver", *(f"--set={s}" for s in settings))


def test_adjusted_closes_and_series_reach_silver_once(spark, pull, server, tmp_path):
    result = pull("pull.yahoo=xle", "pull.fred=[UNRATE]")
    assert result.code == 0, result.err
    lake = Lake(str(tmp_path))
    prices = lake.query(PRICES, "SELECT * FROM t ORDER BY date")
    assert [(r["ticker"], r["date"].day, r["close"]) for r in prices] == [
        ("XLE", 1, 25),
        ("XLE", 2, 25.5),
        ("XLE", 3, 26),
    ]
    assert [(r["low"], r["volume"]) for r in prices] == [(25, 9), (25.5, 9), (26, 9)]
    macro = lake.query(MACRO, "SELECT series, value FROM t ORDER BY date")
    assert macro == [{"series": "UNRATE", "value": value} for value in (6.4, 6.1)]
    server.history = history([50.0, 51.0, 52.0], [25.00001, 25.49999, 26.00001])
    assert "running" not in pull("pull.yahoo=xle", "pull.fred=[UNRATE]").err


@pytest.mark.parametrize(
    ("later", "closes"),
    [
        (history([800.0, 900.0], [400.00003, 449.99997]), [400, 450]),
        (history([800.0, 900.0, 910.0], [400.00003, 449.99997, 455.0]), [400, 450, 455]),
        (history([800.01, 900.0], [400.005, 449.99997]), [400.005, 450]),
        (history([400.0, 450.0], [200.0, 225.0]), [200, 225]),
        (
            history([800.0, 900.0, 910.0], [399.9956, 449.995, 455.0], [(2, 0.01)]),
            [399.9956, 449.995, 455],
        ),
        (history([800.0, 900.0], [399.0, 450.00003]), [399, 450]),
    ],
    ids=["jitter", "new day", "one cent corrected", "split", "one cent paid", "new adjustment"],
)
def test_jitter_is_left_out_and_the_smallest_real_change_arrives(server, tmp_path, later, closes):
    config, pulled = load_config(None, ["pull.yahoo=XLE"]), []
    (tmp_path / "XLE.parquet").write_bytes(b"PAR1 cut short")
    for server.history in (history([800.0, 900.0], [400.0, 450.0]), later):
        (file,) = pull_series("prices", config, UPath(tmp_path), afresh=True)
        pulled.append(file.read_bytes())
    assert list(pd.read_parquet(file.path)["close"]) == closes
    assert (pulled[0] == pulled[1]) == (closes == [400, 450])


@pytest.mark.parametrize(
    ("settings", "code", "message"),
    [
        (["pull.yahoo=NOPE"], 1, "no prices came for NOPE"),
        (["pull.yahoo=../etc"], 2, "is not a ticker"),
        (["pull.fred=NOPE"], 2, "refused NOPE: Bad Request. The series does not exist."),
        (["pull.fred=UNRATE", "pull.fred_key_variable=UNSET"], 2, "key in the variable UNSET"),
    ],
)
def test_a_failed_pull_says_why_and_keeps_the_key_to_itself(pull, settings, code, message):
    result = pull(*settings)
    assert (result.code, message in result.err, KEY in result.err) == (code, True, False), (
        result.err
    )

"""Yahoo Finance and FRED, as a local stand-in that replies in their forms."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pandas as pd
import pytest
import requests
from yfinance.data import YfData

from moodlake_lakehouse.sources.kinds.macro import MACRO
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake

KEY = "a-secret-key"
OPENS = [int(pd.Timestamp(f"2021-03-0{day} 14:30Z").timestamp()) for day in (1, 2, 3)]


def chart(symbol):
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
    quote = {name: [50.0, 51.0, 52.0] for name in ("open", "high", "low", "close", "volume")}
    indicators = {"quote": [quote], "adjclose": [{"adjclose": [25.0, 25.5, 26.0]}]}
    result = {"meta": meta, "timestamp": OPENS, "indicators": indicators}
    return 200, {"chart": {"result": [result], "error": None}}


def observations(query):
    if query["api_key"] != [KEY] or query["series_id"] != ["UNRATE"]:
        return 400, {"error_code": 400, "error_message": "Bad Request. The series does not exist."}
    values = {"2021-01-01": "6.4", "2021-02-01": ".", "2021-03-01": "6.1"}
    return 200, {"observations": [{"date": day, "value": v} for day, v in values.items()]}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, status, body = urlsplit(self.path), 200, "crumb"
        if "/chart/" in url.path:
            status, body = chart(url.path.rpartition("/")[2])
        elif url.path == "/fred/series/observations":
            status, body = observations(parse_qs(url.query))
        self.send_response(status)
        self.end_headers()
        self.wfile.write((body if body == "crumb" else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def pull(moodlake, tmp_path, monkeypatch):
    class ToStandIn(requests.Session):
        def request(self, method, url, **arguments):
            return super().request(method, f"{address}{urlsplit(url).path}", **arguments)

    monkeypatch.setenv("FRED_API_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        YfData(session=ToStandIn())  # yfinance has one session a process
        run = ("run", "--lake", tmp_path, f"--set=pull.fred_url={address}/fred")
        yield lambda *settings: moodlake(*run, "--until=silver", *(f"--set={s}" for s in settings))
        server.shutdown()


def test_adjusted_closes_and_series_reach_silver_once(spark, pull, tmp_path):
    result = pull("pull.yahoo=xle", "pull.fred=[UNRATE]")
    assert result.code == 0, result.err
    lake = Lake(str(tmp_path))
    prices = lake.query(PRICES, "SELECT * FROM t ORDER BY date")
    assert [(r["ticker"], r["date"].day, r["close"]) for r in prices] == [
        ("XLE", 1, 25),
        ("XLE", 2, 25.5),
        ("XLE", 3, 26),
    ]
    macro = lake.query(MACRO, "SELECT series, value FROM t ORDER BY date")
    assert macro == [{"series": "UNRATE", "value": value} for value in (6.4, 6.1)]
    assert "running" not in pull("pull.yahoo=xle", "pull.fred=[UNRATE]").err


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

"""Yahoo Finance and FRED, as a local stand-in that replies in their forms."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pandas as pd
import pytest
import requests
from upath import UPath
from yfinance.data import YfData

from moodlake_jobs.markets import pull as pulling
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.markets.sources.macro import MACRO
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.registry import get_source
from moodlake_lakehouse.storage import ops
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
    if not symbol.startswith("XL"):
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
        name = parse_qs(url.query).get("series_id", [url.path.rpartition("/")[2]])[0]
        self.server.asked.append(name)
        if errors := self.server.errors.get(name):
            status, body = errors.pop(), "Try later"
        elif "/chart/" in url.path:
            status, body = chart(name, self.server.history)
        elif url.path == "/fred/series/observations":
            status, body = observations(parse_qs(url.query))
        self.send_response(status)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    class ToStandIn(requests.Session):
        def request(self, method, url, **arguments):
            return super().request(method, f"{server.url}{urlsplit(url).path}", **arguments)

    monkeypatch.setenv("FRED_API_KEY", KEY)
    monkeypatch.setattr(pulling, "YAHOO_WAITS", (0, 0))
    monkeypatch.setattr(pulling, "RETRIES", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.history = history([50.0, 51.0, 52.0], [25.0, 25.5, 26.0])
        server.asked, server.errors = [], {}  # the statuses that a name gets before its answer
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        YfData(session=ToStandIn())  # yfinance has one session a process
        yield server
        server.shutdown()


@pytest.fixture
def pull(moodlake, server, tmp_path):
    run = ("run", "--lake", tmp_path, f"--set=pull.fred_url={server.url}/fred", "--verbose")

    def run_with(*settings, until="silver"):
        return moodlake(*run, f"--until={until}", *(f"--set={s}" for s in settings))

    return run_with


def test_adjusted_closes_and_series_reach_silver_once(spark, pull, server, tmp_path):
    result = pull("pull.yahoo=xle", "pull.fred=[UNRATE]")
    assert (result.code, "running" in result.err) == (0, True), result.err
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
        table = pulling.pull("prices", config, UPath(tmp_path), afresh=True).table
        pulled.append((tmp_path / "XLE.parquet").read_bytes())
    assert list(table.frame["close"]) == closes
    assert (pulled[0] == pulled[1]) == (closes == [400, 450])


def test_bronze_gains_only_what_has_changed_and_silver_loses_nothing(spark, pull, server, tmp_path):
    lake = Lake(str(tmp_path))

    def after_pulling(tickers, *closes):
        server.history = history(closes, closes)
        result = pull(f"pull.yahoo={tickers}")
        assert result.code == 0, result.err
        assert "disagree" not in result.err
        silver = lake.query(PRICES, "SELECT close FROM t ORDER BY ticker, date")
        return lake.rows(get_source("prices").bronze), [row["close"] for row in silver]

    assert after_pulling("[XLE,XLF]", 50.0, 51.0) == (4, [50, 51, 50, 51])
    assert after_pulling("XLE", 50.0, 55.0, 52.0) == (6, [50, 55, 52, 50, 51])
    # The correction is taken back, and the last day is left out.
    assert after_pulling("XLE", 50.0, 51.0) == (7, [50, 51, 52, 50, 51])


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


def test_what_does_not_come_stops_nothing_else_and_the_next_run_catches_up(
    spark, pull, server, tmp_path_factory, tmp_path
):
    (news := tmp_path_factory.mktemp("in") / "news.csv").write_text("date,title\n2021-03-02,Up\n")
    settings = ("pull.yahoo=[GONE,XLE,XLF]", "pull.fred=UNRATE")
    server.errors = {"XLF": [429] * 99, "UNRATE": [503]}
    first = pull(*settings, f"sources.news.paths={news}", until="bronze")
    lake = Lake(str(tmp_path))
    bronze = [get_source(kind).bronze for kind in ("news", "prices", "macro")]
    assert (first.code, list(map(lake.rows, bronze))) == (1, [1, 3, 0]), first.err
    assert "no values came for UNRATE: FRED answers with HTTP 503" in first.err
    (run,) = lake.query(ops.RUNS, "SELECT notes FROM t WHERE stage = 'bronze_prices'")
    assert "no prices came for XLF: Too Many Requests" in str(run["notes"])

    server.errors = {"XLE": [500] * 99}
    second = pull(*settings, until="bronze")
    assert (second.code, list(map(lake.rows, bronze))) == (0, [1, 6, 2]), second.err
    assert "missing or out of date: GONE, XLE." in " ".join(second.out.split())


def test_erasing_the_pulled_folder_takes_every_series_out(spark, pull, moodlake, tmp_path):
    assert pull("pull.yahoo=[XLE,XLF]").code == 0
    lake = Lake(str(tmp_path))
    assert lake.rows(PRICES) == 6
    erased = moodlake("erase", *lake.flags, "--file", tmp_path / "pulled" / "prices")
    assert erased.code == 0, erased.err
    assert (lake.rows(get_source("prices").bronze), lake.rows(PRICES)) == (0, 0)


@pytest.fixture
def missing_from(server, tmp_path):
    def pull(source, names):
        settings = [f"pull.{key}={names}" for key in ("yahoo", "fred")]
        config = load_config(None, [*settings, f"pull.fred_url={server.url}/fred"])
        server.asked.clear()
        return list(pulling.pull(source, config, UPath(tmp_path), afresh=True).missing)

    return pull


def test_a_short_limit_is_waited_out_and_a_lasting_one_starves_no_ticker(
    missing_from, server, tmp_path
):
    server.errors, names = {"XLA": [429] * 4}, ["XLA", "XLB", "XLC", "XLD"]
    assert missing_from("prices", names) == []
    for age, name in enumerate(names):
        os.utime(tmp_path / f"{name}.parquet", (1000 - age,) * 2)
    server.errors = {"XLD": [429] * 99}
    assert missing_from("prices", names) == ["XLD"]
    server.errors = {"XLC": [429] * 99, "XLB": [429] * 99}
    assert missing_from("prices", names) == ["XLA", "XLB", "XLC"]
    assert ("XLD" in server.asked, "XLA" in server.asked) == (True, False)


def test_a_bad_reply_is_not_remembered_and_an_empty_one_replaces_nothing(
    missing_from, server, tmp_path
):
    server.errors = {"XLY": [500] * 2}
    assert missing_from("prices", "XLY") == ["XLY"]
    assert missing_from("prices", "XLY") == []
    server.history = history([50.0], [None])
    assert missing_from("prices", "XLY") == ["XLY"]
    assert len(pd.read_parquet(tmp_path / "XLY.parquet")) == 3


def test_fred_is_asked_on_after_an_unknown_series_but_not_after_a_limit(missing_from, server):
    assert missing_from("macro", "[NOPE,UNRATE]") == ["NOPE"]
    server.errors = {"GDP": [429], "CPI": [429]}
    assert missing_from("macro", "[GDP,CPI,UNRATE]") == ["GDP", "CPI", "UNRATE"]
    assert server.asked == ["GDP", "CPI"]

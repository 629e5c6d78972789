"""What the demo finds, and what later runs do to a copy of its lake."""

import json
import math
import re
import shlex
import shutil
from pathlib import Path

import networkx as nx
import pandas as pd
import pytest
from deltalake import DeltaTable
from review_fixtures import LANGUAGES, PHRASES

from moodlake_jobs.demo.markets import FEARFUL_SECTOR, PAIR_MONTH, QUAKE
from moodlake_jobs.demo.reviews import DRIVER_WEIGHTS, MENDED, OUTAGE
from moodlake_lakehouse.ingest.tables import ERASURES, QUARANTINE, bronze_table
from moodlake_lakehouse.markets.forecast import FEATURE_RANKING, FORECASTS, SCORES, VERDICTS
from moodlake_lakehouse.markets.graphs import (
    CO_MOVEMENT_RATES,
    COOCCURRENCE_EDGES,
    COOCCURRENCE_NODES,
)
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS, UNIVERSE
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.markets.sources.macro import MACRO
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.sources.trade import TRADE
from moodlake_lakehouse.markets.supply_chain.tables import EVENTS, KNOWLEDGE_EDGES, MACRO_AS_KNOWN
from moodlake_lakehouse.registry import all_tables, existing_tables, get_source
from moodlake_lakehouse.reviews.aspects import REVIEW_READINGS
from moodlake_lakehouse.reviews.fcm.tables import (
    FCM_EVALUATION,
    FCM_WEIGHTS,
    SUBJECT_PRIORITIES,
    SUBJECT_SCORES,
)
from moodlake_lakehouse.reviews.former_ids import FORMER_IDS
from moodlake_lakehouse.reviews.topics.issues import ISSUES, REVIEW_BURSTS
from moodlake_lakehouse.reviews.topics.themes import REVIEW_ISSUES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.ops import ANNOTATIONS, QUALITY_RESULTS, RUNS


@pytest.fixture
def copy(demo, tmp_path):
    return Lake(str(shutil.copytree(demo.lake.root, tmp_path / "lake")))


@pytest.fixture
def run(demo, copy, moodlake):
    config = demo.lake.root / "_sample" / "moodlake.yaml"
    return lambda *arguments: moodlake("run", "--lake", copy.root, "--config", config, *arguments)


def versions(lake, layers=("bronze", "silver", "gold")):
    return {
        table.name: lake.version(table) for table in all_tables() if table.name.startswith(layers)
    }


def test_the_summary_is_short_labelled_and_accounts_for_every_row(demo):
    assert demo.out.startswith("SYNTHETIC DATA")
    assert len(demo.out.splitlines()) <= 24
    assert "running" not in demo.err.replace("still running", "")
    findings = demo.out.partition("\nFindings\n")[2].partition("\n\n")[0]
    new, story, fixed = re.findall(r"(?m)^  (\S.*)", findings)
    assert re.fullmatch(f"New: .*elevator.* at {OUTAGE.hotel}", new)
    assert re.match(r"Vexmoor Devices \(VEXM\), read as bad news: ", story)
    assert re.fullmatch(f"Fixed: .*hot water.* at {MENDED.hotel}", fixed)
    assert "3 rows went to silver.quarantine" in demo.out
    assert all(re.match(r"\d\d:\d\d:\d\d \w+[: ]", line) for line in demo.err.splitlines())
    quarantine = demo.lake.query(QUARANTINE, "SELECT reason FROM t WHERE source = 'news'")
    assert sorted(row["reason"] for row in quarantine) == ["missing_title", "unreadable_date"]
    total, kept = map(demo.lake.rows, (bronze_table("news"), ARTICLES))
    assert total == kept + 12 + 2
    assert f"{total:,} bronze = {kept:,} kept + 12 duplicates + 2 quarantined" in demo.out


@pytest.mark.parametrize(("fault", "status"), [(OUTAGE, "new"), (MENDED, "fixed")])
def test_each_planted_fault_is_one_issue_in_several_languages(demo, fault, status):
    largest_first = f"SELECT * FROM t WHERE status = '{status}' ORDER BY reviews DESC"
    issue, *by_chance = demo.lake.query(ISSUES, largest_first)
    assert len(by_chance) <= 1
    assert (issue["subject"], fault.name.replace("_", " ") in issue["label"]) == (fault.hotel, True)
    began = fault.first_day if status == "new" else fault.last_day
    assert abs((issue["since"] - began).days) < 10
    languages = demo.lake.query(
        REVIEW_ISSUES,
        "SELECT DISTINCT language FROM t JOIN r ON r.review_id = t.review_id "
        f"WHERE subject = '{fault.hotel}' AND issue = '{issue['issue']}'",
        r=REVIEW_READINGS,
    )
    assert len(languages) >= 3


def test_only_the_planted_sector_is_forecastable_and_only_with_news(demo):
    winners = demo.lake.query(SCORES, "SELECT * FROM t WHERE p_adjusted < 0.05")
    assert {row["sector"] for row in winners} == {FEARFUL_SECTOR}
    assert all(row["features"] != "price" for row in winners)
    ratios = {(r["model"], r["features"], r["horizon"]): r["mae_vs_last_value"] for r in winners}
    assert ratios["tcn", "price+emotion_interaction", 1] < 0.8
    next_day = demo.lake.query(VERDICTS, "SELECT * FROM t WHERE horizon = 1")
    assert [row["sector"] for row in next_day if row["news_helps"]] == [FEARFUL_SECTOR]
    assert all(row["verdict"] in demo.verbose for row in next_day)
    first = "SELECT * FROM t WHERE target = 'next_return' ORDER BY f_score DESC LIMIT 1"
    (top,) = demo.lake.query(FEATURE_RANKING, first)
    assert (top["sector"], top["feature"][:7]) == (FEARFUL_SECTOR, "emotion")
    assert demo.lake.rows(FEATURE_RANKING) == 3 * 2 * 63


def test_a_new_day_pays_only_for_new_texts_and_rewrites_no_forecast(copy, run, moodlake, tmp_path):
    def live():
        query = "SELECT * FROM t WHERE protocol = 'live' ORDER BY origin_date, 1, 3, horizon"
        return copy.query(FORECASTS, query)

    before, tested = live(), copy.rows(FORECASTS) - len(live())
    assert {(str(row["target_date"]), row["actual"]) for row in before} == {
        ("2023-07-03", None),
        ("2023-07-12", None),  # 4 July is no session
    }
    funds = copy.query(UNIVERSE, "SELECT ticker FROM t WHERE kind = 'sector'")
    closes = "".join(f"{row['ticker']},2023-07-03,120\n" for row in funds)
    (tmp_path / "p.csv").write_text(f"ticker,date,close\n{closes}")
    (known,) = copy.query(ARTICLES, "SELECT title FROM t LIMIT 1")
    (tmp_path / "n.csv").write_text(
        f'date,title\n2023-06-01,"{known["title"]}"\n2023-06-01,Vexmoor buys a shed\n'
        "2023-07-03 10:00,Vexmoor buys a shed\n2023-07-03 11:00,A quiet day\n"
    )
    paid, articles = copy.rows(ANNOTATIONS), copy.rows(ARTICLE_SIGNALS)
    result = run("--news", tmp_path / "n.csv", "--prices", tmp_path / "p.csv", "--until=annotate")
    assert result.code == 0, result.err
    assert copy.rows(ARTICLE_SIGNALS) == articles + 4
    assert copy.rows(ANNOTATIONS) == paid + 3 + 1  # three models, and the lexicons alone
    assert ("Out of date, so not shown" in result.out, "Vexmoor" in result.out) == (True, False)
    status = moodlake("status", "--lake", copy.root)
    states = {line.split()[0]: line for line in status.out.splitlines() if line.startswith("gold.")}
    assert status.code == 4
    assert "stale" in states["gold.sector_features"]
    assert "stale" in states["gold.forecasts"]
    assert "fresh" in states["gold.fcm_weights"]

    only = [f"--only={stage}" for stage in ("sector_features", "forecast", "live_forecast")]
    result = run(*only, "--set", "forecast.protocols=[]")
    assert result.code == 0, result.err
    old, new = live()[: len(before)], live()[len(before) :]
    assert old == [row | {"actual": 120 if row["horizon"] == 1 else None} for row in before]
    assert {str(row["origin_date"]) for row in new} == {"2023-07-03"}
    retrained = [a for a, b in zip(new, before, strict=True) if a["model_file"] != b["model_file"]]
    assert {row["model"] for row in retrained} == {"tcn"}  # it had learned from 2 June's news
    assert "Technology" in {row["sector"] for row in retrained}
    assert all((copy.root / row["model_file"]).is_file() for row in new)
    assert copy.rows(FORECASTS) == tested + 2 * len(before)


def test_a_model_that_cannot_load_fails_its_own_rows_alone(copy, run, tmp_path):
    live = "SELECT * FROM t WHERE protocol = 'live' ORDER BY 1, 3, horizon"
    before = copy.query(FORECASTS, live)
    (tmp_path / "model.safetensors").write_text("not weights")
    settings = (
        "forecast.models=[ridge, Lag-Llama]",
        "forecast.protocols=[walk-forward, paper]",
        "forecast.sectors=energy",
        f"models.lag_llama={tmp_path}",
    )
    result = run("--only", "forecast", *(f"--set={setting}" for setting in settings))
    assert result.code == 0, result.err
    assert "lag_llama failed for Energy" in result.err
    scores = copy.query(SCORES)
    assert {(row["model"], row["mae"] is None, bool(row["error"])) for row in scores} == {
        ("last_value", False, False),
        ("ridge", False, False),
        ("lag_llama", True, True),
    }
    assert copy.query(FORECASTS, live) == before
    (last,) = copy.query(RUNS, "SELECT * FROM t ORDER BY started_at DESC LIMIT 1")
    assert last["fingerprint"] is None  # so the next run tries again


def test_the_planted_pair_tops_its_month(demo):
    edges = demo.lake.query(COOCCURRENCE_EDGES, "SELECT * FROM t ORDER BY weight DESC")
    assert (edges[0]["month"], edges[0]["ticker_1"], edges[0]["ticker_2"]) == (
        PAIR_MONTH,
        "HALW",
        "QUIL",
    )
    nodes = demo.lake.query(COOCCURRENCE_NODES)
    assert {n["ticker"] for n in nodes if n["month"] == PAIR_MONTH} == {"HALW", "QUIL"}
    assert edges[0]["is_new"]
    assert edges[0]["p_value"] == min(edge["p_value"] for edge in edges) < 1e-3


def test_the_planted_pair_moves_together_and_its_controls_do_not(demo):
    most = "SELECT * FROM t ORDER BY events DESC LIMIT 1"
    (pair,) = demo.lake.query(CO_MOVEMENT_RATES, most)
    assert (pair["month"], pair["ticker_1"]) == (PAIR_MONTH, "HALW")
    assert pair["rate"] > 0.9 > 0.65 > pair["control_rate"]


def test_a_months_graph_and_the_knowledge_graph_open_in_networkx(demo, moodlake, tmp_path):
    def export(*arguments):
        return moodlake(
            "export", *arguments, "--lake", demo.lake.root, "--out", tmp_path / "g.gexf"
        )

    assert export("cooccurrence", "--month", "2022-09").code == 0
    graph = nx.read_gexf(tmp_path / "g.gexf")
    assert [(*edge[:2], edge[2]["is_new"]) for edge in graph.edges(data=True)] == [
        ("HALW", "QUIL", True)
    ]
    assert graph.nodes["QUIL"]["sector"] == "Technology"
    assert "No graph holds 1999-01-01" in export("cooccurrence", "--month", "1999-01").err
    assert export("knowledge").code == 0
    graph = nx.read_gexf(tmp_path / "g.gexf")
    assert graph.number_of_edges() == demo.lake.rows(KNOWLEDGE_EDGES)
    assert nx.has_path(graph, "country:Taiwan", "sector:Technology")


def test_the_documented_query_follows_the_planted_earthquake(demo, moodlake):
    page = (Path(__file__).parents[2] / "docs" / "markets.md").read_text("utf-8")
    query = re.search(r"```sql\n(.*?)```", page, re.DOTALL)[1]
    rows = json.loads(moodlake("sql", "--lake", demo.lake.root, query, "--format", "json").out)
    assert {(row["path"], row["horizon"]) for row in rows} == {
        (f"Taiwan > integrated circuits > Technology > {ticker}", 3)
        for ticker in ("NIMQ", "QUIL", "VEXM", "ZORV")
    }
    assert all(row["base_horizon"] > 10 for row in rows)
    (event,) = demo.lake.query(EVENTS)
    assert (event["session_date"], event["articles"]) == (QUAKE, 2)  # the third is a repeat


def test_the_planted_drivers_lead_the_map(demo):
    edges = demo.lake.query(FCM_WEIGHTS, "SELECT * FROM t ORDER BY weight DESC")
    assert len(edges) == 9
    assert [edge["source"] for edge in edges[:2]] == list(DRIVER_WEIGHTS)
    assert edges[0]["weight"] > 1.5 * edges[2]["weight"]
    tests = {(t["test"], t["model"]): t["value"] for t in demo.lake.query(FCM_EVALUATION)}
    assert tests["holdout_r2", "fcm"] > 0.7
    for baseline in ("linear", "random_forest", "mlp", "xgboost"):
        assert tests["kfold_r2", baseline] > 0.5 > tests["kfold_r2", "mean"]
    assert tests["subject_stars_pearson", "fcm"] > 0.9


def test_most_hotels_are_told_to_fix_a_planted_driver_with_a_quote(demo):
    firsts = demo.lake.query(SUBJECT_PRIORITIES, "SELECT * FROM t WHERE rank = 1")
    planted = [row for row in firsts if row["driver"] in DRIVER_WEIGHTS]
    assert len(planted) > len(firsts) * 2 / 3
    for row in planted:
        complaints = (each["reviews"][row["driver"]][1] for each in (PHRASES, *LANGUAGES.values()))
        assert any(row["evidence"] in own for own in complaints)


def test_simulate_follows_the_stored_weights(demo, moodlake):
    def simulate(*arguments):
        return moodlake("simulate", "--lake", demo.lake.root, "--json", *arguments)

    weights = {row["source"]: row["weight"] for row in demo.lake.query(FCM_WEIGHTS)}
    states = json.loads(simulate("Staff=1", "check-in-=0.2").out)["concepts"]
    pull = sum(weight * states[name]["scenario"] for name, weight in weights.items())
    assert states["satisfaction"]["scenario"] == pytest.approx(math.tanh(pull))
    assert [states[name]["change"] for name in ("check_in", "value")] == pytest.approx([-0.2, 0])
    worst = demo.lake.query(SUBJECT_SCORES, "SELECT * FROM t ORDER BY mean_stars")[0]
    own = json.loads(simulate("staff=1", "--subject", worst["subject"].upper()).out)["concepts"]
    assert own["satisfaction"]["change"] > states["satisfaction"]["change"] > 0
    for arguments, message in {
        ("staf=1",): "Did you mean staff",
        ("staff=5",): "from -1 to 1",
        ("staff",): "write a change as",
        ("staff=1", "--segment", "x' OR '1'='1"): "no such segment",
    }.items():
        result = simulate(*arguments)
        assert result.code == 2
        assert message in result.err


def test_both_exports_hold_the_stored_weights(demo, moodlake, tmp_path):
    weights = {(e["source"], e["target"]): e["weight"] for e in demo.lake.query(FCM_WEIGHTS)}
    for name in ("map.gexf", "map.csv"):
        assert moodlake("export", "--lake", demo.lake.root, "--out", tmp_path / name).code == 0
    graph = nx.read_gexf(tmp_path / "map.gexf")
    assert graph.is_directed()
    assert nx.get_edge_attributes(graph, "weight") == pytest.approx(weights)
    matrix = pd.read_csv(tmp_path / "map.csv", index_col=0)
    assert list(matrix.index) == list(matrix.columns)
    assert matrix.stack().dropna().to_dict() == pytest.approx(weights, abs=1e-4)


def test_only_tracked_articles_go_through_the_neural_models(demo):
    tracked = {row["article_id"] for row in demo.lake.query(MENTIONS)}
    signals = demo.lake.query(ARTICLE_SIGNALS)
    assert {row["article_id"] for row in signals if row["finance_sentiment"] is not None} == tracked
    assert len(signals) > len(tracked)
    assert all(row["emotion"] and row["vader_sentiment"] is not None for row in signals)


def test_every_company_mention_has_a_sentiment_and_a_signal(demo):
    mentions = demo.lake.query(MENTIONS)
    assert mentions
    assert all((row["kind"] == "company") == (row["sentiment"] is not None) for row in mentions)
    days = {(row["entity"], row["company_session"]) for row in mentions if row["kind"] == "company"}
    assert days == {(r["ticker"], r["session_date"]) for r in demo.lake.query(COMPANY_SIGNALS)}


def test_deltalake_opens_every_table(demo):
    assert set(all_tables()) - set(existing_tables(demo.lake)) == {
        bronze_table("macro"),
        bronze_table("trade"),
        MACRO,
        TRADE,
        get_source("macro").index,
        get_source("trade").index,
        MACRO_AS_KNOWN,
        ERASURES,
        FORMER_IDS,
    }
    for table in existing_tables(demo.lake):
        delta = DeltaTable(demo.lake.path(table))
        assert delta.protocol().min_reader_version == 1
        assert delta.metadata().description == table.comment
        assert {f.name: f.metadata["comment"] for f in delta.schema().fields} == {
            column.name: column.comment for column in table.columns
        }
        assert len(demo.lake.query(table)) == demo.lake.rows(table)
        assert demo.lake.rows(table) or table == REVIEW_BURSTS


def test_the_same_command_again_changes_nothing(demo, moodlake):
    before = versions(demo.lake, "")
    again = moodlake("demo", "--lake", demo.lake.root)
    assert (again.code, again.err, "Nothing has changed." in again.out) == (0, "", True)
    assert "quarantine. " not in again.out
    assert versions(demo.lake, "") == before
    ages = [moodlake("status", "--lake", demo.lake.root, "--max-age", hours) for hours in (24, 0)]
    assert [status.code for status in ages] == [0, 4]


def test_a_bad_batch_is_stopped_until_it_is_mended(copy, run, tmp_path):
    batch = tmp_path / "batch.csv"
    batch.write_text("ticker,date,close\nNEW,2023-07-03,-5\nNEW,2023-07-05,-6\nNEW,2023-07-06,7\n")
    before, prices = versions(copy, ("silver", "gold")), copy.rows(PRICES)
    for _ in range(2):
        result = run("--prices", batch)
        assert result.code == 3
        for told in ("expect_column_max_to_be_between", "close_not_positive", "batch.csv", "-5"):
            assert told in result.err
        assert versions(copy, ("silver", "gold")) == before
    failed = copy.query(QUALITY_RESULTS, "SELECT table_name FROM t WHERE NOT success")
    assert {row["table_name"] for row in failed} == {"silver.prices"}

    batch.write_text(batch.read_text().replace(",-", ","))
    mended = run("--prices", batch, "--until", "silver")
    assert mended.code == 0, mended.err
    assert copy.rows(PRICES) == prices + 3
    assert f"{prices + 6:,} bronze = {prices + 3:,} kept + 0 duplicates + 3 quar" in mended.out
    assert "Rows kept: prices +3." in mended.out
    assert "3 rows went to silver.quarantine. The commonest reason: refused file." in mended.out


def test_the_readmes_examples_print_what_it_shows(demo, moodlake):
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    examples = re.findall(r"(?ms)^\$ moodlake (.*?)\n(.*?)\n(?:\n|```)", readme)
    assert len(examples) == 3
    score = re.compile(r"[+-]\d\.\d\d")
    for command, shown in examples:
        arguments = [demo.lake.root if a == "demo-lake" else a for a in shlex.split(command)]
        printed = moodlake(*arguments).out
        assert score.sub("", shown) in score.sub("", printed)
        ours, theirs = (list(map(float, score.findall(text))) for text in (shown, printed))
        assert ours == pytest.approx(theirs, abs=0.011)


def test_sql_reads_and_only_reads(demo, moodlake):
    def sql(query):
        return moodlake("sql", "--lake", demo.lake.root, query, "--format", "json")

    top = sql("SELECT source FROM gold.fcm_weights ORDER BY weight DESC LIMIT 1;")
    assert json.loads(top.out) == [{"source": "staff"}]
    before = versions(demo.lake)
    for query, message in {
        "DELETE FROM gold.fcm_weights": "only reads",
        "WITH x AS (SELECT * FROM gold.fcm_weights) INSERT INTO gold.fcm_weights TABLE x": "only",
        "SELECT * FROM gold.absent": "The lake has bronze.news",
        "SELECT wait FROM gold.fcm_weights": "weight",
        "SELEC 1": "Syntax error",
    }.items():
        result = sql(query)
        assert result.code == 2
        assert message in result.err
    assert versions(demo.lake) == before


def test_the_sql_functions_give_the_scores_that_the_lake_holds(demo, moodlake):
    query = """
        WITH reviews AS (
            SELECT any_value(text) AS text,
                map_from_entries(collect_list(struct(aspect, score))) AS stored
            FROM silver.reviews JOIN silver.review_aspects USING (review_id)
            GROUP BY review_id ORDER BY review_id LIMIT 20
        ), articles AS (
            SELECT concat_ws('\\n', title, body) AS text, map('tone', finance_sentiment) AS stored
            FROM silver.articles JOIN silver.article_signals USING (article_id)
            WHERE finance_sentiment IS NOT NULL ORDER BY article_id LIMIT 20
        )
        SELECT stored, moodlake_aspects(review) AS aspects, moodlake_news_sentiment(article) AS tone
        FROM (
            SELECT /*+ REPARTITION(1) */ * FROM (
                SELECT stored, text AS review, NULL AS article FROM reviews
                UNION ALL SELECT stored, NULL, text FROM articles
            )
        )
    """
    result = moodlake("sql", *demo.lake.flags, query, "--format=json")
    assert result.code == 0, result.err
    rows = json.loads(result.out)
    assert len(rows) == 40
    for row in rows:
        assert (row["aspects"] or {"tone": row["tone"]}) == pytest.approx(row["stored"], abs=1e-4)

"""The commands and their flags."""

import argparse
from datetime import date
from importlib.metadata import version
from pathlib import Path

from moodlake_lakehouse.registry import KINDS

EXIT_CODES = (
    "exit codes: 0 done, 2 bad input or config, 3 a gate failed, 4 gold is stale, "
    "5 alerts --check found one, 1 anything else"
)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="moodlake",
        description="Turns financial news and customer reviews into Delta tables of numbers.",
        epilog=EXIT_CODES,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"moodlake {version('moodlake')}")
    parser.set_defaults(verbose=False)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        added.add_argument(
            "--log-format", choices=("text", "json"), default="text", help="of standard error"
        )
        return added

    demo = command("demo", "run both pipelines on a small synthetic sample")
    demo.add_argument("--lake", default="demo-lake", metavar="DIR", help="default: demo-lake")
    init = command("init", "write a commented config")
    init.add_argument("file", nargs="?", default="moodlake.yaml", type=Path, metavar="FILE")
    doctor = command("doctor", "check what a run needs, and say how to mend each fault")
    doctor.add_argument("--lake", metavar="DIR", help="check this folder or object store too")
    run = command("run", "load files and bring every table up to date")
    inspect = command("inspect", "show how a file would be read, without loading it")
    inspect.add_argument("file", metavar="FILE")
    inspect.add_argument("--kind", choices=KINDS, help="default: the one that it suits best")
    status = command("status", "show tables, freshness, the quarantine and the last run")
    sql = command("sql", "query the lake with Spark SQL")
    report = command("report", "write what the lake shows as one HTML file")
    report.add_argument("--out", metavar="FILE", help="default: report.html, in the lake")
    report.add_argument("--subject", metavar="NAME", help="write only its page, in this folder")
    brief = command("brief", "tell one session's market, largest story and unusual news")
    company = command("company", "tell a company's main stories, with its tone and its price")
    exposure = command("exposure", "rank the companies that a disruption would help or hurt")
    alerts = command("alerts", "list the complaints that have suddenly risen")
    search = command("search", "find the reviews that speak of something, in any language")
    digest = command("digest", "print the ratings and what is new, rising and fixed, as Markdown")
    suggest = command("suggest-concepts", "write a concepts file from the reviews' themes")
    score = command("score", "score some reviews or headlines at once, with no Spark")
    score.add_argument("texts", nargs="*", metavar="TEXT", help="a review or a headline, in quotes")
    score.add_argument("--news", action="store_true", help="score headlines, for each company")
    score.add_argument("--file", type=Path, help="a table of reviews, or a .txt with one a line")
    score.add_argument("--json", action="store_true", help="print a JSON line for each text")
    evaluate = command("evaluate", "score a model against labels, or against another model")
    distill = command("distill", "train a small student on an LLM's aspect scores, or on labels")
    simulate = command("simulate", "ask the cognitive map what if")
    export = command("export", "write a graph, all the reviews, or a sheet of them to correct")
    maintain = command("maintain", "merge small files, and delete those of old versions")
    erase = command("erase", "take a file or a review out of the lake and its history")
    on_a_lake = (
        run,
        status,
        sql,
        report,
        brief,
        company,
        exposure,
        alerts,
        search,
        digest,
        suggest,
        simulate,
        export,
        maintain,
        erase,
    )
    for each in on_a_lake:
        each.add_argument("--lake", required=True, metavar="DIR", help="a folder or s3:// URI")
    for each in (score, evaluate):
        each.add_argument("--lake", metavar="DIR", help="read as its last run did")
    for each in (*on_a_lake, distill, score, evaluate):
        each.add_argument("--catalog", metavar="NAME", help="keep the tables there, not in --lake")
    for each in (run, maintain, erase):
        each.add_argument(
            "--wait", type=float, default=0, metavar="SECONDS", help="for another run to finish"
        )
    _scheduling_arguments(run, status, maintain)
    _erase_arguments(erase)
    _evaluate_arguments(evaluate)
    _distill_arguments(distill)
    _map_arguments(simulate, export)
    _topic_arguments(alerts, suggest)
    _market_arguments(brief, company, exposure)
    search.add_argument("query", nargs="+", metavar="QUERY", help='such as "air conditioning"')
    search.add_argument("--since", type=day, metavar="YYYY-MM-DD", help="only reviews from then on")
    search.add_argument("--json", action="store_true", help="print a JSON line for every match")
    for each in (alerts, search, digest):
        each.add_argument("--subject", metavar="NAME", help="only this subject's")
    for source in KINDS:
        purpose = "a file, folder, glob or table:NAME; may repeat"
        run.add_argument(f"--{source}", action="extend", nargs="+", metavar="PATH", help=purpose)
    run.add_argument(
        "--until", metavar="STEP", help="stop after bronze, silver, annotate, gold or a stage"
    )
    run.add_argument("--only", action="append", default=[], metavar="STAGE", help="may repeat")
    run.add_argument(
        "--save-settings", action="store_true", help="also keep those that steer one run"
    )
    run.add_argument(
        "--rebuild", action="store_true", help="make the tables again from bronze; scores are kept"
    )
    run.add_argument(
        "--no-report", action="store_true", help="leave the report and the findings to a later run"
    )
    run.add_argument(
        "--dry-run", action="store_true", help="only estimate an LLM's calls, tokens and cost"
    )
    for each in (run, demo):
        each.add_argument(
            "--verbose",
            action="store_true",
            help="log every stage, and print every finding's table",
        )
    sql.add_argument("query", help='such as "SELECT * FROM gold.fcm_weights"')
    sql.add_argument("--format", choices=("table", "csv", "json"), default="table")
    for each in (*on_a_lake, demo, doctor, inspect, score, evaluate, distill):
        each.add_argument(
            "--set", action="append", default=[], metavar="KEY=VALUE", help="a setting"
        )
    for each in (*on_a_lake, doctor, inspect, score, evaluate, distill):
        each.add_argument("--config", type=Path, metavar="FILE", help="as `moodlake init` writes")
    for each in (inspect, evaluate, distill, simulate, brief, company, exposure):
        each.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _scheduling_arguments(
    run: argparse.ArgumentParser, status: argparse.ArgumentParser, maintain: argparse.ArgumentParser
) -> None:
    run.add_argument(
        "--interval", nargs=2, metavar=("START", "END"), help="the days for {date} in a PATH"
    )
    status.add_argument("--max-age", type=float, metavar="HOURS", help="older gold is stale too")
    maintain.add_argument("--retain-hours", type=int, default=168, metavar="N", help="default: 168")
    maintain.add_argument("--force", action="store_true", help="allow fewer hours than that")


def _market_arguments(
    brief: argparse.ArgumentParser,
    company: argparse.ArgumentParser,
    exposure: argparse.ArgumentParser,
) -> None:
    brief.add_argument("--date", type=day, metavar="YYYY-MM-DD", help="default: the latest session")
    for each in (brief, exposure):
        each.add_argument("--watchlist", type=Path, metavar="FILE", help="only these tickers")
    brief.add_argument("--markdown", action="store_true", help="print Markdown, as for an e-mail")
    company.add_argument("ticker", metavar="TICKER", help="or the company's name")
    company.add_argument("--from", dest="since", type=day, metavar="DAY", help="as YYYY-MM-DD")
    company.add_argument("--to", dest="until", type=day, metavar="DAY", help="the last, included")
    disrupted = exposure.add_mutually_exclusive_group(required=True)
    disrupted.add_argument("--country", metavar="NAME", help="such as Taiwan")
    disrupted.add_argument("--commodity", metavar="NAME", help="such as oil")


def _topic_arguments(alerts: argparse.ArgumentParser, suggest: argparse.ArgumentParser) -> None:
    alerts.add_argument(
        "--since", type=day, metavar="YYYY-MM-DD", help="only periods that start then or later"
    )
    alerts.add_argument("--hours", type=float, metavar="N", help="only those raised so recently")
    alerts.add_argument("--json", action="store_true", help="print a JSON list")
    alerts.add_argument(
        "--check", action="store_true", help="exit with 5 if there are any, or 4 if they are stale"
    )
    suggest.add_argument("--out", type=Path, metavar="FILE", help="default: standard output")
    suggest.add_argument("--segment", default="all", metavar="NAME", help='such as "all (apps)"')


def day(text: str) -> date:
    """argparse names this function in its message for a bad value."""
    return date.fromisoformat(text)


def _erase_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--file", metavar="PATH", help="undo every load of this file")
    what.add_argument("--review-id", metavar="ID", help="in silver.reviews, or in its own file")
    what.add_argument("--author", metavar="NAME", help="all of this author's reviews")
    parser.add_argument("--dry-run", action="store_true", help="only show what would go")


def _evaluate_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "task", choices=("aspects", "sentiment", "entities", "emotions", "companies")
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="texts and their labels")
    parser.add_argument(
        "--against",
        action="append",
        default=[],
        metavar="OTHER",
        help="compare with another extractor, given by its name or a KEY=VALUE; may repeat",
    )


def _distill_arguments(parser: argparse.ArgumentParser) -> None:
    teacher = parser.add_mutually_exclusive_group(required=True)
    teacher.add_argument("file", nargs="?", type=Path, metavar="FILE", help="labelled reviews")
    teacher.add_argument("--lake", metavar="DIR", help="have the LLM score a sample of this lake")
    parser.add_argument("--sample", type=int, default=5000, metavar="N", help="default: 5000")
    parser.add_argument(
        "--out", type=Path, default=Path(), metavar="FILE", help="default: student.safetensors"
    )


def _map_arguments(simulate: argparse.ArgumentParser, export: argparse.ArgumentParser) -> None:
    simulate.add_argument(
        "changes", nargs="+", metavar="CHANGE", help="such as staff=1, noise+=0.2 or value-=0.3"
    )
    start = simulate.add_mutually_exclusive_group()
    start.add_argument("--subject", metavar="NAME", help="start from this subject's reviews")
    for each in (start, export):
        each.add_argument("--segment", default="all", metavar="NAME", help="such as year=2022")
    export.add_argument(
        "what",
        nargs="?",
        choices=("fcm", "cooccurrence", "knowledge", "corrections", "reviews"),
        default="fcm",
    )
    export.add_argument("--limit", type=int, metavar="N", help="reviews to correct; default: 200")
    export.add_argument(
        "--random", action="store_true", help="choose them at random, not the least sure"
    )
    export.add_argument("--month", metavar="YYYY-MM", help="or a day in it; default: the latest")
    export.add_argument(
        "--format",
        choices=("gexf", "csv", "xlsx", "parquet"),
        help="default: by the suffix of --out, or else gexf",
    )
    export.add_argument("--out", type=Path, metavar="FILE", help="default: standard output")

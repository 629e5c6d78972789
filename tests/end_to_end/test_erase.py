"""Erasing a customer's reviews, which a lake holds in every way that it can, and a news file."""

from lake_scan import files_holding

from moodlake_lakehouse.markets.companies import COMPANY_HEADLINES
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_REPORTS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store

AUTHOR = "Zelda O'Quill"
TRACES = (AUTHOR, "Zebrawood", "Zucchini", "Zeppelin", "Zither")
HERS = (
    f"2024-01-01,{AUTHOR},Zebrawood beds were filthy and the staff were rude to us all week.",
    f"2024-01-02, {AUTHOR.upper()} ,Good",
    f"someday,{AUTHOR},Zucchini for breakfast again",
)
OTHERS = [
    "2024-01-02,Bo,Good",
    *(f"2024-02-{n},Guest {n},Room {n} was clean." for n in range(10, 30)),
]


def export(rows, votes=0):
    return "date,author,text,votes\n" + "".join(f"{row},{votes}\n" for row in rows)


def test_an_authors_reviews_leave_every_file_and_do_not_return(spark, moodlake, tmp_path):
    lake, folder = Lake(str(tmp_path / "lake")), tmp_path / "in"
    folder.mkdir()

    def command(name, *arguments, code=0):
        result = moodlake(name, "--lake", lake.root, *arguments)
        assert result.code == code, result.err
        return result.out

    def reviews():
        rows = lake.query(REVIEWS)
        return {row["review_id"]: dict(row["attributes"])["author"] for row in rows}

    malformed = f"2024-01-03,{AUTHOR},Zeppelin noise, all night, long"
    (folder / "a.csv").write_text(export([*HERS, malformed, *OTHERS]))
    (folder / "bad.csv").write_text(export([f"never,{AUTHOR},Zither music at dawn"]))
    command("run", "--reviews", folder, "--until", "silver", code=3)
    (folder / "bad.csv").unlink()
    command("run", "--reviews", folder)
    others = {key: name for key, name in reviews().items() if name.lower() != AUTHOR.lower()}
    her_ids = reviews().keys() - others.keys()
    holders = " ".join(files_holding(lake.root, *TRACES))
    for place in ("bronze", "quarantine", "annotations", "review_aspects", "runs"):
        assert place in holders
    assert "_records" in " ".join(files_holding(lake.root, *her_ids))

    assert "no such file" in moodlake("erase", "--lake", lake.root, "--file", "other.csv").err
    command("status")
    out = command("erase", "--author", f"  {AUTHOR.lower()}")

    assert files_holding(lake.root, *TRACES) == []
    assert "_records" not in " ".join(files_holding(lake.root, *her_ids))
    assert "26 bronze = 21 kept + 0 duplicates + 5 quarantined" in out
    assert reviews() == others
    assert len(lake.query(ops.ANNOTATIONS, "SELECT 1 FROM t WHERE task = 'aspects'")) == 21
    scored = "SELECT texts_scored FROM t WHERE stage = 'annotate_reviews' ORDER BY started_at"
    assert [run["texts_scored"] for run in lake.query(ops.RUNS, scored)] == [22, 0]
    assert lake.report.exists()
    command("status")

    mended = f"2024-01-09,{AUTHOR},Zither music at dawn"
    (folder / "b.csv").write_text(export([mended, *OTHERS, *HERS], votes=7))
    command("run", "--reviews", folder, "--until", "bronze")
    assert files_holding(lake.root, *TRACES) == []


def test_a_news_file_leaves_every_file_and_the_others_stay(spark, moodlake, tmp_path):
    lake, folder = Lake(str(tmp_path / "lake")), tmp_path / "in"
    folder.mkdir()
    kept, erased = "Copper mines reopen in Chile", [f"Zanzibar port strike {n}" for n in range(4)]
    (folder / "kept.csv").write_text(f"date,title\n2021-03-01,{kept}\n")
    rows = "".join(f"2021-03-02,{title}\n" for title in erased)
    (folder / "wrong.csv").write_text(f"date,title\n{rows}someday,Zanzibar floods\n")
    loaded = moodlake("run", *lake.flags, "--news", folder, "--until=silver")
    assert loaded.code == 0, loaded.err
    # These stand for the headlines that gold would quote, so that no model has to run.
    Store(spark, lake).write_small(EVENT_REPORTS, [{"title": kept}, {"title": erased[0]}])
    told = [{"title": kept, "story": story} for story in (kept, erased[1])]
    Store(spark, lake).write_small(COMPANY_HEADLINES, told)
    holders = " ".join(files_holding(lake.root, "Zanzibar"))
    for place in ("bronze/news", "articles", "quarantine", "event_reports"):
        assert place in holders

    result = moodlake("erase", *lake.flags, "--file", folder / "wrong.csv")

    assert result.code == 0, result.err
    assert "1 bronze = 1 kept + 0 duplicates + 0 quarantined" in result.out
    assert files_holding(lake.root, "Zanzibar") == []
    for table in (ARTICLES, EVENT_REPORTS, COMPANY_HEADLINES):
        assert [row["title"] for row in lake.query(table)] == [kept]

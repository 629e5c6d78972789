"""Faults planted in varied words in the demo's reviews, and the commands that show them."""

import json
from itertools import cycle, islice
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest
import yaml
from openpyxl import load_workbook

from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.issues import ISSUES
from moodlake_lakehouse.reviews.topics.themes import REVIEW_ISSUES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import rows_with

FAULTS = yaml.safe_load((Path(__file__).parents[1] / "support" / "faults.yaml").read_bytes())
# Each fault's hotel, and its first and last days.
PLANTED = {
    "night_fire_alarm": ("The Tamberlow", "2023-01-15", "2023-03-10"),
    "key_cards_fail": ("Fennimoor Lodge", "2023-06-03", "2023-06-30"),
}
FORMULA = "=1+1 The staff were kind"


@pytest.fixture(scope="module")
def planted(demo, moodlake, tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    table = pd.DataFrame(demo.lake.query(REVIEWS, "SELECT * FROM t ORDER BY review_id"))
    table = table.assign(date=table["reviewed_on"].astype(str))[
        ["subject", "date", "stars", "text"]
    ]
    texts = {}
    for fault, (hotel, first, last) in PLANTED.items():
        chosen = (table["subject"] == hotel) & table["date"].between(first, last)
        clauses = islice(cycle(FAULTS["oblique"][fault][::2]), chosen.sum())
        table.loc[chosen, "text"] += [f" {clause}." for clause in clauses]
        texts[fault] = set(table["text"][chosen])
    table.loc[len(table)] = ["The Tamberlow", "2023-06-01", 5, FORMULA]
    table.to_csv(folder / "reviews.csv", index=False)
    lake = Lake(str(folder / "lake"))
    result = moodlake(
        "run", *lake.flags, "--reviews", folder / "reviews.csv", "--until=gold", "--verbose"
    )
    assert result.code == 0, result.err
    rows = lake.query(REVIEWS)
    ids = {fault: {r["review_id"] for r in rows if r["text"] in texts[fault]} for fault in texts}
    return SimpleNamespace(lake=lake, ids=ids, summary=result.out)


def found_as(planted, fault):
    """Returns the issue that has most of the fault's reviews, after checking how many it has."""
    hotel, truth = PLANTED[fault][0], planted.ids[fault]
    said = pd.DataFrame(rows_with(planted.lake, REVIEW_ISSUES, "subject", hotel))
    name = said[said["review_id"].isin(truth)]["issue"].mode()[0]
    found = set(said["review_id"][said["issue"] == name])
    assert len(found & truth) >= 0.7 * max(len(found), len(truth))
    (issue,) = (r for r in rows_with(planted.lake, ISSUES, "subject", hotel) if r["issue"] == name)
    assert issue["reviews"] == len(found)
    return issue


def test_a_fault_that_ended_is_one_issue_and_is_fixed(planted):
    issue = found_as(planted, "night_fire_alarm")
    assert (issue["status"], issue["rank"], issue["stars_to_gain"]) == ("fixed", None, None)
    assert "2023-03-01" < str(issue["since"]) < "2023-03-25"


def test_a_fault_of_the_last_weeks_is_new_and_comes_first(planted):
    issue = found_as(planted, "key_cards_fail")
    assert (issue["status"], issue["rank"], issue["above_peers"]) == ("new", 1, True)
    assert issue["label"][:20] in planted.summary


def test_the_digest_has_the_ratings_and_the_changes(planted, moodlake):
    page = moodlake("digest", *planted.lake.flags).out
    new, fixed = (page.partition(f"### {name}")[2].partition("###")[0] for name in ("New", "Fixed"))
    assert ("Fennimoor Lodge" in new, "The Tamberlow" in new) == (True, False)
    assert "The Tamberlow" in fixed
    assert "| 1 of 6 " in page
    own = moodlake("digest", *planted.lake.flags, "--subject=the tamberlow").out
    assert ("### Fixed" in own, "Its peers have" in own, "Fennimoor" in own) == (True, True, False)
    assert moodlake("digest", *planted.lake.flags, "--subject=nobody").code == 2


def test_search_finds_a_fault_in_other_languages_and_keeps_to_its_filters(planted, moodlake):
    def search(*arguments):
        result = moodlake("search", *planted.lake.flags, *arguments)
        assert result.code == 0, result.err
        return result.out

    matches = list(map(json.loads, search("alarma", "--json").splitlines()))
    assert {"review_id", "subject", "reviewed_on", "stars", "clause"} <= matches[0].keys()
    assert {match["review_id"] for match in matches} <= planted.ids["night_fire_alarm"]
    assert sum("fire alarm" in match["clause"] for match in matches) >= 3
    assert search("alarma", "--json", "--since=2023-04-01") == ""
    said = search("elevator", "--subject=villa ostrelle")
    assert ("complain of it" in said, "2023-06" in said, "Tamberlow" in said) == (True, True, False)
    assert moodlake("search", *planted.lake.flags, "'; --").code == 2


def test_the_flat_table_is_the_same_in_each_format_and_runs_no_formula(planted, moodlake, tmp_path):
    readers = {"parquet": pd.read_parquet, "csv": pd.read_csv, "xlsx": pd.read_excel}
    tables = {}
    for form, read in readers.items():
        file = tmp_path / f"reviews.{form}"
        assert moodlake("export", "reviews", *planted.lake.flags, "--out", file).code == 0
        tables[form] = read(file).set_index("review_id")
    table = tables["parquet"]
    assert len(table) == planted.lake.rows(REVIEWS)
    assert list(table)[:5] == ["subject", "date", "stars", "text", "language"]
    assert table["staff"][table["text"] == FORMULA].item() > 0
    issue = found_as(planted, "key_cards_fail")
    assert table["issues"].str.contains(issue["label"], regex=False).sum() >= issue["reviews"]
    for other in tables.values():
        assert other["staff"].equals(table["staff"])
        assert other["issues"].fillna("").equals(table["issues"].fillna(""))
    assert f"'{FORMULA}" in set(tables["csv"]["text"])
    cells = load_workbook(tmp_path / "reviews.xlsx").active["E"]
    assert [cell.data_type for cell in cells if cell.value == FORMULA] == ["s"]
    for flags in ([], ["--out", tmp_path / "a.gexf"], ["--out", tmp_path / "missing" / "a.xlsx"]):
        assert moodlake("export", "reviews", *planted.lake.flags, *flags).code == 2

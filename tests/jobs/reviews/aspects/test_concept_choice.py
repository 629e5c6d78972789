import hashlib

import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake

from moodlake_jobs.reviews.aspects import concept_choice
from moodlake_jobs.reviews.aspects.concepts import concept_sets
from moodlake_jobs.reviews.aspects.extractors import kind_of
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.contract import FORMAT_PROPERTY
from moodlake_lakehouse.storage.lake import Lake

HOTEL = "The room was spotless, and we slept well on both of our nights there."
APP = "Since the update the app crashes whenever I try to send any money."


@pytest.fixture
def choose(tmp_path):
    """Returns the settings of a run on a lake that now holds these reviews, by file."""
    lake = Lake(str(tmp_path))

    def chosen(config=None, **files):
        rows = [
            {"source_file": name, "text": text, "review_id": hashlib.md5(b"%d" % n).hexdigest()}
            for name, texts in files.items()
            for n, text in enumerate(texts)
        ]
        write_deltalake(lake.path(REVIEWS), pa.Table.from_pylist(rows), mode="overwrite")
        DeltaTable(lake.path(REVIEWS)).alter.set_table_properties(
            {FORMAT_PROPERTY: "1"}, raise_if_not_exists=False
        )
        return concept_choice.with_concepts_chosen(lake, config or load_config(None))

    return chosen


def by_file(config):
    return {name: choice.concepts for name, choice in config.chosen.files.items()}


def test_the_main_set_is_the_first_largest_and_stays_while_it_has_reviews(choose):
    first = choose(a=[APP] * 30, b=[HOTEL] * 10)
    assert (first.concepts, by_file(first)) == ("apps", {"a": "apps", "b": "hotels"})
    later = choose(first, a=[APP] * 30, b=[HOTEL] * 10, c=[HOTEL] * 3000)
    assert (later.concepts, by_file(later)["c"]) == ("apps", "hotels")
    assert choose(later, b=[HOTEL] * 10).concepts == "hotels"


def test_many_tiny_files_are_judged_together(choose):
    config = choose(**{f"day{n}": [APP, "Good"] for n in range(10)})
    assert (config.concepts, set(by_file(config).values())) == ("apps", {"apps"})


def test_nothing_is_kept_from_too_few_reviews(choose):
    few = choose(a=["Good", APP])
    assert (few.concepts, by_file(few)) == ("apps", {})
    assert by_file(choose(few, a=["Good", APP], b=[HOTEL] * 30)) == {"a": "hotels", "b": "hotels"}


def test_a_file_that_grows_into_another_kind_is_judged_again(choose):
    first = choose(a=[HOTEL] * 30, b=["Good"])
    grown = choose(first, a=[HOTEL] * 30, b=["Good", *[APP] * 9])
    assert (by_file(first)["b"], by_file(grown)["b"]) == ("hotels", "apps")
    assert grown.chosen.changes_of_mind == 1


def test_the_settings_overrule_the_choice(choose):
    named = choose(load_config(None, ["aspects.concepts=products"]), a=[APP] * 30)
    assert (named.concepts, by_file(named)) == ("products", {})


def test_a_student_is_kept_from_the_sets_that_it_has_not_learnt(choose):
    choose(a=[APP] * 30, b=[HOTEL] * 10)
    config = choose(load_config(None, ["models.student=mine"]), a=[APP] * 30, b=[HOTEL] * 10)
    kinds = {name: kind_of(each) for name, each in concept_sets(config).items()}
    assert kinds == {None: "student", "hotels": "tuned"}

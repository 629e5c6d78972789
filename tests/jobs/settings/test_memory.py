from fnmatch import filter as matching

import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from moodlake_jobs.migrations import lake_config
from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings import Config, lifetimes
from moodlake_jobs.settings.lifetimes import CAN_HOLD_A_SECRET
from moodlake_jobs.settings.loading import Given, as_dotted, template
from moodlake_jobs.settings.memory import (
    Memory,
    describe_differences,
    describe_remembered,
    describe_unsaved,
    read_memory,
    write_memory,
)
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake

ENDPOINT = ("llm.url=http://127.0.0.1:9/v1", "models.llm=mine")


@pytest.fixture
def lake(tmp_path):
    return Lake(str(tmp_path / "lake"))


@pytest.fixture
def run(lake, tmp_path):
    """Stores what a run would, and returns its settings. `file` is the text of a config file."""

    def ran(*assignments, file=None, name="c.yaml", save=False):
        if file is not None:
            (tmp_path / name).write_text(file)
        given = Given.read(None if file is None else tmp_path / name, assignments)
        config = lake_config(lake, given)
        write_memory(lake, read_memory(lake).after(given, save))
        return config

    return ran


def stored_text(lake):
    return "".join(file.read_text() for file in (lake.root / "_settings").iterdir())


def test_what_decides_results_or_protects_stays_through_plain_runs(run):
    prices = ("llm.input_price=1", "llm.output_price=2", "llm.max_cost=5")
    others = ("aspects.concepts=apps", "market.calendar=XLON", "sources.reviews.redact=false")
    first = run(*ENDPOINT, *prices, *others, "llm.body.temperature=null", "llm.body.top_p=0.5")
    assert run() == run() == first != Config()
    assert run("llm=null", "aspects.concepts=null", "market.calendar=XPAR").llm == Config().llm
    assert (run().aspects.concepts, run().market.calendar) == (None, "XPAR")


def test_what_steers_one_run_stays_only_if_it_is_saved(run):
    steering = ("gates.max_empty_share=1", "forecast.protocols=[]", "pull.fred=UNRATE")
    run(*steering, "sources.reviews.stars_scale=10")
    assert run() == Config()
    saved = run(*steering, save=True)
    assert run("gates.max_empty_share=null").gates.max_empty_share == 0.9
    assert run() == saved
    run("gates.max_empty_share=null", save=True)
    assert run().gates.max_empty_share == 0.9


def test_a_day_without_experiments_does_not_forget_the_protocol(run):
    run("forecast.protocols=paper")
    assert run(file="forecast: {protocols: []}").forecast.protocols == []
    assert run().forecast.protocols == ["paper"]


def test_a_key_taken_out_of_a_file_returns_to_its_default_when_that_file_is_given(run):
    run("forecast.folds=2", file="forecast: {seed: 1, seeds: 5}\nllm: {body: {top_p: 1, seed: 2}}")
    assert run(file="themes: {count: 9}", name="other.yaml").forecast.seed == 1
    for config in (run(file="forecast: {seeds: 5}\nllm: {body: {seed: 2}}"), run()):
        assert (config.forecast.seed, config.forecast.seeds, config.forecast.folds) == (0, 5, 2)
        assert (config.llm.body, config.themes.count) == ({"seed": 2}, 9)


def test_a_null_in_a_file_forgets_but_the_template_has_none(run):
    run("aspects.concepts=apps")
    assert run(file=template()).aspects.concepts == "apps"
    assert run(file="aspects: {concepts: null}").aspects.concepts is run().aspects.concepts is None


@for_all(st.lists(st.tuples(st.sampled_from(["seed", "folds"]), st.sampled_from([None, 1, 2]))))
def test_each_setting_has_the_last_value_that_it_was_given(changes):
    memory, expected = Memory(), {"seed": 0, "folds": 3}
    for name, value in changes:
        memory = memory.after(Given.read(None, (), {f"forecast.{name}": value}))
        expected[name] = value or Config().get(f"forecast.{name}")
    assert memory.config(Given()).forecast.model_dump(include=set(expected)) == expected


def test_paths_become_absolute_and_inputs_and_engines_are_left_out(
    run, lake, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    paths = ("universe=u.yaml", "aspects.concepts=c.yaml", "sources.news.paths=n.csv")
    run(*paths, "ray.gpus=1", "spark.conf.a.b=c", save=True)
    assert read_memory(lake).settings == {
        "universe": str(tmp_path / "u.yaml"),
        "aspects.concepts": str(tmp_path / "c.yaml"),
    }


def test_settings_for_the_given_files_do_not_become_the_lakes(run, lake):
    limited = ("apply_to=given", "stars_scale=10", "redact=false")
    run(*(f"sources.reviews.{each}" for each in limited), "llm.retries=1", save=True)
    assert read_memory(lake).settings == {"llm.retries": 1}


@pytest.mark.parametrize(
    "setting",
    [
        "forecast.fingpt.url=https://HUSH@host/v1",
        "forecast.fingpt.url=https://host/v1?code=HUSH",
        "forecast.mlflow.uri=mysql://me:HUSH@host/db",
        "pull.fred_url=https://HUSH@host/fred",
        "llm.body.authorization=Bearer HUSH",
        "llm.body={extra: [{sesame: HUSH}]}",
        "llm.body={provider: {order: [a], api_key: HUSH}}",
        "llm.engine.hf_token=HUSH",
        "llm.engine.tokenizer=https://me:HUSH@host/t",
    ],
)
def test_a_secret_is_neither_stored_nor_printed(run, lake, setting):
    config = run(setting, save=True)
    memory = read_memory(lake)
    notes = describe_unsaved(config, save_all=True)
    said = describe_differences(Memory(), memory)
    said += describe_remembered(config, Given.read(None, [setting]))
    said += describe_remembered(memory.config(Given()), Given())
    assert len(notes) == 1
    assert "HUSH" not in " ".join([stored_text(lake), *notes, *said])


def test_no_error_quotes_a_secret(run):
    unclosed = "{authorization: HUSH"
    for arguments, file in (
        ([f"llm.body={unclosed}"], None),
        ([], f"llm:\n  body: {unclosed}\n  url: ["),
        (["llm.url=https://HUSH@host", "pull.fred_key_variable=HUSH-1"], None),
    ):
        with pytest.raises(InputError) as error:
            run(*arguments, file=file)
        assert "HUSH" not in str(error.value)


def test_a_lake_is_not_scored_again_without_the_secret_that_it_was_set_up_with(run):
    secret = "llm.body.authorization=HUSH"
    first = extraction(run(*ENDPOINT, secret, "llm.body.seed=1")).first.fingerprint
    for without_it in ([], ["llm.body.seed=1"], []):
        with pytest.raises(InputError, match=r"set up with llm\.body\.auth.*Give it again"):
            extraction(run(*without_it))
    assert extraction(run(secret)).first.fingerprint == first
    run("llm.body=null")
    assert extraction(run()).first.fingerprint != first


@pytest.mark.parametrize(("text", "problem"), [('{"format": 99}', "Upgrade"), ("{", "delete it")])
def test_a_newer_or_damaged_file_is_refused(run, lake, text, problem):
    run()
    (lake.root / "_settings/defaults.json").write_text(text)
    with pytest.raises(InputError, match=problem):
        read_memory(lake)


def test_a_run_says_what_it_changes_and_what_it_was_not_given():
    before = Memory(settings={"forecast.seed": 0, "fcm.segments": ["year"], "themes.count": 5})
    given = Given.read(None, ["fcm.segments=null", "market.calendar=XLON"])
    assert describe_differences(before, before.after(given)) == [
        'fcm.segments: was ["year"], now []',
        "market.calendar: was XNYS, now XLON",
    ]
    assert describe_remembered(before.config(given), given) == ["themes.count=5"]


def test_every_declared_key_is_a_setting():
    declared = (*lifetimes.NEVER_STORED, *lifetimes.OF_ONE_RUN, *CAN_HOLD_A_SECRET)
    assert [key for key in declared if not matching(as_dotted(Config()), key)] == []


def test_files_that_move_with_the_lake_are_found_again(tmp_path):
    (old := tmp_path / "a").mkdir()
    (old / "mine.yaml").touch()
    (old / "c.yaml").write_text("aspects: {concepts: mine.yaml}\nthemes: {count: 3}")
    write_memory(Lake(str(old / "lake")), Memory().after(Given.read(old / "c.yaml")))
    new = old.rename(tmp_path / "b")
    assert lake_config(Lake(str(new / "lake")), Given()).concepts == str(new / "mine.yaml")
    (new / "c.yaml").write_text("")
    assert lake_config(Lake(str(new / "lake")), Given.read(new / "c.yaml")).themes.count == 100

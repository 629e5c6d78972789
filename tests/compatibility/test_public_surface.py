"""Every name that the first release offered is still accepted. New ones may be added."""

import json
import re
from dataclasses import fields
from importlib.metadata import entry_points

import pytest
import yaml

import moodlake
from moodlake_jobs.cli.arguments import build_parser
from moodlake_jobs.pipeline.stage import select, upstream
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.registry import all_tables


def test_the_stages_keep_their_names_and_steps(release):
    assert release["stages"].items() <= {stage.name: stage.step for stage in STAGES}.items()


def test_a_copied_airflow_dag_still_runs_each_stage_after_its_inputs(archive):
    for graph in json.loads((archive / "moodlake_stages.json").read_bytes()).values():
        ancestors = {}
        for name, parents in graph.items():
            ancestors[name] = set(parents).union(*map(ancestors.get, parents))
            (stage,) = select(STAGES, None, [name])
            required = [
                other.name
                for other in upstream(stage, STAGES)
                if other.name in graph or set(other.writes) & set(stage.reads)
                if not other.implied
            ]
            assert set(required) <= ancestors[name], name


def test_a_copied_databricks_bundle_still_names_valid_tasks(archive):
    jobs = yaml.safe_load((archive / "databricks" / "jobs.yml").read_bytes())["resources"]["jobs"]
    tasks = [task["python_wheel_task"] for job in jobs.values() for task in job["tasks"]]
    assert len(tasks) == 22
    for task in tasks:
        (entry,) = entry_points(name=task["entry_point"])
        assert entry.dist.name == task["package_name"]
        assert callable(entry.load())
        parsed = build_parser().parse_args(task["parameters"])
        settings = [re.sub(r"\$\{var\..*", "1", each) for each in parsed.set]
        load_config(archive / "databricks" / parsed.config.name, settings)
        if parsed.command == "run":
            assert [stage.name for stage in select(STAGES, None, parsed.only)] == parsed.only


def test_the_commands_keep_their_flags_and_choices(release):
    (commands,) = (action.choices for action in build_parser()._actions if action.dest == "command")
    for command, flags in release["commands"].items():
        actions = {
            flag: action
            for action in commands[command]._actions
            for flag in action.option_strings or [action.dest]
        }
        assert flags.keys() <= actions.keys(), command
        for flag, was in flags.items():
            assert actions[flag].nargs == was["nargs"], (command, flag)
            if choices := actions[flag].choices:
                assert was["choices"], (command, flag)
                assert set(was["choices"]) <= set(choices), (command, flag)


def test_a_config_with_every_setting_is_still_accepted(archive):
    file = archive / "every_setting.yaml"
    config = load_config(file)

    # Loading passes over a key whose value is null, so each is also looked up.
    def look_up(section, written):
        for key, value in written.items():
            setting = getattr(section, key)
            if isinstance(value, dict):
                look_up(setting, value)

    look_up(config, yaml.safe_load(file.read_bytes()))
    assert config.forecast.live.models == ["tcn"]


def test_the_tables_keep_their_columns_and_types(release):
    tables = {table.name: {c.name: c.type for c in table.columns} for table in all_tables()}
    for name, columns in release["columns"].items():
        assert {column: tables[name].get(column) for column in columns} == columns, name


def test_the_python_api_keeps_its_names(release):
    assert set(release["exports"]) <= set(moodlake.__all__) & set(vars(moodlake))
    was = release["outcome_fields"]
    assert [field.name for field in fields(moodlake.Outcome)][: len(was)] == was


def test_run_still_takes_every_argument(release, tmp_path):
    sources = dict.fromkeys(["news", "prices", "macro", "trade", "reviews"], ())
    given = {"lake": tmp_path, "only": (), "wait": 0, **sources}
    with pytest.raises(moodlake.InputError, match="Nothing to load"):
        moodlake.run(**dict.fromkeys(release["run_parameters"]) | given)

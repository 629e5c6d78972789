import os
from unittest.mock import Mock

import pytest
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.paths import MACHINE_IDENTITY, STORES, list_names, to_path, uri


@pytest.fixture(autouse=True)
def no_keys(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path)})
    monkeypatch.setattr("moodlake_lakehouse.storage.paths.require_extra", lambda *_: None)


@pytest.mark.parametrize("scheme", STORES)
def test_with_no_keys_a_store_is_refused_before_any_client_looks_for_some(scheme):
    with pytest.raises(InputError, match=f"needs {STORES[scheme].keys[0]}.*{MACHINE_IDENTITY}"):
        to_path(f"{scheme}://bucket/lake")


def test_only_a_user_who_asks_gets_the_metadata_address():
    store = STORES["s3"]
    assert store.environment()["AWS_EC2_METADATA_DISABLED"] == "true"
    assert "EnvironmentVariable" in store.hadoop()["fs.s3a.aws.credentials.provider"]
    closed = [set(each.environment()) for each in STORES.values()]
    os.environ[MACHINE_IDENTITY] = "1"
    assert all(set(s.environment()) < was for s, was in zip(STORES.values(), closed, strict=True))


@pytest.mark.parametrize(
    ("variables", "region"),
    [
        ({}, "eu-west-1"),
        ({"AWS_PROFILE": "work"}, "ap-south-1"),
        ({"AWS_PROFILE": "bare"}, "us-east-1"),
        ({"AWS_CONFIG_FILE": "absent"}, "us-east-1"),
        ({"AWS_DEFAULT_REGION": "sa-east-1"}, "sa-east-1"),
        ({"AWS_DEFAULT_REGION": "sa-east-1", "AWS_REGION": "us-west-2"}, "us-west-2"),
    ],
)
def test_every_client_gets_the_environments_region_or_the_profiles(tmp_path, variables, region):
    (tmp_path / ".aws").mkdir()
    (tmp_path / ".aws" / "config").write_text(
        "[default]\nregion = eu-west-1\n[profile work]\nregion = ap-south-1\n[profile bare]\n"
    )
    os.environ.update(variables, AWS_ACCESS_KEY_ID="id", AWS_SECRET_ACCESS_KEY="key")
    assert STORES["s3"].hadoop()["fs.s3a.endpoint.region"] == region
    STORES["s3"].prepare("s3://bucket")
    assert os.environ["AWS_REGION"] == os.environ["AWS_DEFAULT_REGION"] == region


def test_a_misspelt_profile_is_named():
    os.environ["AWS_PROFILE"] = "wrok"
    with pytest.raises(InputError, match="wrok"):
        STORES["s3"].environment()


def test_a_failed_listing_is_not_taken_for_an_empty_folder(monkeypatch):
    folder = UPath("memory://lake/_delta_log")
    assert list_names(folder) == []
    monkeypatch.setattr(folder.fs, "ls", Mock(side_effect=OSError("SlowDown")))
    with pytest.raises(OSError, match="SlowDown"):
        list_names(folder)


def test_no_key_reaches_a_setting():
    for store in STORES.values():
        os.environ.update(dict.fromkeys(store.keys, "hush"))
        assert "hush" not in repr([store.hadoop(), store.environment()])


@pytest.mark.parametrize("location", ["ftp://host/lake", "s3://", "https://example.com/a.csv"])
def test_other_addresses_are_refused(location):
    with pytest.raises(InputError, match="s3://BUCKET"):
        to_path(location)


def test_an_azure_path_keeps_its_account():
    path = UPath("abfss://data/lake", account_name="mine") / "gold"
    assert uri(path) == "abfss://data@mine.dfs.core.windows.net/lake/gold"

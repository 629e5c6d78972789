import os
from unittest.mock import Mock

import pytest
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.object_stores import MACHINE_IDENTITY, STORES
from moodlake_lakehouse.storage.paths import list_names, to_path, uri


@pytest.fixture(autouse=True)
def no_keys(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr("moodlake_lakehouse.storage.object_stores.require_extra", lambda *_: None)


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

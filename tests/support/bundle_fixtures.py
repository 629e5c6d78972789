"""The Databricks bundle, with its references filled in as a deployment would fill them."""

import re
from functools import reduce
from pathlib import Path

import yaml

INFRA = Path(__file__).parents[2] / "infra"


def deployed(target, file_path="/Workspace/files", **variables):
    folder = INFRA / "databricks"
    bundle = yaml.safe_load((folder / "databricks.yml").read_bytes())
    for name in bundle["include"]:
        bundle["resources"] |= yaml.safe_load((folder / name).read_bytes())["resources"]
    defaults = {name: v["default"] for name, v in bundle["variables"].items() if "default" in v}
    known = {
        "var": defaults | bundle["targets"][target]["variables"] | variables,
        "resources": bundle["resources"],
        "workspace": {"file_path": str(file_path)},
    }

    def look_up(found):
        return filled(reduce(dict.__getitem__, found[1].split("."), known))

    def filled(value):
        if isinstance(value, dict):
            return {key: filled(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(filled, value))
        if not isinstance(value, str):
            return value
        whole = re.fullmatch(r"\$\{([\w.]+)\}", value)
        return (
            look_up(whole) if whole else re.sub(r"\$\{([\w.]+)\}", lambda f: str(look_up(f)), value)
        )

    return filled(bundle["resources"])

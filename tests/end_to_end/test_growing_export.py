"""A file that is exported again each day costs the same on each, and ends as a rebuild would."""

import pandas as pd
from lake_scan import contents

from moodlake_jobs import ingest
from moodlake_lakehouse.registry import get_source
from moodlake_lakehouse.storage.lake import Lake

REVIEWS = get_source("reviews")
# Newest first. On the fourth day, a second guest's "Good" comes before the first one's.
DAYS = (
    ["01,Good,10:00", "01,Grate pool and a quiet room,11:00"],
    ["02,Dark,09:00"],
    ["03,Loud,09:00"],
    ["01,Good,23:00"],
    ["05,Warm,09:00"],
    ["06,Calm,09:00"],
)


def test_old_versions_are_not_classified_again(spark, moodlake, tmp_path, monkeypatch):
    lake, file, lines, compared = Lake(str(tmp_path / "lake")), tmp_path / "export.csv", [], []
    reclassify = ingest.reclassify

    def recorded(*arguments):
        found = reclassify(*arguments)
        compared.append(sorted(found.loads))
        return found

    def run(*flags):
        result = moodlake("run", *lake.flags, "--reviews", file, "--until=silver", *flags)
        assert result.code == 0, result.err
        return [contents(lake, table) for table in (REVIEWS.table, REVIEWS.index)]

    monkeypatch.setattr(ingest, "reclassify", recorded)
    for number, new in enumerate(DAYS, 1):
        lines[:0] = ["2021-03-{0} {2},{1}".format(*line.split(",")) for line in new]
        text = "\n".join(["date,text", *lines])
        file.write_text(text.replace("Grate", "Great") if number >= 3 else text)
        grown = run()
    # The second version has a row of its own, and the third corrects it.
    assert compared == [[1, 2], [2, 3], [2, 3, 4], [2, 3, 4, 5], [2, 3, 5, 6]]
    assert len(grown[0]) == len(lines)
    for table, rebuilt in zip(grown, run("--rebuild"), strict=True):
        pd.testing.assert_frame_equal(table, rebuilt)

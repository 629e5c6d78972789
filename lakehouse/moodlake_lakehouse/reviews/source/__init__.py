"""Reviews: what customers wrote, and the stars that they gave."""

import re
from typing import Annotated, Any

import pydantic

from moodlake_lakehouse.ingest.reading.conventions import Convention, date_order
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule, date_rules
from moodlake_lakehouse.ingest.source import DatedSettings, Source
from moodlake_lakehouse.ingest.tables import ERASURES, SOURCE_FILE
from moodlake_lakehouse.reviews.source.columns import SCHEMA
from moodlake_lakehouse.reviews.source.conventions import (
    compare_files,
    has_numbered_rows,
    official_scale,
    stars_scale,
    subject_of_file,
)
from moodlake_lakehouse.reviews.source.parser import parse, preview, with_review_ids
from moodlake_lakehouse.storage.contract import Column, Table

REVIEWS = Table(
    "silver.reviews",
    "Customer reviews that have something to score",
    (
        Column("review_id", "string", "Hash of the subject, date and the review's id or content"),
        Column("source_id", "string", "The review's id in its file, if it has one"),
        Column("subject", "string", "What is reviewed"),
        Column("reviewed_on", "date", "The 1st, where only the month is known"),
        Column("text", "string", "Two-part reviews have a Liked: and a Disliked: line", True),
        Column("stars", "double", "The reviewer's rating, on a scale of 1 to 5", bounds=(1, 5)),
        SOURCE_FILE,
        Column("official_rating", "double", "The subject's published rating, from 1 to 5"),
        Column("attributes", "map<string,string>", "The record's cells, but for the review's text"),
    ),
    key=("review_id",),
    cluster_by=("subject", "reviewed_on"),
    personal=True,
)


class Settings(DatedSettings):
    file_schema = SCHEMA

    stars_scale: Annotated[int, pydantic.Field(ge=2)] | str | None = pydantic.Field(
        default=None, union_mode="left_to_right"
    )
    """The top rating, such as 10, or a range, such as 0-10. By default, judged file by file."""
    subject_from_folder: bool | None = None
    """Whether a folder names the subject where no column does. By default, if folders differ."""
    redact: bool = True
    """Mask e-mail addresses, phone numbers and card numbers in the reviews' text."""

    def explicit(self) -> dict[str, Any]:
        """Masking is the lake's choice, and so reaches the files that were loaded without it."""
        return super().explicit() | {"redact": self.redact}

    @pydantic.field_validator("stars_scale")
    @classmethod
    def _rising_range(cls, scale: int | str | None) -> int | str | None:
        if isinstance(scale, str):
            ends = re.fullmatch(r"(-?\d+)-(\d+)", scale)
            if not ends or int(ends[1]) >= int(ends[2]):
                raise ValueError("give a top rating of 2 or more, or a range such as 0-10")
        return scale


SOURCE = Source(
    "reviews",
    REVIEWS,
    SCHEMA,
    Settings,
    parse,
    preview,
    rules=(
        *RECORD_RULES,
        *date_rules(SCHEMA.fields["reviewed_on"], required=False),
        RowRule("unreadable_stars", "stars_text IS NOT NULL AND stars IS NULL"),
        RowRule("stars_out_of_range", "stars NOT BETWEEN 1 AND 5"),
        RowRule("scraper_stub", "is_stub", empty=True),
        RowRule("placeholder_text", "NOT has_text AND has_cells", empty=True),
        RowRule("rating_only", "NOT has_text AND stars IS NOT NULL", empty=True),
        RowRule("missing_text", "NOT has_text"),
    ),
    conventions={
        "subject": Convention("string", subject_of_file, "subject_from_folder"),
        "day_first": date_order("reviewed_on"),
        "scale": Convention("array<int>", stars_scale, "stars_scale"),
        "official_rating_scale": Convention("int", official_scale),
        "numbered_rows": Convention("boolean", has_numbered_rows),
        # Among files that share a row's number, the highest keeps its id, and then the first read.
        "precedence": Convention("int", lambda _: 0),
    },
    shared_settings=("gates.earliest_date",),
    compare_files=compare_files,
    add_key=with_review_ids,
    group_by=("plain_id",),
    tombstones=ERASURES,
    revision=5,
)

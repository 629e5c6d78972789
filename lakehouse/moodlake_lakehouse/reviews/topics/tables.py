"""What reviews talk about, and how that changes."""

from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, Column, Table, count

_SUBJECT = Column("subject", "string", "What is reviewed, or (unnamed)")
_PERIOD = Column("period", "date", "Its first day")
_SEGMENT = Column("segment", "string", "all, or the name of the map of another set of concepts")
_THEME = Column("theme", "string", "Its commonest keyword, and the name of any other set")


def _figures(prefix: str, whose: str) -> tuple[Column, ...]:
    share = f"{prefix}complaint_share"
    return (
        count(f"{prefix}reviews", f"{whose} reviews that were read"),
        count(f"{prefix}mentions", "Those that mention the aspect"),
        count(f"{prefix}complaints", "Those that score it below -0.05"),
        Column(share, "double", f"{prefix}complaints / {prefix}reviews", bounds=SHARE),
        Column(f"{share}_low", "double", "Lower end of its 95% Wilson interval"),
        Column(f"{share}_high", "double", "Upper end of that interval"),
        Column(f"{prefix}mean_stars", "double", "Of the reviews that mention the aspect"),
        count(f"{prefix}all_reviews", f"{whose} reviews, read or not"),
        count(f"{prefix}rated_reviews", "Those that have stars"),
        Column(f"{prefix}all_mean_stars", "double", "Their mean stars"),
    )


ASPECT_TRENDS = Table(
    "gold.aspect_trends",
    "Each subject's complaints by period, beside its peers': the other subjects in that period",
    (
        _SUBJECT,
        _PERIOD,
        Column("aspect", "string", "A driver or the target"),
        _SEGMENT,
        *_figures("", "The subject's"),
        *_figures("peer_", "The other subjects'"),
    ),
    key=("subject", "period", "aspect", "segment"),
    cluster_by=("period",),
)

ALERTS = Table(
    "gold.alerts",
    "Complaints that were far more common in a period than in the subject's 12 periods before",
    (
        _SUBJECT,
        _PERIOD,
        Column("topic", "string", "An aspect, or words that the complaints share"),
        Column("kind", "string", "aspect or phrase"),
        count("reviews", "The period's reviews that complain of it"),
        Column("expected", "double", "How many would at the earlier rate", True, NOT_NEGATIVE),
        Column("p_adjusted", "double", "Fisher's p, times the tests in a year", True, SHARE),
        Column("evidence", "string", "A typical complaint"),
        Column("review_id", "string", "The review that it is from"),
        _SEGMENT,
        Column("made_at", "timestamp", "When a run first raised it", required=True),
    ),
    key=("subject", "period", "topic", "kind", "segment"),
)

REVIEW_THEMES = Table(
    "silver.review_themes",
    "The themes of each review: those of which it has a keyword",
    (
        Column("review_id", "string", "The review, in silver.reviews"),
        Column("theme", "string", "The theme, in gold.themes"),
        Column("stars", "double", "The review's rating"),
    ),
    key=("review_id", "theme"),
)

THEMES = Table(
    "gold.themes",
    "What reviews talk about, found with no list of concepts",
    (
        _THEME,
        Column("label", "string", "Its three commonest keywords", required=True),
        Column("keywords", "array<string>", "Its words, the commonest first", required=True),
        count("reviews", "The reviews that have one of them"),
        count("rated_reviews", "Those that have stars"),
        Column("mean_stars", "double", "Their mean stars"),
        Column("examples", "array<string>", "Up to three typical clauses"),
        Column("concept", "string", "The driver that covers it, if any"),
        _SEGMENT,
        Column("sampled_to", "date", "The last date of the reviews that it was found in"),
    ),
    key=("theme",),
)

COMPLAINT_COUNTS = Table(
    "ops.complaint_counts",
    "What each subject's reviews complained of in each period: the baseline of later alerts",
    (
        _SUBJECT,
        Column("segment", "string", "As in gold.alerts"),
        Column("period", "date", "Its first day"),
        Column("reviews", "bigint", "All its reviews"),
        Column("read_reviews", "bigint", "Those that were read"),
        Column("complaining", "bigint", "Those with a complaint"),
        Column(
            "aspects", "binary", "Each aspect's CRC-32, then its reviews, as little-endian uint32"
        ),
        Column("phrases", "binary", "The same for each phrase"),
    ),
    key=("subject", "segment", "period"),
    cluster_by=("period",),
)

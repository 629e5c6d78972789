"""The cognitive map, its inputs, and what complaints cost."""

from moodlake_lakehouse.storage.contract import (
    NOT_NEGATIVE,
    SHARE,
    SIGNED,
    Column,
    Table,
    count,
    with_interval,
)

_SEGMENT = Column("segment", "string", "The reviews used: all, or column=value")
_SUBJECT = Column("subject", "string", "The name of what is reviewed")
_REVIEW_ID = Column("review_id", "string", "The review, in silver.reviews")


FCM_WEIGHTS = Table(
    "gold.fcm_weights",
    "The edges of the fuzzy cognitive map. They are associations, not causes",
    (
        _SEGMENT,
        Column("source", "string", "The driver"),
        Column("target", "string", "The concept that the driver affects"),
        Column("weight", "double", "Mean over 5 folds; null if never mentioned", bounds=SIGNED),
        Column("weight_sd", "double", "Standard deviation over the folds", bounds=NOT_NEGATIVE),
        count("mentions", "Reviews that mention the driver"),
        Column("weight_low", "double", "Lower end of the 95% bootstrap interval", bounds=SIGNED),
        Column("weight_high", "double", "Upper end of that interval", bounds=SIGNED),
        Column(
            "finding", "boolean", "The interval excludes 0, and the map beats chance and the mean"
        ),
    ),
    key=("segment", "source", "target"),
)

FCM_EVALUATION = Table(
    "gold.fcm_evaluation",
    "The test results of each map, as listed in docs/cognitive-map.md",
    (
        _SEGMENT,
        Column("test", "string", "Such as holdout_r2, kfold_r2 or ablation_r2_loss"),
        Column("model", "string", "fcm or a baseline; in an ablation, the driver left out"),
        Column("value", "double", "The result", required=True),
        count("reviews", "Reviews in the test"),
        Column("level", "int", "The test's step, if it has several; otherwise 0"),
        Column("sd", "double", "Standard deviation, where value is a mean", bounds=NOT_NEGATIVE),
        Column(
            "p_value", "double", "Two-sided p-value of a correlation across subjects", bounds=SHARE
        ),
        Column("subjects", "bigint", "Subjects in that correlation"),
    ),
    key=("segment", "test", "model", "level"),
)

FCM_CONCEPTS = Table(
    "gold.fcm_concepts",
    "How often a map's reviews mention each concept, and its mean score",
    (
        _SEGMENT,
        Column("concept", "string", "The concept's name"),
        Column("role", "string", "driver or target", required=True),
        count("mentions", "Reviews that mention it"),
        Column("share", "double", "Share of the map's reviews that mention it", True, SHARE),
        Column("mean_score", "double", "Mean score where it is mentioned", bounds=SIGNED),
        Column(
            "activation", "double", "Mean over all reviews, with 0 if unmentioned", True, SIGNED
        ),
        Column("subject_noun", "string", "The concepts file's word for what is reviewed"),
        Column("reviewer_noun", "string", "The concepts file's word for who writes a review"),
        Column("stars_at_zero", "double", "With fcm.target=stars, the stars of a score of 0"),
        Column("stars_per_unit", "double", "And the stars that a score of 1 adds to those"),
    ),
    key=("segment", "concept"),
)

_SUBJECTS_MAP = Column("segment", "string", "The map used: all, or that of another set of concepts")

SUBJECT_SCORES = Table(
    "gold.subject_scores",
    "What the map of all reviews predicts for each subject, beside ratings that no model saw",
    (
        _SUBJECT,
        count("reviews", "Its reviews that score the target and a driver"),
        Column(
            "predicted_satisfaction", "double", "Mean prediction for those reviews", True, SIGNED
        ),
        Column("mean_stars", "double", "Mean stars of those reviews"),
        Column("official_rating", "double", "Its published rating, from 1 to 5"),
        Column("activations", "map<string,double>", "Each driver's mean, with 0 where unmentioned"),
        _SUBJECTS_MAP,
        Column("all_reviews", "bigint", "All its reviews in silver.reviews"),
        Column("all_mean_stars", "double", "Their mean stars"),
        Column("read_reviews", "bigint", "Those that were read for the map's concepts"),
        Column("driver_reviews", "bigint", "Those of them that praise or complain of a driver"),
        Column("complaints", "map<string,bigint>", "How many of those complain of each driver"),
        Column("recent_reviews", "bigint", "Its read reviews that are recent"),
        Column("recent_complaints", "map<string,bigint>", "How many of those complain of each"),
    ),
    key=("subject",),
)

_OUTCOME = Column("outcome", "string", "stars; or without them the target, whose score is the unit")


DRIVER_IMPACTS = Table(
    "gold.driver_impacts",
    "The stars that go with a complaint or with praise, among reviews of the same subject",
    (
        _SEGMENT,
        Column("driver", "string", "The driver"),
        count("reviews", "The segment's reviews that were read"),
        count("complaints", "Those that score it below -0.05"),
        count("praises", "Those that score it above 0.05"),
        *with_interval("stars_per_complaint", "Against not mentioning it; negative for a loss"),
        *with_interval("stars_per_praise", "Against not mentioning it"),
        *with_interval("stars_to_gain", "Rise in the mean rating if the complaints ended"),
        Column("finding", "boolean", "A complaint's interval is below 0, here and in all reviews"),
        _OUTCOME,
        count("labels", "Labelled reviews by which the reader's errors are corrected"),
    ),
    key=("segment", "driver"),
)

SUBJECT_PRIORITIES = Table(
    "gold.subject_priorities",
    "What each subject with 5 read reviews or more should fix first, by its recent reviews",
    (
        _SUBJECT,
        Column("driver", "string", "One with complaints, that is a finding in gold.driver_impacts"),
        Column("rank", "int", "1 for the most stars_to_gain", True, (1, None)),
        count("complaints", "The subject's recent reviews that score it below -0.05"),
        Column("gain", "double", "Rise in predicted satisfaction if the complaints scored 0", True),
        Column("gain_low", "double", "Lower end of the 95% bootstrap interval", required=True),
        Column("gain_high", "double", "Upper end of that interval", required=True),
        Column(
            "chance_first", "double", "The chance that it has the most stars to gain", True, SHARE
        ),
        Column("evidence", "string", "A typical clause of one of its issues"),
        _SUBJECTS_MAP,
        *with_interval("stars_to_gain", "Rise in its mean rating if the complaints ended; pooled"),
        Column("stars_per_complaint", "double", "For this subject, pooled toward all"),
        Column("clear_lead", "boolean", "Above all later ranks with a chance of 95%; null if last"),
        _OUTCOME,
    ),
    key=("subject", "driver"),
)

MAP_INPUTS = Table(
    "ops.map_inputs",
    "Each review with its scores side by side, which the maps and the impacts are fitted on",
    (
        _REVIEW_ID,
        _SUBJECT,
        Column("stars", "double", "The reviewer's rating"),
        Column("official_rating", "double", "The subject's published rating"),
        Column("scores", "array<double>", "A score or null for each concept, the target last"),
        Column("segments", "array<string>", "The segments that it is in"),
        Column("concept_set", "string", "Whose concepts `scores` holds; null for the main set"),
        Column("is_read", "boolean", "Whether a model or a person has read it"),
        Column("model_scores", "array<double>", "If a person labelled it, the model's own scores"),
        Column("confidence", "double", "The model's, in silver.review_readings"),
        Column("reviewed_on", "date", "The review's date"),
    ),
    key=("review_id",),
)

HARSHEST_COMPLAINTS = Table(
    "ops.harshest_complaints",
    "The clause that is quoted for each subject and driver",
    (
        _SUBJECT,
        Column("aspect", "string", "The aspect"),
        Column("score", "double", "Its score in that review"),
        Column("evidence", "string", "The clause"),
        _REVIEW_ID,
        Column("doubt", "double", "Lower for a more typical clause, and for a recent one"),
    ),
    key=("subject", "aspect"),
)

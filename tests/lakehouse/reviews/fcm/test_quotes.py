from moodlake_lakehouse.reviews.fcm.quotes import best_quotes, with_evidence


def test_a_quote_is_typical_recent_and_from_a_review_that_complains_of_the_driver(frame):
    said = [
        ("1", "comfort", "A typical clause of long ago", 0.9, False, -0.9),
        ("2", "comfort", "An odd clause", 0.4, True, -0.9),
        ("3", "comfort", "A sagging bed", 0.6, True, -0.5),
        ("4", "comfort", "From a review that praises it", 0.8, True, 0.5),
        ("5", "noise", "Loud, long ago", 0.5, False, -0.5),
    ]
    rows = frame(
        "review_id string, driver string, clause string, typicality double, is_recent boolean, "
        "score double, subject string",
        *((*row, "A") for row in said),
    )
    aspects = rows.selectExpr("review_id", "driver AS aspect", "score")
    fixes = frame("subject string, driver string", ("A", "comfort"), ("A", "noise"), ("A", "staff"))
    chosen = with_evidence(fixes, best_quotes(rows.drop("score"), aspects))
    assert {row.driver: row.evidence for row in chosen.collect()} == {
        "comfort": "A sagging bed",
        "noise": "Loud, long ago",
        "staff": None,
    }

from moodlake_lakehouse.reviews.fcm.quotes import best_quotes, complaints, with_evidence

KEYWORDS = {
    "comfort": ["comfort", "bed", "room"],
    "noise": ["noise", "loud", "θόρυβος"],
    "check_in": ["check_in", "c++ (", "*"],
}


def quotes(frame, *said):
    """Returns each driver's quote, given a review's id, stars, aspect, score and clause."""
    stars = {(review, "A", stars) for review, stars, *_ in said}
    reviews = frame("review_id string, subject string, stars double", *stars)
    rows = ((review, *rest) for review, _, *rest in said)
    aspects = frame("review_id string, aspect string, score double, evidence string", *rows)
    fixes = frame("subject string, driver string", *(("A", driver) for driver in KEYWORDS))
    chosen = with_evidence(fixes, best_quotes(complaints(reviews, aspects, KEYWORDS)))
    return {row.driver: row.evidence for row in chosen.collect()}


def test_a_quote_is_about_its_driver_alone_and_from_an_unhappy_review(frame):
    assert quotes(
        frame,
        ("1", 3.0, "comfort", -0.99, "The room was loud"),
        ("2", 3.0, "comfort", -0.99, "Bedlam, at that price"),
        ("3", 5.0, "comfort", -0.97, "The room did not look cheap"),
        ("4", 2.0, "comfort", -0.95, "A sagging bed"),
        ("5", 2.0, "comfort", -0.97, "The bed" + ", and more" * 20),
        ("6", 1.0, "comfort", -0.2, "The bed was a bed"),
        ("1", 3.0, "noise", -0.9, "Awful"),
        ("7", None, "noise", -0.8, "ΘΌΡΥΒΟΣ"),
        ("1", 3.0, "check_in", -0.9, "We waited"),
        ("2", 3.0, "check_in", -0.8, "Slow Check-In"),
    ) == {"comfort": "A sagging bed", "noise": "ΘΌΡΥΒΟΣ", "check_in": "Slow Check-In"}


def test_the_same_words_are_quoted_once(frame):
    assert quotes(
        frame,
        ("1", 1.0, "comfort", -0.9, "A loud room"),
        ("1", 1.0, "noise", -0.99, "A loud room"),
        ("2", 4.0, "comfort", -0.3, "A small bed"),
        ("3", 1.0, "check_in", -0.5, "A loud room"),
    ) == {"comfort": "A small bed", "noise": "A loud room", "check_in": None}

from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.aspects import Rule, chosen_set, one_set_a_subject


def test_the_first_rule_that_a_review_meets_chooses_its_set(frame):
    rows = {
        ("/in/Play (1).csv", "Toys"): "apps",
        ("/in/play (1).csv", "Staff app"): None,
        ("/in/play (2)/a.csv", " toys "): "products",
        ("/in/display (1).csv", None): None,
        ("/in/it's [1].csv", None): "general",
    }
    reviews = frame("source_file string, kind string", *rows).withColumns(
        {
            "attributes": F.create_map(F.lit("Product Type"), "kind"),
            "subject": F.lit("a"),
            "reviewed_on": F.current_date(),
        }
    )
    rules = [
        Rule(None, ["*.csv"], "product_type", ["staff app"]),
        Rule("apps", ["play (*.csv"], None, []),
        Rule("products", [], "product_type", ["Toys", "it's"]),
    ]
    by_file = {"/in/it's [1].csv": "general", "/in/Play (1).csv": "general"}
    found = reviews.select("source_file", "kind", chosen_set(reviews, rules, by_file)).collect()
    assert {(file, kind): name for file, kind, name in found} == rows


def test_a_subject_is_scored_in_the_set_with_most_of_its_reviews(frame):
    rows = [("a", "apps"), ("a", None), ("a", None), ("b", "apps")]
    matrix = frame("subject string, concept_set string", *rows).selectExpr(
        "*", "true AS is_read", "array(1D) AS model_scores", "array('all', 'x') AS segments"
    )
    found = one_set_a_subject(matrix, "all").select("subject", "concept_set", "is_read").collect()
    assert sorted(map(tuple, found), key=str) == [
        ("a", None, False),  # so that its total has it
        ("a", None, True),
        ("a", None, True),
        ("b", "apps", True),
        (None, "apps", True),
    ]

from moodlake_lakehouse.registry import existing_tables
from moodlake_lakehouse.storage.query import run_query


def test_a_dollar_and_braces_in_a_string_stay_as_they_are(bronze, spark):
    title = "Costs ${price} in ${env:HOME} and ${spark.app.name}"
    bronze.load("news", {"a.csv": f"date,title\n2021-03-01,{title}\n"})
    query = f"SELECT '{title}' AS title FROM bronze.news WHERE record.title = '{title}'"
    lake = bronze.store.lake
    assert run_query(spark, lake, existing_tables(lake), query).to_pylist() == [{"title": title}]

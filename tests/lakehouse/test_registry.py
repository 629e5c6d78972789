from moodlake_lakehouse.registry import all_tables


def test_each_table_is_listed_once_and_in_the_order_of_the_pipeline():
    names = [table.name for table in all_tables()]
    assert len(names) == len(set(names))
    expected = """bronze.news silver.articles silver.universe silver.returns gold.cooccurrence_edges
        gold.forecasts gold.fcm_weights gold.alerts ops.runs ops.map_inputs ops.news_records"""
    assert [name for name in names if name in expected.split()] == expected.split()

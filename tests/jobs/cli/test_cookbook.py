import json
import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[3] / "docs" / "cookbook.md").read_text("utf-8")
QUERIES = dict(re.findall(r"^### (.*?)\n.*?```sql\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))
# What the first row holds on the sample lake, for those with a planted answer.
ANSWERS = {
    "Does news help to forecast any sector?": "Energy",
    "Which pairs share the news more often than chance predicts?": "HALW",
    "Did they then move together more than other pairs?": "HALW",
    "What goes with satisfaction?": "staff",
    "What does a complaint cost, and what does praise earn?": "staff",
    "Which complaints have suddenly risen?": "Villa Ostrelle",
    "Which companies did an event reach, and what did they do?": "Taiwan",
}


def test_every_query_is_found():
    assert len(QUERIES) == PAGE.count("```sql") >= 12
    assert ANSWERS.keys() <= QUERIES.keys()


@pytest.mark.parametrize("question", QUERIES)
def test_a_query_answers_its_question(spark, sample_lake, moodlake, question):
    result = moodlake("sql", "--lake", sample_lake.root, QUERIES[question], "--format", "json")
    assert result.code == 0, result.err
    first, *_ = json.loads(result.out)
    assert None not in first.values()
    assert ANSWERS.get(question, "") in str(first)

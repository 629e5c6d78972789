import math
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from moodlake_ml.models.annotator import Annotation, annotate
from moodlake_ml.news import catalog


def failing_annotator(texts):
    if "bad" in texts:
        raise ValueError("cannot read it")
    return [Annotation({"length": math.nan if text == "nan" else len(text)}) for text in texts]


@given(st.lists(st.sampled_from(["a", "bb", "bad", "nan"]), min_size=1))
def test_only_the_bad_texts_of_a_batch_fail_and_they_get_no_score(texts):
    for text, result in zip(texts, annotate(failing_annotator, texts), strict=True):
        if text in ("bad", "nan"):
            assert result.scores is None
            assert result.error
        else:
            assert result == Annotation({"length": len(text)})


def test_fingerprint_follows_the_model_its_version_and_its_arguments():
    spec = catalog.lexicons()
    changes = ({"model": "other"}, {"version": "2"}, {"arguments": {"revision": "abc"}})
    assert spec.fingerprint == catalog.lexicons().fingerprint
    assert len({spec.fingerprint, *(replace(spec, **c).fingerprint for c in changes)}) == 4

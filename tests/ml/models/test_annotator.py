import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_ml.distributed.scoring import plan_pool, share_actors
from moodlake_ml.models.annotator import Annotation, annotate
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.news import catalog


def spec(**changes):
    return replace(catalog.lexicons(), **changes)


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


NODES = st.lists(st.tuples(st.integers(1, 64), st.integers(0, 4)), min_size=1, max_size=4)


@given(NODES, st.integers(1, 5000), st.booleans())
def test_a_pool_fits_the_nodes(sizes, batches, neural):
    cpus, gpus = map(sum, zip(*sizes, strict=True))
    nodes = [{"memory": 1}, *({"CPU": cpu, "GPU": gpu} for cpu, gpu in sizes)]
    pool = plan_pool(nodes, batches, [spec(neural=neural)])
    assert 1 <= pool.actors <= batches
    assert pool.threads >= 1
    assert pool.actors * pool.cpus <= cpus
    assert not pool.cpus or sum(cpu // pool.cpus for cpu, _ in sizes) >= pool.actors
    assert pool.actors * pool.gpus == (min(gpus, batches) if neural else 0)


def test_models_share_a_job_unless_there_are_gpus():
    specs = [spec(neural=True), spec(), spec(neural=True, model="other")]
    assert share_actors([{"CPU": 8}], specs) == [specs]
    assert share_actors([{"CPU": 8}, {"GPU": 1}], specs) == [[specs[1]], [specs[0], specs[2]]]
    assert share_actors([{"GPU": 1}], specs[:1]) == [specs[:1]]


def test_an_engine_gets_its_gpus_on_one_node_and_an_endpoint_one_actor():
    nodes = [{"CPU": 16, "GPU": 6}] * 2
    pool = plan_pool(nodes, 100, [spec(neural=True, gpus=4, max_cpu_actors=1)])
    assert (pool.actors, pool.gpus) == (2, 4)
    pool = plan_pool(nodes, 100, [spec(max_cpu_actors=1)])
    assert (pool.actors, pool.gpus) == (1, 0)
    for cluster, most in ((nodes, 6), ([{"CPU": 4}], 0)):
        with pytest.raises(ModelError, match=f"no Ray node has more than {most} GPUs"):
            plan_pool(cluster, 100, [spec(neural=True, gpus=8)])

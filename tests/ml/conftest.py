import pytest


@pytest.fixture(scope="session")
def loaded():
    """loaded(spec) returns the spec's annotator, which is loaded once for all the tests."""
    annotators = {}

    def load(spec):
        if spec.fingerprint not in annotators:
            annotators[spec.fingerprint] = spec.load()
        return annotators[spec.fingerprint]

    return load

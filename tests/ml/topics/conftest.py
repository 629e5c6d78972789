import pytest

from moodlake_ml.aspects.catalog import MULTILINGUAL, encoder
from moodlake_ml.topics.vectors import clause_encoder


@pytest.fixture(scope="session")
def encode(loaded):
    return loaded(clause_encoder(encoder(MULTILINGUAL))).vectors

"""The format version that each saved model carries in its safetensors metadata."""

from collections.abc import Mapping

from moodlake_ml.models.checkpoints import ModelError

FORMAT_KEY = "moodlake.format"


def require_format(what: object, metadata: Mapping[str, str], newest: int) -> None:
    """Raises a ModelError if the file was saved in a format later than `newest`."""
    if (found := int(metadata[FORMAT_KEY])) > newest:
        raise ModelError(
            f"{what} has format {found}, and this moodlake reads up to {newest}. Upgrade moodlake."
        )

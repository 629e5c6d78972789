"""What a review file's folder, and the other files beside it, say about how to read it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.ingest.reading.evidence import Evidence
from moodlake_lakehouse.ingest.reading.reading import Reading


def subject_of_file(file: Evidence) -> str | None:
    folder = file_names.owner_folder(file.path)
    wanted = file.settings.get("subject_from_folder") and "subject" not in file.columns
    return folder.name if wanted and folder else None


def compare_files(readings: Sequence[Reading]) -> list[tuple[str, str]]:
    """Takes subjects from folders that lie side by side, and warns of scales that differ."""
    notes = []
    unnamed = [reading for reading in readings if "subject" not in reading.columns]
    folders = {reading.path: file_names.owner_folder(reading.path) for reading in unnamed}
    side_by_side = Counter(folder.parent for folder in set(folders.values()) if folder)
    for reading in unnamed:
        folder = folders[reading.path]
        open_choice = "subject_from_folder" not in reading.settings
        if open_choice and folder and side_by_side[folder.parent] > 1:
            if not reading.conventions["subject"]:
                setting = "--set sources.reviews.subject_from_folder=false"
                notes.append(
                    (reading.path, f"took its folder's name for the subject. To stop: {setting}")
                )
            reading.conventions["subject"] = folder.name
    scales = defaultdict(set)
    for reading in readings:
        scales[frozenset(reading.columns.items())].add(tuple(reading.conventions["scale"]))
    for reading in readings:
        guessed = "stars_scale" not in reading.settings and reading.conventions["scale"] == [1, 5]
        if guessed and len(scales[frozenset(reading.columns.items())]) > 1:
            notes.append(
                (
                    reading.path,
                    "read as 1 to 5, though a file with the same columns has another scale. "
                    "To choose: --set sources.reviews.stars_scale=N",
                )
            )
    return notes

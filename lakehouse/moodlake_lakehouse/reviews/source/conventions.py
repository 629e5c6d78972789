"""What is decided for each file of reviews: the scale of its ratings, its ids and its subject."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePath
from statistics import median

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import file_format, normalize
from moodlake_lakehouse.ingest.bronze.discovery import DATAFRAME
from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.ingest.reading.conventions import Evidence, Reading
from moodlake_lakehouse.ingest.reading.fields import words_in
from moodlake_lakehouse.ingest.values.numbers import Scale, parse_rating

_BOOKING_COLUMNS = ("reviewerscore", "reviewscorebadge")
_SCALE_IN_NAME = re.compile(r"\b([01]) ?(?:to|[-–]) ?(5|7|10|100)\b|\bout of (5|10|100)\b")
_NET_PROMOTER_GROUPS = ("promoter", "passive", "detractor")

_SUBJECT_FROM_FOLDER = (
    "took its folder's name for the subject. "
    "To stop: --set sources.reviews.subject_from_folder=false"
)
_OTHER_SCALE = (
    "read as 1 to 5, though a file with the same columns has another scale. "
    "To choose: --set sources.reviews.stars_scale=N"
)


def stars_scale(file: Evidence) -> Scale:
    if "stars" not in file.columns:
        return [1, 5]
    column, ratings = file.columns["stars"], _unscaled(file, "stars")
    scale = _scale_from_setting(file, column) or _guess_scale(file, column, ratings)
    remedy = f"To choose: {file.flag('stars_scale')}=N (or 0-N)"
    if scale != [1, 5] and "stars_scale" not in file.settings:
        file.notes.append(
            f"read {column} as {scale[0]} to {scale[1]} and rescaled it to 1 to 5. {remedy}"
        )
    if ratings[0] and scale[0] > 0:
        file.notes.append(f"took {ratings[0]:,} zeros in {column} for no rating. {remedy}")
    return scale


def official_scale(file: Evidence) -> int | None:
    """Returns the top of the published ratings' scale: 5, 10 or 100, going by their median."""
    if "official_rating" not in file.columns:
        return None
    typical = median([r for r in _unscaled(file, "official_rating").elements() if r > 0] or [0])
    return next((top for top in (5, 10) if typical <= top), 100)


def _unscaled(file: Evidence, field: str) -> Counter[float]:
    """Counts the ratings that do not state their own scale."""
    ratings: Counter[float] = Counter()
    for value, count in file.values(field).items():
        rating, top = parse_rating(value)
        if rating is not None and top is None:
            ratings[rating] += count
    return ratings


def _scale_from_setting(file: Evidence, column: str) -> Scale | None:
    setting = file.settings.get("stars_scale")
    if isinstance(setting, str):
        return list(map(int, setting.rsplit("-", 1)))
    if setting == 10 and _is_net_promoter(file, column):
        return [0, 10]
    return [1, setting] if setting else None


def _is_net_promoter(file: Evidence, column: str) -> bool:
    if {"nps", "recommend", "likely"} & set(words_in(column)):
        return True
    first = {name: file.sample[name][0] for name in file.sample.header if file.sample[name]}
    others = [cell for name, cell in first.items() if "nps" in words_in(name)]
    if any(parse_rating(cell)[0] is not None for cell in others):
        return False  # the survey's answer is in a column of its own
    return any(cell.lower() in _NET_PROMOTER_GROUPS for cell in first.values())


def _guess_scale(file: Evidence, column: str, ratings: Counter[float]) -> Scale:
    """Goes by the column's name, then by its values. Refuses where two scales fit."""
    if normalize(column) in _BOOKING_COLUMNS:
        return [1, 10]
    if stated := _SCALE_IN_NAME.search(column.lower().replace("_", " ")):
        low, top, out_of = stated.groups()
        if not out_of:
            return [int(low), int(top)]
        return [0 if 0 in ratings and out_of != "5" else 1, int(out_of)]
    given = Counter({rating: n for rating, n in ratings.items() if rating > 0})
    high = Counter({rating: n for rating, n in given.items() if rating > 5})
    earlier: Scale = file.earlier.get("scale", [1, 5])
    if earlier != [1, 5] and max(given, default=0) <= earlier[1]:
        return earlier

    def ambiguous(problem: str, *choices: str) -> InputError:
        return InputError(
            f"{column} {problem}. Say what its scale is with "
            f"{file.flag('stars_scale')}={' or '.join(choices)}"
        )

    asks_to_recommend = _is_net_promoter(file, column)
    if asks_to_recommend and (high or 0 in ratings or "nps" in words_in(column)):
        return [0, 10]
    if set(ratings) == {0, 1} and ratings.total() >= 10:
        raise ambiguous("holds only 0 and 1, which may be thumbs down and up", "0-1", "5")
    if set(ratings) == {-1, 1}:
        raise ambiguous("holds only -1 and 1, which may be thumbs down and up", "-1-1", "5")
    if not high:
        return [1, 5]
    few = high.total() <= given.total() / 100 or (high.total() == 1 and given.total() >= 20)
    if few and given[5] >= given.total() * 0.15:  # 5 is common where it is the best
        file.notes.append(
            f"read {column} as 1 to 5, and took {high.total():,} higher for mistakes. "
            f"To choose: {file.flag('stars_scale')}=N"
        )
        return [1, 5]
    if median(high.elements()) > 10:
        raise ambiguous(f"runs up to {max(high):g}", "0-100", "10-50", "another")
    if len(high) == 1 and high.total() <= given.total() / 4:
        raise ambiguous(f"may be out of 10, or out of 5 with {max(high):g} by mistake", "10", "5")
    if max(high) == 7 and given.total() >= 10:
        raise ambiguous("runs up to 7", "7", "10")
    if 0 in ratings:
        raise ambiguous("is out of 10, and its 0 may be the worst rating or none", "0-10", "10")
    return [1, 10]


def has_numbered_rows(file: Evidence) -> bool:
    """Whether its ids count up from a small number, as those of any other file may too."""
    if not (file_format(PurePath(file.path)) or file.path == DATAFRAME):
        return False  # a table's ids are its own, and its rows are updated under them
    numbers = [re.fullmatch(r"\D{0,8}(\d{1,7})(\.0)?", cell) for cell in file.sampled("id")]
    counted = [int(found[1]) for found in numbers if found]
    return len(counted) > len(numbers) / 2 and min(counted) <= 1001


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
                notes.append((reading.path, _SUBJECT_FROM_FOLDER))
            reading.conventions["subject"] = folder.name
    scales = defaultdict(set)
    for reading in readings:
        scales[frozenset(reading.columns.items())].add(tuple(reading.conventions["scale"]))
    for reading in readings:
        guessed = "stars_scale" not in reading.settings and reading.conventions["scale"] == [1, 5]
        if guessed and len(scales[frozenset(reading.columns.items())]) > 1:
            notes.append((reading.path, _OTHER_SCALE))
    return notes

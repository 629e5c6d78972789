"""A page for each subject: its rating, what to fix, its alerts, and its standing among peers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Block, Choice, Grid, Heading, Interval, Tiles
from moodlake_jobs.present.output import capitalized
from moodlake_jobs.report.panels.answers import ALERTS_MEANING, NO_ALERT, alert_grid
from moodlake_jobs.report.panels.rating_trend import rating_trend, read_periods
from moodlake_jobs.report.panels.standings import comparison, standings
from moodlake_jobs.summaries import impacts as wording
from moodlake_jobs.summaries.stored_map import StoredMap, subjects_of
from moodlake_jobs.summaries.topics import read_alerts
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_PRIORITIES, SUBJECT_SCORES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, rows_with

MIN_FIXES, MAX_ALERTS, MAX_TIED = 3, 5, 3
MIN_RANKED = 5  # reviews, for a subject to have a rank

HOW_TO_READ = (
    "A gain is the rise in the mean rating if one kind of complaint ended, judged from reviews "
    "with and without it. Where one {subject} has few reviews, it leans on the others'. It is an "
    "association, not a promise."
)
_OUT_OF_DATE = "Run this lake again to see what to fix, in stars, and all of its reviews."


def scorecards(lake: Lake, stored: StoredMap, subjects: Sequence[Row], total: int = 1) -> Choice:
    """Returns a view for each subject. A view quotes only its own subject's reviews."""
    names = [row["subject"] for row in subjects]
    if not (impacts := wording.read_impacts(lake, stored.segment)):  # an earlier release's lake
        views: dict[str, list[Block]] = {
            row["subject"]: [Tiles({"Reviews with a driver": f"{row['reviews']:,}"}), _OUT_OF_DATE]
            for row in subjects
        }
        return subject_choice(stored, views, total)
    ranks = _ranks(lake, stored.segment)
    fixes = grouped(rows_with(lake, SUBJECT_PRIORITIES, "subject", *names, order="rank"), "subject")
    alerts = grouped(read_alerts(lake, names), "subject")
    periods = read_periods(lake, stored, names)
    standing, read = standings(subjects, impacts), impacts[0]["reviews"]
    cards = {
        name: [
            _tiles(row, ranks.get(name), fixes.get(name, ())),
            *_fixes(fixes.get(name, ()), impacts, stored),
            *_alerts(alerts.get(name, ()), fixes.get(name, ()), name in periods),
            *(rating_trend(periods[name]) if name in periods else ()),
            Heading("Complaints" + ", against its peers" * (row["read_reviews"] < read)),
            standing[name],
        ]
        for name, row in zip(names, subjects, strict=True)
    }
    choice = subject_choice(stored, cards, total)
    return replace(choice, comparison=comparison(standing, choice.key))


def subject_choice(stored: StoredMap, views: Mapping[str, Sequence[Block]], total: int) -> Choice:
    key, label = "subject" + stored.suffix, capitalized(stored.nouns.subject)
    return Choice(key, label, views, total, "with the most reviews")


def _ranks(lake: Lake, whole: str) -> dict[str, str]:
    rated = f"all_mean_stars IS NOT NULL AND all_reviews >= {MIN_RANKED}"
    rows = lake.query(
        SUBJECT_SCORES,
        "SELECT subject, rank() OVER (ORDER BY round(all_mean_stars, 6) DESC) AS place FROM t "
        f"WHERE {rated} AND {subjects_of(lake, whole)}",
    )
    return {row["subject"]: f"{row['place']:,} of {len(rows):,}" for row in rows if len(rows) > 1}


def _tiles(subject: Row, rank: str | None, fixes: Sequence[Row]) -> Tiles:
    stars, tied = subject["all_mean_stars"], _names(wording.may_be_first(fixes))
    first = _either(tied) if len(tied) <= MAX_TIED else f"{tied[0]}, or {len(tied) - 1} others"
    return Tiles(
        {
            "Mean stars, of 5": "none" if stars is None else f"{stars:.2f}",
            **({"Rank by stars": rank} if rank else {}),
            "Reviews": f"{subject['all_reviews']:,}",
            "Read": f"{subject['read_reviews']:,}",
            "Naming a driver": f"{subject['driver_reviews']:,}",
            "Fix first": first or "nothing clear",
        }
    )


def _names(fixes: Sequence[Row]) -> list[str]:
    return [charts.display_name(fix["driver"]) for fix in fixes]


def _either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _shown(fixes: Sequence[Row]) -> Sequence[Row]:
    return fixes[: max([MIN_FIXES, *(fix["rank"] for fix in wording.may_be_first(fixes))])]


def _fixes(fixes: Sequence[Row], impacts: Sequence[Row], stored: StoredMap) -> Iterator[Block]:
    yield Heading("What to fix")
    if not fixes:
        has_losses = any(row["finding"] for row in impacts)
        yield "It has too few reviews or complaints for advice." if has_losses else wording.NO_LOSS
        return
    unit, first, tied = wording.unit(fixes[0]), fixes[0], wording.may_be_first(fixes)
    name = charts.display_name(first["driver"])
    said = [
        f"Ending the complaints about {name} would be worth about {first['stars_to_gain']:.2f} "
        f"{unit} on the mean rating."
    ]
    if first["stars_to_gain_low"] <= 0:
        said.append("That is too uncertain to tell from nothing.")
    if len(tied) > 1:
        said.append(f"The reviews cannot tell whether {_either(_names(tied))} matters most.")
    yield " ".join(said)
    rows = [
        (
            charts.display_name(fix["driver"]),
            (fix["stars_to_gain"], "+.2f"),
            Interval.of(fix, "stars_to_gain", "+.2f"),
            fix["complaints"],
            charts.excerpt(fix["evidence"]),
        )
        for fix in fixes
    ]
    quote = f"In one {stored.nouns.reviewer}'s words"
    headers = ["Fix", f"{capitalized(unit)} to gain", "95% interval", "Complaints", quote]
    yield Grid(headers, rows, "fixes", shown=len(_shown(fixes)))
    yield from wording.basis(impacts)


def _alerts(alerts: Sequence[Row], fixes: Sequence[Row], has_history: bool) -> Iterator[Block]:
    if has_history or alerts:
        yield Heading("Alerts")
        yield ALERTS_MEANING if alerts else NO_ALERT
    if alerts:
        grid = alert_grid(alerts, quoted=[fix["evidence"] for fix in _shown(fixes)])
        yield replace(grid, name="alerts", shown=MAX_ALERTS)

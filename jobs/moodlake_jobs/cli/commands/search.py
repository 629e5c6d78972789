"""`moodlake search`: finds the reviews that speak of something, in any language."""

import json
import logging
from argparse import Namespace

from moodlake_jobs.cli.common import as_last_run
from moodlake_jobs.cli.names import find_subject
from moodlake_jobs.present.text import as_terminal
from moodlake_jobs.reviews.topics.search import described, search
from moodlake_lakehouse.errors import InputError
from moodlake_ml.topics.words import words

log = logging.getLogger(__name__)

MAX_WORDS = 12


def main(arguments: Namespace) -> None:
    text = " ".join(arguments.query)
    if not 1 <= len(words(text)) <= MAX_WORDS or len(text) > 200:
        raise InputError(f'Search for 1 to {MAX_WORDS} words, such as "air conditioning".')
    config, lake = as_last_run(arguments)
    assert lake
    results = search(lake, config, text, find_subject(lake, arguments.subject), arguments.since)
    if not results.is_widened:
        log.warning("Only the query's own words were looked for, since the lake has no themes yet.")
    if arguments.json:
        for match in results.matches:
            print(json.dumps(match, ensure_ascii=False, default=str))
    else:
        print(as_terminal(described(text, results)))

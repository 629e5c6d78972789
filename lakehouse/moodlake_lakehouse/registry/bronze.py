"""Each source's bronze table."""

from moodlake_lakehouse.ingest.tables import bronze_table
from moodlake_lakehouse.registry.sources import KINDS

TABLES = {source: bronze_table(source) for source in KINDS}

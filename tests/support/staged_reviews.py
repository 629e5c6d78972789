"""Reviews in the shape that Spark stages them for the maps and the impacts."""

import numpy as np
import pandas as pd
import pyarrow as pa

from moodlake_ml.impacts.fitting import Counts

NO_COUNTS = Counts(1, [0, 0, 0], [0, 0, 0])


def staged_table(table: pd.DataFrame) -> pa.Table:
    """Fills in the columns that a test's table leaves out."""
    usual = {
        "subject": "one",
        "official_rating": np.nan,
        "is_read": True,
        "is_recent": True,
        "in_map": True,
        "confidence": np.nan,
        "model_scores": None,
    }
    whole = table.assign(**{name: value for name, value in usual.items() if name not in table})
    arrow = pa.Table.from_pandas(whole, preserve_index=False)
    position = arrow.column_names.index("model_scores")
    return arrow.set_column(position, "model_scores", arrow[position].cast(pa.list_(pa.float64())))

import pandas as pd
import pyarrow.parquet as pq


def files_holding(folder, *texts):
    """Returns the files that hold any of the texts, in any case, as bytes or as Parquet values."""
    found = []
    for file in filter(lambda path: path.is_file(), folder.rglob("*")):
        content = file.read_bytes()
        if content.startswith(b"PAR1"):
            content += str(pq.ParquetFile(file).read().to_pylist()).encode()
        if any(text.encode().lower() in content.lower() for text in texts):
            found.append(str(file.relative_to(folder)))
    return found


def contents(lake, table):
    order = table.key or ("text_hash", "fingerprint")
    rows = pd.DataFrame(lake.query(table, f"SELECT * FROM t ORDER BY {', '.join(order)}"))
    return rows.drop(columns=["made_at"], errors="ignore")

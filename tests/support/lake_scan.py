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

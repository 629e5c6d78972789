"""Where tables live: folders, object stores and catalogs, with their locks and maintenance."""

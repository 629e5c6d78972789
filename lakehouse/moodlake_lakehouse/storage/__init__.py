"""Where tables live: folders, object stores and catalogs, with their commits and locks."""

"""Tables that may be larger than memory."""

import sqlite3

_CACHE_KIB = 128


def scratch_database(schema: str) -> sqlite3.Connection:
    """A database that spills to the system's temporary folder, and is gone once it is closed."""
    database = sqlite3.connect("", check_same_thread=False)
    database.executescript(f"PRAGMA cache_size = -{_CACHE_KIB}; PRAGMA journal_mode = OFF; {schema}")
    return database

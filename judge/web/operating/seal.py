"""Seal a backup with a checksum of all its bytes, and leave it an ordinary SQLite file.

The checksum is the one row of a table of its own. The header marks the file as sealed too, so that
damage to either mark cannot pass it off as an earlier release's backup, which has no seal.
"""

import hashlib
import mmap
import os
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

_APPLICATION_ID = b"SJbk"
_APPLICATION_ID_AT = 68
_CHECKSUM_BYTES = 32


def add(file: Path) -> None:
    """Seal a database that no one has open. SQLite must not write to it afterwards."""
    placeholder = secrets.token_bytes(_CHECKSUM_BYTES)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(f"PRAGMA application_id = {int.from_bytes(_APPLICATION_ID, 'big')}")
        database.execute("CREATE TABLE backup_seal (sha256 BLOB)")
        database.execute("INSERT INTO backup_seal VALUES (?)", [placeholder])
    with file.open("r+b") as stream:
        place, checksum = _checksum_around(placeholder, file)
        stream.seek(place)
        stream.write(checksum)
        stream.flush()
        os.fsync(stream.fileno())


def remove(database: sqlite3.Connection) -> None:
    """Take both marks of a seal off a database that is to be written to again."""
    database.execute("PRAGMA application_id = 0")
    database.execute("DROP TABLE IF EXISTS backup_seal")


def is_in(database: sqlite3.Connection) -> bool:
    """Return whether the database has the seal's table."""
    return bool(
        database.execute("SELECT 1 FROM sqlite_master WHERE name = 'backup_seal'").fetchall()
    )


def is_on(file: Path) -> bool:
    """Return whether the file has either mark of a seal, broken or not."""
    with file.open("rb") as stream:
        stream.seek(_APPLICATION_ID_AT)
        if stream.read(len(_APPLICATION_ID)) == _APPLICATION_ID:
            return True
    try:
        with reading_alone(file) as database:
            return is_in(database)
    except (sqlite3.Error, UnicodeError):
        return False


def is_unbroken(file: Path) -> bool:
    """Return whether the file still has the checksum that it was sealed with."""
    try:
        with reading_alone(file) as database:
            [(stored,)] = database.execute(
                "SELECT CAST(sha256 AS BLOB) FROM backup_seal"
            ).fetchall()
        return bool(stored) and _checksum_around(stored, file)[1] == stored
    except (sqlite3.Error, ValueError):
        return False


def reading_alone(file: Path) -> closing[sqlite3.Connection]:
    """Open the file's own bytes, with no log or journal that lies beside it."""
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True))


def _checksum_around(value: bytes, file: Path) -> tuple[int, bytes]:
    """Return where the value stands in the file, and the checksum of all else."""
    with (
        file.open("rb") as stream,
        mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as content,
        memoryview(content) as view,
    ):
        place = content.find(value)
        checksum = hashlib.sha256(view[:place])
        checksum.update(bytes(_CHECKSUM_BYTES))
        checksum.update(view[place + _CHECKSUM_BYTES :])
    return place, checksum.digest()

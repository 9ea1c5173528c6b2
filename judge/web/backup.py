"""Back a site up to one SQLite file, and restore that file to either kind of database."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import filelock
from django.apps import apps
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management.color import no_style
from django.db import connections, models, transaction
from django.utils import timezone

from judge.errors import JudgeError, UsageError
from judge.language import Text
from judge.saving import unwritable
from judge.web.models import Job, User
from judge.web.site import migrate, open_site

_ROWS_AT_ONCE, _BYTES_AT_ONCE = 500, 16 << 20


def back_up(file: Path) -> None:
    """Write the site as it is at one moment. It may be running."""
    live = connections["default"]
    if not _may_replace(file):
        raise UsageError(Text('"{path}" would be overwritten. Choose another file.', path=file))
    with _draft_beside(file) as draft:
        if live.vendor == "sqlite":
            live.ensure_connection()
            _copy_pages(live.connection, draft)
        else:
            with _opened(draft), transaction.atomic(), live.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                _copy("default", "backup")
        draft.replace(file)


def _may_replace(file: Path) -> bool:
    if file.resolve() == settings.DATA / "site.sqlite3":
        return False
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return True
    try:
        with _reading(file) as earlier:
            had_users = earlier.execute("SELECT 1 FROM web_user").fetchone()
    except sqlite3.Error:
        return False
    # A mistyped --data makes an empty site, which must not take the place of a real one's backup.
    return User.objects.exists() or not had_users


def restore(file: Path) -> Path | None:
    """Replace the site with a backup. Return where the site that was there has been saved."""
    if not _is_whole(file):
        raise UsageError(Text('"{path}" is not a whole backup of a site.', path=file))
    if _is_served():
        raise UsageError(Text('Stop "judge serve" before you restore.'))
    saved = settings.DATA / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"
    with _draft_beside(settings.DATA / "site.sqlite3") as draft:
        with _reading(file) as source:
            _copy_pages(source, draft)
        with _opened(draft):
            Job.objects.using("backup").update(claim="", free_at=timezone.now(), progress=None)
        if connections["default"].vendor == "sqlite":
            _swap_in(draft, saved)
        else:
            with open_site():
                if User.objects.exists():
                    back_up(saved)
                with _opened(draft):
                    _copy("backup", "default")
    return saved if saved.exists() else None


def _swap_in(draft: Path, saved: Path) -> None:
    """Move the site's file aside unread, since it may be damaged, or a newer judge's."""
    live = settings.DATA / "site.sqlite3"
    if live.stat().st_size:
        live.replace(saved)
    for ending in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{live}{ending}").replace(f"{saved}{ending}")
    draft.replace(live)


def _is_served() -> bool:
    if connections["default"].vendor != "sqlite":
        # A server may be on another machine, and its dispatcher is always connected.
        with connections["default"].cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
                "AND application_name = current_setting('application_name') "
                "AND pid <> pg_backend_pid()"
            )
            if cursor.fetchone():
                return True
    try:
        for path in settings.DATA.glob("serving-*.lock"):
            filelock.FileLock(path, timeout=0).acquire().lock.release()
    except filelock.Timeout:
        return True
    return False


def _is_whole(file: Path) -> bool:
    try:
        with _reading(file) as database:
            is_whole = database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            return is_whole and bool(database.execute("SELECT 1 FROM web_secret").fetchone())
    except (sqlite3.Error, UnicodeError):
        return False


def _reading(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True))


def _copy_pages(source: sqlite3.Connection, file: Path) -> None:
    """Copy a database into one file, with what is still in its write-ahead log."""
    with closing(sqlite3.connect(file)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=file.parent) as folder:
            (draft := Path(folder, "site.sqlite3")).touch(0o600)
            yield draft
    except OSError as error:
        raise unwritable(file, error) from None
    except sqlite3.Error as error:
        text = Text('Cannot write "{path}": {cause}.', path=file, cause=error)
        raise JudgeError(text) from None


@contextmanager
def _opened(file: Path) -> Iterator[None]:
    """Open a file as the database "backup", with the tables of this release."""
    connections["backup"].settings_dict["NAME"] = str(file)
    try:
        migrate("backup")
        yield
    finally:
        connections["backup"].close()


def _copy(source: str, target: str) -> None:
    tables: list[type[models.Model]] = [
        *apps.get_app_config("web").get_models(include_auto_created=True),
        Session,
    ]
    connection = connections[target]
    with transaction.atomic(target), connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), [t._meta.db_table for t in tables]):
            cursor.execute(statement)
        for table in tables:
            for batch in _batches(table, source):
                table._base_manager.using(target).bulk_create(batch)
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def _batches(table: type[models.Model], source: str) -> Iterator[list[models.Model]]:
    blobs = [field.name for field in table._meta.fields if isinstance(field, models.BinaryField)]
    batch, size = [], 0
    for row in table._base_manager.using(source).iterator(20 if blobs else _ROWS_AT_ONCE):
        batch.append(row)
        size += sum(len(getattr(row, name)) for name in blobs)
        if len(batch) == _ROWS_AT_ONCE or size > _BYTES_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch

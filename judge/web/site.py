"""Open a site: start Django on its folder and database, and bring the database up to date."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import django
import filelock
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connections

from judge.errors import JudgeError, UsageError
from judge.language import Text
from judge.saving import unwritable

_SET_UP_LOCK = 0x6A75646765


def configure(
    data: Path,
    database: str | None,
    url: str | None = None,
    cluster: str | None = None,
    isolation: str | None = None,
) -> None:
    """Check the flags, and put them where the settings and the dispatcher's process read them."""
    given = {"DATA": data.resolve(), "DATABASE": database, "URL": url and _public_url(url)}
    given |= {"CLUSTER": cluster, "ISOLATION": isolation}
    if database:
        _check_database_url(database)
    try:
        data.mkdir(0o700, parents=True, exist_ok=True)
        if not database and not (data / "site.sqlite3").exists():
            # SQLite gives its other files this one's mode.
            (data / "site.sqlite3").touch(0o600)
    except OSError as error:
        raise unwritable(data, error) from None
    os.environ.update({f"JUDGE_{name}": str(value or "") for name, value in given.items()})


def start_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "judge.web.settings"
    django.setup()


@contextmanager
def open_site() -> Iterator[None]:
    """Make the configured site ready for use."""
    start_django()
    from judge.web.models import Secret
    from judge.web.problems import add_bundled_problems

    with database_in_use():
        with _alone():
            migrate("default")
            key = {"value": secrets.token_urlsafe(50)}
            settings.SECRET_KEY = Secret.objects.get_or_create(key, name="secret_key")[0].value
            add_bundled_problems()
        yield


@contextmanager
def database_in_use() -> Iterator[None]:
    """Name a failure of the site's database, and close it afterwards."""
    try:
        yield
    except DatabaseError as error:
        cause = str(error).strip().partition("\n")[0]
        raise JudgeError(Text("The site's database failed: {cause}", cause=cause)) from None
    finally:
        connections.close_all()


def migrate(alias: str) -> None:
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(connections[alias])
    known = executor.loader.disk_migrations
    if any(key[0] == "web" and key not in known for key in executor.loader.applied_migrations):
        raise UsageError(Text("A newer judge wrote this database. Upgrade scratch-judge."))
    if executor.migration_plan(targets := executor.loader.graph.leaf_nodes()):
        executor.migrate(targets)


@contextmanager
def _alone() -> Iterator[None]:
    """Keep servers that start together from setting up one database at the same time."""
    connection = connections["default"]
    if connection.vendor == "sqlite":
        try:
            held = filelock.FileLock(settings.DATA / "set-up.lock").acquire()
        except OSError as error:
            raise unwritable(settings.DATA, error) from None
        with held:
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        if cursor.fetchone() != ("UTF8",):
            raise UsageError(Text("The database must be created with the encoding UTF8."))
        cursor.execute("SELECT pg_advisory_lock(%s)", [_SET_UP_LOCK])
    try:
        yield
    finally:
        connection.close()


def _public_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_plain = parts.hostname and parts.port != 0 and not (parts.path.strip("/") or parts.query)
        if is_plain and parts.scheme in ("http", "https") and not parts.username:
            usual = ":443" if parts.scheme == "https" else ":80"
            return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual)}"
    except ValueError:
        pass
    raise UsageError(Text("--url must look like https://judge.example.edu, with no path."))


def _check_database_url(url: str) -> None:
    wrong = UsageError(Text("--database must look like postgresql://user:password@host/name."))
    if not url.startswith(("postgresql://", "postgres://")):
        raise wrong
    if not find_spec("psycopg"):
        raise UsageError(
            Text('--database needs psycopg. Install scratch-judge with its "postgres" extra.')
        )
    import psycopg

    try:
        parts = psycopg.conninfo.conninfo_to_dict(url)
    except (psycopg.ProgrammingError, UnicodeError):
        raise wrong from None
    # A bare @ or / in the password moves a part of it into these, which errors quote.
    if any("@" in str(parts.get(name)) for name in ("host", "port", "dbname")):
        raise UsageError(Text("In the password of --database, write @ as %40 and / as %2F."))

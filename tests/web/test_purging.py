"""A running site deletes what has run out, and nothing else."""

import pytest
from websites import wait_for

PAST, FUTURE = "2020-01-01 00:00:00", "2999-01-01 00:00:00"
ROWS = {
    "django_session": ("session_key, expire_date, session_data", "''"),
    "web_link": ("digest, expires, user_id", "NULL"),
    "web_signintry": ("account, at, address", "''"),
    "web_invitation": ("digest, expires, name, origins", "'', '[]'"),
    "web_signingkey": ("kid, published_until, private_pem", "''"),
}


@pytest.mark.slow
def test_what_has_run_out_is_purged_with_no_cron_job(new_site):
    site = new_site()
    for table, (columns, rest) in ROWS.items():
        for key, time in (("old", PAST), ("new", FUTURE)):
            site.sql(f"INSERT INTO {table} ({columns}) VALUES ('{key}', '{time}', {rest})")
    site.start()

    def left():
        keys = (f"SELECT {ROWS[table][0].split(',')[0]} FROM {table}" for table in ROWS)
        return [site.sql(query) for query in keys]

    wait_for(lambda: left() == [[("new",)]] * len(ROWS))

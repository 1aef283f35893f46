"""Several queries that see one moment, without taking the write lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection

_inside = ContextVar("inside_snapshot", default=False)


@contextmanager
def snapshot() -> Iterator[None]:
    # atomic() won't do: it is IMMEDIATE on SQLite, and READ COMMITTED on PostgreSQL.
    if connection.in_atomic_block or _inside.get():
        yield
        return
    postgres = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if postgres else "BEGIN")
    token = _inside.set(True)
    try:
        yield
    finally:
        _inside.reset(token)
        connection.rollback()

"""Cut a long list into pages, at a cost that does not grow with the list."""

from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

_ALWAYS_COUNTED = 1000
"""A list of up to this many rows says how many pages it has."""
_LAST_PAGE = 10**9
"""A database takes no limit beyond 64 bits."""


class _Pages(Paginator):  # type: ignore[type-arg]
    """Count a table's rows only until it is known that there is a page after the wanted one."""

    object_list: Any

    def __init__(self, rows: Any, size: int, wanted: int) -> None:
        super().__init__(rows, size)
        self._enough = max(_ALWAYS_COUNTED, wanted * size) + 1

    @cached_property
    def count(self) -> int:
        if isinstance(self.object_list, QuerySet):
            return self.object_list.values("pk").order_by()[: self._enough].count()
        return len(self.object_list)

    @property
    def has_counted_all(self) -> bool:
        return self.count < self._enough or not isinstance(self.object_list, QuerySet)


def page_of(request: HttpRequest, rows: Any, size: int = 50) -> "Page[Any]":
    """Return the page that the request names, or the nearest one that there is."""
    try:
        wanted = min(max(1, int(request.GET.get("page", ""))), _LAST_PAGE)
    except ValueError:
        wanted = 1
    return _Pages(rows, size, wanted).get_page(wanted)

"""Limits and honest errors for every route."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from games.presenters.problems import problem
from games.services.errors import Refused

logger = logging.getLogger(__name__)


class Guardrails:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return problem(request, 413, "too_large", "A request or upload can be at most 2 MB.")
        if "\0" in request.path:  # PostgreSQL can't even look for such a name.
            return problem(request, 404, "not_found", "There is nothing at this address.")
        response = self.get_response(request)
        if response.status_code == 405:  # Django and django-ninja answer this without a body.
            allowed = response["Allow"]
            response = problem(request, 405, "wrong_method", f"This address takes only {allowed}.")
            response["Allow"] = allowed
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refused):
            return problem(request, error.status, error.code, str(error))
        if not isinstance(error, OperationalError):
            return None
        logger.error("The database refused %s: %s", request.path, error)
        if "full" in str(error) or "No space" in str(error):
            cause = "The server's disk is full"
        else:
            cause = "The database is " + ("locked" if "locked" in str(error) else "unavailable")
        detail = f"{cause}, so nothing was saved. Try again in a moment."
        response = problem(request, 503, "unavailable", detail)
        response["Retry-After"] = "5"
        return response

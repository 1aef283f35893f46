"""Django's error hooks."""

from django.http import HttpRequest, HttpResponse

from games.presenters.problems import problem


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 400, "bad_request", "The server couldn't understand this request.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "forbidden", str(exception) or "This isn't yours to use.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(
        request, 404, "not_found", "There is nothing at this address, or it isn't yours."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(request, 500, "server_error", "The server failed. Its log has the details.")


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return problem(request, 403, "expired_form", "That page had expired. Go back and reload it.")


def locked_out(request: HttpRequest, *args: object) -> HttpResponse:
    detail = "Too many wrong passwords for that name. Try again in five minutes."
    return problem(request, 429, "rate_limited", detail)

"""An error, as JSON for a program or a page for a person."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

_TITLES = {
    403: "You can't open this",
    404: "Nothing here",
    413: "That is too big",
    429: "Not so fast",
    500: "Something went wrong",
    503: "Nothing was saved",
}


def problem(request: HttpRequest, status: int, code: str, detail: str) -> HttpResponse:
    if request.path.startswith("/api/") or request.headers.get("Accept") == "application/json":
        return JsonResponse({"code": code, "detail": detail}, status=status)
    # Without the request, so that the page needs neither the session nor the database.
    context = {"title": _TITLES.get(status, "That didn't work"), "detail": detail, "status": status}
    return HttpResponse(render_to_string("problem.html", context), status=status)

"""Who may use a route. Every view wears one of these policies, and a test checks that.

Referees have no account: opening a secret link leaves a pass in the phone's session.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.cache import add_never_cache_headers

from games.models import Event, Game, Link, Table
from games.models.codes import new_secret
from games.services.writing import Actor

View = Callable[..., HttpResponseBase]
V = TypeVar("V", bound=View)

_PASSES_KEPT = 100
_SCAN_AGAIN = "This phone can't score here. Scan the QR code again, or sign in as an organizer."


def public(view: V) -> V:
    view.policy = "public"  # type: ignore[attr-defined]
    return view


def signed_in(view: View) -> View:
    return _guard("signed in", view, lambda request, **kwargs: kwargs, sign_in=True)


def event_organizer(view: View) -> View:
    """Turns `slug` into the organizer's own `event`."""

    def admit(request: HttpRequest, slug: str, **kwargs: Any) -> dict[str, Any]:
        return {"event": get_object_or_404(user_of(request).events, slug=slug), **kwargs}

    return _guard("event organizer", view, admit, sign_in=True)


def event_referee(view: View) -> View:
    """Turns `slug` into an `event`, for its roaming referees and organizers."""

    def admit(request: HttpRequest, slug: str) -> dict[str, Any]:
        event = get_object_or_404(Event, slug=slug)
        _require(_staff(request, event.pk, None))
        return {"event": event}

    return _guard("roaming referee", view, admit)


def table_referee(view: View) -> View:
    def admit(request: HttpRequest, table: int) -> dict[str, Any]:
        row = get_object_or_404(Table.objects.select_related("event"), pk=table)
        _require(_staff(request, row.event_id, row))
        return {"table": row}

    return _guard("table referee", view, admit)


def scorer(view: View) -> View:
    """Turns a game's id into the `game`, and says `by` whom it is being scored."""

    def admit(request: HttpRequest, game: str) -> dict[str, Any]:
        games = Game.objects.select_related("event", "match", "table").defer("tally")
        row = get_object_or_404(games, pk=game)
        actor = _event_scorer(request, row.event_id, row) if row.event_id else None
        owns = row.owner_id is not None and row.owner_id == request.user.pk
        if actor is None and (owns or row.pk in passes(request, "games")):
            actor = Actor("The game's referee", is_organizer=False)
        return {"game": row, "by": _require(actor)}

    return _guard("scorer", view, admit)


def user_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def organizer(request: HttpRequest) -> Actor:
    return Actor(request.user.get_username())


def passes(request: HttpRequest, kind: str) -> list[Any]:
    """What this phone holds, newest first: "games", "links", or games "opened" at a table."""
    return list(request.session.get(kind, []))


def give_pass(request: HttpRequest, kind: str, pk: object) -> None:
    older = [held for held in passes(request, kind) if held != pk]
    request.session[kind] = [pk, *older][:_PASSES_KEPT]


def phone_of(request: HttpRequest) -> str:
    return str(request.session.setdefault("phone", new_secret()))


def _event_scorer(request: HttpRequest, event: int, game: Game) -> Actor | None:
    """A game that moves stays open to its first table's phone, which may hold unsent calls."""
    opened = dict(passes(request, "opened"))
    actor = _staff(request, event, game.table)
    if actor is None and game.pk in opened:
        return _staff(request, event, Table.objects.filter(pk=opened[game.pk]).first())
    if actor and actor.table and game.pk not in opened:
        give_pass(request, "opened", [game.pk, actor.table])
    return actor


def _staff(request: HttpRequest, event: int, table: Table | None) -> Actor | None:
    if request.user.is_authenticated and user_of(request).events.filter(pk=event).exists():
        return organizer(request)
    reach = Q(kind=Link.Kind.ROAMING) | Q(kind=Link.Kind.TABLE, table=table)
    held = Link.objects.valid().filter(reach, event=event, pk__in=passes(request, "links"))
    kinds = set(held.values_list("kind", flat=True))
    if Link.Kind.ROAMING in kinds:
        return Actor("A roaming referee", is_organizer=False)
    if not kinds or table is None:
        return None
    phone = phone_of(request) if table.self_scored else ""
    name = f"{'A player' if phone else 'The referee'} at {table}"
    return Actor(name, is_organizer=False, player_phone=phone, table=table.pk)


def _require(actor: Actor | None) -> Actor:
    if actor is None:
        raise PermissionDenied(_SCAN_AGAIN)
    return actor


def _guard(
    policy: str, view: View, admit: Callable[..., dict[str, Any]], *, sign_in: bool = False
) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if sign_in and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        response = view(request, **admit(request, **kwargs))
        add_never_cache_headers(response)
        return response

    guarded.policy = policy  # type: ignore[attr-defined]
    return guarded

"""What every service starts from: a transaction, the event's lock, and a line in its history."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Literal, ParamSpec, TypeVar

from django.db import transaction

from games.models import Decision, Event
from games.queries.events import EventState, load_event
from games.services.errors import Conflict, refusals
from games.services.names import clean_reason

P = ParamSpec("P")
R = TypeVar("R")

Downstream = Literal["replay", "keep"]


@dataclass(frozen=True)
class Actor:
    """Who is writing, as the history will name them."""

    name: str
    is_organizer: bool = True
    player_phone: str = ""  # Set for a player who is scoring their own table.
    table: int | None = None  # Where a table's link is what lets them in.


def service(verb: Callable[P, R]) -> Callable[P, R]:
    @wraps(verb)
    def in_one_transaction(*args: P.args, **kwargs: P.kwargs) -> R:
        with refusals(), transaction.atomic():
            return verb(*args, **kwargs)

    return in_one_transaction


def lock(event: Event | int) -> Event:
    """The event as it is now. Every writer takes this lock first, so none can deadlock."""
    pk = event if isinstance(event, int) else event.pk
    try:
        return Event.objects.select_for_update().get(pk=pk)
    except Event.DoesNotExist:
        raise Conflict("event_deleted", "This event has just been deleted.") from None


def locked_state(event: Event) -> EventState:
    return load_event(lock(event))


def raise_revision(event: Event) -> None:
    event.revision += 1
    Event.objects.filter(pk=event.pk).update(revision=event.revision, status=event.status)


def decide(
    event: Event,
    kind: Decision.Kind,
    summary: str,
    *,
    by: Actor,
    reason: str = "",
    match: int | None = None,
    undoes: int | None = None,
    **data: Any,
) -> Decision:
    return Decision.objects.create(
        event=event,
        kind=kind,
        summary=summary,
        by=by.name,
        reason=clean_reason(reason),
        match_id=match,
        undoes_id=undoes,
        data=data,
    )


def note(event: Event, summary: str, *, by: Actor) -> None:
    """Log housekeeping, and let watchers see it."""
    decide(event, Decision.Kind.NOTE, summary, by=by)
    raise_revision(event)

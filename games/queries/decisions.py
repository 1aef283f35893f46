"""The history's standing decisions, as facts for the resolver."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from games.brackets.graph import Gap
from games.brackets.resolve import Facts, Meeting, Result
from games.models import Decision, Event

Kind = Decision.Kind
_BINDING = (Kind.NO_SHOW, Kind.WITHDRAWAL, Kind.KEEP, Kind.RULING, Kind.UNDO)


class Ruled(NamedTuple):
    id: int
    kind: str
    match: int | None
    data: dict[str, Any]
    at: datetime

    @property
    def meeting(self) -> Meeting:
        return self.match or 0, frozenset(self.data.get("lineup", ()))


def undone(history: Iterable[tuple[int, int | None]]) -> set[int]:
    """The decisions taken back, given (id, what it undoes) newest first."""
    gone: set[int] = set()
    for decision, target in history:
        if target is not None and decision not in gone:
            gone.add(target)
    return gone


def standing_decisions(event: Event) -> list[Ruled]:
    history = Decision.objects.filter(event=event, kind__in=_BINDING)
    rows = list(history.values_list("pk", "kind", "match", "data", "at", "undoes"))
    gone = undone((row[0], row[-1]) for row in reversed(rows))
    return [Ruled(*row[:-1]) for row in rows if row[0] not in gone and row[1] != Kind.UNDO]


def facts_for(
    stage: int, decisions: Sequence[Ruled], games: Mapping[int, Sequence[Result]]
) -> Facts:
    left = [d for d in decisions if d.kind == Kind.WITHDRAWAL]
    return Facts(
        games=games,
        no_shows={
            d.meeting: frozenset(d.data["teams"]) for d in decisions if d.kind == Kind.NO_SHOW
        },
        kept={
            d.meeting: tuple(team or Gap.EMPTY for team in d.data["teams"])
            for d in decisions
            if d.kind == Kind.KEEP and d.match
        },
        withdrawn={d.data["teams"][0]: d.at.timestamp() for d in left},
        voided=frozenset(d.data["teams"][0] for d in left if d.data.get("voids") == stage),
    )

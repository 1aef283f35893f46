"""What a referee can write in a game's log, and its stored form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from games.rules.cards import Cards, read_cards, write_cards
from games.rules.errors import BadEntry


class CallKind(StrEnum):
    KEMPS = "kemps"
    STOP = "stop"
    DOUBLE_KEMPS = "double_kemps"
    DOUBLE_STOP = "double_stop"

    @property
    def is_stop(self) -> bool:
        return self in (CallKind.STOP, CallKind.DOUBLE_STOP)

    @property
    def is_double(self) -> bool:
        return self in (CallKind.DOUBLE_KEMPS, CallKind.DOUBLE_STOP)


@dataclass(frozen=True)
class Call:
    kind: CallKind
    caller: int
    accused: int | None = None
    shown: Mapping[int, Cards] = field(default_factory=dict)
    right: bool | None = None
    swept: Cards = ()
    miscount: bool = False


@dataclass(frozen=True)
class NoCall:
    kind: Literal["real_deal", "redeal"]


@dataclass(frozen=True)
class Foul:
    kind: Literal["warning", "penalty", "forfeit"]
    team: int
    reason: str


@dataclass(frozen=True)
class NewDealer:
    seat: int


@dataclass(frozen=True)
class FinalScore:
    """A paper slip. It outranks the hands, which stay in the log."""

    scores: tuple[int, ...]


@dataclass(frozen=True)
class Undo:
    target: str


Action = Call | NoCall | Foul | NewDealer | FinalScore | Undo


@dataclass(frozen=True)
class Entry:
    key: str
    action: Action
    replaces: str | None = None


def read_entry(key: str, data: Mapping[str, Any]) -> Entry:
    return Entry(key, _read_action(data), data.get("replaces"))


def write_entry(entry: Entry) -> dict[str, Any]:
    """The stored form: what `read_entry` reads, less the fields that say nothing."""
    data = _write_action(entry.action) | {"replaces": entry.replaces}
    return {name: value for name, value in data.items() if value is not None}


def _read_action(data: Mapping[str, Any]) -> Action:
    match kind := data["kind"]:
        case "call":
            shown = {
                int(seat): read_cards(text) for seat, text in (data.get("shown") or {}).items()
            }
            return Call(
                CallKind(data["call"]),
                data["caller"],
                data.get("accused"),
                {seat: cards for seat, cards in sorted(shown.items()) if cards},
                data.get("right"),
                read_cards(data.get("swept") or ""),
                bool(data.get("miscount")),
            )
        case "real_deal" | "redeal":
            return NoCall(kind)
        case "warning" | "penalty" | "forfeit":
            return Foul(kind, data["team"], data["reason"].strip())
        case "dealer":
            return NewDealer(data["seat"])
        case "final":
            return FinalScore(tuple(data["scores"]))
        case "undo":
            return Undo(data["target"])
    raise BadEntry(f"“{kind}” isn't a kind of entry.")


def _write_action(action: Action) -> dict[str, Any]:
    match action:
        case Call():
            shown = {str(seat): write_cards(cards) for seat, cards in action.shown.items()}
            return {
                "kind": "call",
                "call": action.kind.value,
                "caller": action.caller,
                "accused": action.accused,
                "shown": shown or None,
                "right": action.right,
                "swept": write_cards(action.swept) or None,
                "miscount": action.miscount or None,
            }
        case NoCall(kind):
            return {"kind": kind}
        case Foul(kind, team, reason):
            return {"kind": kind, "team": team, "reason": reason}
        case NewDealer(seat):
            return {"kind": "dealer", "seat": seat}
        case FinalScore(scores):
            return {"kind": "final", "scores": list(scores)}
        case Undo(target):
            return {"kind": "undo", "target": target}

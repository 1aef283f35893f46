"""Rulesets: the four presets, and house rules as differences from one of them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, get_args, get_origin, get_type_hints

from games.rules.errors import BadRules

MAX_WORD = 10
MAX_POINTS = 100
MAX_CHANGE = 10
OUTCOMES = ("kemps_right", "kemps_wrong", "stop_right", "stop_wrong")

Who = Literal["caller", "accused", "others"]


@dataclass(frozen=True)
class Change:
    """Whose score a verdict moves, and how far."""

    who: Who
    by: int


@dataclass(frozen=True)
class Ruleset:
    """The goal is exactly one of `word`, `points` and `one_call`."""

    preset: str = "classic"
    word: str = "KEMPS"
    points: int = 0
    one_call: bool = False
    reaching: Literal["loses", "wins"] = "loses"
    kemps_right: Change = Change("others", 1)
    kemps_wrong: Change = Change("caller", 1)
    stop_right: Change = Change("accused", 1)
    stop_wrong: Change = Change("caller", 1)
    stop_accuses: Literal["team", "player"] = "team"
    doubles: bool = False
    kemps_name: str = "KEMPS"
    stop_name: str = "STOP KEMPS"
    deal_passes: Literal["left", "right", "fixed"] = "left"
    decks: int = 1
    signals: Literal["silent", "words", "talk"] = "silent"
    notes: str = ""

    @property
    def goal(self) -> int:
        return len(self.word) or self.points

    def as_data(self) -> dict[str, Any]:
        return asdict(self)


CLASSIC = Ruleset()
_FOR_POINTS = replace(
    CLASSIC,
    word="",
    reaching="wins",
    kemps_right=Change("caller", 1),
    kemps_wrong=Change("caller", -1),
    stop_right=Change("caller", 1),
    stop_wrong=Change("caller", -1),
)
PRESETS = {
    "classic": CLASSIC,
    "peanut-butter": replace(
        CLASSIC,
        preset="peanut-butter",
        kemps_name="PEANUT BUTTER",
        stop_name="JELLY",
        signals="words",
    ),
    "cuts": replace(
        _FOR_POINTS,
        preset="cuts",
        one_call=True,
        stop_accuses="player",
        stop_name="CUTS",
        signals="talk",
        notes="SCENICS may be called instead of KEMPS.",
    ),
    "kent": replace(
        _FOR_POINTS,
        preset="kent",
        points=10,
        doubles=True,
        kemps_name="KENT",
        stop_name="STOP KENT",
    ),
}
_NO_GOAL = {"word": "", "points": 0, "one_call": False}
_FIELDS: dict[type, dict[str, Any]] = {kind: get_type_hints(kind) for kind in (Ruleset, Change)}


def read_rules(data: str | Mapping[str, Any]) -> Ruleset:
    """Build a ruleset from a preset's name, or from a preset and what differs from it."""
    changes: dict[str, Any] = {"preset": data} if isinstance(data, str) else dict(data)
    name = changes.get("preset", "classic")
    if not isinstance(name, str) or name not in PRESETS:
        raise BadRules(f"There is no preset “{name}”. Choose from {', '.join(PRESETS)}.")
    _check_fields(changes, Ruleset)
    if any(changes.get(goal) for goal in _NO_GOAL):
        changes = _NO_GOAL | changes
    for outcome in OUTCOMES:
        if outcome in changes:
            changes[outcome] = Change(**changes[outcome])
    if "word" in changes:
        changes["word"] = changes["word"].strip().upper()
    rules = replace(PRESETS[name], **changes)
    _check_goal(rules)
    _check_calls(rules)
    return rules


def _check_fields(data: Mapping[str, Any], kind: type) -> None:
    for name, value in data.items():
        expected = _FIELDS[kind].get(name)
        if expected is None:
            raise BadRules(f"The rules have no setting called “{name}”.")
        if expected is Change:
            if not isinstance(value, Mapping) or value.keys() != _FIELDS[Change].keys():
                raise BadRules(f"“{name}” must say whose score changes, and by how much.")
            _check_fields(value, Change)
        elif get_origin(expected) is Literal:
            if value not in get_args(expected):
                raise BadRules(f"“{name}” is one of {', '.join(get_args(expected))}.")
        elif type(value) is not expected:
            raise BadRules(f"“{name}” can't be {value!r}.")


def _check_goal(rules: Ruleset) -> None:
    if sum(map(bool, (rules.word, rules.points, rules.one_call))) != 1:
        raise BadRules(
            "A game needs one goal, and only one: a word, a number of points, or one deciding call."
        )
    if rules.word and not (rules.word.isalnum() and len(rules.word) <= MAX_WORD):
        raise BadRules(f"The word must be 1 to {MAX_WORD} letters, with no spaces.")
    if not 0 <= rules.points <= MAX_POINTS:
        raise BadRules(f"A game goes to between 1 and {MAX_POINTS} points.")
    if rules.decks not in (1, 2):
        raise BadRules("Play with one deck or two.")


def _check_calls(rules: Ruleset) -> None:
    steps = [getattr(rules, outcome).by for outcome in OUTCOMES]
    if max(map(abs, steps)) > MAX_CHANGE:
        raise BadRules(f"A call can change a score by at most {MAX_CHANGE}.")
    if not (any(steps) if rules.one_call else max(steps) > 0):
        raise BadRules("No game could end: no call moves a team toward the goal.")
    if "accused" in (rules.kemps_right.who, rules.kemps_wrong.who):
        raise BadRules(f"{rules.kemps_name} accuses nobody, so it can't score for the accused.")
    names = {rules.kemps_name.strip().casefold(), rules.stop_name.strip().casefold()}
    if len(names - {""}) != 2:
        raise BadRules("The two calls need two different names.")

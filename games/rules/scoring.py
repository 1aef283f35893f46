"""Scores: how verdicts move them, when they end a game, and the places that follow."""

from functools import lru_cache
from itertools import product

from games.rules.entries import CallKind
from games.rules.errors import ImpossibleScore
from games.rules.ruleset import Ruleset

Scores = tuple[int, ...]

LOWEST_ON_A_SLIP = -99


def calls_of(rules: Ruleset) -> list[CallKind]:
    return [kind for kind in CallKind if rules.doubles or not kind.is_double]


def call_changes(
    rules: Ruleset, kind: CallKind, *, right: bool, caller: int, accused: int | None, teams: int
) -> Scores:
    """What a verdict adds to each team's score. `caller` and `accused` are teams."""
    if kind.is_stop:
        change = rules.stop_right if right else rules.stop_wrong
    else:
        change = rules.kemps_right if right else rules.kemps_wrong
    others = set(range(teams)) - {caller}
    moved = others if change.who == "others" else {caller if change.who == "caller" else accused}
    step = change.by * (2 if kind.is_double else 1)
    return tuple(step if team in moved else 0 for team in range(teams))


def penalty_changes(rules: Ruleset, team: int, teams: int) -> Scores:
    return call_changes(rules, CallKind.KEMPS, right=False, caller=team, accused=None, teams=teams)


def add(scores: Scores, changes: Scores, rules: Ruleset) -> Scores:
    totals = (score + change for score, change in zip(scores, changes, strict=True))
    return tuple(min(max(total, 0), rules.goal) if rules.word else total for total in totals)


def is_over(scores: Scores, rules: Ruleset) -> bool:
    return any(scores) if rules.one_call else max(scores) >= rules.goal


def merit(score: int, rules: Ruleset) -> int:
    """A score turned so that more is better."""
    return -score if rules.reaching == "loses" else score


def places(scores: Scores, rules: Ruleset, forfeiter: int | None = None) -> tuple[int, ...]:
    marks = [(team != forfeiter, merit(score, rules)) for team, score in enumerate(scores)]
    return tuple(1 + sum(other > mark for other in marks) for mark in marks)


def check_final(scores: Scores, rules: Ruleset) -> None:
    """Refuse a two-team final score that no run of calls could produce."""
    if scores in _finals(rules):
        return
    if rules.one_call:
        hint = "One call decides, so write 1–0."
    else:
        unit = "letters" if rules.word else "points"
        hint = f"A game ends when one team reaches {rules.goal} {unit}."
    raise ImpossibleScore(f"No game can end {'–'.join(map(str, scores))}. {hint}")


@lru_cache(maxsize=16)
def _finals(rules: Ruleset) -> frozenset[Scores]:
    if rules.one_call:
        return frozenset({(1, 0), (0, 1)})
    moves = {
        call_changes(rules, kind, right=right, caller=team, accused=1 - team, teams=2)
        for kind, right, team in product(calls_of(rules), (True, False), (0, 1))
    }
    seen: set[Scores] = {(0, 0)}
    unexplored = list(seen)
    while unexplored:
        scores = unexplored.pop()
        for move in moves:
            reached = add(scores, move, rules)
            if reached not in seen and min(reached) >= LOWEST_ON_A_SLIP:
                seen.add(reached)
                if not is_over(reached, rules):
                    unexplored.append(reached)
    return frozenset(scores for scores in seen if is_over(scores, rules))

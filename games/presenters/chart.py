"""The geometry of a game's score, hand by hand."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.ruleset import Ruleset

_LEFT, _RIGHT, _TOP, _BOTTOM = 28, 310, 12, 128


class Trace(NamedTuple):
    team: int
    name: str
    points: str


class Chart(NamedTuple):
    traces: tuple[Trace, ...]
    levels: tuple[tuple[str, int], ...]  # A label and its height.
    description: str


def score_chart(
    history: Sequence[Sequence[int]], names: Sequence[str], rules: Ruleset
) -> Chart | None:
    if not history:
        return None
    history = [[0] * len(names), *history]
    low, high = min(map(min, history)), max(rules.goal, 1, *map(max, history))

    def height(score: int) -> int:
        return round(_BOTTOM - (score - low) * (_BOTTOM - _TOP) / (high - low))

    def points(team: int) -> str:
        step = (_RIGHT - _LEFT) / (len(history) - 1)
        nudge = 2 * team - len(names) + 1  # Keeps level teams' lines apart.
        return " ".join(
            f"{round(_LEFT + hand * step)},{height(scores[team]) + nudge}"
            for hand, scores in enumerate(history)
        )

    labels = {0: "0", **dict(enumerate(rules.word, 1))} if rules.word else {}
    labels = labels or {score: str(score) for score in (low, 0, high)}
    ends = ", ".join(f"{name} {score}" for name, score in zip(names, history[-1], strict=True))
    return Chart(
        tuple(Trace(team, name, points(team)) for team, name in enumerate(names)),
        tuple((label, height(score)) for score, label in labels.items()),
        f"The score after each hand, ending at {ends}",
    )

"""An event's plan: its stages and their options, checked against the size of the field."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Literal

from games.brackets.elimination import double_elimination, single_elimination
from games.brackets.graph import Graph
from games.brackets.round_robin import round_robin
from games.brackets.standings import Criterion
from games.brackets.swiss import first_round, round_graph

MAX_TEAMS = 1024
MAX_MATCHES = 20_000
MAX_STAGES = 5
SERIES = (1, 3, 5, 7)


class PlanError(Exception):
    """The plan can't work; the message says why."""


class Format(StrEnum):
    SINGLE = "single_elimination"
    DOUBLE = "double_elimination"
    ROUND_ROBIN = "round_robin"
    SWISS = "swiss"


DEFAULT_CRITERIA = {
    Format.ROUND_ROBIN: (
        Criterion.WINS,
        Criterion.WINS_AMONG_TIED,
        Criterion.MARGIN_AMONG_TIED,
        Criterion.MARGIN,
    ),
    Format.SWISS: (Criterion.WINS, Criterion.BUCHHOLZ, Criterion.MARGIN),
}


@dataclass(frozen=True)
class Plan:
    """One stage. Options that its format doesn't use keep their defaults."""

    format: Format
    best_of: int = 1
    third_place: bool = False
    grand_final: Literal["reset", "single"] = "reset"
    groups: int = 1
    laps: int = 1
    rounds: int | None = None
    advance: int | None = None
    criteria: tuple[Criterion, ...] = ()

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Plan":
        form = Format(data["format"])
        criteria = tuple(map(Criterion, data.get("criteria") or DEFAULT_CRITERIA.get(form, ())))
        return cls(**{**data, "format": form, "criteria": criteria})

    def as_data(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def is_knockout(self) -> bool:
        return self.format in (Format.SINGLE, Format.DOUBLE)

    def swiss_rounds(self, teams: int) -> int:
        return self.rounds or max(1, (teams - 1).bit_length())

    def groups_for(self, teams: int) -> int:
        """Withdrawals can leave a later stage too few teams for its planned groups."""
        return max(1, min(self.groups, teams // 2))

    def group_sizes(self, teams: int) -> list[int]:
        size, bigger = divmod(teams, self.groups)
        return [size + 1] * bigger + [size] * (self.groups - bigger)

    def graph(self, teams: int) -> Graph:
        """The whole stage; for Swiss, its first round."""
        match self.format:
            case Format.SINGLE:
                return single_elimination(teams, third_place=self.third_place)
            case Format.DOUBLE:
                return double_elimination(teams, reset=self.grand_final == "reset")
            case Format.ROUND_ROBIN:
                return round_robin(teams, groups=self.groups_for(teams), laps=self.laps)
            case Format.SWISS:
                return round_graph(1, first_round(range(1, teams + 1)))

    def matches(self, teams: int) -> int:
        """The most matches that the stage can take, byes aside."""
        match self.format:
            case Format.SINGLE:
                return teams - 1 + (self.third_place and teams >= 4)
            case Format.DOUBLE:
                return 2 * teams - 2 + (self.grand_final == "reset")
            case Format.ROUND_ROBIN:
                return self.laps * sum(n * (n - 1) // 2 for n in self.group_sizes(teams))
            case Format.SWISS:
                return self.swiss_rounds(teams) * (teams // 2)


def fields(plans: Sequence[Plan], teams: int) -> Iterator[tuple[Plan, int]]:
    """Each stage with the number of teams that will play it."""
    for plan in plans:
        yield plan, teams
        teams = (plan.advance or 0) * plan.groups


def check_plans(plans: Sequence[Plan], teams: int) -> None:
    if not 2 <= teams <= MAX_TEAMS:
        raise PlanError(f"An event needs 2 to {MAX_TEAMS:,} teams, and this has {teams:,}.")
    if not 1 <= len(plans) <= MAX_STAGES:
        raise PlanError(f"An event has 1 to {MAX_STAGES} stages.")
    matches = 0
    for number, (plan, size) in enumerate(fields(plans, teams), 1):
        _check_stage(plan, size)
        if number < len(plans):
            _check_advance(plan, size)
        matches += plan.matches(size)
    if matches > MAX_MATCHES:
        raise PlanError(
            f"That would make {matches:,} matches, and the limit is {MAX_MATCHES:,}. "
            "Use more groups or fewer rounds."
        )


def warnings(plans: Sequence[Plan], teams: int) -> list[str]:
    # While each team has met at most half of the others, a round without a rematch exists.
    return [
        f"{plan.swiss_rounds(size)} Swiss rounds are many for {size} teams: "
        "late rounds may need rematches."
        for plan, size in fields(plans, teams)
        if plan.format is Format.SWISS and plan.swiss_rounds(size) > (size + 1) // 2
    ]


def _check_stage(plan: Plan, teams: int) -> None:
    if plan.best_of not in SERIES:
        raise PlanError("A match is the best of 1, 3, 5 or 7 games.")
    if plan.laps not in (1, 2):
        raise PlanError("A round robin goes once or twice round.")
    if plan.groups != 1 and plan.format is not Format.ROUND_ROBIN:
        raise PlanError("Only a round robin is played in groups.")
    if not 1 <= plan.groups <= teams // 2:
        raise PlanError(f"{teams} teams can't fill {plan.groups} groups of two or more.")
    if len(set(plan.criteria)) < len(plan.criteria):
        raise PlanError("A tie-break criterion is listed twice.")
    most = teams - 1 + teams % 2
    if plan.rounds is not None and not 1 <= plan.rounds <= most:
        raise PlanError(
            f"{teams} teams can play 1 to {most} Swiss rounds: by then everyone has met everyone."
        )


def _check_advance(plan: Plan, teams: int) -> None:
    if plan.is_knockout:
        raise PlanError("A knockout can only be the last stage.")
    if plan.advance is None:
        raise PlanError("Every stage but the last must say how many teams advance.")
    smallest = teams // plan.groups
    if plan.advance > smallest:
        where = "a group" if plan.groups > 1 else "a field"
        raise PlanError(f"{plan.advance} teams can't advance from {where} of {smallest}.")
    if plan.advance * plan.groups < 2:
        raise PlanError("At least two teams must advance to the next stage.")

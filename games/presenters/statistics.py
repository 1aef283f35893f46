"""What only a hand-by-hand log can tell."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from games.presenters.chart import Chart, score_chart
from games.queries.tallies import TalliedGame
from games.rules.ruleset import Ruleset
from games.rules.scoring import merit

_COMEBACKS = 3


class Rate(NamedTuple):
    right: int
    calls: int

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.calls) if self.calls else 0


class Record(NamedTuple):
    name: str
    team: str  # A player's; empty on a team's own row.
    kemps: Rate
    stop: Rate
    caught: int


class Comeback(NamedTuple):
    behind: int
    game: str
    winner: str
    loser: str
    chart: Chart | None


class Totals(NamedTuple):
    games: int
    slips: int
    kemps: Rate
    stop: Rate
    real_deals: int
    comebacks: int


class Statistics(NamedTuple):
    totals: Totals
    teams: list[Record]
    players: list[Record]
    comebacks: list[Comeback]


def statistics(games: Iterable[TalliedGame], rules: Ruleset) -> Statistics:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    whole: Counter[str] = Counter()
    comebacks = []
    for game in games:
        seating, history = game.seating, game.tally["scores"]
        whole["games" if history else "slips"] += 1
        whole["real_deals"] += game.tally["real_deals"]
        for call in game.tally["calls"]:
            team = seating.teams[seating.team_of(call["seat"])].name
            kind = "stop" if call["stop"] else "kemps"
            for count in (whole, counts[team, ""], counts[seating.player(call["seat"]), team]):
                count[kind] += 1
                count[f"{kind} right"] += call["right"]
            if call["right"] and call["accused_team"] is not None:
                accused = seating.teams[call["accused_team"]].name
                counts[accused, ""]["caught"] += 1
                for seat in call["caught_seats"]:
                    counts[seating.player(seat), accused]["caught"] += 1
        if (won := game.winner) is not None and history:
            behind = max(merit(scores[1 - won] - scores[won], rules) for scores in history)
            if behind >= 2:
                comebacks.append((behind, game.id, game))

    # By name, so that a row stays where its reader left it.
    records = sorted(
        (Record(name, team, *_rates(c), c["caught"]) for (name, team), c in counts.items()),
        key=lambda record: (record.team.casefold(), record.name.casefold()),
    )
    return Statistics(
        Totals(whole["games"], whole["slips"], *_rates(whole), whole["real_deals"], len(comebacks)),
        [record for record in records if not record.team],
        [record for record in records if record.team],
        [_comeback(b, game, rules) for b, _, game in sorted(comebacks, reverse=True)[:_COMEBACKS]],
    )


def _rates(count: Counter[str]) -> tuple[Rate, Rate]:
    return Rate(count["kemps right"], count["kemps"]), Rate(count["stop right"], count["stop"])


def _comeback(behind: int, game: TalliedGame, rules: Ruleset) -> Comeback:
    names = [team.name for team in game.seating.teams]
    won = game.winner or 0
    chart = score_chart(game.tally["scores"], names, rules)
    return Comeback(behind, game.id, names[won], names[1 - won], chart)

"""What the referee's script is told, so that it can score offline without knowing the rules."""

from contextlib import suppress
from itertools import product
from typing import Any

from games.models import Game
from games.presenters.verdicts import call_name, say
from games.rules import scoring
from games.rules.dealer import next_dealer
from games.rules.entries import Call, write_entry
from games.rules.errors import BadEntry
from games.rules.judge import claim_of
from games.rules.replay import Play


def outcome_table(play: Play) -> dict[str, Any]:
    """Every legal call at this table: whose cards settle it, and what each verdict scores."""
    seating, rules, teams = play.seating, play.rules, len(play.seating.teams)
    calls: dict[str, Any] = {}
    for kind in scoring.calls_of(rules):
        claims: list[dict[str, Any]] = [{} for _ in seating.seats]
        for caller, accused in product(seating.seats, seating.seats if kind.is_stop else [None]):
            with suppress(BadEntry):
                claim = claim_of(Call(kind, caller, accused), seating, rules)
                right, wrong = (
                    scoring.call_changes(
                        rules,
                        kind,
                        right=verdict,
                        caller=seating.team_of(caller),
                        accused=claim.accused_team,
                        teams=teams,
                    )
                    for verdict in (True, False)
                )
                claims[caller]["" if accused is None else str(accused)] = {
                    "seats": claim.seats,
                    "all": claim.needs_all,
                    "right": right,
                    "wrong": wrong,
                }
        calls[kind] = {"name": call_name(kind, rules), "exact": not kind.is_stop, "by": claims}
    return {
        "teams": [team.name for team in seating.teams],
        "players": _players(play),
        "calls": calls,
        "penalties": [scoring.penalty_changes(rules, team, teams) for team in range(teams)],
        "firstDealer": seating.first_dealer,
        "nextDealer": [next_dealer(seat, seating, rules) for seat in seating.seats],
        "word": rules.word,
        "goal": rules.goal,  # Zero where one call decides.
        "merit": scoring.merit(1, rules),
        "decks": rules.decks,
    }


def phone_state(game: Game, play: Play) -> dict[str, Any]:
    return {
        "game": game.pk,
        "revision": game.revision,
        "names": [*(team.name for team in play.seating.teams), *_players(play)],
        "annulled": game.annulled,
        "unconfirmed": game.unconfirmed,
        "entries": [{"key": entry.key, **write_entry(entry)} for entry in play.log],
        "said": {step.entry.key: say(step, play) for step in play.steps},
        "scores": play.scores,
        "dealer": play.dealer,
        "places": play.outcome and play.outcome.places,
    }


def _players(play: Play) -> list[str]:
    return [play.seating.player(seat) for seat in play.seating.seats]

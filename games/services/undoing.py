"""Taking back any line of the history. That is a correction too, and can itself be undone."""

from django.db.models import F

from games.brackets.plans import Format
from games.brackets.resolve import Status
from games.models import Decision, Entrant, Event, Game, Match, Team
from games.models.codes import new_id
from games.queries.decisions import undone
from games.queries.events import EventState
from games.queries.games import load_play
from games.rules.entries import Entry, Undo
from games.services.draws import swap_seeds
from games.services.errors import Conflict
from games.services.games import annul, write
from games.services.settling import settle
from games.services.writing import Actor, Downstream, decide, locked_state, service

Kind = Decision.Kind
_FINAL = (Kind.DRAW, Kind.LOT, Kind.NOTE, Kind.CONFIRMATION)


def can_undo(decision: Decision) -> bool:
    return decision.kind not in _FINAL and not decision.data.get("automatic")


@service
def undo_decision(
    *,
    event: Event,
    decision: int,
    by: Actor,
    reason: str = "",
    downstream: Downstream | None = None,
) -> Decision:
    state = locked_state(event)
    event = state.event
    target = event.decisions.get(pk=decision)
    gone = undone(event.decisions.filter(kind=Kind.UNDO).reverse().values_list("pk", "undoes"))
    if decision in gone or not can_undo(target):
        raise Conflict("target_gone", "That can't be undone, or has been undone already.")
    if target.kind == Kind.UNDO:
        _check_not_repeated(state, target)
    cause = decide(
        event,
        Kind.UNDO,
        f"Undid “{target.summary}”",
        by=by,
        reason=reason,
        match=target.match_id,
        undoes=decision,
        # To reverse these again, make the entry or the swap afresh.
        automatic=target.kind in (Kind.LATE_ENTRY, Kind.SWAP),
    )
    match target.kind:
        case Kind.SWAP:
            swap_seeds(event=event, teams=tuple(target.data["teams"]), by=by, reason=reason)
            return cause
        case Kind.LATE_ENTRY:
            _remove_entrant(state, target.data["teams"][0])
        case Kind.WITHDRAWAL:
            _keep_past_walkovers(state, target, by)
    _undo_entries(target, cause)
    after = settle(event, by=by, cause=cause, before=state, downstream=downstream)
    while _restore_games(after, target, cause):
        after = settle(event, by=by, cause=cause, downstream=downstream)
    return cause


def _check_not_repeated(state: EventState, target: Decision) -> None:
    """Bringing back an absence that has been recorded afresh would leave it standing twice."""
    original = target
    while original.undoes:
        original = original.undoes
    if original.kind in (Kind.NO_SHOW, Kind.WITHDRAWAL) and any(
        (d.kind, d.match) == (original.kind, original.match_id)
        and d.id != original.pk
        and (d.match or d.data["teams"] == original.data["teams"])
        for d in state.decisions
    ):
        raise Conflict("target_gone", "That has been recorded again since.")


def _undo_entries(target: Decision, cause: Decision) -> None:
    for entry in target.entries.order_by("-pk"):
        game = Game.objects.get(pk=entry.game_id)
        if game.annulled and game.annulled_by_id != target.pk:
            raise Conflict("annulled", "That result has been annulled since.")
        play = load_play(game)
        write(game, play, Entry(f"undo-{new_id()}", Undo(entry.key)), decision=cause)
        if not game.has_play and not game.table_id:  # The slip was all there was to it.
            annul([game.pk], cause=cause)


def _restore_games(state: EventState, target: Decision, cause: Decision) -> bool:
    """Bring back the games that `target` annulled, wherever their teams are seated again."""
    restored = False
    for game in target.annulled.filter(has_play=True).order_by("number").prefetch_related("sides"):
        match = state.matches[game.match_id or 0]
        rivals = [other for other in match.games if state.games[other.id].number >= game.number]
        seated_again = {side.team_id for side in game.sides.all()} == set(match.present)
        if seated_again and match.playable and not any(other.has_play for other in rivals):
            annul([other.id for other in rivals], cause=cause)
            Game.objects.filter(pk=game.pk).update(
                annulled=False, annulled_by=None, revision=F("revision") + 1
            )
            restored = True
    return restored


def _keep_past_walkovers(state: EventState, withdrawal: Decision, by: Actor) -> None:
    """Coming back doesn't reopen a closed stage, or a Swiss round that has been followed."""
    [team] = withdrawal.data["teams"]
    for stage in state.stages:
        for match in stage.matches.values():
            old_round = stage.plan.format is Format.SWISS and match.node.round < stage.rounds_drawn
            lost = (
                match.status is Status.WALKOVER and team in match.present and match.winner != team
            )
            if lost and (stage.followed or old_round) and match.meeting not in stage.facts.no_shows:
                decide(
                    state.event,
                    Kind.NO_SHOW,
                    f"The walkover in {state.describe(match)} stands.",
                    by=by,
                    reason=withdrawal.reason,
                    match=match.node.id,
                    lineup=match.present,
                    teams=[other for other in match.present if other != match.winner],
                )


def _remove_entrant(state: EventState, team: int) -> None:
    stage = state.stages[0]
    own = [match for match in stage.matches.values() if team in match.present]
    paired = stage.plan.format is Format.SWISS and own
    if paired or stage.followed or any(match.has_play for match in own):
        name = state.teams[team].name
        raise Conflict("has_play", f"{name} are part of the event by now. Withdraw them instead.")
    if stage.plan.format is Format.ROUND_ROBIN:
        Match.objects.filter(pk__in=[match.node.id for match in own]).delete()
    Entrant.objects.filter(team=team).delete()
    Team.objects.filter(pk=team).update(checked_in=False)

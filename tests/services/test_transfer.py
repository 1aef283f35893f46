"""An exported event imports with the same log and standings, and a bad file with a sentence."""

import copy
import json
from random import Random

import pytest
from django.contrib.auth.models import User

from games.brackets.plans import Plan
from games.brackets.stage import overall_places
from games.management.demo_event import make_demo
from games.models import Decision, Event, Game, Link
from games.presenters.event_file import export_event
from games.queries.events import load_event
from games.rules.entries import Call, CallKind, Entry
from games.rules.ruleset import CLASSIC
from games.rules.table import Pair
from games.services import absences, draws, results, teams
from games.services.errors import Invalid
from games.services.events import Setup, create_event
from games.services.late_entries import add_team
from games.services.scoring import confirm_result, record_entry
from games.services.transfer import import_event
from games.services.undoing import undo_decision
from games.services.writing import Actor

pytestmark = pytest.mark.django_db
DESK = Actor("desk")


@pytest.fixture
def importer():
    return User.objects.create(username="importer")


def drafted(size, *plans, tables=2):
    setup = Setup("Café Cup", CLASSIC, [Plan.read(plan) for plan in plans], tables)
    pairs = [Pair(f"Team {n}", (f"Zoë {n}", f"Ben {n}")) for n in range(size)]
    return create_event(setup=setup, organizers=[], by=DESK, teams=pairs)


def win(event, match, winner, **options):
    slip = [{team: 0 if team == winner else 5 for team in match.present}]
    return results.enter_result(event=event, match=match.node.id, slip=slip, by=DESK, **options)


def playable(event):
    return [match for match in load_event(event).undecided if match.playable]


def score_as_players(event, match):
    game, head = Game.objects.get(pk=match.open_game.id), None
    for hand in range(5):
        entry = Entry(f"k{hand}", Call(CallKind.KEMPS, 0, right=True))
        phone = Actor("players", is_organizer=False, player_phone="a-private-phone-id")
        head = record_entry(game=game, entry=entry, after=head, by=phone).play.head
    return game, head


@pytest.fixture
def eventful():
    """A lot, a ruling, a removed team, a late entry, absences, an undo and a kept bracket."""
    event = drafted(
        7, {"format": "round_robin", "groups": 2, "advance": 2}, {"format": "single_elimination"}
    )
    gone = event.teams.last()
    absences.withdraw(event=event, team=gone.pk, reason="Ill", by=DESK)
    teams.remove_team(team=gone, by=DESK)
    teams.add_solo(event=event, name="Solo Sam")
    draws.publish_draw(event=event, by=DESK, shuffle_seed=7)
    add_team(event=event, pair=Pair("Latecomers"), by=DESK, group=2)
    first = playable(event)[0]
    absent = absences.record_no_show(
        event=event, match=first.node.id, teams=first.present[:1], reason="Bus", by=DESK
    )
    undo_decision(event=event, decision=absent.pk, by=DESK)
    a, b, c = load_event(event).stages[0].groups[1]
    beats = {frozenset((a, b)): a, frozenset((b, c)): b, frozenset((a, c)): c}
    for match in playable(event):
        win(event, match, beats.get(match.meeting[1], min(match.present)))
    results.rule_on_tie(event=event, stage=1, order=[c, b, a], played=True, reason="Cut", by=DESK)
    draws.publish_draw(event=event, by=DESK)
    one, other = playable(event)
    win(event, one, one.present[0])
    game, head = score_as_players(event, other)
    confirm_result(game=game, head=head, by=DESK)
    score_as_players(event, playable(event)[0])
    win(event, one, one.present[1], reason="Wrong way round", downstream="keep")
    return event


def transferred(event, importer):
    exported = export_event(event)
    imported = import_event(data=json.dumps(exported).encode(), organizer=importer)
    assert export_event(imported) == exported
    assert outcome(imported) == outcome(event)
    return imported


def outcome(event):
    state = load_event(Event.objects.get(pk=event.pk))
    games = event.games.order_by("match", "number", "started_at")
    return (
        state.event.status,
        [(state.teams[team].name, at) for team, at in overall_places(state.stages).items()],
        [(state.describe(match), match.status) for match in state.matches.values()],
        list(games.values_list("scores", "winner", "unconfirmed", "finished_at")),
    )


def test_an_eventful_night_keeps_its_log_history_and_standings(eventful, importer):
    imported = transferred(eventful, importer)
    kinds = set(imported.decisions.values_list("kind", flat=True))
    assert kinds == set(Decision.Kind) - {Decision.Kind.SWAP}
    assert list(imported.organizers.all()) == [importer]
    assert imported.slug != eventful.slug


@pytest.mark.parametrize("size", [2, 9, 33])
def test_the_demo_transfers(size, importer):
    event = make_demo(teams=size, organizers=[], random=Random(size))
    assert transferred(event, importer).status == Event.Status.RUNNING


def test_a_draft_transfers(importer):
    transferred(drafted(4, {"format": "swiss"}), importer)


@pytest.mark.parametrize("size", [3, 5])
@pytest.mark.parametrize("form", ["single_elimination", "double_elimination", "swiss"])
def test_a_swap_and_a_late_entry_transfer(size, form, importer):
    event = drafted(size, {"format": form, "third_place": form == "single_elimination"})
    draws.publish_draw(event=event, by=DESK)
    draws.swap_seeds(event=event, teams=tuple(load_event(event).field[:2]), by=DESK)
    add_team(event=event, pair=Pair("Latecomers"), by=DESK)
    transferred(event, importer)


def test_a_lot_that_is_still_to_be_drawn_falls_the_same_way(importer):
    event = drafted(6, {"format": "swiss", "rounds": 1})
    draws.publish_draw(event=event, by=DESK)
    imported = transferred(event, importer)
    for twin in (event, imported):
        for match in playable(twin):
            win(twin, match, match.present[0])
    assert outcome(imported)[:3] == outcome(event)[:3]


def test_the_file_holds_no_secret(eventful):
    text = json.dumps(export_event(eventful))
    secrets = [*Link.objects.values_list("secret", "code"), *Game.objects.values_list("secret")]
    assert not [secret for row in secrets for secret in row if secret in text]
    assert "a-private-phone-id" not in text


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "isn't an event"),
        (b"\xff\xfe\x00", "isn't an event"),
        (b"[" * 100_000, "isn't an event"),
        (b'{"format": "kemps-event", "version": 2}', "newer Kemps"),
        (b'{"format": "kemps-event", "version": 1}', "at name, field required"),
        (b'{"format": "kemps-event", "version": 1, "name": "\\u0000"}', "isn't text"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_event_is_refused(data, says, importer):
    with pytest.raises(Invalid, match=says):
        import_event(data=data, organizer=importer)


def test_a_result_that_contradicts_later_play_is_refused(eventful, importer):
    file = export_event(eventful)
    file["history"] = [line for line in file["history"] if line["kind"] != "keep"]
    with pytest.raises(Invalid, match="aren't in its match"):
        import_event(data=json.dumps(file).encode(), organizer=importer)
    assert Event.objects.count() == 1


def places_in(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from places_in(inner, (*path, key))


def mutated(file, random):
    file = copy.deepcopy(file)
    # Every field is as likely as any other, however many rows have it.
    by_field = {}
    for path in places_in(file):
        by_field.setdefault(tuple(k for k in path if isinstance(k, str)), []).append(path)
    paths = random.choice(list(by_field.values()))
    *above, key = random.choice(paths)
    parent = at(file, above)
    odd = random.choice([None, -1, 0, 1, 2, 3, 999, 2**70, 1.5, "", "x" * 300, True, [], {}])
    if random.random() < 0.2:
        del parent[key]
    else:
        parent[key] = random.choice([odd, copy.deepcopy(at(file, random.choice(paths)))])
    return file


def at(value, path):
    for key in path:
        value = value[key]
    return value


def test_any_change_to_a_file_is_either_refused_or_makes_a_usable_event(eventful, importer):
    file, random = export_event(eventful), Random(1)
    for _ in range(120):
        events = Event.objects.count()
        try:
            event = import_event(
                data=json.dumps(mutated(file, random)).encode(), organizer=importer
            )
        except Invalid:
            assert Event.objects.count() == events
        else:
            outcome(event)

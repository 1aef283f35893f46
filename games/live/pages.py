"""Rendering the public pages. They are the same for every reader, so each is made once."""

import gzip
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db import connection
from django.http import Http404
from django.template.loader import render_to_string

from games.live.frames import Frame
from games.live.latest import Latest
from games.models import Event, Game
from games.presenters.board import Board
from games.presenters.game import GamePage
from games.presenters.hall import Hall
from games.presenters.my_team import team_page
from games.presenters.statistics import statistics
from games.queries.events import load_event
from games.queries.games import load_play
from games.queries.snapshot import snapshot
from games.queries.tallies import tallied_games

Subject = int | str  # An event's key, or a game's.


class Topic(NamedTuple):
    """One live page, as its address names it."""

    page: str
    slug: str = ""
    team: int = 0
    game: str = ""


class Document(NamedTuple):
    plain: bytes
    gzipped: bytes
    digest: int  # Tells an upgrade's page from the last version's at the same revision.


_halls: Latest[Hall] = Latest(size=8)
_documents: Latest[Document] = Latest(size=256)


def forget() -> None:
    _halls.clear()
    _documents.clear()


def locate(topic: Topic) -> tuple[Subject, int]:
    """What a page shows, and its revision: the only query that an unchanged page costs."""
    # Building this query through the ORM takes longer than all the rest of such a request.
    table, column = ("games_game", "id") if topic.game else ("games_event", "slug")
    with connection.cursor() as cursor:
        query = f"SELECT id, revision FROM {table} WHERE {column} = %s"
        cursor.execute(query, [topic.game or topic.slug])
        if row := cursor.fetchone():
            return row[0], row[1]
    raise Http404


def revisions(subjects: Iterable[Subject]) -> dict[Subject, int]:
    events = Event.objects.filter(pk__in=[s for s in subjects if isinstance(s, int)])
    games = Game.objects.filter(pk__in=[s for s in subjects if isinstance(s, str)])
    return dict([*events.values_list("pk", "revision"), *games.values_list("pk", "revision")])


def hall_of(event: int, revision: int) -> Hall:
    def load() -> tuple[int, Hall]:
        with snapshot():
            if (row := Event.objects.filter(pk=event).first()) is None:
                raise Http404
            return row.revision, Hall(Board(load_event(row)))

    return _halls.get(event, revision, load)[1]


def document(topic: Topic, *, embedded: bool = False) -> tuple[int, Document]:
    subject, revision = locate(topic)

    def render() -> tuple[int, Document]:
        context = _context(topic, subject, revision) | {"embedded": embedded}
        html = render_to_string(f"public/{topic.page}.html", context).encode()
        return context["revision"], Document(
            html, gzip.compress(html, compresslevel=6), zlib.crc32(html)
        )

    return _documents.get((topic, subject, embedded), revision, render)


def frame(topic: Topic, subject: Subject, revision: int) -> Frame:
    context = _context(topic, subject, revision)
    html = render_to_string(f"public/{topic.page}.html#live", context)
    return Frame.of(context["revision"], html)


def _context(topic: Topic, subject: Subject, revision: int) -> dict[str, Any]:
    if isinstance(subject, str):
        with snapshot():
            game = Game.objects.select_related("event", "match", "table").filter(pk=subject).first()
            if game is None:
                raise Http404
            page = GamePage(game, load_play(game))
            series = Game.objects.filter(match=game.match_id or 0, annulled=False)
            games = list(series.order_by("number").values_list("pk", flat=True))
        return {"revision": game.revision, "event": game.event, "game": page, "series": games}

    hall = hall_of(subject, revision)
    state = hall.board.state
    context = {"revision": state.event.revision, "event": state.event, "hall": hall}
    context |= {"page": topic.page, "state": state}
    if topic.page == "team":
        if topic.team not in state.teams:
            raise Http404
        context["team"] = team_page(hall, topic.team)
    elif topic.page == "statistics":
        with snapshot():
            context["statistics"] = statistics(tallied_games(state.event), state.rules)
    return context

"""What is stored: fields and constraints. Every write goes through `games.services`."""

from games.models.access import Attempt, Link, Token
from games.models.decision import Decision
from games.models.draw import Entrant, Match, Slot, Stage
from games.models.event import Event, Solo, Table, Team
from games.models.game import Entry, Game, Side

__all__ = [
    "Attempt",
    "Decision",
    "Entrant",
    "Entry",
    "Event",
    "Game",
    "Link",
    "Match",
    "Side",
    "Slot",
    "Solo",
    "Stage",
    "Table",
    "Team",
    "Token",
]

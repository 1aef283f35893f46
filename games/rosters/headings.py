"""Finding the heading row, and what each heading means."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

_ROWS_SEARCHED = 20


class Role(StrEnum):
    TEAM = "team"
    PLAYER = "player"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    PAIR = "pair"
    IGNORE = "ignore"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TEAM = _words("team teams squad equipe equipo mannschaft squadra")
_PAIR = _words("players pair pairs names members partners joueurs jugadores couple duo")
_PERSON = _words(
    "player partner teammate mate member captain participant person entrant p "
    "joueur partenaire jugador pareja companero spieler giocatore"
)
_NAME = _words("name nom nombre nome naam called")
_FIRST = _words("forename given prenom vorname")
_LAST = _words("last surname family nachname apellido apellidos")
_UNNEEDED = _words(
    "email mail phone mobile tel telephone contact address timestamp time date note notes comment "
    "comments paid fee id seed rank age size shirt colour color dietary signal anything username "
    "rating experience level city club country school status motto need"
)
_NUMBERING = _words("no nr number num")
_FILLER = _words(
    "what whats who whos is are your you the of a b s and or please enter full first second other "
    "one two both st nd optional required de du del d l pick choose give for with playing"
)
_KNOWN = _TEAM | _PAIR | _PERSON | _NAME | _FIRST | _LAST | _UNNEEDED | _NUMBERING | _FILLER


class Heading(NamedTuple):
    position: int
    roles: list[Role | None]  # None where the wording means nothing to us.
    width: int  # How many of its cells were understood.


def find_heading(rows: Sequence[Sequence[str]]) -> Heading | None:
    """The best-understood row near the top. A team called "Team Rocket" isn't one."""
    best = None
    filled = [(index, row) for index, row in enumerate(rows) if row][:_ROWS_SEARCHED]
    for position, (index, row) in enumerate(filled):
        roles = [_role(_tokens(cell)) for cell in row]
        useful = sum(role not in (None, Role.IGNORE) for role in roles)
        width = sum(role is not None for role in roles)
        certain = sum(_is_certain(cell) for cell in row)
        cells = sum(map(bool, row))
        alone = cells == 1 and position < 3 and all(len(other) <= 2 for _, other in filled)
        # Nobody's team is called "Team", so that settles it even beside unknown words.
        team = cells > 1 and any(_tokens(cell) in (["team"], ["team", "name"]) for cell in row)
        lone_word = certain == 1 and (alone or team or (useful > 1 and width == cells))
        likely = certain >= 2 or lone_word
        if useful and likely and (best is None or width > best.width):
            best = Heading(index, roles, width)
    return best


def names_the_partner(title: str) -> bool:
    """Whether a column is the second player's, wherever it stands."""
    words = set(_tokens(title))
    return (
        bool(words & {"2", "two", "second", "b", "partner", "teammate", "with"})
        and "1" not in words
    )


def _tokens(cell: str) -> list[str]:
    text = unicodedata.normalize("NFKD", re.sub(r"\(.*?\)", "", cell)).casefold()
    text = re.sub(r"[\u0300-\u036f]", "", text).replace("#", " no ")
    text = re.sub(r"(team|player|partner|member|first|last|full|sur)(name|one|two)", r"\1 \2", text)
    return re.findall(r"[^\W\d_]+|\d+", text.replace("sur name", "surname"))


def _is_certain(cell: str) -> bool:
    tokens = _tokens(cell)
    words = {token for token in tokens if not token.isdigit()}
    if words & (_TEAM | _PAIR) and len(tokens) == 2 and not words & (_NAME | _PERSON):
        return cell.endswith("?")  # "Team 1", "A Team" and "The Players" are teams.
    return _role(tokens) is not None and (words <= _KNOWN or cell.endswith("?"))


def _role(tokens: list[str]) -> Role | None:
    words = set(tokens)
    if words & _UNNEEDED or (words & _NUMBERING and not words & (_PERSON | _NAME)):
        return Role.IGNORE
    if tokens[:1] in (["do"], ["are"], ["have"], ["how"], ["will"], ["would"]):
        return Role.IGNORE
    if words & _LAST and not words & {"first", "full"}:
        return Role.LAST_NAME
    if words & _FIRST or ("first name" in " ".join(tokens) and not words & _LAST):
        return Role.FIRST_NAME
    if words & _PERSON or {"playing", "with"} <= words:
        return Role.PAIR if "names" in words else Role.PLAYER
    if words & _TEAM and not words & (_PAIR - {"names"}):
        return Role.TEAM
    if words & _PAIR:
        return Role.TEAM if {"pair", "name"} <= words else Role.PAIR
    return Role.PLAYER if words & _NAME else None

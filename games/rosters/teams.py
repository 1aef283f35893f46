"""Rows to teams, solo players and the rows that need the organizer's word."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from games.rosters import sheets
from games.rosters.cells import fold, is_name, person, split_entry, split_pair, without_list_mark
from games.rosters.columns import Layout, find_layout
from games.rosters.headings import Role, names_the_partner
from games.rosters.sheets import RosterError, Rows

MAX_NAME = 80

_TOTAL = re.compile(r"(grand |sub)?totals?\b[\s:\d]*+(teams|players)?[\s:\d]*", re.IGNORECASE)


class SignUp(NamedTuple):
    """A row as understood. `row` is counted as a spreadsheet counts it."""

    row: int
    name: str
    players: tuple[str, ...]

    @property
    def team_name(self) -> str:
        return self.name or " & ".join(self.players)

    @property
    def is_solo(self) -> bool:
        return not self.name and len(self.players) == 1

    @property
    def fingerprint(self) -> str:
        return "|".join(map(fold, [self.team_name, *sorted(self.players)]))


class Problem(NamedTuple):
    sign_up: SignUp
    detail: str


@dataclass
class Roster:
    rows: Rows
    layout: Layout
    encoding: str = ""  # Empty for a workbook.
    sheet: str = ""  # Named when the workbook has several.
    teams: list[SignUp] = field(default_factory=list)
    solo: list[SignUp] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    known: list[SignUp] = field(default_factory=list)  # In the event already.


@dataclass(frozen=True)
class Entered:
    """Who is in the event already, so that a grown sheet adds only what is new."""

    teams: Sequence[SignUp] = ()
    solo: Sequence[str] = ()
    fingerprints: frozenset[str] = frozenset()  # As first imported, before any renaming.


NOBODY = Entered()


def read_roster(
    data: bytes,
    *,
    encoding: str | None = None,
    roles: Sequence[Role] | None = None,
    start: int | None = None,
    entered: Entered = NOBODY,
) -> Roster:
    """Read a file or pasted text. `roles` and `start` overrule what would be detected."""
    if sheets.is_workbook(data):
        book = sheets.workbook_sheets(data)
        found = [Roster(rows, find_layout(rows), sheet=name) for name, rows in book.items()]
        found = [roster for roster in found if any(roster.rows)]
        roster = max(found, key=_promise, default=Roster([], find_layout([])))
        roster.sheet = roster.sheet if len(found) > 1 else ""
    else:
        text, encoding = sheets.decode(data, encoding)
        rows = sheets.text_rows(text)
        roster = Roster(rows, find_layout(rows), encoding)
    if not any(roster.rows):
        raise RosterError("The list is empty.")
    if not any(roster.rows[roster.layout.start :]):
        raise RosterError("The list has headings, but no teams under them.")
    if roles is not None:
        roster.layout = replace(roster.layout, roles=tuple(roles), note="", ambiguous=False)
    if start is not None:
        roster.layout = replace(roster.layout, start=start)
    sign_ups = _sign_ups(roster.rows, roster.layout)
    if not sign_ups and roles is None and start is None and not roster.layout.ambiguous:
        raise RosterError("The list has no teams or players in it.")
    _sort(roster, sign_ups, entered)
    return roster


def _promise(roster: Roster) -> tuple[bool, int]:
    sign_ups = _sign_ups(roster.rows, roster.layout)
    return bool(roster.layout.titles), sum(1 + len(sign_up.players) for sign_up in sign_ups)


def _sign_ups(rows: Rows, layout: Layout) -> list[SignUp]:
    partner = {index for index, title in enumerate(layout.titles) if names_the_partner(title)}
    columns = sorted(enumerate(layout.roles), key=lambda column: column[0] in partner)
    columns = [(index, role) for index, role in columns if role is not Role.IGNORE]
    found = []
    for number, row in enumerate(rows[layout.start :], layout.start + 1):
        if tuple(row) == layout.titles or _is_total(row):
            continue
        cells = [(role, row[index] if index < len(row) else "") for index, role in columns]
        sign_up = _read_row(number, cells)
        if sign_up.name or sign_up.players:
            found.append(sign_up)
    people = sum(role in (Role.PLAYER, Role.FIRST_NAME) for role in layout.roles)
    if people == 1 and Role.PAIR not in layout.roles:
        found = list(_joined(_filled_down(found)))
    if people < 2 and all(len(sign_up.players) < 2 for sign_up in found):
        return found  # A list of teams and their captains says nothing about partners.
    # A team's name doesn't make a partner. A repeated one stays, to be flagged.
    uses = Counter(fold(sign_up.name) for sign_up in found)
    return [
        s._replace(name="") if len(s.players) == 1 and uses[fold(s.name)] == 1 else s for s in found
    ]


def _is_total(row: list[str]) -> bool:
    first, *rest = [cell for cell in row if cell] or [""]
    return bool(_TOTAL.fullmatch(first)) and not any(
        is_name(cell) and not _TOTAL.fullmatch(f"total {cell}") for cell in rest
    )


def _read_row(number: int, used: Sequence[tuple[Role, str]]) -> SignUp:
    if [role for role, _ in used] in ([Role.PAIR], [Role.TEAM]):
        role, cell = used[0]
        name, players = split_entry(cell)
        if role is Role.TEAM and not name:
            name, players = person(without_list_mark(cell)), []
        return SignUp(number, name, tuple(players))

    name, players = "", []
    last_names = [cell for role, cell in used if role is Role.LAST_NAME]
    for position, (role, cell) in enumerate(used):
        cell = cell if position else without_list_mark(cell)
        if role is Role.TEAM:
            name = name or person(cell)
        elif role is Role.PAIR:
            players += split_pair(cell)
        elif role is not Role.LAST_NAME:
            players.append(person(f"{cell} {last_names.pop(0) if last_names else ''}"))
    return SignUp(number, name, tuple(filter(None, players)))


def _filled_down(sign_ups: list[SignUp]) -> list[SignUp]:
    """A team's cell merged over its two rows leaves the name in only the first."""
    names = [fold(sign_up.name) for sign_up in sign_ups if sign_up.name]
    seconds = {
        below.row: above.name
        for above, below in pairwise(sign_ups)
        if above.name and not below.name and below.row == above.row + 1
    }
    if len(set(names)) < len(names) or 2 * len(seconds) <= len(names):
        return sign_ups
    return [sign_up._replace(name=seconds.get(sign_up.row, sign_up.name)) for sign_up in sign_ups]


def _joined(sign_ups: list[SignUp]) -> Iterator[SignUp]:
    """One row per player: join each team's first two rows, and leave a third to be flagged."""
    joined: list[SignUp] = []
    waiting: dict[str, int] = {}
    for sign_up in sign_ups:
        index = waiting.pop(fold(sign_up.name), None)
        if index is not None:
            joined[index] = joined[index]._replace(players=joined[index].players + sign_up.players)
            continue
        if sign_up.name:
            waiting[fold(sign_up.name)] = len(joined)
        joined.append(sign_up)
    return iter(joined)


def _sort(roster: Roster, sign_ups: Iterable[SignUp], entered: Entered) -> None:
    names = {fold(team.name): "in the event" for team in entered.teams}
    team_of = {fold(player): team.name for team in entered.teams for player in team.players}
    unseen = {*entered.fingerprints, *(team.fingerprint for team in entered.teams)}
    people = {*team_of, *map(fold, entered.solo)}
    for sign_up in sign_ups:
        if sign_up.fingerprint in unseen or (sign_up.is_solo and fold(sign_up.team_name) in people):
            unseen.discard(sign_up.fingerprint)
            roster.known.append(sign_up)
        elif detail := _problem(sign_up, names, team_of):
            roster.problems.append(Problem(sign_up, detail))
        elif sign_up.is_solo:
            roster.solo.append(sign_up)
        else:
            roster.teams.append(sign_up)
            names[fold(sign_up.team_name)] = f"in row {sign_up.row}"
            team_of |= dict.fromkeys(map(fold, sign_up.players), sign_up.team_name)

    # Someone who signed up alone may appear again further down, with or without a partner.
    alone, roster.solo = roster.solo, []
    for sign_up in alone:
        if detail := _problem(sign_up, names, team_of):
            roster.problems.append(Problem(sign_up, detail))
        else:
            roster.solo.append(sign_up)
            team_of[fold(sign_up.team_name)] = "the list of solo players"
    roster.problems.sort()


def _problem(sign_up: SignUp, names: dict[str, str], team_of: dict[str, str]) -> str:
    if len(sign_up.players) > 2:
        return f"A team has two players, and this row has {len(sign_up.players)}."
    if any(len(name) > MAX_NAME for name in (sign_up.team_name, *sign_up.players)):
        return f"A name is longer than {MAX_NAME} characters."
    if not sign_up.is_solo and (where := names.get(fold(sign_up.team_name))):
        return f"There is already a team called “{sign_up.team_name}” {where}."
    for player in sign_up.players:
        if team := team_of.get(fold(player)):
            return f"{player} is already in {team}."
    if len(set(map(fold, sign_up.players))) < len(sign_up.players):
        return f"{sign_up.players[0]} is listed as their own partner."
    return ""

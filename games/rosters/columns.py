"""Deciding what each column holds, from its heading or else from its cells."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.rosters.cells import fold, is_name, split_entry, split_pair, without_list_mark
from games.rosters.headings import Heading, Role, find_heading
from games.rosters.sheets import Rows


@dataclass(frozen=True)
class Layout:
    start: int  # The index of the first row of teams.
    roles: tuple[Role, ...]
    titles: tuple[str, ...] = ()
    note: str = ""  # What was assumed.
    ambiguous: bool = False  # The assumption may well be wrong.


def find_layout(rows: Rows) -> Layout:
    heading = find_heading(rows)
    return _from_heading(rows, heading) if heading else _from_cells(rows)


def _column(rows: Rows, index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def _mostly(cells: Sequence[str], test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, cells)) > len(cells)


def _holds_pairs(cells: Sequence[str]) -> bool:
    return _mostly(cells, lambda cell: len(split_entry(cell)[1]) > 1)


def _in_twos(rows: Rows, index: int) -> bool:
    """Whether a column names most things twice, as teams are with one row per player."""
    cells = [fold(cell) for cell in _column(rows, index)]
    counts = Counter(cells)
    return _mostly(cells, lambda cell: counts[cell] == 2)


def _from_heading(rows: Rows, heading: Heading) -> Layout:
    body = rows[heading.position + 1 :]
    roles = [role or Role.IGNORE for role in heading.roles]
    for index, role in enumerate(roles):
        cells = _column(body, index)
        if role in (Role.PLAYER, Role.PAIR) and _mostly(cells, lambda cell: not is_name(cell)):
            roles[index] = Role.IGNORE
    people = [i for i, role in enumerate(roles) if role in (Role.PLAYER, Role.FIRST_NAME)]
    titles = tuple(rows[heading.position])
    plain_name = [i for i in people if titles[i].casefold() == "name"]
    if plain_name and Role.TEAM not in roles and (len(people) == 3 or Role.PAIR in roles):
        roles[plain_name[0]] = Role.TEAM
        people.remove(plain_name[0])
    named = [index for index, role in enumerate(roles) if role is not Role.IGNORE]
    if len(named) == 1 or (len(people) == 1 and Role.LAST_NAME not in roles):
        only = people[0] if people else named[0]
        if _mostly(_column(body, only), lambda c: len(split_pair(c.replace(",", " "))) > 1):
            roles[only] = Role.PAIR

    unknown = [
        index
        for index, role in enumerate(heading.roles)
        if role is None and _mostly(_column(body, index), is_name)
    ]
    note = ""
    if roles.count(Role.TEAM) > 1 or len(people) + 2 * roles.count(Role.PAIR) > 2:
        note = "More columns look like names than a team has, so the first ones were used."
    elif unknown and Role.PAIR not in roles and len(people) < 2:
        listed = " and ".join(
            f"“{titles[index] or 'the untitled column'}”" for index in unknown[:2]
        )
        if (
            len(people) + len(unknown) == 2
            and Role.TEAM in roles
            and not _in_twos(body, roles.index(Role.TEAM))
        ):
            roles = [Role.PLAYER if i in unknown else role for i, role in enumerate(roles)]
            note = f"It isn't clear what is under {listed}, so it was read as players' names."
        elif not people or len(named) == 1:
            note = f"It isn't clear what is under {listed}, so it was left out."
    return Layout(heading.position + 1, _first_only(roles), titles, note, ambiguous=bool(note))


def _first_only(roles: list[Role]) -> tuple[Role, ...]:
    room = {Role.TEAM: 1, Role.PLAYER: 2, Role.LAST_NAME: 2}
    kept = []
    for role in roles:
        kind = Role.PLAYER if role in (Role.FIRST_NAME, Role.PAIR) else role
        kept.append(role if room.get(kind, 0) > 0 else Role.IGNORE)
        room[kind] = room.get(kind, 0) - (2 if role is Role.PAIR else 1)
    return tuple(kept)


def _from_cells(rows: Rows) -> Layout:
    start = _after_title(rows)
    body = rows[start:]
    width = max(map(len, body), default=0)
    named = [index for index in range(width) if _mostly(_column(body, index), is_name)] or [0]
    pairs = [index for index in named if _holds_pairs(_column(body, index))]
    if len(named) == 1:
        found = [Role.PAIR if pairs else Role.TEAM]
        guess = "two players" if pairs else "a team's name"
    elif pairs:
        found = [Role.PAIR, Role.TEAM] if pairs == named[:1] else [Role.TEAM, Role.PAIR]
        guess = "a team's name and its pair of players"
    elif len(named) == 2 and len(twos := [i for i in named if _in_twos(body, i)]) == 1:
        found = [Role.TEAM if index in twos else Role.PLAYER for index in named]
        guess = "one player and their team"
    elif len(named) == 2:
        found, guess = [Role.PLAYER, Role.PLAYER], "two players"
    else:
        found, guess = [Role.TEAM, Role.PLAYER, Role.PLAYER], "a team's name, then two players"
    roles = dict(zip(named, found, strict=False))
    skipped = f" Teams start at row {start + 1}." if start else ""
    return Layout(
        start,
        tuple(roles.get(index, Role.IGNORE) for index in range(width)),
        note=f"There are no headings, so each row was read as {guess}.{skipped}",
        ambiguous=len(named) > len(found) or (len(named) == 2 and not pairs),
    )


def _after_title(rows: Rows) -> int:
    """Skip a title: a few lone cells set off from a list that looks unlike them."""

    top = next((index for index, row in enumerate(rows) if row), 0)
    below = [len(row) for row in rows[top + 1 :] if row]
    if below and not rows[top + 1] and len(rows[top]) == 2 < min(below):
        return top + 2  # A comma in the title split it in two.

    def is_entry(row: list[str]) -> bool:
        cells = [cell for cell in row if cell]
        if len(cells) != 1:
            return bool(cells)
        marked = without_list_mark(cells[0]) != cells[0]
        return marked or len([name for name in split_entry(cells[0])[1] if is_name(name)]) > 1

    first = next((index for index, row in enumerate(rows) if is_entry(row)), 0)
    lead = [index for index in range(first) if rows[index]]
    if not lead or len(lead) > 3:
        return 0
    entry = rows[first][0]
    above_a_grid = all(len(row) > 2 for row in rows[first:] if row)
    if above_a_grid or rows[lead[-1]][-1].endswith(":") or without_list_mark(entry) != entry:
        return first
    return max((index + 1 for index in range(lead[0], first) if not rows[index]), default=0)

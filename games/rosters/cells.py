"""What people write in one cell: list numbers, pairs, and a team's name before its players."""

import re
import unicodedata

_LIST_MARK = re.compile(
    r"^(#?\d{1,4}\s*[.)]\s+|\d{1,4}[.)](?=[^\W\d])|[-–•*·]\s+"
    r"|#?[1-9]?\d?\d(\s*:|\s+[-–])\s+)"  # Before a colon or a dash, 007 and 1984 are names.
)
_STRONG_JOIN = re.compile(r"\s*(?:[&/+;|\n]|,?\s(?:and|with)\s)\s*", re.IGNORECASE)
_NAMED = re.compile(r"(.+?)(?:\s*:\s*|\s+[-–—]\s+)(.+)|(.+?)\s*\(([^()]+)\)")
_NOBODY = re.compile(
    r"[-–—?.]+|n/a|(?-i:NA|na)|none|tb[acd]|solo|no partner|needs? (a )?partner|looking for .*",
    re.IGNORECASE,
)
# These run on every cell of any upload, so none of them may backtrack over a long one.
_EMAIL = re.compile(r"[<(]?(?<![^\s<(,;])[^\s@<(,;]++@[^\s@]+\.\w+[>)]?")
_FIGURES = re.compile(
    r"(?=\D*+\d)([\d\s#+().,:/$€£%-]|(?<=\d)[TZ])++([AP]M ?)?((?<= )[A-Z]{3,4}[+\d-]*)?"
)
_YES_NO = {"yes", "no", "y", "n", "x", "true", "false", "paid"}


def fold(name: str) -> str:
    """A name without its case and spaces, for spotting repeats."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def without_list_mark(text: str) -> str:
    return _LIST_MARK.sub("", text)


def person(text: str) -> str:
    """A player's name, without an address beside it; empty for "none" and its like."""
    name = " ".join((_EMAIL.sub("", text) if "@" in text else text).splitlines()).strip()
    return "" if _NOBODY.fullmatch(name) else name


def is_name(text: str) -> bool:
    """False for what is plainly an address, a number, a date or a tick."""
    return not (_EMAIL.fullmatch(text) or _FIGURES.fullmatch(text) or text.lower() in _YES_NO)


def split_pair(text: str) -> list[str]:
    """The names in `Ana & Ben`. A comma splits only where nothing stronger does."""
    if not person(text):
        return []
    parts = _STRONG_JOIN.split(text)
    names = (person(part.strip(" ,")) for part in (parts if len(parts) > 1 else text.split(",")))
    return [name for name in names if name]


def names_its_team(line: str) -> bool:
    """Whether a typed line is like `Aces: Ana, Ben`, whose comma isn't between columns."""
    named = _NAMED.fullmatch(without_list_mark(line.strip()))
    name, rest = filter(None, named.groups()) if named else ("", "")
    return "," not in name and len(split_pair(rest)) == 2 and all(map(is_name, split_pair(rest)))


def split_entry(text: str) -> tuple[str, list[str]]:
    """The team's name, if any, and the players in one typed line."""
    text = without_list_mark(text)
    if named := _NAMED.fullmatch(text):
        name, rest = filter(None, named.groups())
        if len(players := split_pair(rest)) > 1 or (":" in text and len(split_pair(name)) == 1):
            return name.strip(), players
    players = split_pair(text)
    if len(players) == 3 and not _STRONG_JOIN.search(text.replace(";", ",").replace("|", ",")):
        return players[0], players[1:]
    if len(players) == 2 and players[0].count(",") == 1 and "," not in players[1]:
        name, first = players[0].split(",")
        return name.strip(), [*filter(None, [person(first)]), players[1]]
    return "", players

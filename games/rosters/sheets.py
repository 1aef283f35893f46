"""Bytes to rows of text, from a workbook or from text in any ordinary encoding."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable

from games.rosters.cells import names_its_team, split_pair
from games.rosters.headings import find_heading

MAX_UNPACKED = 20 * 1024 * 1024
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_CELL = 500  # Longer than any name, and short enough for quick patterns.
ENCODINGS = {
    "utf-8": "UTF-8",
    "cp1252": "Windows, Western European",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
    "cp1253": "Windows, Greek",
    "cp1254": "Windows, Turkish",
    "cp1255": "Windows, Hebrew",
    "cp1256": "Windows, Arabic",
    "mac_roman": "Mac, Western European",
    "cp850": "MS-DOS, Western European",
    "shift_jis": "Japanese",
    "gb18030": "Chinese",
    "utf-16": "UTF-16",
}

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"{\\rtf": "a word processor's document",
    b"\x1f\x8b": "a compressed archive",
}
_MARKUP = re.compile(r"\s*(<(!doctype|html|\?xml|table)|\{\s*\"|\[\s*[{\[])", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u2060")
_SAVE_AS = "Save the list as CSV or .xlsx, or paste it."

Rows = list[list[str]]


class RosterError(Exception):
    """The file can't be read as a roster; the message says why."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text and its encoding: a BOM's, else strict UTF-8, else Windows' Western one."""
    for magic, kind in _OTHER_FILES.items():
        if data.startswith(magic):
            raise RosterError(f"This is {kind}, not a list of teams. {_SAVE_AS}")
    marked = next((name for bom, name in _BOMS.items() if data.startswith(bom)), None)
    if marked is None and data.count(0) > len(data) // 3:
        marked = "utf-16-be" if data[0] == 0 else "utf-16-le"
    chosen = encoding or marked
    for name in [chosen] if chosen else ["utf-8", "cp1252", "mac_roman"]:
        try:
            text = data.decode(name).translate(_INVISIBLE).rstrip("\x00\x1a")
        except (UnicodeError, LookupError):
            continue
        if _CONTROL.search(text) or _MARKUP.match(text):
            raise RosterError(f"This file is damaged, or isn't a list of teams. {_SAVE_AS}")
        return text, name
    raise RosterError(f"This file isn't valid {chosen} text. Pick another encoding.")


def text_rows(text: str) -> Rows:
    """Split text on the separator that makes most sense of it, or into plain lines."""
    text = re.sub(r"(?m)^```\w*", "", text)  # Copied from a chat.
    if hint := re.match(r'"?sep=([,;|\t])"?[ \t]*(\r\n?|\n)', text):  # Excel's own first line.
        return _split(text[hint.end() :], hint[1])
    tries = {mark: _split(text, mark) for mark in "\t;,|" if mark in text}
    headed = [(found.width, mark) for mark in tries if (found := find_heading(tries[mark]))]
    if headed and max(headed)[0] > 1:
        return tries[max(headed)[1]]
    lines = _tidy([cell.strip(",;| ") for cell in row] for row in _split(text, "\x1f"))
    for mark, rows in tries.items():
        if _is_grid(rows, mark, lines):
            return rows
    return lines


def workbook_sheets(data: bytes) -> dict[str, Rows]:
    import openpyxl  # Slow to import, and only uploads need it.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED:
                raise RosterError(f"This workbook unpacks to over {MAX_UNPACKED >> 20} MB.")
            if "xl/workbook.xml" not in archive.namelist():
                raise RosterError(f"This file isn't an Excel workbook. {_SAVE_AS}")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in [s for s in book.worksheets if s.sheet_state == "visible"][:10]:
                cells = sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=True)
                sheets[sheet.title] = _tidy(map(_as_text, row) for row in cells)
            return sheets
    except RosterError:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers happen to.
        raise RosterError("This workbook is damaged. Save it again, or paste the list.") from error


def as_csv(rows: Rows) -> bytes:
    """Rows in a form that `text_rows` reads back cell for cell."""
    out = io.StringIO("sep=,\n")
    out.seek(0, io.SEEK_END)
    csv.writer(out).writerows(rows)
    return out.getvalue().encode()


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else _CONTROL.sub("", str(value)).translate(_INVISIBLE)


def _split(text: str, mark: str) -> Rows:
    source = io.StringIO(text, newline="")
    try:
        return _tidy(csv.reader(source, delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:  # Typed lists use quotation marks as punctuation.
        return _tidy(_loose_cells(line, mark) for line in text.splitlines())


def _loose_cells(line: str, mark: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=mark, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return line.split(mark)


def _tidy(rows: Iterable[Iterable[str]]) -> Rows:
    tidy: Rows = []
    for number, row in enumerate(rows, 1):
        cells = [_clean(cell) for cell, _ in zip(row, range(MAX_COLUMNS), strict=False)]
        while cells and not cells[-1]:
            cells.pop()
        if number <= MAX_ROWS:
            tidy.append(cells)
        elif cells:
            raise RosterError(f"A roster can have at most {MAX_ROWS:,} rows.")
    return tidy


def _clean(cell: str) -> str:
    if not cell:
        return cell
    lines = (line.strip() for line in cell[:MAX_CELL].splitlines())
    cell = re.sub(r"[^\S\n]{4,}|\t", " ", "\n".join(filter(None, lines)))
    cell = re.sub(r'^="(.*)"$', r"\1", cell)  # How exports keep Excel from eating 007's zeros.
    return unicodedata.normalize("NFC", cell.replace("\xa0", " "))


def _is_grid(rows: Rows, mark: str, lines: Rows) -> bool:
    """Whether a separator gives columns, and isn't just punctuation in a typed list."""
    filled = [row for row in rows if row]
    wide = [row for row in filled if len(row) > 1]
    if mark == "\t":
        return len(wide) * 3 >= len(filled) > 0
    typed = any(len(row) == 1 and len(split_pair(row[0])) > 1 for row in filled[1:])
    if typed or len(wide) * 2 <= len(filled):
        return False
    whole = [line[0] for line in lines if line]
    if mark == "," and sum(map(names_its_team, whole)) * 2 > len(whole):
        return False
    if max(map(len, wide)) > 2:
        return True
    # People type a space after the comma in a pair of names, and programs don't.
    spaced = sum(f"{mark} " in line for line in whole) * 2 > len(whole)
    return not spaced and not find_heading(lines)

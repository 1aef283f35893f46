"""The geometry of the bracket as one SVG file."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.presenters import bracket
from games.presenters.board import Board, MatchCard

WIDTH, HEIGHT, GAP, PITCH, MARGIN = 250, 66, 36, 78, 24


class Label(NamedTuple):
    x: int
    y: int
    text: str
    size: int


class Box(NamedTuple):
    x: int
    y: int
    card: MatchCard


@dataclass
class Drawing:
    width: int = 2 * MARGIN + WIDTH
    height: int = MARGIN
    labels: list[Label] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)

    def heading(self, text: str, size: int) -> None:
        self.labels.append(Label(MARGIN, self.height + size, text, size))
        self.height += size + 16
        self.width = max(self.width, 2 * MARGIN + len(text) * size * 2 // 3)

    def section(self, section: bracket.Section) -> None:
        top = self.height + 24
        tall = PITCH * max((len(column.cards) for column in section.columns), default=0)
        for index, column in enumerate(section.columns):
            x = MARGIN + index * (WIDTH + GAP)
            self.labels.append(Label(x, top - 8, column.name, 13))
            pitch = tall // len(column.cards) if section.is_tree else PITCH
            for row, card in enumerate(column.cards):
                middle = top + pitch * row + pitch // 2
                self.boxes.append(Box(x, middle - HEIGHT // 2, card))
                if column.onward:
                    rise = (-1) ** row * pitch // 2 if column.onward == "merge" else 0
                    self.lines.append(f"M{x + WIDTH} {middle}h{GAP // 2}v{rise}h{GAP // 2}")
            self.width = max(self.width, x + WIDTH + MARGIN)
        self.height = top + tall + MARGIN


def draw_bracket(board: Board) -> Drawing:
    drawing = Drawing()
    drawing.heading(board.state.event.name, 24)
    for stage in reversed(board.state.stages):
        picture = bracket.picture(board, stage)
        for section in picture.sections or [bracket.rounds(board, stage)]:
            drawing.heading(" · ".join(filter(None, (picture.title, section.title))), 18)
            drawing.section(section)
    return drawing

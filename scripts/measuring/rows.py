"""The lines of the table."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    measured: str = ""
    target: str = ""
    holds: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.holds]
        return f"| {self.work} | {self.measured} | {self.target} | {verdict} |"


HEADING = "| Work | Measured | Target | Holds |\n|---|---|---|---|"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f} ms"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(len(values) * share) - 1] if values else float("inf")

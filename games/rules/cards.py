"""Playing cards: reading them from text, and what a deck can supply."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.rules.errors import ImpossibleCards, UnreadableCards

RANKS = {
    "A": "aces", "2": "twos", "3": "threes", "4": "fours", "5": "fives", "6": "sixes",
    "7": "sevens", "8": "eights", "9": "nines", "10": "tens", "J": "jacks", "Q": "queens",
    "K": "kings",
}  # fmt: skip
SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
HAND_SIZE = 4

_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧", "sshhddcc", "\ufe0e\ufe0f")  # Phones add emoji selectors.
_CARD = re.compile(r"(10|[2-9atjqk])([cdhs]?)", re.IGNORECASE | re.ASCII)
_COUNTS = {5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten"}


class Card(NamedTuple):
    rank: str
    suit: str = ""

    def __str__(self) -> str:
        return self.rank + self.suit


Cards = tuple[Card, ...]


def read_cards(text: str) -> Cards:
    """Read `7777`, `10 10 10 10` or `Kh,kd,K♠,KC`."""
    cards = []
    for piece in text.replace(",", " ").split():
        plain = piece.translate(_SYMBOLS)
        if _CARD.sub("", plain):
            raise UnreadableCards(
                f"“{piece}” isn't a card. Use A, 2 to 10, J, Q or K, "
                "with c, d, h or s for the suit if you like."
            )
        for rank, suit in _CARD.findall(plain):
            cards.append(Card(rank.upper().replace("T", "10"), suit.lower()))
    return tuple(cards)


def write_cards(cards: Cards) -> str:
    return " ".join(map(str, cards))


def four_alike(cards: Cards) -> str | None:
    """The rank held four times, if there is one."""
    ranks = Counter(card.rank for card in cards)
    return next((rank for rank, count in ranks.items() if count >= HAND_SIZE), None)


def check_supply(held: Iterable[Card], swept: Cards, decks: int) -> None:
    """Refuse cards that the decks on the table can't supply."""
    cards = [*held, *swept]
    supply = "one deck has" if decks == 1 else "two decks have"
    for card, count in Counter(card for card in cards if card.suit).items():
        if count > decks:
            times = "twice" if count == 2 else f"{count} times"
            raise ImpossibleCards(f"{card} is entered {times}, but {supply} only {decks}.")
    for rank, count in Counter(card.rank for card in cards).items():
        if count > len(SUITS) * decks:
            pile = ", counting the swept pile" if any(c.rank == rank for c in swept) else ""
            raise ImpossibleCards(
                f"That makes {_COUNTS.get(count, count)} {RANKS[rank]}{pile}, "
                f"but {supply} only {len(SUITS) * decks}."
            )

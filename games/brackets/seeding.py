"""Putting teams in order: bracket positions, groups, and qualifiers kept apart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from games.brackets.matching import cheapest_pairs

_SEEDS_OFFERED = 32  # To each qualifier, which keeps the matching quick with hundreds of groups.


def bracket_order(teams: int) -> list[int]:
    """Seeds from the top of a bracket to its bottom: 1, 8, 4, 5, 2, 7, 3, 6."""
    order = [1, 2]
    while len(order) < teams:
        order = [s for seed in order for s in (seed, 2 * len(order) + 1 - seed)]
    return order


def snake_group(seed: int, groups: int) -> int:
    lap, step = divmod(seed - 1, groups)
    return groups - step if lap % 2 else step + 1


def shuffled(teams: Sequence[int], random_seed: int) -> list[int]:
    return Random(random_seed).sample(teams, len(teams))


def keep_apart(tiers: Sequence[Sequence[int]], group_of: Mapping[int, int]) -> list[int]:
    """Seed qualifiers tier by tier, with group-mates meeting as late as they can."""
    order = bracket_order(sum(map(len, tiers)))
    position = {seed: index for index, seed in enumerate(order)}
    placed: dict[int, list[int]] = defaultdict(list)
    seeded: list[int] = []
    for tier in tiers:
        spots = [position[len(seeded) + 1 + index] for index in range(len(tier))]
        chosen = _assign([placed[group_of[team]] for team in tier], spots)
        for spot, index in zip(spots, chosen, strict=True):
            seeded.append(tier[index])
            placed[group_of[tier[index]]].append(spot)
    return seeded


def _assign(mates: list[list[int]], spots: list[int]) -> list[int]:
    """For each spot, the index of the team that takes it."""
    size = len(spots)
    if size == 1 or not any(mates):
        return list(range(size))

    def cost(team: int, spot: int) -> int:
        # Two positions meet in the round given by their highest differing bit.
        rounds = ((spots[spot] ^ mate).bit_length() for mate in mates[team])
        return sum(1 << 8 * (10 - meeting) for meeting in rounds)

    costs = {}
    for team in range(size):
        nearby = sorted(range(size), key=lambda spot: (cost(team, spot), (spot - team) % size))
        for spot in {team, *nearby[:_SEEDS_OFFERED]}:
            costs[team, size + spot] = cost(team, spot) * size**3 + (team - spot) ** 2
    return [team for team, _ in sorted(cheapest_pairs(2 * size, costs), key=lambda pair: pair[1])]

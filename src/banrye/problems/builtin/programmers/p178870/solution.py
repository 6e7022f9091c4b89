from itertools import combinations_with_replacement

from banrye.inputs.formats.dice import Dice


def solve(sequence: list[int], k: int) -> list[int]:
    best: list[int] = []
    first = total = 0
    for last, number in enumerate(sequence):
        total += number
        while total > k:
            total -= sequence[first]
            first += 1
        if total == k and (not best or last - first < best[1] - best[0]):
            best = [first, last]
    return best


def brute(sequence: list[int], k: int) -> list[int]:
    """Adds up every run."""
    runs = combinations_with_replacement(range(len(sequence)), 2)
    return min((b - a, [a, b]) for a, b in runs if sum(sequence[a : b + 1]) == k)[1]


def brute_fits(sequence: list[int]) -> bool:
    return len(sequence) <= 150


def has_a_run(sequence: list[int], k: int) -> bool:
    return bool(solve(sequence, k))


def shape_random(dice: Dice) -> dict[str, object]:
    count = dice.size("len(sequence)")
    largest = dice.pick([2, 5, 12, 1000]) if count < 1000 else 1000
    sequence = sorted(dice.picks(range(1, largest + 1), count))
    first = dice.between(0, count - 1)
    total = sum(sequence[first : dice.between(first + 1, count)])
    return {"sequence": sequence, "k": total if total >= 5 else sum(sequence)}


def shape_all_equal(dice: Dice) -> dict[str, object]:
    """Very many runs fit, and all are long."""
    count, number = dice.size("len(sequence)"), dice.pick([1, 1000])
    return {"sequence": [number] * count, "k": number * max(dice.pick([count // 2, count]), 5)}

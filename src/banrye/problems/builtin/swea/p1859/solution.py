from banrye.inputs.formats.dice import Dice


def solve(prices: list[int]) -> int:
    profit, best_later = 0, prices[-1]
    for price in reversed(prices):
        if price > best_later:
            best_later = price
        profit += best_later - price
    return profit


def brute(prices: list[int]) -> int:
    """Keeps the most cash for each number of items held."""
    cash = [0]
    for price in prices:
        cash = [
            max(cash[had] + (had - held) * price for had in range(max(held - 1, 0), len(cash)))
            for held in range(len(cash) + 1)
        ]
    return cash[0]


def brute_fits(n: int) -> bool:
    return n <= 40


def shape_late_peak(dice: Dice) -> dict[str, list[int]]:
    """At full size the profit needs 64 bits."""
    return {"prices": [dice.between(1, 9)] * (dice.size("N") - 1) + [10_000]}

def solve(food: list[int]) -> str:
    # The single water halves to nothing, like any odd one over.
    left = "".join(str(dish) * (count // 2) for dish, count in enumerate(food))
    return left + "0" + left[::-1]


def brute(food: list[int]) -> str:
    """Builds outwards from the water, a pair at a time."""
    row = "0"
    for dish in range(len(food) - 1, 0, -1):
        for _ in range(1, food[dish], 2):
            row = f"{dish}{row}{dish}"
    return row

from itertools import pairwise, product


def solve(costs: list[list[int]]) -> int:
    red = green = blue = 0  # the least cost so far, by the colour of the latest house
    for red_cost, green_cost, blue_cost in costs:
        red, green, blue = (
            red_cost + min(green, blue),
            green_cost + min(red, blue),
            blue_cost + min(red, green),
        )
    return min(red, green, blue)


def brute(n: int, costs: list[list[int]]) -> int:
    return min(
        sum(costs[house][colour] for house, colour in enumerate(colours))
        for colours in product(range(3), repeat=n)
        if all(a != b for a, b in pairwise(colours))
    )


def brute_fits(n: int) -> bool:
    return n <= 8

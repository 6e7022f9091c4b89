from banrye.inputs.formats.dice import Dice


def solve(n: int, stations: list[int], w: int) -> int:
    width = 2 * w + 1
    added = covered_to = 0
    # A made-up station just out of reach of building n closes the last gap.
    for station in [*stations, n + w + 1]:
        gap = station - w - 1 - covered_to
        if gap > 0:
            added += (gap + width - 1) // width
        covered_to = station + w
    return added


def brute(n: int, stations: list[int], w: int) -> int:
    """Visits every building, and builds as far on as still covers it."""
    built = list(stations)
    for building in range(1, n + 1):
        if all(abs(building - station) > w for station in built):
            built.append(building + w)
    return len(built) - len(stations)


def brute_fits(n: int) -> bool:
    return n <= 500


def shape_random(dice: Dice) -> dict[str, object]:
    n = dice.size("n")
    stations = set(dice.picks(range(1, n + 1), dice.size("len(stations)", {"n": n})))
    return {"n": n, "stations": sorted(stations), "w": max(dice.size("w"), n // 1_000_000 + 1)}


def shape_close_gaps(dice: Dice) -> dict[str, object]:
    """Each gap is about a whole number of stations wide."""
    w, count = dice.size("w"), min(dice.size("n"), 3000)
    places = [-w]
    for _ in range(dice.between(1, count) + 1):
        places.append(places[-1] + max(dice.between(1, 3) * (2 * w + 1) + dice.between(-1, 1), 1))
    return {"n": max(places[-1] - w - 1, places[-2]), "stations": places[1:-1], "w": w}

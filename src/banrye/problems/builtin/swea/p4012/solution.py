from itertools import combinations, permutations

Table = list[list[int]]


def solve(n: int, synergy: Table) -> int:
    # The rows and columns of one dish count its own pairs twice, mixed pairs once and the other
    # dish's pairs never. Taking the whole table away leaves one taste minus the other.
    shares = [sum(synergy[item]) + sum(row[item] for row in synergy) for item in range(n)]
    whole = sum(map(sum, synergy))
    return min(abs(sum(dish) - whole) for dish in combinations(shares, n // 2))


def brute(n: int, synergy: Table) -> int:
    def taste(dish: set[int]) -> int:
        return sum(synergy[i][j] for i, j in permutations(dish, 2))

    dishes = map(set, combinations(range(n), n // 2))
    return min(abs(taste(dish) - taste(set(range(n)) - dish)) for dish in dishes)


def brute_fits(n: int) -> bool:
    return n <= 12


def zero_diagonal(synergy: Table) -> bool:
    return all((s == 0) == (i == j) for i, row in enumerate(synergy) for j, s in enumerate(row))


def repair_zero_diagonal(synergy: Table) -> dict[str, Table]:
    rows = [[0 if i == j else s or 1 for j, s in enumerate(row)] for i, row in enumerate(synergy)]
    return {"synergy": rows}

from itertools import combinations, permutations


def solve(n: int) -> int:
    # A diagonal is named by row + column one way, and by row - column the other.
    def ways(row: int, free_columns: set[int], sums: set[int], differences: set[int]) -> int:
        if row == n:
            return 1
        return sum(
            ways(
                row + 1,
                free_columns - {column},
                sums | {row + column},
                differences | {row - column},
            )
            for column in free_columns
            if row + column not in sums and row - column not in differences
        )

    return ways(0, set(range(n)), set(), set())


def brute(n: int) -> int:
    """Tries every order of the columns, and compares each pair of queens."""
    return sum(
        all(abs(columns[a] - columns[b]) != b - a for a, b in combinations(range(n), 2))
        for columns in permutations(range(n))
    )


def brute_fits(n: int) -> bool:
    return n <= 7

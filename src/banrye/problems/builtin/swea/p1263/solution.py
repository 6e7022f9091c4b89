from itertools import product

from banrye.inputs.formats.dice import Dice


def solve(n: int, matrix: list[int]) -> int:
    friends = [{b for b in range(n) if matrix[a * n + b]} for a in range(n)]

    def total_distance(start: int) -> int:
        unseen, queue, total = set(range(n)) - {start}, [(start, 0)], 0
        for person, distance in queue:
            total += distance
            for friend in friends[person] & unseen:
                unseen.remove(friend)
                queue.append((friend, distance + 1))
        return total

    return min(map(total_distance, range(n)))


def brute(n: int, matrix: list[int]) -> int:
    """Floyd and Warshall's method."""
    far = [[matrix[a * n + b] or n * (a != b) for b in range(n)] for a in range(n)]
    for via, a, b in product(range(n), repeat=3):
        far[a][b] = min(far[a][b], far[a][via] + far[via][b])
    return min(map(sum, far))


def brute_fits(n: int) -> bool:
    return n <= 30


def is_a_network(n: int, matrix: list[int]) -> bool:
    for across, down in ((1, n), (n, 1)):  # along the links, and against them
        reached, unseen = [0], set(range(1, n))
        for a in reached:
            reached += (new := [b for b in unseen if matrix[a * down + b * across]])
            unseen.difference_update(new)
        if unseen:
            return False
    return not any(matrix[:: n + 1])


def is_mutual(n: int, matrix: list[int]) -> bool:
    return all(matrix[a * n : a * n + n] == matrix[a::n] for a in range(n))


def _network(dice: Dice, reach: int, density: float) -> dict[str, object]:
    """A tree in which each joins one of the `reach` people before, and then further links."""
    n = dice.size("N")
    order, matrix = dice.shuffled(range(n)), [0] * (n * n)
    links = [(at, dice.between(max(at - reach, 0), at - 1)) for at in range(1, n)]
    links += [(a, b) for a in range(n) for b in range(a) if dice.chance(density)]
    for a, b in links:
        matrix[order[a] * n + order[b]] = matrix[order[b] * n + order[a]] = 1
    return {"N": n, "matrix": matrix}


def shape_random(dice: Dice) -> dict[str, object]:
    return _network(dice, 1000, dice.pick([0, 0.01, 0.1, 0.2, 0.5]))


def shape_chain(dice: Dice) -> dict[str, object]:
    return _network(dice, dice.between(1, 2), 0)

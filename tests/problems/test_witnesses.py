"""Each witness replayed against the input's text, by code that shares nothing with the solvers."""

from itertools import pairwise

import pytest

from banrye.problems.catalogue import find
from tests.problems.test_contract import small_cases


def numbers(text):
    return [[int(token) for token in line.split()] for line in text.splitlines()]


def replay_route(text, output, witness):
    rows, route = text.split()[2:], witness["route"]
    if route is None:
        return output == "-1\n"
    walls = [[y, x] for y, x in route if rows[y - 1][x - 1] == "1"]
    return (
        [route[0], route[-1]] == [[1, 1], [len(rows), len(rows[0])]]
        and all(abs(a - c) + abs(b - d) == 1 and c and d for (a, b), (c, d) in pairwise(route))
        and walls == ([witness["broken_wall"]] if witness["broken_wall"] else [])
        and len(route) == int(output)
    )


def replay_rungs(text, output, witness):
    (lines, _, rows), *given = numbers(text)
    if witness["rungs"] is None:
        return output == "-1\n"
    rungs = given + witness["rungs"]
    for start in range(1, lines + 1):
        line = start
        for row in range(1, rows + 1):
            right, left = rungs.count([row, line]), rungs.count([row, line - 1])
            assert right + left <= 1
            line += right - left
        assert line == start
    return all(a <= rows and b < lines for a, b in rungs) and len(witness["rungs"]) == int(output)


def replay_shots(text, output, witness):
    def burst(stacks, x, y):
        if 0 <= x < len(stacks) and 0 <= y < len(stacks[x]):
            power, stacks[x][y] = stacks[x][y], 0
            for reach in range(1 - power, power):
                burst(stacks, x + reach, y)
                burst(stacks, x, y + reach)

    lines, left = iter(numbers(text)[1:]), []
    for columns in witness["columns"]:
        shots, _, height = next(lines)
        stacks = list(zip(*[next(lines) for _ in range(height)][::-1], strict=True))
        assert len(columns) <= shots
        for column in columns:
            stacks = [[power for power in stack if power] for stack in stacks]
            burst(stacks, column - 1, len(stacks[column - 1]) - 1)
        left.append(sum(power > 0 for stack in stacks for power in stack))
    return output.split()[1::2] == list(map(str, left))


def replay_positions(text, output, witness):
    values = numbers(text)[1]
    return [values[at - 1] if at else -1 for at in witness["positions"]] == numbers(output)[0]


REPLAYS = {2206: replay_route, 15684: replay_rungs, 5656: replay_shots, 17298: replay_positions}


@pytest.mark.parametrize("number", REPLAYS)
def test_every_method_proves_its_answer(number):
    problem = find(str(number)).code
    for case in small_cases(problem, seeds=6):
        text = problem.format.write(case)
        for method in problem.methods:
            solution = problem.solve(text, method.name)
            assert REPLAYS[number](text, solution.output, solution.witness()), (text, method.name)


@pytest.mark.slow
@pytest.mark.parametrize("number", REPLAYS)
def test_the_tuned_method_proves_its_answer_at_full_size(number):
    problem = find(str(number)).code
    for shape in list(problem.shapes)[:4]:
        text = problem.format.write(problem.generate(0, largest=True, shape=shape))
        solution = problem.solve(text)
        proven = REPLAYS[number](text, solution.output, solution.witness())
        assert proven, shape

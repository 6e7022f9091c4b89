"""Shapes that promise more than a valid input."""

from banrye.inputs.formats.dice import Dice
from banrye.problems.catalogue import find


def test_the_shark_never_gets_past_the_fence_to_the_prey_behind_it():
    problem = find("16236").code
    for seed in range(100):
        sea = problem.generators()["walled-off"](Dice(str(seed), scale=seed % 19))
        solution = problem.solve(problem.format.write(sea))
        eaten = [sea.cells[row - 1][column - 1] for row, column in solution.witness()["eaten"]]
        assert eaten.count(1) < sum(row.count(1) for row in sea.cells)
        assert 6 not in eaten and not solution.warnings

from banrye.base.text import Text
from banrye.problems.families.replaying import numbers
from banrye.problems.model import Witness
from banrye.problems.witness import Label, by_case

LABELS = {"columns": Label(Text("케이스마다 쏠 열", "columns to shoot, by case"), by_case)}


def replay(text: str, output: str, witness: Witness) -> bool:
    def burst(stacks: list[list[int]], x: int, y: int) -> None:
        if 0 <= x < len(stacks) and 0 <= y < len(stacks[x]):
            power, stacks[x][y] = stacks[x][y], 0
            for reach in range(1 - power, power):
                burst(stacks, x + reach, y)
                burst(stacks, x, y + reach)

    lines, left = iter(numbers(text)[1:]), []
    for columns in witness["columns"]:
        shots, _, height = next(lines)
        stacks = list(map(list, zip(*[next(lines) for _ in range(height)][::-1], strict=True)))
        assert len(columns) <= shots
        for column in columns:
            stacks = [[power for power in stack if power] for stack in stacks]
            burst(stacks, column - 1, len(stacks[column - 1]) - 1)
        left.append(sum(power > 0 for stack in stacks for power in stack))
    return output.split()[1::2] == list(map(str, left))

"""The label and the replay of where each answer stands."""

from banrye.base.text import Text
from banrye.problems.families.replaying import numbers
from banrye.problems.model import Witness
from banrye.problems.witness import Label

LABELS = {"positions": Label(Text("답이 있는 자리", "where each answer stands"))}


def replay(text: str, output: str, witness: Witness) -> bool:
    values = numbers(text)[1]
    return [values[at - 1] if at else -1 for at in witness["positions"]] == numbers(output)[0]

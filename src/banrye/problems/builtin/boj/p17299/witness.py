from collections import Counter

from banrye.problems.families import stacks_witness
from banrye.problems.families.replaying import numbers
from banrye.problems.model import Witness

LABELS = stacks_witness.LABELS
IS_BRUTE_FORCE = True


def replay(text: str, output: str, witness: Witness) -> bool:
    values, counts = numbers(text)[1], witness["counts"]
    times = Counter(values)
    assert counts == [times[value] for value in values]
    for index, at in enumerate(witness["positions"]):
        assert max(counts[index : at and at - 1]) == counts[index]
        assert at is None or counts[at - 1] > counts[index]
    return stacks_witness.replay(text, output, witness)

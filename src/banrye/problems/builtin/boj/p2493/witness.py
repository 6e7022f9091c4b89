from banrye.problems.families.replaying import numbers
from banrye.problems.model import Witness

IS_BRUTE_FORCE = True


def replay(text: str, output: str, witness: Witness) -> bool:
    heights, hits = numbers(text)[1], numbers(output)[0]
    for index, (hit, height) in enumerate(zip(hits, witness["heights_hit"], strict=True)):
        assert max(heights[hit : index + 1]) == heights[index]
        assert height == heights[hit - 1] > heights[index] if hit else height is None
    return len(hits) == len(heights)

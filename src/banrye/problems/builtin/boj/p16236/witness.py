from banrye.base.text import Text
from banrye.problems.families.replaying import Place, distances, holding, numbers, placed
from banrye.problems.model import Witness
from banrye.problems.witness import Label

LABELS = {"eaten": Label(Text("먹는 순서(행, 열)", "fish in the order eaten (row, column)"))}


def replay(text: str, output: str, witness: Witness) -> bool:
    fish = placed(numbers(text)[1:])
    (shark,) = holding(fish, 9)
    fish[shark], size, hunger = 0, 2, 2

    def nearest_prey() -> tuple[int, Place] | None:
        steps = distances([shark], holding(fish, *range(size + 1)))
        return min(((steps[at], at) for at in steps if 0 < fish[at] < size), default=None)

    for place, seconds in zip(witness["eaten"], witness["seconds"], strict=True):
        assert nearest_prey() == (seconds, tuple(place))
        shark = tuple(place)
        fish[shark], hunger = 0, hunger - 1
        if not hunger:
            size = hunger = size + 1
    return nearest_prey() is None and sum(witness["seconds"]) == int(output)

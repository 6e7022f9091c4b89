"""The streams of inputs that the search draws on, for a problem whose format we hold."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from banrye.algo.steps import unwatched
from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.leaves import Int
from banrye.inputs.formats.mutation import mutated
from banrye.problems.model import NoAnswerError, Problem, Witness
from banrye.problems.subjects import Stream, Test
from banrye.problems.subjects.novelty import novel_cases

# Scale, and share of the search time. Most bugs show on the smallest inputs.
_SCALES = ((2, 1), (4, 3), (7, 3), (12, 1), (25, 0.6), (60, 0.4), (200, 0.3))
_STRETCHABLE = 5000  # a bound up to this is cheap to reach while the rest stays tiny
_BREEDABLE = 100  # and one up to this is cheap to solve thousands of times
_NOVEL_SHARE, _NOVEL_SHARE_WITH_NO_WITNESS = 4, 1.5
_BRED_SCALE = 7
_MISSES = 3  # more than its hits, after which a shape is not tried again


def streams_of(
    problem: Problem[Any, Any], seed: int, is_new: Callable[[bytes], bool]
) -> list[Stream]:
    def stream(name: str, cases: Iterator[Any], share: float, after: str | None) -> Stream:
        def test(case: Any) -> Test | None:
            if case is None or not is_new(given := problem.format.write(case).encode()):
                return None
            try:
                return Test(name, given, problem.answer(case).encode())
            except NoAnswerError:
                return None

        return Stream(name, map(test, cases), share, after)

    streams = [stream("enumerated", problem.format.enumerate(None, True), 3, None)]
    previous = None
    for scale, share in _SCALES:
        name = f"random-{scale}"
        streams.append(
            stream(name, _drawn(problem, Dice(f"{name} {seed}", scale)), share, previous)
        )
        previous = name
    stretched = list(filter(is_cheap, problem.format.scalars()))
    for size in stretched:
        name = f"long-{size.name}"
        cases = _drawn(problem, Dice(f"{name} {seed}", 3, [size.name]))
        streams.append(stream(name, cases, 1.5 / len(stretched), "random-4"))
    share = _NOVEL_SHARE if problem.readable else _NOVEL_SHARE_WITH_NO_WITNESS
    return [*streams, stream("novel", _bred(problem, f"novel {seed}"), share, "random-4")]


def is_cheap(size: Int) -> bool:
    return bool(size.needs) or size.usual({})[-1] <= _STRETCHABLE


def _drawn(problem: Problem[Any, Any], dice: Dice) -> Iterator[Any]:
    generators, misses = problem.generators(), Counter[str]()
    names = [*generators, *["random"] * (len(generators) // 3)]
    while names:
        dice.portion = dice.pick((1, 1, dice.fraction(), dice.fraction() ** 2))
        case = generators[name := dice.pick(names)](dice)
        misses[name] += 1 if case is None else -1
        if misses[name] > _MISSES:
            names = [each for each in names if each != name]
        yield case


def _bred(problem: Problem[Any, Any], seed: str) -> Iterator[Any]:
    """With one size at its bound and the rest tiny. Of several cases, just one.

    With no witness, they are small all over, and the answer is what may be new.
    """
    form, makers, has_witness = (
        problem.format,
        list(problem.generators().values()),
        bool(problem.readable),
    )
    layout, dice = form.layout, Dice(seed, scale=1 if has_witness else _BRED_SCALE)
    free = (size for size in layout.sizes.values() if not size.needs)
    sizes = [size.name for size in free if size.usual({})[-1] <= _BREEDABLE]
    if all(isinstance(node, Int) for _, node in layout.fields) or (has_witness and not sizes):
        return iter(())

    def whole(case: Any) -> Any:
        return None if case is None else form.of_cases([case])

    def draw() -> Any:
        dice.at_bound = [dice.pick(sizes)] if has_witness else []
        drawn = dice.pick(makers)(dice)
        return None if drawn is None else form.cases(drawn)[0]

    def witness(case: Any) -> Witness:
        if (given := whole(case)) is None:
            return {}
        try:
            answer = problem.tuned.run(given, unwatched)
        except NoAnswerError:
            return {}
        if has_witness:
            return problem.witness(given, answer)
        return {
            "answer": [len(form.write(given)) // 8, *problem.output(given, answer)[:60].split()]
        }

    return map(whole, novel_cases(dice, draw, lambda case: mutated(layout, case, dice), witness))

"""A known mistake played beside the right method, up to the step where they part.

The mistake is the readable method's own source with a small patch, so both are real runs.
"""

from typing import Any, Literal

from banrye.algo.steps import unwatched
from banrye.base.errors import UsageError
from banrye.base.scene import Frame, Panel
from banrye.base.scene.story import Story
from banrye.base.text import Text, printable
from banrye.debug.explain.parting import Legend, have_parted, parting_caption
from banrye.debug.explain.recording import Camera, Film, frames_that_fit
from banrye.problems.catalogue import Entry
from banrye.problems.mistakes import Mistake, read_mistakes
from banrye.problems.model import Problem
from banrye.problems.patching import patched_method

_MOST_COMPARED = 600

_NO_SLIP = Text(
    "'{name}' 실수는 그림이 없습니다. 그릴 수 있는 것: {names}",
    "there is no picture of the mistake '{name}'. Choose from: {names}",
)
_STOPS = Text("여기서 멈춥니다.", "It stops here.")
_CRASHES = Text(
    "다음 단계에 이르지 못하고 {error} 오류로 끝납니다.",
    "It crashes with {error} before its next step.",
)
_RIGHT_OF = Text("{name}(올바른 풀이)", "{name} (right)")
_WRONG_OF = Text("{name}(실수한 풀이)", "{name} (mistaken)")
_ANSWERS = Text("{caption} 실수한 풀이의 결과: {wrong}", "{caption} The mistake gives: {wrong}")
_ENDLESS = Text("(너무 길어 끝까지 돌리지 않음)", "(too long to run to its end)")
_SKIPPED = Text(
    "둘이 똑같이 가는 처음 {count}단계는 건너뛰었습니다.",
    "The first {count} steps, which the two share, are skipped.",
)
_UNPARTED = Text(
    "처음 {count}단계만 비교했고, 거기까지는 둘이 똑같이 갑니다.",
    "Only the first {count} steps were compared, and the two share them all.",
)


def playable(entry: Entry) -> dict[str, Mistake]:
    return {each.name: each for each in read_mistakes(entry) if each.is_playable}


def find_slip(entry: Entry, name: str) -> Mistake:
    slips = playable(entry)
    if (found := slips.get(name.replace("-", "_"))) is None:
        raise UsageError(_NO_SLIP.fill(name=printable(name), names=", ".join(slips) or "-"))
    return found


def beside_mistake(
    problem: Problem[Any, Any], story: type[Story[Any, Any]], case: Any, mistake: Mistake
) -> tuple[Film, list[str]]:
    """The film, and the mistake's source."""
    right, wrong, telling = Camera(_MOST_COMPARED), Camera(_MOST_COMPARED), story(case)
    opening = telling.opening()
    right.watch(telling, problem.readable[0].run)
    run, _ = patched_method(problem.readable[0].run, mistake.on, mistake.patch)
    result: Text | str
    stop = _STOPS
    try:
        answer = wrong.watch(story(case), run)
        result = (
            _ENDLESS
            if wrong.was_cut
            else printable(" ".join(problem.output(case, answer).split()), 60)
        )
    except (ArithmeticError, LookupError, RecursionError, ValueError) as crash:
        result = type(crash).__name__
        stop = _CRASHES.fill(error=result)
    frames = _until_they_part(
        [opening, *right.frames], [opening, *wrong.frames], stop, story.legend
    )
    skipped = max(len(frames) - frames_that_fit(frames[0]), 0)
    *_, ending = telling.ending(problem.tuned.run(case, unwatched))
    ending = ending._replace(caption=_ANSWERS.fill(caption=ending.caption, wrong=result))
    summary = _SKIPPED.fill(count=skipped) if skipped else None
    if len(frames) > _MOST_COMPARED and not have_parted(right.frames[-1], wrong.frames[-1]):
        summary = _UNPARTED.fill(count=_MOST_COMPARED)
    return Film(
        problem.answer(case), [*frames[skipped:], ending], right.listing.lines, summary
    ), wrong.listing.lines


def _until_they_part(
    right: list[Frame], wrong: list[Frame], stop: Text, legend: Legend
) -> list[Frame]:
    """`stop` is how the mistaken run ends."""
    frames: list[Frame] = []
    for step in range(max(len(right), len(wrong))):
        ours = right[step] if step < len(right) else right[-1]._replace(caption=_STOPS, deed=_STOPS)
        theirs = wrong[step] if step < len(wrong) else wrong[-1]._replace(deed=stop)
        both = [*_on_side(ours, "right"), *_on_side(theirs, "mistake")]
        frame = ours._replace(panels=both, mistake_line=theirs.line)
        if have_parted(ours, theirs):
            caption = parting_caption(ours, theirs, legend)
            return [*frames, frame._replace(caption=caption, counters=_counters(ours, theirs))]
        frames.append(frame)
    return frames


def _counters(right: Frame, wrong: Frame) -> list[tuple[Text, int]]:
    """A counter on which the two disagree is shown for each."""
    shown = []
    for (name, ours), (_, theirs) in zip(right.counters, wrong.counters, strict=False):
        apart = [(_RIGHT_OF.fill(name=name), ours), (_WRONG_OF.fill(name=name), theirs)]
        shown += [(name, ours)] if ours == theirs else apart
    return shown


def _on_side(frame: Frame, side: Literal["right", "mistake"]) -> list[Panel]:
    return [panel._replace(side=side) for panel in frame.panels]

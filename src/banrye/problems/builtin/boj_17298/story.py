from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from banrye.problems.builtin.boj_17298 import Numbers
from banrye.scene import Cell, Frame, Panel, Role
from banrye.scene.story import Reel, Seen, Story
from banrye.text import Text

MOST_VALUES = 40
FIRST = Text(
    "{value}의 차례이고, 스택이 비어 있어 견줄 값이 없습니다.",
    "{value} arrives, and the stack is empty, so there is nothing to compare.",
)
ARRIVE = Text(
    "{value}의 차례입니다. 기다리는 값 중 가장 작은, 스택 맨 위의 {top:과} 견줍니다.",
    "{value} arrives and meets the top of the stack, {top}, which is the least of those waiting.",
)
POP = Text(
    "{value:은} {answered} 뒤에 처음 나온 더 큰 값이므로, 답으로 적고 {answered:을} 스택에서 뺍니다.",
    "{value} is the first greater value after {answered}, so that is its answer and it leaves the stack.",
)
PUSH = Text(
    "스택에 {value}보다 작은 값이 없으므로, {value}도 스택에서 답을 기다립니다.",
    "Nothing on the stack is less than {value}, so it joins them to wait for its own answer.",
)


class StackStory(Story[Numbers, Sequence[int]]):
    summary = Text("한 장이 값 하나입니다.", "A frame is one value.")
    legend: ClassVar[Mapping[Role, Text]] = {
        "current": Text("지금 보는 값", "arriving"),
        "frontier": Text("답을 기다림", "waiting"),
        "chosen": Text("방금 답을 찾음", "just answered"),
        "done": Text("답이 있음", "answered"),
    }

    def limit_exceeded(self) -> Text | None:
        return (
            Text("값 {n}개", "{n} values").fill(n=MOST_VALUES)
            if self.case.length > MOST_VALUES
            else None
        )

    def opening(self) -> Frame:
        caption = Text(
            "답을 아직 못 만난 값을 스택에 두면, 오른쪽을 거듭 훑지 않아도 됩니다.",
            "Keeping the unanswered values on a stack saves scanning to the right again and again.",
        )
        return Frame(caption, self.panels([-1] * self.case.length, [], {}))

    def on(self, event: str, seen: Seen, reel: Reel) -> None:
        if not reel.wants("both" if event == "push" else "detail"):
            return
        values, waiting, value = self.case.values, seen["waiting"], seen["value"]
        roles: dict[int, Role] = {seen["index"]: "current"}
        if event == "pop":
            roles[seen["answered"]] = "chosen"
            caption = POP.fill(value=value, answered=values[seen["answered"]])
        elif event == "arrive" and waiting:
            caption = ARRIVE.fill(value=value, top=values[waiting[-1]])
        else:
            caption = (FIRST if event == "arrive" else PUSH).fill(value=value)
        reel.add(Frame(caption, self.panels(seen["answers"], waiting, roles)))

    def ending(self, answer: Sequence[int]) -> Iterator[Frame]:
        left = [index for index, found in enumerate(answer) if found < 0]
        caption = Text(
            "스택에 남은 값은 오른쪽에 더 큰 값이 없으므로 -1이고, 이것으로 답이 다 찼습니다.",
            "What is still on the stack has nothing greater to its right and gets -1, which completes the answer.",
        )
        yield Frame(caption, self.panels(answer, left, dict.fromkeys(left, "chosen"), unknown="-1"))

    def panels(
        self,
        answers: Sequence[int],
        waiting: Sequence[int],
        roles: Mapping[int, Role],
        unknown: str = "?",
    ) -> list[Panel]:
        values = self.case.values
        heights = {value: rank for rank, value in enumerate(sorted(set(values)), 1)}
        bars, found = [], []
        for index, (value, answer) in enumerate(zip(values, answers, strict=True)):
            role = roles.get(
                index, "frontier" if index in waiting else "done" if answer >= 0 else "plain"
            )
            bars.append(Cell(str(index), str(value), role, size=heights[value], tag=str(index + 1)))
            text = str(values[answer]) if answer >= 0 else unknown
            found.append(Cell(str(index), text, role if text != "?" else "plain"))
        return [
            Panel("sequence", Text("수열", "Values"), bars),
            Panel("sequence", Text("답", "Answers"), found),
            Panel(
                "sequence",
                Text("스택 (오른쪽이 맨 위)", "Stack (top on the right)"),
                [bars[i]._replace(size=0) for i in waiting],
            ),
        ]


STORY = StackStory

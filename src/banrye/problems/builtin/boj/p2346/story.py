from banrye.base.scene import Frame, Role
from banrye.base.scene.story import Reel, Seen
from banrye.base.text import Text
from banrye.problems.builtin.boj.p2346.solution import Balloons
from banrye.problems.families.circles_story import RingStory

POP = Text(
    "커서가 가리킨 {popped}번 풍선을 터뜨리니 {jump:이} 나옵니다.",
    "Balloon {popped} is under the cursor, so it bursts, and it holds {jump}.",
)
FORWARDS = Text(
    "터뜨리면서 커서가 이미 한 칸 나아갔으므로, {rest}칸만 더 가서 {at}번에 멈춥니다.",
    "Bursting already moved the cursor on by one, so it moves only {rest} more, to balloon {at}.",
)
NEXT_DOOR = Text(
    "터뜨리면서 커서가 이미 한 칸 나아갔으므로, 더 가지 않고 {at}번에 멈춥니다.",
    "Bursting already moved the cursor on by one, so it stays on balloon {at}.",
)
BACKWARDS = Text(
    "음수이므로, 남은 풍선만 세며 거꾸로 {steps}칸 가서 {at}번에 멈춥니다.",
    "The number is negative, so the cursor goes back by {steps}, counting only intact balloons, to {at}.",
)
LANDS = Text("커서가 {at}번에 멈춥니다.", "The cursor lands on balloon {at}.")


class BalloonStory(RingStory[Balloons]):
    def __init__(self, case: Balloons) -> None:
        super().__init__(case)
        self.seats, self.tags = case

    def opening(self) -> Frame:
        caption = Text(
            "터진 풍선을 원에서 빼면, 셀 때 건너뛸 필요가 없습니다.",
            "Taking burst balloons out of the ring means that the count never has to skip one.",
        )
        return Frame(caption, self.panels([], {1: "current"}, 0, ""))

    def on(self, event: str, seen: Seen, reel: Reel) -> None:
        at, order, jump = self.cursor(seen), seen["order"], seen["jump"]
        if not (at or event == "pop") or not reel.wants("both" if event == "pop" else "detail"):
            return
        direction, popped = 1 if jump > 0 else -1, order[-1]
        roles: dict[int, Role] = {popped: "alert"}
        if event == "pop":
            caption = POP.fill(popped=popped, jump=jump)
        else:
            ahead = ((popped - 1 + direction * step) % self.seats + 1 for step in range(self.seats))
            roles = dict.fromkeys(
                [seat for seat in ahead if seat not in order][: abs(jump)], "frontier"
            )
            roles[at] = "current"
            caption = BACKWARDS if jump < 0 else NEXT_DOOR if jump == 1 else FORWARDS
            caption = caption.fill(rest=jump - 1, steps=-jump, at=at)
        deed = None if event == "pop" else LANDS.fill(at=at)
        reel.add(Frame(caption, self.panels(order, roles, direction, f"{jump:+}"), deed=deed))


STORY = BalloonStory

"""The picture of a search with K breaks: one map, on which a cell keeps its thriftiest arrival."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import ClassVar

from banrye.algo import Route
from banrye.algo.checks import Cell as Place
from banrye.problems.families.breaks_methods import Maze, Node
from banrye.problems.families.walled_map import drawing_limit_exceeded
from banrye.scene import Cell, Frame, Panel, Role, sequence
from banrye.scene.story import Reel, Seen, Story
from banrye.text import Text

QUEUE_SHOWN = 8
DISTANCES = Text("거리", "Distance")
FEWEST = Text("가장 적게 부순 횟수", "Fewest walls broken")
QUEUE = Text("큐 (행,열/부순 횟수)", "Queue (row,column/walls broken)")
CAPTIONS = {
    "take": Text(
        "먼저 들어온 것이 가장 가까우므로, 큐에서 거리가 {distance}인 {at:을} 꺼냅니다.",
        "What came in first is nearest, so take {at}, at distance {distance}, from the queue.",
    ),
    "walk": Text(
        "{at:은} 처음 오는 빈칸이므로, 부순 횟수는 {broken}번 그대로 두고 걸어갑니다.",
        "{at} is open and new, so walk there with the count of breaks still at {broken}.",
    ),
    "break": Text(
        "{at:은} 벽이지만 기회가 남아 있으므로, {most}번 중 {broken}번째 기회를 써서 부숩니다.",
        "{at} is a wall and a break is in hand, so spend break {broken} of {most}.",
    ),
    "again": Text(
        "{at}에는 온 적이 있지만 이번에는 부순 횟수가 {broken}번으로 더 적으므로, 다시 큐에 넣습니다.",
        "{at} was reached before, but this route's breaks are fewer, {broken}, so queue it again.",
    ),
    "wait": Text(
        "밤에는 옆의 벽을 부술 수 없으므로, {at}에서 낮을 기다리도록 거리를 1 늘려 다시 큐에 넣습니다.",
        "No wall can be broken at night, so wait at {at} for day: queue it again, one farther.",
    ),
    "level": Text(
        "더 가까운 칸을 모두 꺼냈으므로, 이제 거리가 {distance}인 칸들의 차례입니다.",
        "Every nearer cell has been taken, so those at distance {distance} are next.",
    ),
}


class BreaksStory(Story[Maze, Route | None]):
    summary = Text("한 장이 BFS의 한 거리입니다.", "A frame is one level of the BFS.")
    legend: ClassVar[Mapping[Role, Text]] = {
        "current": Text("꺼낸 칸", "taken"),
        "frontier": Text("큐에 있음", "in the queue"),
        "done": Text("방문함", "visited"),
        "blocked": Text("벽", "wall"),
        "alert": Text("부순 벽", "broken wall"),
        "chosen": Text("경로", "route"),
    }
    idea = Text(
        "늦게 와도 벽을 덜 부쉈다면 더 멀리 갈 수 있으므로, 칸마다 가장 적게 부순 횟수를 적어 둡니다.",
        "A later arrival may get farther if it has broken fewer walls, so each cell keeps its fewest.",
    )
    captions: ClassVar[Mapping[str, Text]] = CAPTIONS

    def __init__(self, case: Maze) -> None:
        super().__init__(case)
        self.arrivals = {(0, 0): Node(0, 0, 1, 0, None)}
        self.level = 0

    def limit_exceeded(self) -> Text | None:
        return drawing_limit_exceeded(self.case)

    def opening(self) -> Frame:
        return Frame(self.idea, self.search_panels(None, [self.arrivals[0, 0]]))

    def on(self, event: str, seen: Seen, reel: Reel) -> None:
        node, queue = seen["node"], seen["queue"]
        subject = node if event == "take" else queue[-1]
        if event == "step":
            is_wall = self.case.walls[subject.row][subject.column]
            event = "again" if subject[:2] in self.arrivals else "break" if is_wall else "walk"
            self.arrivals[subject[:2]] = subject
        starts_level, self.level = node.distance > self.level, node.distance
        in_detail = reel.wants("detail")
        if (starts_level and reel.wants("outline")) or in_detail:
            caption = self.captions[event if in_detail else "level"].fill(
                at=f"({subject.row + 1}, {subject.column + 1})",
                distance=subject.distance,
                broken=subject.broken,
                most=self.case.breaks,
                time=Text("낮", "day") if subject.distance % 2 else Text("밤", "night"),
            )
            reel.add(Frame(caption, self.search_panels(node, queue)))

    def ending(self, answer: Route | None) -> Iterator[Frame]:
        if answer is None:
            caption = Text(
                "큐가 빌 때까지 도착 칸에 닿지 못했으므로 답은 -1입니다.",
                "The queue ran dry before the goal was reached, so the answer is -1.",
            )
            yield Frame(caption, self.search_panels(None, []))
            return
        route: dict[Place, Node] = {}
        broken = 0
        for distance, (row, column) in enumerate(answer.cells, 1):
            if (row, column) not in route:
                broken += self.case.walls[row][column]
                route[row, column] = Node(row, column, distance, broken, None)
        caption = Text(
            "처음 도착한 경로가 가장 짧으므로, 벽을 {broken}번 부순 이 경로의 길이 {length:이} 답입니다.",
            "The first arrival is the shortest, so the answer is {length}, with {broken} of the walls broken.",
        ).fill(length=answer.length, broken=broken)
        roles: dict[Place, Role] = dict.fromkeys(route, "chosen")
        roles.update(dict.fromkeys(answer.broken, "alert"))
        yield Frame(caption, [*self.maps(route, roles), sequence(QUEUE, [])])

    def search_panels(self, node: Node | None, queue: Sequence[Node]) -> list[Panel]:
        roles: dict[Place, Role] = {each[:2]: "frontier" for each in queue}
        if node:
            roles[node[:2]] = "current"
        names = [f"{n.row + 1},{n.column + 1}/{n.broken}" for n in islice(queue, QUEUE_SHOWN)]
        waiting = Panel("sequence", QUEUE, [Cell(n, n, "frontier") for n in dict.fromkeys(names)])
        return [*self.maps(self.arrivals, roles), waiting]

    def maps(self, arrivals: Mapping[Place, Node], roles: Mapping[Place, Role]) -> list[Panel]:
        def cell(row: int, column: int, field: str) -> Cell:
            node, is_wall = arrivals.get((row, column)), self.case.walls[row][column]
            role: Role = "blocked" if is_wall else "plain"
            if node:
                role = roles.get((row, column), "alert" if is_wall else "done")
            text = str(getattr(node, field)) if node else ""
            return Cell(f"{row},{column}", text, role, row, column)

        height, width = self.case[:2]
        places = [(row, column) for row in range(height) for column in range(width)]
        return [
            Panel("grid", title, [cell(*place, field) for place in places], height, width)
            for title, field in ((DISTANCES, "distance"), (FEWEST, "broken"))
        ]

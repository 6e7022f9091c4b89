from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import ClassVar

from banrye.algo import Route
from banrye.algo.checks import Cell as Place
from banrye.problems.builtin.boj_2206.layout import Maze
from banrye.problems.builtin.boj_2206.methods import Node
from banrye.problems.families.walled_map import drawing_limit_exceeded
from banrye.scene import Cell, Frame, Panel, Role
from banrye.scene.story import Reel, Seen, Story
from banrye.text import Text

QUEUE_SHOWN = 8
LAYERS = (
    Text("벽을 아직 안 부숨", "Break still in hand"),
    Text("벽을 이미 부숨", "Break already spent"),
)
QUEUE = Text("큐 (*는 벽을 부순 상태)", "Queue (* has broken a wall)")
CAPTIONS = {
    "take": Text(
        "큐에서 가장 오래된 {at:을} 꺼냅니다. 먼저 들어온 것이 가장 가깝기 때문입니다(거리 {distance}).",
        "Take {at} from the queue: what came in first is nearest, at distance {distance}.",
    ),
    "walk": Text(
        "{at:은} 처음 오는 빈칸이므로, 부술 기회를 아낀 채 걸어갑니다.",
        "{at} is open and new, so walk there and keep the break.",
    ),
    "break": Text(
        "{at:은} 벽이지만 아직 기회가 있으므로, 부수고 '부숨' 층으로 넘어갑니다.",
        "{at} is a wall and the break is in hand, so spend it and change layer.",
    ),
    "walk-after-break": Text(
        "이미 벽을 부쉈으므로 빈칸으로만 갈 수 있고, {at:은} 이 층에서 처음입니다.",
        "The break is spent, so only open cells will do, and {at} is new in this layer.",
    ),
    "level": Text(
        "더 가까운 칸을 모두 꺼냈으므로, 이제 거리가 {distance}인 칸들의 차례입니다.",
        "Every nearer cell has been taken, so those at distance {distance} are next.",
    ),
}


class MazeStory(Story[Maze, Route | None]):
    summary = Text("한 장이 BFS의 한 거리입니다.", "A frame is one level of the BFS.")
    legend: ClassVar[Mapping[Role, Text]] = {
        "current": Text("꺼낸 칸", "taken"),
        "frontier": Text("큐에 있음", "in the queue"),
        "done": Text("방문함(수는 거리)", "visited, with its distance"),
        "blocked": Text("벽", "wall"),
        "alert": Text("부순 벽", "broken wall"),
        "chosen": Text("경로", "route"),
    }

    def __init__(self, case: Maze) -> None:
        super().__init__(case)
        self.distances: tuple[dict[Place, int], ...] = {(0, 0): 1}, {}
        self.level = 0

    def limit_exceeded(self) -> Text | None:
        return drawing_limit_exceeded(self.case)

    def opening(self) -> Frame:
        caption = Text(
            "같은 칸이라도 벽을 부쉈는지에 따라 갈 수 있는 곳이 다르므로, 방문 표를 두 장 둡니다.",
            "What lies ahead of a cell depends on whether the break is spent, so there are two visited layers.",
        )
        return Frame(caption, self.panels(None, [Node(0, 0, 1, False, None)]))

    def on(self, event: str, seen: Seen, reel: Reel) -> None:
        node, queue = seen["node"], seen["queue"]
        subject = node if event == "take" else queue[-1]
        self.distances[subject.broke_wall][subject[:2]] = subject.distance
        starts_level, self.level = node.distance > self.level, node.distance
        in_detail = reel.wants("detail")
        if (starts_level and reel.wants("outline")) or in_detail:
            at = f"({subject.row + 1}, {subject.column + 1})"
            caption = CAPTIONS[event if in_detail else "level"].fill(
                at=at, distance=subject.distance
            )
            reel.add(
                Frame(
                    caption,
                    self.panels(node, queue),
                    [(Text("큐의 길이", "in the queue"), len(queue))],
                )
            )

    def ending(self, answer: Route | None) -> Iterator[Frame]:
        if answer is None:
            caption = Text(
                "큐가 빌 때까지 도착 칸에 닿지 못했으므로 답은 -1입니다.",
                "The queue ran dry before the goal was reached, so the answer is -1.",
            )
            yield Frame(caption, self.panels(None, []))
            return
        route: tuple[dict[Place, Cell], ...] = {}, {}
        layer = 0
        for step, place in enumerate(answer.cells, 1):
            layer |= (is_wall := place in answer.broken)
            route[layer][place] = Cell("", str(step), "alert" if is_wall else "chosen")
        how = Text("벽을 부수지 않고", "with no wall broken")
        for row, column in answer.broken:
            how = Text("({r}, {c})의 벽을 부수고", "through the wall at ({r}, {c})").fill(
                r=row + 1, c=column + 1
            )
        caption = Text(
            "처음 도착한 경로가 가장 짧으므로 답은 {length}입니다. {how} 갑니다.",
            "The first arrival is the shortest, so the answer is {length}, {how}.",
        )
        yield Frame(caption.fill(length=answer.length, how=how), self.panels(None, [], route))

    def panels(
        self,
        node: Node | None,
        queue: Sequence[Node],
        route: Sequence[Mapping[Place, Cell]] = ({}, {}),
    ) -> list[Panel]:
        waiting = {(each.row, each.column, each.broke_wall) for each in queue}

        def cell(row: int, column: int, layer: int) -> Cell:
            distance, is_wall = (
                self.distances[layer].get((row, column)),
                self.case.walls[row][column],
            )
            role: Role = "blocked" if is_wall else "plain"
            if node and (node.row, node.column, node.broke_wall) == (row, column, layer):
                role = "current"
            elif distance and (not is_wall or not any(route)):
                role = (
                    "alert"
                    if is_wall
                    else "frontier"
                    if (row, column, layer) in waiting
                    else "done"
                )
            drawn = route[layer].get(
                (row, column), Cell("", str(distance or "") * (role != "blocked"), role)
            )
            return drawn._replace(id=f"{row},{column}", row=row, column=column)

        height, width = self.case[:2]
        places = [(row, column) for row in range(height) for column in range(width)]
        grids = [
            Panel("grid", title, [cell(*place, layer) for place in places], height, width)
            for layer, title in enumerate(LAYERS)
        ]
        names = (
            f"{n.row + 1},{n.column + 1}{'*' * n.broke_wall}" for n in islice(queue, QUEUE_SHOWN)
        )
        return [*grids, Panel("sequence", QUEUE, [Cell(name, name, "frontier") for name in names])]


STORY = MazeStory

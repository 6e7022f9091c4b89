"""The picture of a search with K breaks: one map, on which a cell keeps its thriftiest arrival."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from banrye.algo import Route
from banrye.algo.checks import Cell as Place
from banrye.base.scene import Frame, Panel, Role
from banrye.base.text import Text
from banrye.problems.families.breaks_methods import Maze
from banrye.problems.families.grids_story import Look, grid_panel, queue_panel
from banrye.problems.families.walled_map import Node
from banrye.problems.families.walled_story import SEARCH_CAPTIONS, START, SearchStory

DISTANCES = Text("거리", "Distance")
FEWEST = Text("가장 적게 부순 횟수", "Fewest walls broken")
QUEUE = Text("큐 (행,열/부순 횟수)", "Queue (row,column/walls broken)")
CAPTIONS = {
    **SEARCH_CAPTIONS,
    "opening": Text(
        "늦게 와도 벽을 덜 부쉈다면 더 멀리 갈 수 있으므로, 칸마다 가장 적게 부순 횟수를 적어 둡니다.",
        "A later arrival may get farther if it has broken fewer walls, so each cell keeps its fewest.",
    ),
    "walk": Text(
        "{at:은} 아직 방문하지 않은 빈칸이므로 걸어갑니다. 부순 횟수는 그대로 {broken}번입니다.",
        "{at} is open and new, so walk there with the count of breaks still at {broken}.",
    ),
    "break": Text(
        "{at:은} 벽이지만 부술 기회가 남아 있으므로, {most}번 중 {broken}번째 기회를 써서 부숩니다.",
        "{at} is a wall and a break is in hand, so spend break {broken} of {most}.",
    ),
    "again": Text(
        "{at:은} 이미 방문했지만 이번에는 부순 횟수가 {broken}번으로 더 적으므로, 다시 큐에 넣습니다.",
        "{at} was reached before, but this route's breaks are fewer, {broken}, so queue it again.",
    ),
    "wait": Text(
        "밤에는 옆의 벽을 부술 수 없으므로, {at}에서 낮을 기다립니다. 거리를 1 늘려 다시 큐에 넣습니다.",
        "No wall can be broken at night, so wait at {at} for day: queue it again, one farther.",
    ),
}
FOUND = Text(
    "처음 도착한 경로가 가장 짧으므로 답은 {length}입니다. 이 경로에서 부순 벽은 {broken}개입니다.",
    "The first arrival is the shortest, so the answer is {length}, with {broken} of the walls broken.",
)


class BreaksStory(SearchStory[Maze]):
    captions: ClassVar[Mapping[str, Text]] = CAPTIONS

    def __init__(self, case: Maze) -> None:
        super().__init__(case, case.walls, case.breaks)
        self.arrivals = {START.cell: START}

    def record(self, event: str, node: Node) -> str:
        if event == "step":
            is_wall = self.walls[node.row][node.column]
            event = "again" if node.cell in self.arrivals else "break" if is_wall else "walk"
            self.arrivals[node.cell] = node
        return event

    def panels(self, taken: Node | None, queue: Sequence[Node]) -> list[Panel]:
        roles: dict[Place, Role] = {node.cell: "frontier" for node in queue}
        arrivals = dict(self.arrivals)
        if taken:  # a thriftier arrival may be queued already, but the distance at work is this one
            roles[taken.cell] = "current"
            arrivals[taken.cell] = arrivals[taken.cell]._replace(distance=taken.distance)
        names = (f"{node.row + 1},{node.column + 1}/{node.broken}" for node in queue)
        return [*self.maps(arrivals, roles), queue_panel(QUEUE, names)]

    def route_frame(self, route: Route) -> Frame:
        arrivals: dict[Place, Node] = {}
        broken = 0
        for distance, (row, column) in enumerate(route.cells, 1):
            if (row, column) not in arrivals:
                broken += self.walls[row][column]
                arrivals[row, column] = Node(row, column, distance, broken, None)
        roles: dict[Place, Role] = dict.fromkeys(arrivals, "chosen")
        roles.update(dict.fromkeys(route.broken, "alert"))
        panels = [*self.maps(arrivals, roles), queue_panel(QUEUE, [])]
        return Frame(FOUND.fill(length=route.length, broken=broken), panels)

    def maps(self, arrivals: Mapping[Place, Node], roles: Mapping[Place, Role]) -> list[Panel]:
        def look(field: str, place: Place, is_wall: int) -> Look:
            if place not in arrivals:
                return "", "blocked" if is_wall else "plain"
            role = roles.get(place, "alert" if is_wall else "done")
            return str(getattr(arrivals[place], field)), role

        return [
            grid_panel(title, self.walls, partial(look, field))
            for title, field in ((DISTANCES, "distance"), (FEWEST, "broken"))
        ]

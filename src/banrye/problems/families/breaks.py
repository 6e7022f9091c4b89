"""The problems in which K walls may be broken, which differ only in whether night falls."""

from collections.abc import Callable
from functools import partial

from banrye.algo import Route
from banrye.algo.many_breaks import route_with_breaks
from banrye.base.text import Text
from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.mazes import Walls, empty, fenced, labyrinth, scattered, snake
from banrye.problems.families.breaks_methods import Maze, fewest_breaks_bfs, relax_until_settled
from banrye.problems.families.walled_map import OPEN_CORNERS
from banrye.problems.model import Method, Methods, Witness, from_one

# Ordinary solutions visit all N × M × (K + 1) states. With every bound at once and walls
# everywhere, ones that the site accepts run out of time, so most shapes give up some breaks.
MOST_STATES = 3_000_000
EVERY_STATE = 11_000_000


def affordable(breaks: int, cells: int, most_states: int = MOST_STATES) -> int:
    return min(breaks, most_states // cells - 1)


def random_maze(dice: Dice) -> dict[str, int]:
    height, width = dice.size("N"), dice.size("M")
    return {"N": height, "M": width, "K": affordable(dice.size("K"), height * width)}


def shaped(
    make: Callable[[Dice, int, int], Walls],
    fence_over_k: int | None = None,
    most_states: int = MOST_STATES,
) -> Callable[[Dice], Maze]:
    """With `fence_over_k`, the goal lies behind that many more walls than K."""

    def generate(dice: Dice) -> Maze:
        height, width = dice.size("N"), dice.size("M")
        # With more breaks than this, a small map might as well have no walls.
        breaks = min(dice.size("K"), max(1, (height + width) // 4))
        breaks = affordable(breaks, height * width, most_states)
        build = make if fence_over_k is None else fenced(make, breaks + fence_over_k)
        return Maze(height, width, breaks, build(dice, height, width))

    return generate


def witness(maze: Maze, route: Route | None) -> Witness:
    """A wait shows as the same cell twice in the route."""
    if route is None:
        return {"route": None, "broken_walls": None}
    return {
        "route": from_one(route.cells),
        "broken_walls": from_one([*dict.fromkeys(route.broken)]),
    }


def breaks_problem(has_nights: bool) -> Methods[Maze, Route | None]:
    return Methods(
        Maze,
        output=lambda maze, route: f"{route.length if route else -1}\n",
        witness=witness,
        tuned=Method(
            "tuned",
            Text(
                "BFS에서 거리가 같은 칸들을 한꺼번에 처리합니다. 그런 칸이 많으면 NumPy를 씁니다.",
                "BFS a whole level at a time, with NumPy for the wide levels.",
            ),
            lambda maze, note: route_with_breaks(maze.walls, maze.breaks, has_nights),
        ),
        readable=[
            Method(
                "fewest-breaks",
                Text(
                    "BFS를 하며 칸마다 가장 적게 부순 횟수를 적어 두고, 그보다 덜 부수고 왔을 때만 다시 방문합니다.",
                    "BFS that keeps each cell's fewest breaks, and revisits only with fewer.",
                ),
                partial(fewest_breaks_bfs, has_nights=has_nights),
            )
        ],
        oracle=Method(
            "oracle",
            Text(
                "큐 없이, (칸, 부순 횟수)별 경로를 더 짧아지지 않을 때까지 갱신합니다.",
                "No queue: shortens the route to each (cell, breaks) until none improves.",
            ),
            partial(relax_until_settled, has_nights=has_nights),
        ),
        oracle_fits=lambda maze: maze.height * maze.width * (maze.breaks + 1) <= 2000,
        shapes={
            "random": random_maze,
            "corridor": shaped(snake),
            "labyrinth": shaped(labyrinth),
            "every-break-at-the-goal": shaped(scattered(0.25, 0.35), fence_over_k=0),
            "one-break-short": shaped(scattered(0, 0.05), fence_over_k=1),
            "open-then-k-walls": shaped(empty, fence_over_k=0, most_states=EVERY_STATE),
        },
        rules=[OPEN_CORNERS],
    )

"""The algorithms as a typed library, with no I/O and none of the sites' size bounds.

Only the names below are public. Rows, columns and indices count from 0; people, balloons,
pegs and moves count from 1, as the puzzles number them. Bad arguments raise ValueError.
"""

from banrye.algo.bfs import breadth_first, shortest_path
from banrye.algo.bricks import blast, settle, shoot
from banrye.algo.elimination import balloon_order, josephus_order
from banrye.algo.hanoi import hanoi_count, hanoi_move, hanoi_moves
from banrye.algo.ladder import repair_ladder, trace_ladder
from banrye.algo.ring import Ring
from banrye.algo.shots import Shots, best_shots
from banrye.algo.stack import next_greater, next_greater_indices
from banrye.algo.walls import Route, shortest_route

__all__ = [
    "Ring",
    "Route",
    "Shots",
    "balloon_order",
    "best_shots",
    "blast",
    "breadth_first",
    "hanoi_count",
    "hanoi_move",
    "hanoi_moves",
    "josephus_order",
    "next_greater",
    "next_greater_indices",
    "repair_ladder",
    "settle",
    "shoot",
    "shortest_path",
    "shortest_route",
    "trace_ladder",
]

from banrye.problems.builtin.boj_3190.layout import FORMAT, Game
from banrye.problems.builtin.boj_3190.methods import Crash, body_in_a_deque, countdowns, time_stamps
from banrye.problems.builtin.boj_3190.shapes import SHAPES
from banrye.problems.model import Method, Problem
from banrye.text import Text

PROBLEM: Problem[Game, Crash] = Problem(
    FORMAT,
    output=lambda game, crash: f"{crash.second}\n",
    witness=lambda game, crash: {"into": list(crash.into), "body": list(map(list, crash.body))},
    methods=[
        Method(
            "tuned",
            Text(
                "칸마다 머리가 지나간 시각을 적어 두고, 길이와 견주어 아직 몸인지 판단합니다.",
                "Stamps each cell with when the head passed; the length tells if it is still body.",
            ),
            time_stamps,
        ),
        Method(
            "deque",
            Text(
                "몸을 덱에 담아 머리는 넣고 꼬리는 뺍니다.",
                "The body in a deque: the head joins, and the tail leaves.",
            ),
            body_in_a_deque,
        ),
        Method(
            "oracle",
            Text(
                "몸의 칸마다 남은 수명을 적고 하나씩 줄입니다.",
                "Counts down how long each body cell has left.",
            ),
            countdowns,
        ),
    ],
    oracle_fits=lambda game: True,
    shapes=SHAPES,
)

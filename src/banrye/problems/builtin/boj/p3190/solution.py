from banrye.base.text import Text
from banrye.problems.builtin.boj.p3190.layout import RULES, Game
from banrye.problems.builtin.boj.p3190.methods import (
    Crash,
    body_in_a_deque,
    countdowns,
    time_stamps,
)
from banrye.problems.builtin.boj.p3190.shapes import SHAPES
from banrye.problems.model import Method, Methods

METHODS: Methods[Game, Crash] = Methods(
    Game,
    output=lambda game, crash: f"{crash.second}\n",
    witness=lambda game, crash: {"into": list(crash.into), "body": list(map(list, crash.body))},
    tuned=Method(
        "tuned",
        Text(
            "칸마다 머리가 지나간 시각을 적어 두고, 뱀의 길이와 비교해 아직 몸인지 판단합니다.",
            "Stamps each cell with when the head passed; the length tells if it is still body.",
        ),
        time_stamps,
    ),
    readable=[
        Method(
            "deque",
            Text(
                "몸을 덱에 담고, 움직일 때마다 새 머리를 넣고 꼬리를 뺍니다.",
                "The body in a deque: the head joins, and the tail leaves.",
            ),
            body_in_a_deque,
        )
    ],
    oracle=Method(
        "oracle",
        Text(
            "몸이 있는 칸마다 몇 번 더 움직이면 비는지 적어 두고 1씩 줄입니다.",
            "Counts down how long each body cell has left.",
        ),
        countdowns,
    ),
    oracle_fits=lambda game: True,
    shapes=SHAPES,
    rules=RULES,
)

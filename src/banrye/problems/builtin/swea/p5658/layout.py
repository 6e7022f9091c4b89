from typing import NamedTuple

from banrye.base.text import Text, plain
from banrye.inputs.formats import Breach, Rule

HEX = "0123456789ABCDEF"


class Lid(NamedTuple):
    length: int
    rank: int
    digits: str

    def readings(self) -> set[str]:
        twice = self.digits * 2
        return {twice[start : start + self.length // 4] for start in range(self.length)}


def find_missing_rank(lid: Lid) -> Breach | None:
    if lid.rank <= (count := len(lid.readings())):
        return None
    expected = Text("{count} 이하의 K", "K of at most {count}").fill(count=count)
    return Breach("K", (), expected, plain(str(lid.rank)))


RULES = [
    Rule(
        Text(
            "K는 서로 다른 수의 개수 이하입니다(가정).",
            "K is at most the count of different numbers (assumed).",
        ),
        find_missing_rank,
        lambda lid: lid._replace(rank=min(lid.rank, len(lid.readings()))),
        leniency=Text("가장 작은 수를 답으로 합니다.", "The smallest number is the answer."),
    )
]

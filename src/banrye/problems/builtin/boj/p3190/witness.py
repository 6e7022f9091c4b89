from banrye.base.text import Text
from banrye.problems.model import Witness
from banrye.problems.witness import Label, place

LABELS = {"into": Label(Text("부딪히는 칸", "the cell that it runs into"), place)}


def replay(text: str, output: str, witness: Witness) -> bool:
    (size,), (count,), *rest = map(str.split, text.splitlines())
    apples = [list(map(int, apple)) for apple in rest[: int(count)]]
    turns = dict(rest[int(count) + 1 :])
    body, down, right = [[1, 1]], 0, 1
    for second in range(1, int(output) + 1):
        head = [body[-1][0] + down, body[-1][1] + right]
        if head in body or not 1 <= min(head) <= max(head) <= int(size):
            return second == int(output) and witness == {"into": head, "body": body}
        body = [*body[head not in apples :], head]
        apples = [apple for apple in apples if apple != head]
        ways = {"L": (-right, down), "D": (right, -down), None: (down, right)}
        down, right = ways[turns.get(str(second))]
    return False

from banrye.base.text import Text
from banrye.problems.model import Witness
from banrye.problems.witness import Label, by_case

LABELS = {
    "largest_numbers": Label(
        Text("케이스마다 큰 수부터 K개(16진수)", "the K largest numbers in hexadecimal, by case"),
        by_case,
    )
}


def replay(text: str, output: str, witness: Witness) -> bool:
    tokens, answers = text.split()[1:], output.split()[1::2]
    cases = zip(tokens[1::3], tokens[2::3], witness["largest_numbers"], answers, strict=True)
    for rank, digits, largest, answer in cases:
        turned = [digits[turns:] + digits[:turns] for turns in range(len(digits))]
        values = {int(ring[: len(digits) // 4], 16) for ring in turned}
        listed = [int(number, 16) for number in largest]
        assert listed == sorted((value for value in values if value >= int(answer)), reverse=True)
        assert (len(listed), listed[-1]) == (int(rank), int(answer))
    return bool(answers)

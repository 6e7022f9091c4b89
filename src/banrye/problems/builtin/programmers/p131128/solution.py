from banrye.inputs.formats.dice import Dice


def solve(x: str, y: str) -> str:
    shared = "".join(digit * min(x.count(digit), y.count(digit)) for digit in "9876543210")
    if not shared:
        return "-1"
    return "0" if shared.startswith("0") else shared


def brute(x: str, y: str) -> str:
    """Crosses out a partner for each digit in turn."""
    unpaired, number = list(y), -1
    for digit in sorted(x, reverse=True):
        if digit in unpaired:
            unpaired.remove(digit)
            number = max(number, 0) * 10 + int(digit)
    return str(number)


def brute_fits(x: str, y: str) -> bool:
    return len(x) + len(y) <= 2000


def start_above_zero(x: str, y: str) -> bool:
    return "0" not in (x[0], y[0])


def repair_start_above_zero(x: str, y: str) -> dict[str, str]:
    return {"X": x[0].replace("0", "1") + x[1:], "Y": y[0].replace("0", "2") + y[1:]}


def shape_only_zeros_shared(dice: Dice) -> dict[str, str]:
    digits = dice.shuffled("123456789")
    return {
        name: own + "".join(dice.picks([own, "0"], dice.size(f"len({name})") - 1))
        for name, own in zip("XY", digits, strict=False)
    }

def solve(n: int) -> int:
    candidate = n + 1
    while candidate.bit_count() != n.bit_count():
        candidate += 1
    return candidate


def brute(n: int) -> int:
    """Turns the last 01 into 10, and moves the ones after it to the end."""
    before, _, after = f"0{n:b}".rpartition("01")
    return int(before + "10" + "".join(sorted(after)), 2)

def solve(bits: str) -> int:
    writes, rest = 0, "0"
    for bit in bits:
        if bit != rest:
            writes += 1
            rest = bit
    return writes


def brute(bits: str) -> int:
    """Each block of ones takes a write to start it, and one to end it unless it is last."""
    return 2 * len(bits.replace("0", " ").split()) - bits.endswith("1")

def solve(s: str) -> list[int]:
    conversions = zeros = 0
    while s != "1":
        conversions += 1
        zeros += s.count("0")
        s = f"{s.count('1'):b}"
    return [conversions, zeros]


def brute(s: str) -> list[int]:
    """Follows only the lengths and the counts of set bits."""
    lengths, ones = [len(s)], [int(s, 2).bit_count()]
    while lengths[-1] > 1:
        lengths.append(ones[-1].bit_length())
        ones.append(ones[-1].bit_count())
    return [len(lengths) - 1, sum(lengths) - sum(ones)]

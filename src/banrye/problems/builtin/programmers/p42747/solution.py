def solve(citations: list[int]) -> int:
    ranked = enumerate(sorted(citations, reverse=True), 1)
    return sum(cited >= rank for rank, cited in ranked)


def brute(citations: list[int]) -> int:
    """Tries every h against the definition."""
    return max(h for h in range(len(citations) + 1) if sum(each >= h for each in citations) >= h)

def solve(heights: list[int]) -> int:
    floors = 0
    for at in range(2, len(heights) - 2):
        tallest_near = max(heights[at - 2], heights[at - 1], heights[at + 1], heights[at + 2])
        floors += max(heights[at] - tallest_near, 0)
    return floors


def brute(heights: list[int]) -> int:
    """Draws each floor of the whole row, and looks for a lone block in it."""
    rows = ("".join(".#"[height > floor] for height in heights) for floor in range(max(heights)))
    return sum(row.startswith("..#..", at) for row in rows for at in range(len(heights)))


def brute_fits(n: int) -> bool:
    return n <= 200

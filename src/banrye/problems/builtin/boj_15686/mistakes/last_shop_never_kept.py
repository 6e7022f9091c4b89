# The search stops at the end of the list before it looks at what it has picked.
n, m = map(int, input().split())
city = [input().split() for _ in range(n)]
homes = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "1"]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "2"]


def search(index, kept):
    if index == len(shops):
        return 10**9
    if len(kept) == m:
        return sum(min(abs(r - y) + abs(c - x) for y, x in kept) for r, c in homes)
    return min(search(index + 1, [*kept, shops[index]]), search(index + 1, kept))


print(search(0, []))

# Ranks each shop on its own and keeps the top M, though they may serve the same homes.
n, m = map(int, input().split())
city = [input().split() for _ in range(n)]
homes = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "1"]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "2"]
shops.sort(key=lambda shop: sum(abs(r - shop[0]) + abs(c - shop[1]) for r, c in homes))
print(sum(min(abs(r - y) + abs(c - x) for y, x in shops[:m]) for r, c in homes))

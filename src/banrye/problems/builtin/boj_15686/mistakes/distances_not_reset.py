# The homes' distances are set up once, so closed shops go on serving them.
from itertools import combinations

n, m = map(int, input().split())
city = [input().split() for _ in range(n)]
homes = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "1"]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "2"]
best = 10**9
nearest = [2 * n] * len(homes)
for kept in combinations(shops, m):
    for i, (r, c) in enumerate(homes):
        for y, x in kept:
            nearest[i] = min(nearest[i], abs(r - y) + abs(c - x))
    best = min(best, sum(nearest))
print(best)

# Only living cells hold their squares, so children are born on top of the dead.
for case in range(1, int(input()) + 1):
    n, m, k = map(int, input().split())
    rows = [list(map(int, input().split())) for _ in range(n)]
    living = [(r, c, rows[r][c], 0) for r in range(n) for c in range(m) if rows[r][c]]
    taken = {(r, c) for r, c, _, _ in living}
    for hour in range(1, k + 1):
        claims = {}
        for r, c, life, born in living:
            if hour == born + life + 1:
                for place in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if place not in taken:
                        claims[place] = max(life, claims.get(place, 0))
        living += [(r, c, life, hour) for (r, c), life in claims.items()]
        living = [cell for cell in living if hour < cell[3] + 2 * cell[2]]
        taken = {(r, c) for r, c, _, _ in living}
    print(f"#{case} {len(living)}")

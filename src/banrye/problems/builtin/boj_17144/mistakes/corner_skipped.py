# The shift along the top and bottom rows stops a cell early.
n, m, t = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
top = [line[0] for line in room].index(-1)
for _ in range(t):
    old = [line[:] for line in room]
    for r in range(n):
        for c in range(m):
            share = max(old[r][c], 0) // 5
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < n and 0 <= nc < m and room[nr][nc] != -1:
                    room[nr][nc] += share
                    room[r][c] -= share
    for start, wall, step in ((top, 0, -1), (top + 1, n - 1, 1)):
        for r in range(start + step, wall, step):
            room[r][0] = room[r + step][0]
        for c in range(m - 2):
            room[wall][c] = room[wall][c + 1]
        for r in range(wall, start, -step):
            room[r][m - 1] = room[r - step][m - 1]
        for c in range(m - 1, 1, -1):
            room[start][c] = room[start][c - 1]
        room[start][1] = 0
print(sum(value for line in room for value in line if value > 0))

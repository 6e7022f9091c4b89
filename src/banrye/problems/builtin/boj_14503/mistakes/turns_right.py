# The robot turns clockwise.
DY, DX = (-1, 0, 1, 0), (0, 1, 0, -1)

n, m = map(int, input().split())
y, x, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
count = 0
while True:
    if room[y][x] == 0:
        room[y][x] = 2
        count += 1
    if any(room[y + DY[k]][x + DX[k]] == 0 for k in range(4)):
        d = (d + 1) % 4
        if room[y + DY[d]][x + DX[d]] == 0:
            y, x = y + DY[d], x + DX[d]
    elif room[y - DY[d]][x - DX[d]] != 1:
        y, x = y - DY[d], x - DX[d]
    else:
        break
print(count)

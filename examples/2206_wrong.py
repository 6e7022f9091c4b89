# 벽 부수고 이동하기. This passes many inputs, and has one mistake.
from collections import deque

height, width = map(int, input().split())
maze = [input() for _ in range(height)]
visited = {(0, 0)}
queue = deque([(0, 0, 0, 1)])
answer = -1
while queue:
    y, x, broken, length = queue.popleft()
    if (y, x) == (height - 1, width - 1):
        answer = length
        break
    for row, column in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if 0 <= row < height and 0 <= column < width and (row, column) not in visited:
            walls = broken + int(maze[row][column])
            if walls <= 1:
                visited.add((row, column))
                queue.append((row, column, walls, length + 1))
print(answer)

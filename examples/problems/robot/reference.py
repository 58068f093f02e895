"""The cells that a robot visits in a walled room."""

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

n, m, ticks = map(int, input().split())
r, c, facing = map(int, input().split())
room = [input().split() for _ in range(n)]
visited = {(r, c)}
for _ in range(ticks):
    nr, nc = r + STEPS[facing][0], c + STEPS[facing][1]
    if room[nr][nc] == "1":
        facing = (facing + 1) % 4
    else:
        r, c = nr, nc
        visited.add((r, c))
print(len(visited))

"""Wrong on purpose (needs-exactly-four)."""

STEPS = [(0, 1), (0, -1), (-1, 0), (1, 0)]


def play() -> int:
    n, k = map(int, input().split())
    colour = [list(map(int, input().split())) for _ in range(n)]
    pieces = [[int(value) - 1 for value in input().split()] for _ in range(k)]
    piles: list[list[list[int]]] = [[[] for _ in range(n)] for _ in range(n)]
    for number, (r, c, _) in enumerate(pieces):
        piles[r][c].append(number)

    for turn in range(1, 1001):
        for number, piece in enumerate(pieces):
            r, c, facing = piece
            nr, nc = r + STEPS[facing][0], c + STEPS[facing][1]
            if not (0 <= nr < n and 0 <= nc < n) or colour[nr][nc] == 2:
                piece[2] = facing ^ 1
                nr, nc = 2 * r - nr, 2 * c - nc
                if not (0 <= nr < n and 0 <= nc < n) or colour[nr][nc] == 2:
                    continue
            level = piles[r][c].index(number)
            load = piles[r][c][level:]
            del piles[r][c][level:]
            if colour[nr][nc] == 1:
                load.reverse()
            for carried in load:
                pieces[carried][0] = nr
                pieces[carried][1] = nc
            piles[nr][nc] += load
            if len(piles[nr][nc]) == 4:
                return turn
    return -1


print(play())

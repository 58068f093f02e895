# Goes down whenever it can, and never turns back from a dead end.
rows, columns = map(int, input().split())
field = [input() + "#" for _ in range(rows)] + ["#" * columns]
row, column, route = 0, 0, ""
while field[row][column] == "." and (row, column) != (rows - 1, columns - 1):
    if field[row + 1][column] == ".":
        row, route = row + 1, route + "D"
    else:
        column, route = column + 1, route + "R"
print(route if field[row][column] == "." else "NO")

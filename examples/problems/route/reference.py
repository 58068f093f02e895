rows, columns = map(int, input().split())
field = [input() for _ in range(rows)]
routes = {(0, 0): ""} if field[0][0] == "." else {}
for row in range(rows):
    for column in range(columns):
        if field[row][column] == "#":
            continue
        if (row - 1, column) in routes:
            routes[row, column] = routes[row - 1, column] + "D"
        elif (row, column - 1) in routes:
            routes[row, column] = routes[row, column - 1] + "R"
print(routes.get((rows - 1, columns - 1), "NO"))

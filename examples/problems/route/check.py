"""Called with the paths of the input, the output and the answer. Exits with 0 to accept."""

import sys
from pathlib import Path


def require(holds: bool, complaint: str, code: int = 1) -> None:
    if not holds:
        print(complaint, file=sys.stderr)
        sys.exit(code)


given, output, answer = (Path(path).read_bytes().split() for path in sys.argv[1:4])
rows, columns, field = int(given[0]), int(given[1]), given[2:]
require(len(output) == 1, "expected one word")
route = output[0]
if route == b"NO":
    require(answer == [b"NO"], "there is a route")
    sys.exit(0)
steps = b"D" * (rows - 1) + b"R" * (columns - 1)
require(bytes(sorted(route)) == steps, "the steps do not lead to the last cell")
for taken in range(len(route) + 1):
    row = route.count(b"D", 0, taken)
    require(field[row][taken - row] == ord("."), f"it is on a rock after {taken} steps")
require(answer != [b"NO"], "the route is right, so the answer is wrong", code=3)

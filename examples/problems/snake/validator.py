"""The rule that the shape cannot say: no apple lies under the snake at the start."""

import sys

_, apples = map(int, input().split())
if any(input().split() == ["1", "1"] for _ in range(apples)):
    sys.exit("an apple lies on (1,1)")

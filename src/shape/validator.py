#!/usr/bin/env python3
"""Input validator: exits with 42 if standard input is legal, and with 43 if not."""

from __future__ import annotations

import re
import sys
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence

MOST_VALUES = 2_100_000
LINES = deque(sys.stdin.buffer.read().decode(errors="replace").split("\n"))
room = MOST_VALUES


def require(holds: object, what: str) -> None:
    if not holds:
        print("expected", what, file=sys.stderr)
        sys.exit(43)


def times(count: int) -> range:
    require(0 <= count <= MOST_VALUES, "a size that is neither negative nor too large")
    return range(count)


def next_line() -> str:
    require(LINES, "another line")
    return LINES[0]


def lines_before(end: str) -> int:
    require(end in LINES, f"the line {end!r}")
    return LINES.index(end)


def cases_before(end: str) -> Iterator[int]:
    """Counts from 1 until the line that ends the cases comes next."""
    count = 0
    while next_line() != end:
        count += 1
        require(next_line() and count <= MOST_VALUES, "another case")
        yield count


def pass_end(end: str) -> None:
    """Skips the line at which counting stopped."""
    if end:
        LINES.popleft()


def rows(
    count: int,
    width: int,
    letters: int = 0,
    per_line: int = 1,
    lists: Sequence[tuple[int, int]] = (),
) -> Iterator[list[str]]:
    """The words of each row. With `letters`, words are so long and have no spaces between.

    Each of the `lists` is given as one word. They say where it starts, and where its length is.
    """
    global room
    room -= len(times(count)) * max(len(times(width)), 1)
    require(room >= 0, "fewer values")
    for first in range(0, count, per_line):
        text = next_line()
        LINES.popleft()
        if not text:
            words = []
        elif letters:
            words = [text[at : at + letters] for at in range(0, len(text), letters)]
        else:
            words = text.split(" ")
        require(not lists or words == text.split(), f"single spaces: {text!r}")
        for start, length in lists:
            require(len(words) >= start, f"more values on the line {text!r}")
            stop = start + integer(words[length], [(0, len(words) - start)])
            words[start:stop] = [" ".join(words[start:stop])]
        here = min(per_line, count - first)
        require(len(words) == here * width, f"{here * width} values on the line {text!r}")
        for row in range(here):
            yield words[row * width : (row + 1) * width]


def among(value: int, runs: Sequence[tuple[int, int]], step: int = 1) -> bool:
    return any(low <= value <= high and (value - low) % step == 0 for low, high in runs)


def between(low: int, high: int, runs: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    return [(max(first, low), min(last, high)) for first, last in runs]


def integer(word: str, runs: Sequence[tuple[int, int]], step: int = 1) -> int:
    is_plain = re.fullmatch("0|-?[1-9][0-9]{0,18}", word)
    require(is_plain and among(int(word), runs, step), f"an integer within {runs}: {word!r}")
    return int(word)


def real(word: str, decimals: int, runs: Sequence[tuple[int, int]], step: int = 1) -> int:
    """In units of its last decimal."""
    form = rf"(?!-0\.0*$)-?(0|[1-9][0-9]{{0,18}})\.[0-9]{{{decimals}}}"
    require(re.fullmatch(form, word), f"a number with {decimals} decimals: {word!r}")
    value = int(word.replace(".", ""))
    require(among(value, runs, step), f"a number within {runs} / 10^{decimals}: {word!r}")
    return value


def symbol(word: str, sets: Sequence[str], runs: Sequence[tuple[int, int]]) -> int:
    require(len(word) == len(sets), f"a word of {sets}: {word!r}")
    value = 0
    for at, allowed in enumerate(sets):
        require(word[at] in allowed, f"one of {allowed}: {word!r}")
        value = value * len(allowed) + allowed.index(word[at])
    require(among(value, runs), f"another word than {word!r}")
    return value


def cap(value: int) -> int:
    return max(-(2**63), min(value, 2**63 - 1))


def divide(left: int, right: int) -> int:
    return left // right if right else 0


def remainder(left: int, right: int) -> int:
    return left % right if right else 0


def power(base: int, exponent: int) -> int:
    return int(base ** min(exponent, 64 + exponent % 2)) if exponent >= 0 else 0


def cells(table: list[list[int]]) -> Iterator[tuple[int, int, int]]:
    """Each cell's row and column, from 1, and its value."""
    for row, values in enumerate(table, 1):
        for column, value in enumerate(values, 1):
            yield row, column, value


def cell(table: list[list[int]], row: int, column: int) -> int:
    require(0 <= row < len(table) and 0 <= column < len(table[row]), "a position on the grid")
    return table[row][column]


def rectangle(row: int, column: int, height: int, width: int) -> list[tuple[int, int]]:
    return [(row + down, column + right) for down in range(height) for right in range(width)]


def distinct(items: Iterable[Hashable], what: str) -> None:
    listed = list(items)
    require(len(set(listed)) == len(listed), f"distinct {what}")


def increasing(values: list[int]) -> None:
    require(values == sorted(set(values)), "increasing values")


def once(values: list[int], runs: Sequence[tuple[int, int]], step: int = 1) -> None:
    found = [value for value in values if among(value, runs, step)]
    wanted = sum(max(0, (high - low) // step + 1) for low, high in runs)
    require(len(set(found)) == len(found) == wanted, f"each value within {runs} once")


def connected(edges: list[tuple[int, int]], low: int, high: int) -> None:
    neighbours: dict[int, list[int]] = {low: []}
    for a, b in edges:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    waiting, reached = [low], 0
    while waiting:
        node = waiting.pop()
        reached += node in neighbours
        waiting += neighbours.pop(node, [])
    require(reached > high - low, "edges that connect all the nodes")


def finish() -> None:
    require(list(LINES) == [""], "the end of the input, after one newline")
    sys.exit(42)

#!/usr/bin/env python3
"""Input validator: exits with 42 if standard input is legal, and with 43 if not."""

from __future__ import annotations

import re
import sys
from collections.abc import Hashable, Iterable, Iterator, Sequence

MOST_VALUES = 2_100_000
LINES = iter(sys.stdin.buffer.read().decode(errors="replace").split("\n"))
room = MOST_VALUES


def require(holds: object, what: str) -> None:
    if not holds:
        print("expected", what, file=sys.stderr)
        sys.exit(43)


def times(count: int) -> range:
    require(0 <= count <= MOST_VALUES, "a size that is neither negative nor too large")
    return range(count)


def rows(count: int, width: int, letters: int = 0, per_line: int = 1) -> Iterator[list[str]]:
    """The words of each row. With `letters`, words are so long and have no spaces between."""
    global room
    room -= len(times(count)) * max(len(times(width)), 1)
    require(room >= 0, "fewer values")
    for first in range(0, count, per_line):
        text = next(LINES, None)
        require(text is not None, "another line")
        if not text:
            words = []
        elif letters:
            words = [text[at : at + letters] for at in range(0, len(text), letters)]
        else:
            words = text.split(" ")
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


def finish() -> None:
    require(list(LINES) == [""], "the end of the input, after one newline")
    sys.exit(42)

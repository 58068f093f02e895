"""DMOJ checker: tokens match, and a number may be off by the tolerance, absolute or relative."""

import math


def matches(printed: bytes, expected: bytes, tolerance: float) -> bool:
    try:
        got, right = float(printed), float(expected)
    except ValueError:
        return printed == expected
    # Python reads 1_0 as ten.
    if math.isinf(right) or b"_" in printed + expected:
        return printed == expected
    # An error of exactly the tolerance is not exact in binary.
    return abs(got - right) <= tolerance * max(abs(right), 1) * (1 + 1e-9)


def check(process_output: bytes, judge_output: bytes, tolerance: float, **_: object) -> bool:
    printed, expected = process_output.split(), judge_output.split()
    return len(printed) == len(expected) and all(
        matches(token, expected[place], tolerance) for place, token in enumerate(printed)
    )

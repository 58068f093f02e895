"""Tests a second of `hunt` and of `stressed`, in turn, with the same solution and tests.

Usage: peer.py FOLDER, where FOLDER holds 17837.cpp and 23288.cpp. Needs `cargo install stressed`.

The peer gets every advantage that is fair: static C++ programs as its generator and reference,
and the interpreter itself where a shim is on the path. Neither side's compiling is timed.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from common import BOARDFUZZ, EXAMPLES, JUDGE_FLAGS, ROOT, hunt, run, timed

POOL = 20_000
SECONDS = 3
ROUNDS = 3


def launcher(source: Path, folder: Path) -> Path:
    """One program for the peer to start."""
    program = folder / f"run-{source.suffix[1:]}"
    if source.suffix == ".cpp":
        run("g++", *JUDGE_FLAGS, source, "-o", program)
        return program
    if source.suffix == ".java":
        run("javac", source, "-d", folder)
        program.write_text(f"#!/bin/sh\nexec java -XX:+UseSerialGC -Xss512m -cp {folder} Main\n")
    else:
        program.write_text(f"#!{sys.executable}\n{source.read_text()}")
    program.chmod(0o755)
    return program


def peer_rate(candidate: Path, generator: Path, reference: Path) -> float:
    def rate(count: int) -> float:
        command = [
            "stressed",
            str(candidate),
            "-s",
            str(generator),
            "-c",
            str(reference),
            "-n",
            str(count),
            "--no-progress",
        ]
        return count / timed(*command)[0]

    return rate(max(20, int(rate(20) * SECONDS)))


def our_rate(folder: Path, problem: str | Path, source: Path, family: list[str]) -> float:
    [result] = hunt(folder, problem, source, *family, "--time", f"{SECONDS}s", "--no-sanitize")
    assert result["verdict"] == "passed", result
    return float(result["tests"] / result["seconds"])


def compare(problem: str | Path, family: list[str], sources: list[Path], reference: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(BOARDFUZZ, "gen", problem, *family, "--count", POOL, "--out", folder / "tests")
        defines = [f'-DFOLDER="{folder}/tests"', f"-DCOUNT={POOL}"]
        run(
            "gcc", *JUDGE_FLAGS, *defines, ROOT / "benches/replay_generator.c", "-o", folder / "gen"
        )
        run("g++", *JUDGE_FLAGS, reference, "-o", folder / "reference")
        for source in sources:
            candidate = launcher(source, folder)
            rounds = [
                (
                    peer_rate(candidate, folder / "gen", folder / "reference"),
                    our_rate(folder, problem, source, family),
                )
                for _ in range(ROUNDS)
            ]
            theirs, ours = map(statistics.median, zip(*rounds, strict=True))
            label = f"{Path(problem).name} {source.suffix} {family[-1] if family else 'mix'}"
            print(
                f"{label}: {ours:,.0f} a second, against {theirs:,.0f}: {ours / theirs:.1f}x",
                flush=True,
            )


def main(solutions: Path) -> None:
    piles, dice = solutions / "17837.cpp", solutions / "23288.cpp"
    for family in [], ["--family", "uniform"]:
        compare(
            "17837",
            family,
            [piles, EXAMPLES / "17837/right.java", EXAMPLES / "17837/right.py"],
            piles,
        )
        compare("23288", family, [dice], dice)
        compare(EXAMPLES / "problems/piles", family, [piles], EXAMPLES / "17837/right.cpp")


main(Path(sys.argv[1]).resolve())

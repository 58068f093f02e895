"""The fast cores against the logic of C++ solutions, in-process, on the same tests.

Usage: cores.py FOLDER, where FOLDER holds 17837.cpp and 23288.cpp.
"""

import json
import subprocess
import sys
from pathlib import Path

from common import ROOT, run

# Only the piles that the last game left need clearing. These names are those of the solutions measured.
CLEAR_PILES = "for (int i = 1; i <= K; i++) st[h[i].y][h[i].x].clear()"


def main(solutions: Path) -> None:
    run("cargo", "bench", "--bench", "cores", "--", "/fast", cwd=ROOT)
    for name, reset in [
        ("17837-uniform", CLEAR_PILES),
        ("17837-long", CLEAR_PILES),
        ("23288-largest", ""),
    ]:
        harness = ROOT / "target/tmp" / name
        defines = [f'-DSOLUTION="{solutions / name[:5]}.cpp"', f"-DRESET={reset}"]
        run("g++", "-O2", "-w", *defines, ROOT / "benches/around_solution.cpp", "-o", harness)
        with harness.with_suffix(".in").open() as tests:
            theirs = float(subprocess.check_output([harness], stdin=tests).split()[0])
        estimates = json.loads(
            (ROOT / "target/criterion" / name / "fast/new/estimates.json").read_text()
        )
        ours = estimates["median"]["point_estimate"]
        print(
            f"{name}: {ours / 2e6:.2f} us a test, against {theirs / 2e6:.1f}: {theirs / ours:.1f}x"
        )


main(Path(sys.argv[1]).resolve())

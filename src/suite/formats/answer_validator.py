#!/usr/bin/env python3
"""Answer validator: exits with 42 if standard input is well formed, and with 43 if not."""

import hashlib
import re
import sys
from pathlib import Path

WORD = r"[^ \n]+"
# How many words answer each of the package's first inputs, by the start of its SHA-256.
LENGTHS: "dict[str, int]" = {}

answer = sys.stdin.buffer.read().decode(errors="replace")
length = LENGTHS.get(hashlib.sha256(Path(sys.argv[1]).read_bytes()).hexdigest()[:16])
is_tidy = re.fullmatch(f"({WORD}[ \n])*{WORD}\n", answer) is not None
sys.exit(42 if is_tidy and length in (None, len(answer.split())) else 43)

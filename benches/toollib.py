"""Prints ms_toollib's mean CPU time, in milliseconds, for the positions on standard input."""

import json
import sys
import time

import ms_toollib

CLOSED: int = 10


def position(line: str) -> tuple[list[list[int]], int]:
    written = json.loads(line)
    return [[int(sign) if sign.isdigit() else CLOSED for sign in row] for row in written["rows"]], written["mines"]


positions: list[tuple[list[list[int]], int]] = [position(line) for line in sys.stdin]
ms_toollib.cal_probability_onboard(*positions[0])
start: float = time.process_time()
for board, mines in positions:
    ms_toollib.cal_probability_onboard(board, mines)
print((time.process_time() - start) * 1000 / len(positions))

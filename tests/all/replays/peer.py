"""Prints the figures that ms_toollib gets from each EVF file named, as a line of JSON."""

import json
import sys

import ms_toollib


def figures(path: str) -> list[int]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    board = [video.column, video.row, video.mine_num, video.bbbv, video.op, video.isl]
    return board + [int(video.is_completed), video.rtime_ms, video.bbbv_solved, video.cl]


for name in sys.argv[1:]:
    print(json.dumps(figures(name)), flush=True)

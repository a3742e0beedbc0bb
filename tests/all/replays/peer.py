"""Prints the figures that ms_toollib gets from each replay named, as a line of JSON with our names for them."""

import json
import math
import sys

import ms_toollib

READERS = {
    "avf": ms_toollib.AvfVideo,
    "evf": ms_toollib.EvfVideo,
    "mvf": ms_toollib.MvfVideo,
    "rmv": ms_toollib.RmvVideo,
}
NAMES = {
    "width": "column",
    "height": "row",
    "mines": "mine_num",
    "won": "is_completed",
    "seconds": "rtime",
    "bbbv": "bbbv",
    "solved_bbbv": "bbbv_solved",
    "bbbv_per_second": "bbbv_s",
    "openings": "op",
    "islands": "isl",
    "clicks": "cl",
    "left_clicks": "left",
    "right_clicks": "right",
    "chord_clicks": "double",
    "effective_clicks": "ce",
    "efficiency": "ioe",
    "throughput": "thrp",
    "correctness": "corr",
    "qg": "qg",
    "rqp": "rqp",
    "stnb": "stnb",
    "path": "path",
    "zini": "zini",
    "human_zini": "hzini",
}


def figures(path: str) -> dict[str, float | None]:
    video = READERS[path.rsplit(".", 1)[1]](path)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    found = {ours: float(getattr(video, theirs)) for ours, theirs in NAMES.items()}
    found["efficiency"] *= 100
    return {name: value if math.isfinite(value) else None for name, value in found.items()}


for name in sys.argv[1:]:
    print(json.dumps(figures(name)), flush=True)

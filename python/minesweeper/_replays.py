"""Replay files."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

from . import _native
from ._arguments import Cell
from ._boards import Board


class Event(NamedTuple):
    """A click on a cell."""

    seconds: float
    action: str
    """open, flag (which also unflags), unflag, chord or pencil."""
    cell: Cell
    wasted: bool
    """Whether it changed nothing."""


class MouseEvent(NamedTuple):
    """What the mouse did, and where: in cells from the board's top left corner."""

    seconds: float
    action: str
    """As in RAWVF: mv, lc, lr, rc, rr, mc, mr and a few rare ones."""
    x: float
    y: float


@dataclass(frozen=True, eq=False)
class Replay:
    """A recorded game."""

    board: Board = field(repr=False)
    won: bool
    player: str | None
    program: str | None
    events: list[Event] = field(repr=False)
    mouse: list[MouseEvent] = field(repr=False)
    figures: dict[str, float | None]
    """By their names in `minesweeper review --json`; None where one has no meaning."""


def read_replay(file: str | os.PathLike[str] | bytes) -> Replay:
    """Reads an AVF, RMV, MVF, EVF or RAWVF replay from a path, or from the file's bytes."""
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as opened:
            file = opened.read(_native.MAX_INPUT + 1)
    if not isinstance(file, bytes):
        raise ValueError(f"a replay is given as a path or as bytes, not as {type(file).__name__}")
    fields = _native.read_replay(file)
    fields["board"] = Board(**fields["board"])
    fields["events"] = [Event(*event) for event in fields["events"]]
    fields["mouse"] = [MouseEvent(*event) for event in fields["mouse"]]
    return Replay(**fields)

"""What the solver and the coach say of a position."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native
from ._arguments import Cell

Position = ArrayLike | Sequence[str] | str


@dataclass(frozen=True, eq=False)
class Analysis:
    """A position's chances and its best move. Arrays are height by width."""

    probabilities: NDArray[np.float64]
    """Each closed cell's chance of a mine, with every layout that fits as likely as any other. NaN for an open cell."""
    safe: NDArray[np.bool_]
    mined: NDArray[np.bool_]
    exact: bool
    """False if the position was too hard to count. Its chances are then estimates."""
    best: Cell | None
    """The cell to open; None if only mines are left."""
    reason: str | None
    """Why, in a sentence or two."""


@dataclass(frozen=True)
class Step:
    """A step of a proof: `safe` and `mined` follow from `numbers`, the earlier steps and perhaps the total."""

    pattern: str
    numbers: list[Cell]
    uses_total: bool
    safe: list[Cell]
    mined: list[Cell]
    text: str
    lines: list[str]
    """The argument of a hard step, line by line."""


def analyze(position: Position, mines: int | None = None, *, effort: str = "fast") -> Analysis:
    """Analyzes an observation (-1 closed, 0 to 8 open), a list of rows or the text of a position file.

    `mines` is the total, which only a text can bring along.
    """
    return Analysis(**_native.analyze(*_read(position, mines), _arguments.effort(effort)))


def explain(position: Position, mines: int | None = None, *, cell: Cell | None = None) -> list[Step]:
    """The simplest proof that some cell is safe, or of what `cell` holds. Empty if there is none."""
    return [Step(**step) for step in _native.explain(*_read(position, mines), _arguments.cell(cell, "cell"))]


def _read(position: Position, mines: int | None) -> tuple[NDArray[np.int8], int]:
    if isinstance(position, list | tuple) and position and all(isinstance(row, str) for row in position):
        position = "\n".join(map(str, position))
    cells, total = _native.read_position(position) if isinstance(position, str) else (_cells(position), None)
    if mines is None and total is None:
        raise ValueError("the total of mines is missing: give it as mines=")
    return cells, _arguments.whole(total if mines is None else mines, "mines")


def _cells(position: ArrayLike) -> NDArray[np.int8]:
    try:
        cells = np.asarray(position)
    except ValueError:
        raise ValueError("a position's rows must be equally long") from None
    if cells.ndim != 2 or cells.dtype.kind not in "iuf":
        raise ValueError(f"a position is a height by width array of numbers, not one of {cells.dtype} in {cells.shape}")
    for row, column in np.argwhere(~np.isin(cells, range(-1, 9))):
        raise ValueError(f"({row}, {column}) holds {cells[row, column]}: a cell is -1 if closed, and 0 to 8 if open")
    return cells.astype(np.int8)

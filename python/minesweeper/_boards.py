"""Dealt boards, and the solver on them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _native
from ._arguments import Cell, Option


@dataclass(frozen=True, eq=False)
class Board:
    """A board with its mines in sight. Arrays are height by width."""

    mines: NDArray[np.bool_]
    numbers: NDArray[np.int8]
    """The mines around each cell."""
    start: Cell | None
    id: str
    """The board ID, which `minesweeper play --board` opens."""


def deal(seed: int, *, start: Cell | None = None, **options: Option) -> Board:
    """The board that `minesweeper generate` deals: by default a no-guess expert one, from a start that is drawn too."""
    return Board(**_native.deal(_arguments.options(options), _arguments.seed(seed), _arguments.cell(start, "start")))


def simulate(
    seeds: Iterable[int], *, start: Cell | None = None, effort: str = "fast", **options: Option
) -> NDArray[np.bool_]:
    """Whether the solver wins the board of each seed. The deal is `safe` by default, and the solver picks the start."""
    if not isinstance(seeds, Iterable):
        raise ValueError(f"seeds must be a list or a range, such as range(1000), not {seeds!r}")
    return _native.simulate(
        _arguments.options(options),
        [_arguments.seed(seed) for seed in seeds],
        _arguments.cell(start, "start"),
        _arguments.effort(effort),
    )

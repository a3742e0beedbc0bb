"""An observation as a picture."""

import numpy as np
from numpy.typing import NDArray

_SIDE = 16
_CLOSED = (150, 160, 175)
_OPEN = (238, 238, 232)
_LINE = (105, 112, 125)
# For 1 to 8: the colour, and the rows of a digit of 3 by 5.
_DIGITS = [
    ((25, 80, 210), ".#. ##. .#. .#. ###"),
    ((20, 125, 50), "### ..# ### #.. ###"),
    ((205, 35, 35), "### ..# ### ..# ###"),
    ((30, 30, 125), "#.# #.# ### ..# ..#"),
    ((125, 30, 30), "### #.. ### ..# ###"),
    ((15, 120, 125), "### #.. ### #.# ###"),
    ((20, 20, 20), "### ..# ..# ..# ..#"),
    ((100, 100, 100), "### #.# ### #.# ###"),
]


def _tiles() -> NDArray[np.uint8]:
    """The pictures of 0 to 8 and, last, of a closed cell, so that an observation can index them."""
    tiles = np.empty((10, _SIDE, _SIDE, 3), np.uint8)
    tiles[:-1] = _OPEN
    tiles[-1] = _CLOSED
    tiles[:, -1, :] = tiles[:, :, -1] = _LINE
    for number, (colour, rows) in enumerate(_DIGITS, 1):
        ink = np.array([[sign == "#" for sign in row] for row in rows.split()])
        tiles[number, 3:13, 5:11][ink.repeat(2, axis=0).repeat(2, axis=1)] = colour
    return tiles


_TILES = _tiles()


def picture(observation: NDArray[np.int8]) -> NDArray[np.uint8]:
    height, width = observation.shape
    return _TILES[observation].swapaxes(1, 2).reshape(height * _SIDE, width * _SIDE, 3)

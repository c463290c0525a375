"""The tile set as NumPy tables. A vector of 28 has one entry for each of `TILES`."""

import numpy as np
from numpy.typing import NDArray

from games.engine import TILES, Tile

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

SUITS = range(7)
INDEX = {tile: index for index, tile in enumerate(TILES)}
LOW, HIGH = np.array(TILES).T
PIPS = (LOW + HIGH).astype(np.float32)
IS_DOUBLE = (LOW == HIGH).astype(np.float32)

# PAIR[a, b] is the tile a-b. It also stands for a line whose ends show a and b,
# and is then the one tile that makes a header there.
PAIR = np.array([[INDEX[Tile(min(a, b), max(a, b))] for b in SUITS] for a in SUITS])
# IN_SUIT[tile, suit] and FITS[tile, pair of ends] are 1 or 0.
IN_SUIT = np.array([[suit in tile for suit in SUITS] for tile in TILES], np.float32)
FITS = np.maximum(IN_SUIT[:, LOW], IN_SUIT[:, HIGH])

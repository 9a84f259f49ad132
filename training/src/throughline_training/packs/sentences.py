"""Sentences as the tagger sees them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .tags import Tags

States = NDArray[np.float16]  # a row a word


class Example(NamedTuple):
    states: States
    tags: Tags
    scale: float = 1.0  # of its loss

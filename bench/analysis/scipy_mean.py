"""The mean length of a game by SciPy's sparse solve, under the default rules.

Reads one JSON request a line, {"squares", "jumps", "runs"}, and answers each with the mean and
the median milliseconds of a run: from the jumps to the mean, and of the solve alone.
"""

import json
import sys
from statistics import median
from time import perf_counter

import numpy as np
import scipy
from scipy.sparse import csc_array
from scipy.sparse.linalg import spsolve

FACES = 6


def build_matrix(last, jumps):
    """I - Q over squares 1 to last - 1, with no Python loop."""
    ends = np.arange(last + FACES)
    ends[jumps[:, 0]] = jumps[:, 1]
    squares = np.arange(1, last)
    origins = np.repeat(squares, FACES)
    landed = origins + np.tile(np.arange(1, FACES + 1), last - 1)
    targets = np.where(landed > last, origins, ends[landed])
    playing = targets != last
    rows = np.concatenate([squares, origins[playing]]) - 1
    columns = np.concatenate([squares, targets[playing]]) - 1
    values = np.concatenate([np.ones(last - 1), np.full(playing.sum(), -1 / FACES)])
    return csc_array((values, (rows, columns)), shape=(last - 1, last - 1))


def measure(squares, jumps, runs):
    jumps = np.array(jumps).reshape(-1, 2)
    whole, solve = [], []
    for _ in range(runs):
        started = perf_counter()
        matrix = build_matrix(squares, jumps)
        built = perf_counter()
        mean = spsolve(matrix, np.ones(squares - 1))[0]
        solved = perf_counter()
        whole.append(1000 * (solved - started))
        solve.append(1000 * (solved - built))
    return {"mean": mean, "whole": median(whole), "solve": median(solve)}


print(json.dumps(scipy.__version__), flush=True)
for line in sys.stdin:
    print(json.dumps(measure(**json.loads(line))), flush=True)

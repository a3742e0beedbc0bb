"""Trains a small network on the exact chances, lets it play, and compares it with the solver on the same boards.

It needs only NumPy. The network judges a closed cell by the 7 by 7 cells around it, and opens the one that looks safest.
"""

import argparse
import itertools
import os
from typing import Any

# The matrices are small, so more threads would only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

import minesweeper

Floats = NDArray[np.float32]
Boards = NDArray[np.int8]

PRESET = "beginner"
REACH = 3
OFF_BOARD = 9
# A row for each of 0 to 8, for off the board and, last, for closed: is it closed, is it open, and its number.
CODES = np.array([[0, 1, number / 2] for number in range(9)] + [[0, 0, 0], [1, 0, 0]], np.float32)
LAYERS = [(2 * REACH + 1) ** 2 * CODES.shape[1], 128, 64, 1]
# The boards that it is tested on have the seeds from 0 on.
TRAINING_SEED = 2**40


def surroundings(boards: Boards) -> Floats:
    """A row of inputs for each closed cell."""
    padded = np.pad(boards, [(0, 0), (REACH, REACH), (REACH, REACH)], constant_values=OFF_BOARD)
    windows = sliding_window_view(padded, (2 * REACH + 1, 2 * REACH + 1), axis=(1, 2))
    inputs: Floats = CODES.take(windows[boards < 0], axis=0).reshape(-1, LAYERS[0])
    return inputs


class Network:
    """Gives the log odds of a mine. It learns by Adam on the cross-entropy."""

    def __init__(self, random: np.random.Generator) -> None:
        shapes = list(itertools.pairwise(LAYERS))
        self.weights = [random.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
        self.biases = [np.zeros(size, np.float32) for size in LAYERS[1:]]
        self.means = [np.zeros_like(values) for values in self.weights + self.biases]
        self.squares = [np.full_like(values, 1e-4) for values in self.weights + self.biases]

    def forward(self, inputs: Floats) -> list[Floats]:
        """Every layer's values, from the inputs to the output."""
        layers = [inputs]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        return [*layers, layers[-1] @ self.weights[-1] + self.biases[-1]]

    def learn(self, inputs: Floats, chances: Floats, rate: float) -> None:
        *layers, output = self.forward(inputs)
        slope: NDArray[Any] = (0.5 + 0.5 * np.tanh(output / 2) - chances[:, None]) / len(inputs)
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for layer, weights in zip(reversed(layers), reversed(self.weights), strict=True):
            of_weights.insert(0, layer.T @ slope)
            of_biases.insert(0, slope.sum(axis=0))
            if layer is not inputs:
                slope = slope @ weights.T * (layer > 0)
        everything = zip(self.weights + self.biases, of_weights + of_biases, self.means, self.squares, strict=True)
        for values, gradient, mean, square in everything:
            mean += 0.1 * (gradient + 1e-12 - mean)
            square += 0.005 * (gradient**2 + 1e-12 - square)
            values -= rate * mean / np.sqrt(square)

    def act(self, boards: Boards) -> NDArray[np.intp]:
        odds = np.full(boards.shape, np.inf)
        odds[boards < 0] = self.forward(surroundings(boards))[-1][:, 0]
        actions: NDArray[np.intp] = odds.reshape(len(boards), -1).argmin(axis=1)
        return actions


def train(steps: int) -> Network:
    random = np.random.default_rng(0)
    network = Network(random)
    envs = gymnasium.make_vec("minesweeper:Minesweeper-v0", num_envs=16, preset=PRESET, labels=True, effort="none")
    boards, info = envs.reset(seed=TRAINING_SEED)
    for step in range(steps):
        chances = info["probabilities"]
        network.learn(surroundings(boards), chances[boards < 0].astype(np.float32), 0.004 * (1 - step / steps))
        # Any of the safest cells, so that it sees positions of all shapes.
        risks = np.where(boards < 0, chances + random.random(boards.shape) * 1e-6, np.inf)
        boards, _, _, _, info = envs.step(risks.reshape(len(boards), -1).argmin(axis=1))
    return network


def play(network: Network, games: int) -> NDArray[np.bool_]:
    """Whether it wins the board of each seed. A board follows from the first cell too, so it starts as the solver does."""
    envs = gymnasium.make_vec("minesweeper:Minesweeper-v0", num_envs=games, preset=PRESET)
    envs.reset(seed=0)
    actions = np.zeros(games, np.intp)
    is_playing = np.ones(games, np.bool_)
    won = np.zeros(games, np.bool_)
    while True:
        boards, rewards, is_over, _, _ = envs.step(actions)
        won |= is_playing & (rewards > 0)
        is_playing &= ~is_over
        if not is_playing.any():
            return won
        actions[is_playing] = network.act(boards[is_playing])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000, help="how long to train")
    parser.add_argument("--games", type=int, default=2000, help="how many boards to compare on")
    args = parser.parse_args()

    ours = play(train(args.steps), args.games)
    solvers = minesweeper.simulate(range(args.games), preset=PRESET, start=(0, 0))
    gaps = 100.0 * solvers - 100.0 * ours
    print(f"The network wins {ours.mean():.1%} of {args.games} {PRESET} boards, and the solver {solvers.mean():.1%}.")
    print(f"The solver leads by {gaps.mean():.1f} ± {1.96 * gaps.std() / args.games**0.5:.1f} points.")


if __name__ == "__main__":
    main()

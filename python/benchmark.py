"""Steps per CPU second on expert, beside Jumanji: 256 games at once, random opens of closed cells, with resets.

The moves are drawn outside the timed part, and a step that only resets a game is timed but not counted.
"""

import os
import statistics
import time
from collections.abc import Callable
from typing import Any

if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

import gymnasium
import jax
import jumanji.environments
import jumanji.wrappers
import numpy as np
from jumanji.environments.logic.minesweeper.generator import UniformSamplingGenerator
from numpy.typing import NDArray

GAMES = 256
HEIGHT = 16
WIDTH = 30
MINES = 99
ROUNDS = 5

RANDOM = np.random.default_rng(0)


def any_of(closed: NDArray[Any]) -> NDArray[np.intp]:
    actions: NDArray[np.intp] = (closed.reshape(GAMES, -1) * RANDOM.random((GAMES, HEIGHT * WIDTH))).argmax(axis=1)
    return actions


def ours(steps: int, **options: Any) -> Callable[[], float]:
    envs = gymnasium.make_vec("minesweeper:Minesweeper-v0", num_envs=GAMES, preset="expert", **options)
    _, info = envs.reset(seed=0)
    script = []
    opens = 0
    is_over = np.zeros(GAMES, np.bool_)
    for _ in range(steps):
        script.append(any_of(info["action_mask"]))
        opens += int((~is_over).sum())
        _, _, is_over, _, info = envs.step(script[-1])

    def measure() -> float:
        envs.reset(seed=0)
        start = time.process_time()
        for actions in script:
            envs.step(actions)
        return opens / (time.process_time() - start)

    return measure


def theirs(steps: int) -> Callable[[], float]:
    generator = UniformSamplingGenerator(num_rows=HEIGHT, num_cols=WIDTH, num_mines=MINES)
    env = jumanji.wrappers.AutoResetWrapper(jumanji.environments.Minesweeper(generator=generator))
    step = jax.jit(jax.vmap(env.step))
    first, seen = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), GAMES))
    state = first
    script = []
    for _ in range(steps):
        script.append(jax.numpy.stack(divmod(any_of(np.asarray(seen.observation.action_mask)), WIDTH), axis=1))
        state, seen = step(state, script[-1])

    def measure() -> float:
        state = first
        start = time.process_time()
        for actions in script:
            state, _ = step(state, actions)
        jax.block_until_ready(state)
        return steps * GAMES / (time.process_time() - start)

    return measure


def main() -> None:
    runs = {
        "Jumanji, jitted": theirs(20),
        "ours": ours(500),
        "ours, with labels": ours(20, labels=True),
        "ours, no-guess boards": ours(20, deal="no-guess"),
    }
    rounds = [[measure() for measure in runs.values()] for _ in range(ROUNDS)]
    for place, name in enumerate(runs):
        rate = statistics.median(rates[place] for rates in rounds)
        ratio = statistics.median(rates[place] / rates[0] for rates in rounds)
        print(f"{name:24}{rate:12,.0f} steps a second{ratio:8.1f} times Jumanji")


if __name__ == "__main__":
    main()

"""Plays a level at random. Usage: python3 play.py LEVEL [ATTEMPTS [COMMAND FOR CAMPUS...]]"""

import random
import sys
import time

from match3_env import Match3Env

path, attempts, command = sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 200, sys.argv[3:]
player = random.Random(1)
wins = steps = 0

with Match3Env(path, command) as env:
    start = time.perf_counter()
    for attempt in range(attempts):
        observation, info = env.reset(seed=1 if attempt == 0 else None)
        terminated = False
        while not terminated:
            action = info["legal_actions"][int(player.random() * len(info["legal_actions"]))]
            observation, reward, terminated, truncated, info = env.step(action)
            steps += 1
        wins += info["status"] == "won"
    seconds = time.perf_counter() - start

print(f"Won {wins} of {attempts} attempts in {steps} steps.")
print(f"{steps / seconds:,.0f} steps a second.", file=sys.stderr)

"""A match-3 level as an environment with Gymnasium's reset and step, on `campus level serve`."""

import json
import random
import shutil
import subprocess

# For each cell: a tap, and a swap with the cell above, below, left and right.
WAYS = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
# What a move costs in a level with a time limit: as for the bots, without the steps.
SECONDS_PER_MOVE = 2


class Match3Error(Exception):
    """A request that the engine refused. The attempt is as it was."""

    def __init__(self, code, message):
        super().__init__(message)
        self.code = code


class Match3Env:
    """
    An action is a number below `action_count`: (row * cols + col) * 5 + way. `info["action_mask"]` has a 1 for each legal one.
    The reward is the share of the goals that a step met, and 1 more for a win.
    """

    def __init__(self, path, command=None):
        """`path` is a level, a folder or a pack. `command` is how to run campus, as a list."""
        command = command or [shutil.which("campus") or "campus"]
        self._process = subprocess.Popen(
            [*command, "level", "serve", str(path)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._seed, self._episode = random.randrange(10**9), 0
        self.levels = self._ask({"do": "levels"})["levels"]

    def reset(self, *, seed=None, options=None):
        """Starts an attempt at `options["level"]`, a number from 0 or a file's name. With no seed it is the last seed's next."""
        if seed is not None:
            self._seed, self._episode = seed, 0
        level = (options or {}).get("level", 0)
        self._take(self._ask({"do": "start", "level": level, "seed": self._seed, "index": self._episode}))
        self._episode += 1
        self._goals_at_start = [max(1, goal["left"]) for goal in self._attempt["goals"]]
        return self._observation(), self._info()

    def step(self, action):
        """Returns observation, reward, terminated, truncated and info. An illegal action raises Match3Error."""
        before = self._work_left()
        cell, way = divmod(int(action), len(WAYS))
        row, col = divmod(cell, self._attempt["board"]["cols"])
        here, there = {"row": row, "col": col}, {"row": row + WAYS[way][0], "col": col + WAYS[way][1]}
        move = {"type": "tap", "cell": here} if way == 0 else {"type": "swap", "from": here, "to": there}
        self._take(self._ask({"do": "act", "action": move}))
        if "secondsLeft" in self._attempt and self._attempt["status"] == "playing":
            self._take(self._ask({"do": "act", "action": {"type": "wait", "seconds": SECONDS_PER_MOVE}}))
        status = self._attempt["status"]
        reward = before - self._work_left() + (status == "won")
        return self._observation(), reward, status != "playing", False, self._info()

    def close(self):
        self._process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _ask(self, request):
        try:
            self._process.stdin.write(json.dumps(request) + "\n")
            self._process.stdin.flush()
            line = self._process.stdout.readline()
        except BrokenPipeError:
            line = ""
        if not line:
            raise Match3Error("ended", f"campus ended with exit code {self._process.wait()}. Its reason is on stderr.")
        answer = json.loads(line)
        if "error" in answer:
            raise Match3Error(answer["error"]["code"], answer["error"]["message"])
        return answer

    def _take(self, answer):
        self._attempt, self._actions = answer["attempt"], answer["actions"]
        self.action_count = self._attempt["board"]["rows"] * self._attempt["board"]["cols"] * len(WAYS)

    def _work_left(self):
        shares = [goal["left"] / whole for goal, whole in zip(self._attempt["goals"], self._goals_at_start)]
        return sum(shares) / max(1, len(shares))

    def _observation(self):
        attempt = self._attempt
        grid = [[cell if isinstance(cell, dict) else {"kind": cell or "empty"} for cell in row] for row in attempt["board"]["grid"]]
        return {
            # 1 for A to 26 for Z, and 0 for no colour.
            "colors": [[ord(cell.get("color") or "@") - ord("@") for cell in row] for row in grid],
            "kinds": [[cell["kind"] for cell in row] for row in grid],
            "layers": {"jelly": attempt["jelly"], "locks": attempt["locks"], **attempt.get("layerMaps", {})},
            "goals_left": [goal["left"] for goal in attempt["goals"]],
            "budget_left": attempt.get("secondsLeft", attempt["movesLeft"]),
        }

    def _info(self):
        legal = [self._number_of(action) for action in self._actions]
        mask = [0] * self.action_count
        for number in legal:
            mask[number] = 1
        return {"legal_actions": legal, "action_mask": mask, **{key: self._attempt[key] for key in ("status", "score", "stars")}}

    def _number_of(self, action):
        here = action.get("from") or action["cell"]
        there = action.get("to", here)
        way = WAYS.index((there["row"] - here["row"], there["col"] - here["col"]))
        return (here["row"] * self._attempt["board"]["cols"] + here["col"]) * len(WAYS) + way

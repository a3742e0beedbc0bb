import json
import os
import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def program():
    """Runs the command line, and returns its lines of JSON."""
    path = os.environ.get("MINESWEEPER_PROGRAM") or shutil.which("minesweeper")
    if not path:
        pytest.skip("the program is neither on the PATH nor in $MINESWEEPER_PROGRAM")

    def run(*words, given=""):
        ended = subprocess.run([path, *map(str, words)], input=given, capture_output=True, text=True, check=True)
        return [json.loads(line) for line in ended.stdout.splitlines()]

    return run

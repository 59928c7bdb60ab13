"""Running the built command, and finding the outside right answers."""

import csv
import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("HANOI_BUILD", ROOT / "build"))
HANOI = str(BUILD / "hanoi")


def command(arguments):
    return [HANOI, *shlex.split(arguments)]


def run(arguments, text=None, **options):
    data = text.encode() if isinstance(text, str) else text or b""
    result = subprocess.run(
        command(arguments), input=data, capture_output=True, timeout=300, **options
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    return result


def output(arguments, text=None):
    result = run(arguments, text)
    assert result.returncode == 0, result.stderr
    return result.stdout


def report(arguments, text=None):
    return json.loads(run(f"{arguments} --json", text).stdout)


def assert_refused(result, status, cause):
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1


def outside_data(name):
    """A file of published answers. They are not ours to commit, so the test skips without them."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"{name} is not there")
    return path


def published(name):
    lines = outside_data(f"published/{name}.csv").read_text().splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))

"""Timing shell commands side by side."""

import statistics
import subprocess
import time
from dataclasses import dataclass


@dataclass
class Run:
    seconds: float
    output: str


def run(command: str) -> Run:
    began = time.perf_counter()
    shell = ["bash", "-o", "pipefail", "-c", command]
    done = subprocess.run(shell, stdout=subprocess.PIPE, text=True, check=True)
    return Run(time.perf_counter() - began, done.stdout)


def speedup(ours: str, theirs: str, rounds: int = 5) -> float:
    """How many times as fast ours is: the median over turns taken alternately."""
    return statistics.median(run(theirs).seconds / run(ours).seconds for _ in range(rounds))


def with_memory(command: str) -> tuple[Run, float]:
    """A run and its peak megabytes. The output is read, and replaced by its size."""
    result = run(f"{{ command time -f %M {command} | sink; }} 2>&1")
    kilobytes, result.output = result.output.split()[-2:]
    return result, int(kilobytes) / 1024


def show(name: str, value: float, unit: str = "x") -> None:
    print(f"{name:<58}{value:>10.2f} {unit}", flush=True)

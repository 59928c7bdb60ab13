"""Making puzzles, and judging the answers to them."""

import json
import operator
from dataclasses import dataclass, field
from typing import NamedTuple

from hanoi import _core
from hanoi._arguments import limits, whole
from hanoi._puzzle import Puzzle, native


@dataclass(frozen=True)
class Report:
    """The fields of `hanoi check --json`, where moves and lines count from 1, and three more.

    `verdict` is "optimal", "solved", "unfinished", "illegal", "no_moves" or "unreadable".
    `solved` is true for the first two. str() gives the `explanation`, for people.
    """

    verdict: str
    length: int
    shortest: int | None
    proven: bool
    first_illegal: int | None
    reason: str | None
    first_wasted: int | None
    position: str
    remaining: int | None
    notation: str | None
    notes: list[str]
    line: int | None
    message: str | None
    first_line: int | None
    last_line: int | None
    pegs_from: int | None
    solved: bool = field(repr=False)
    reasoning_gym_score: float | None = field(repr=False)
    explanation: str = field(repr=False)

    def __str__(self) -> str:
        return self.explanation


class GeneratedPuzzle(NamedTuple):
    """A puzzle, and its least number of moves."""

    puzzle: Puzzle
    distance: int


def check(
    puzzle: Puzzle,
    text: str | bytes,
    *,
    first_peg: int | None = None,
    leading: str | None = None,
    memory: int | str | None = None,
    threads: int | None = None,
) -> Report:
    """Judges the moves in a text, written in any usual way.

    `first_peg` is the number that means peg A, and `leading` is "disc" or "step": what the 2 is in
    "2: A -> C". Without them the text has to tell.
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected the answer as text, not {type(text).__name__}")
    # ASCII is read in place. Other text may hold lone surrogates, which UTF-8 has no bytes for.
    data = text if isinstance(text, bytes) or text.isascii() else text.encode(errors="replace")
    fields, shortest, remaining, solved, score, explanation = _core.check(
        native(puzzle), data, whole(first_peg), leading, limits(memory, threads)
    )
    return Report(
        **json.loads(fields) | {"shortest": shortest, "remaining": remaining},
        solved=solved,
        reasoning_gym_score=score,
        explanation=explanation.rstrip(),
    )


def generate(
    discs: int,
    count: int,
    *,
    pegs: int = 3,
    rules: str = "classic",
    seed: int = 0,
    distance: int | None = None,
    memory: int | str | None = None,
    threads: int | None = None,
) -> list[GeneratedPuzzle]:
    """Distinct solvable puzzles with random starts and goals, as `hanoi generate` gives."""
    found = _core.generate(
        native(Puzzle(discs, pegs, rules=rules)),
        operator.index(count),
        operator.index(seed),
        whole(distance),
        limits(memory, threads),
    )
    return [
        GeneratedPuzzle(Puzzle(discs, pegs, start or None, goal or None, rules), moves)
        for start, goal, moves in found
    ]

"""Shortest solutions and their lengths."""

import operator
import sys
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import SupportsIndex, overload

from hanoi import _core
from hanoi._arguments import limits
from hanoi._puzzle import Move, Position, Puzzle, native

_MOVES_A_BATCH = 4096


class Solution(Sequence[Move]):
    """Moves that are worked out as they are read, so any index or slice costs next to nothing."""

    def __init__(self, puzzle: Puzzle, whole: _core.Solution, indices: range) -> None:
        self._puzzle = puzzle
        self._whole = whole
        self._indices = indices

    @property
    def length(self) -> int:
        """The number of moves, at any size; len() fails from 2**63."""
        return self._indices.index(self._indices[-1]) + 1 if self else 0

    @property
    def proven(self) -> bool:
        """False where only the Frame-Stewart conjecture makes the whole solution a shortest one."""
        return self._whole.proven()

    def position_after(self, moves: int) -> Position:
        """The position after so many of these moves."""
        if self._indices.step != 1:
            raise ValueError("a slice with a step leads to no position")
        if not 0 <= moves <= self.length:
            raise IndexError("the solution has no such move")
        letters = self._whole.position_after(self._indices.start + operator.index(moves))
        return Position(letters, self._puzzle.pegs)

    def __len__(self) -> int:
        if self.length > sys.maxsize:
            raise OverflowError("too many moves for len() or list(); use .length, or a slice")
        return self.length

    def __bool__(self) -> bool:
        return bool(self._indices)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> "Solution": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "Move | Solution":
        if isinstance(index, slice):
            return Solution(self._puzzle, self._whole, self._indices[index])
        if not -self.length <= operator.index(index) < self.length:
            raise IndexError("the solution has no such move")
        return Move(*self._whole.moves(self._indices[index], 1)[0])

    def __iter__(self) -> Iterator[Move]:
        size = _MOVES_A_BATCH if self._indices.step == 1 else 1
        for first in self._indices[::size]:
            count = min(size, abs(self._indices.stop - first))
            yield from map(Move._make, self._whole.moves(first, count))

    def __reversed__(self) -> Iterator[Move]:
        return iter(self[::-1])

    def __repr__(self) -> str:
        return f"<Solution of length {Decimal(self.length):.20g}: {self._puzzle}>"


def solve(
    puzzle: Puzzle, *, memory: int | str | None = None, threads: int | None = None
) -> Solution:
    """A shortest solution. Raises Unreachable if there is none."""
    whole = _core.solve(native(puzzle), limits(memory, threads))
    return Solution(puzzle, whole, range(whole.length()))


def distance(
    puzzle: Puzzle,
    *,
    prove: bool = False,
    memory: int | str | None = None,
    threads: int | None = None,
) -> int:
    """The least number of moves. Raises Unreachable.

    For a tower on five pegs or more this is the Frame-Stewart number, which is not proven least.
    `prove` searches even where a formula answers.
    """
    return _core.distance(native(puzzle), prove, limits(memory, threads))

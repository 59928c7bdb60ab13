"""The Tower of Hanoi: solved, searched, checked and played.

>>> import hanoi
>>> hanoi.solve(hanoi.Puzzle(3))[0]
Move(disc=0, source=0, target=2)

Discs count from 0, the smallest, and pegs from 0, which is A. Whatever may search takes `memory`
(bytes, or text like "8G") and `threads`, releases the GIL, and answers Ctrl-C.
"""

from hanoi._check import GeneratedPuzzle, Report, check, generate
from hanoi._errors import IllegalMove, LimitError, Unreachable
from hanoi._game import Game
from hanoi._puzzle import Move, Position, Puzzle
from hanoi._search import Exploration, SearchResult, Visit, explore, search
from hanoi._solve import Solution, distance, solve

__all__ = [
    "Exploration",
    "Game",
    "GeneratedPuzzle",
    "IllegalMove",
    "LimitError",
    "Move",
    "Position",
    "Puzzle",
    "Report",
    "SearchResult",
    "Solution",
    "Unreachable",
    "Visit",
    "check",
    "distance",
    "explore",
    "generate",
    "search",
    "solve",
]

# So that pickles and tracebacks name no private module.
for _name in __all__:
    globals()[_name].__module__ = __name__

"""Plays a few moves, lets the hints finish the game, and compares the searches."""

import hanoi

puzzle = hanoi.Puzzle(3)
game = hanoi.Game(puzzle)
game.play(0, 1)
try:
    game.play(0, 1)
except hanoi.IllegalMove as refusal:
    print("Refused:", refusal)

while move := game.hint():
    game.play(move.source, move.target)
print(f"Solved in {len(game.history)} moves; {hanoi.distance(puzzle)} would do.")

for algorithm in ("bfs", "dfs", "astar"):
    visits: list[hanoi.Visit] = []
    result = hanoi.search(puzzle, algorithm, on_state=visits.append)
    print(f"{algorithm}: {result.length} moves, after", *(visit.position for visit in visits))

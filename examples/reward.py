"""A reward function for reasoning-gym's tower_of_hanoi task."""

from typing import Any

import hanoi


def reward(reply: str | None, item: dict[str, Any]) -> float:
    """The task's own scale, for a model's whole reply."""
    about = item["metadata"]
    puzzle = hanoi.Puzzle(
        about["num_disks"],
        pegs=about["num_pegs"],
        start=about["start_peg"] - 1,
        goal=about["target_peg"] - 1,
    )
    return hanoi.check(puzzle, reply or "", first_peg=1).reasoning_gym_score or 0.0


if __name__ == "__main__":
    import reasoning_gym

    for item in reasoning_gym.create_dataset("tower_of_hanoi", size=3, seed=1):
        first_move = item["answer"].splitlines()[0]
        print(reward(f"<answer>{item['answer']}</answer>", item), reward(first_move, item))

"""The kinds of ValueError that are worth telling apart."""


class LimitError(ValueError):
    """The request passes a limit of size or memory."""


class Unreachable(ValueError):
    """No legal moves lead to the goal."""


class IllegalMove(ValueError):
    """The move was refused, and nothing has changed. `reason` is a code, as in a Report."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message, reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[0])

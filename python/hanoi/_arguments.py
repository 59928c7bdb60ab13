"""Python's values, as the library takes them."""

import operator
from typing import SupportsIndex


def whole(number: SupportsIndex | None) -> int | None:
    return None if number is None else operator.index(number)


def limits(memory: int | str | None, threads: int | None) -> tuple[str | None, int | None]:
    return None if memory is None else str(memory), whole(threads)

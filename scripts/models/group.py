"""Scalar multiplication in any group."""

from collections.abc import Callable, Iterator

Point = tuple[int, int]
Addition = Callable[[Point, Point], Point]


def multiply(add: Addition, scalar: int, point: Point) -> Point:
    total = point
    for bit in bin(scalar)[3:]:
        total = add(total, total)
        if bit == "1":
            total = add(total, point)
    return total


def windows(add: Addition, point: Point, width: int, count: int) -> Iterator[list[Point]]:
    for _ in range(count):
        doubled = add(point, point)
        entries = [point]
        while len(entries) < 2 ** (width - 1):
            entries.append(add(entries[-1], doubled))
        yield entries
        point = add(entries[-1], point)

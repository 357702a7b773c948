"""The curve's constants, and the multiples of its base point."""

from models.curve25519 import ED_D, P25519, SQRT_MINUS_ONE, base_multiple, edwards_add, edwards_base
from models.group import Point, windows
from models.source import constant, table

HEADER = "kernels/curve25519/constants.h"
WIDTH = 5  # kEd25519Width


def source() -> str:
    def entry(point: Point) -> tuple[int, ...]:
        x, y = point
        return (y + x) % P25519, (y - x) % P25519, 2 * ED_D * x * y % P25519

    top = base_multiple(2**255)
    content = windows(edwards_add, edwards_base(), WIDTH, 256 // WIDTH + 1)
    return (
        constant("kEd25519TopX", top[0])
        + constant("kEd25519TopY", top[1])
        + constant("kEd25519D", ED_D)
        + constant("kEd25519TwoD", 2 * ED_D % P25519)
        + constant("kSqrtMinusOne", SQRT_MINUS_ONE)
        + table("Ed25519Window kEd25519Table[]", ([entry(p) for p in w] for w in content))
    )

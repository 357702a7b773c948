"""The curve's constants, and the multiples of its base point."""

from models.curve25519 import ED_D, ED_ORDER, P25519, SQRT_MINUS_ONE, base_multiple
from models.source import constant, table

HEADER = "kernels/curve25519/constants.h"
TEETH, SPACING, BLOCKS = 5, 4, 13  # kCombTeeth, kCombSpacing and kCombBlocks
ENTRIES = 2 ** (TEETH - 1)
HALF = pow(2, -1, P25519)


def entry(block: int, index: int) -> tuple[int, ...]:
    signs = (1 if (ENTRIES + index) >> tooth & 1 else -1 for tooth in range(TEETH))
    scalar = sum(sign << SPACING * tooth for tooth, sign in enumerate(signs))
    x, y = base_multiple((scalar << TEETH * SPACING * block) % ED_ORDER)
    return tuple(value * HALF % P25519 for value in (y + x, y - x, 2 * ED_D * x * y))


def source() -> str:
    blocks = ([entry(block, index) for index in range(ENTRIES)] for block in range(BLOCKS))
    return (
        constant("kEd25519D", ED_D)
        + constant("kEd25519TwoD", 2 * ED_D % P25519)
        + constant("kOneHalf", HALF)
        + constant("kSqrtMinusOne", SQRT_MINUS_ONE)
        + table("CombBlock kEd25519Comb[]", blocks)
    )

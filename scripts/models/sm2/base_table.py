"""The multiples of the base point."""

from models.sm2 import CURVE
from models.source import constant

HEADER = "kernels/sm2/constants.h"


def source() -> str:
    x, y = CURVE.base
    values = CURVE.scaled(y**2 - x**3 + 3 * x, x, y)
    constants = "".join(map(constant, ("kSm2B", "kSm2BaseX", "kSm2BaseY"), values))
    return constants + CURVE.base_table("Sm2Window kSm2Table[]")

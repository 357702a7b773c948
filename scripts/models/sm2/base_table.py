"""The multiples of the base point."""

from models.sm2 import CURVE

HEADER = "kernels/sm2/curve.h"


def source() -> str:
    return CURVE.definitions("kSm2", {"Table": 6, "SmallTable": 4})

"""The multiples of the base point."""

from models.p256 import CURVE

HEADER = "kernels/p256/curve.h"


def source() -> str:
    return CURVE.definitions("kP256", {"Table": 6, "SmallTable": 4})

"""The multiples of the base point."""

from models.p384 import CURVE

HEADER = "kernels/p384/curve.h"


def source() -> str:
    return CURVE.definitions("kP384", {"Table": 4})

"""Known answers for the four operations."""

from models.p384 import CURVE

HEADER = "kernels/p384/operations.h"


def source() -> str:
    return CURVE.ecdsa_answers("P384")

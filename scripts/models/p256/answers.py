"""Known answers for the four operations."""

from models.p256 import CURVE

HEADER = "kernels/p256/operations.h"


def source() -> str:
    return CURVE.ecdsa_answers("P256")

"""Known answers for p256-keygen and p256-ecdh."""

from models.p256 import CURVE
from models.source import known_answers

HEADER = "kernels/p256/keys.h"


def source() -> str:
    return known_answers("P256Keygen", CURVE.keygen) + known_answers("P256Ecdh", CURVE.ecdh)

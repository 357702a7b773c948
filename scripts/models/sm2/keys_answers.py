"""Known answers for sm2-keygen and sm2-ecdh."""

from models.sm2 import CURVE
from models.source import known_answers

HEADER = "kernels/sm2/keys.h"


def source() -> str:
    return known_answers("Sm2Keygen", CURVE.keygen) + known_answers("Sm2Ecdh", CURVE.ecdh)

"""Known answers for sm2-encrypt. sm2-decrypt has those of sm2-ecdh."""

from models.sm2 import CURVE
from models.source import OK, Request, known_answers

HEADER = "kernels/sm2/encryption.h"


def encrypt(case: int) -> Request:
    k, d = CURVE.scalars("kd", case)
    return [CURVE.big(k), *map(CURVE.encoded_multiple, (d, k, k * d)), OK]


def source() -> str:
    return known_answers("Sm2Encrypt", encrypt)

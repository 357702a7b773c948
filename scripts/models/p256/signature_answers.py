"""Known answers for p256-sign and p256-verify."""

from models.p256 import CURVE
from models.source import OK, Request, known_answers, verdict
from models.weierstrass import big

HEADER = "kernels/p256/signature.h"


def signature(d: int, k: int, e: int) -> bytes:
    n = CURVE.order
    r = CURVE.base_multiple(k)[0] % n
    return big(r, (e + r * d) * pow(k, -1, n) % n)


def sign(case: int) -> Request:
    d, k, e = CURVE.scalars("dke", case)
    return [big(d), big(k), big(e), signature(d, k, e), OK]


def verify(case: int) -> Request:
    d, k, e = CURVE.scalars("dke", case)
    valid = case != 1
    return [CURVE.encoded_multiple(d), big(e), signature(d, k, e + (not valid)), verdict(valid)]


def source() -> str:
    return known_answers("P256Sign", sign) + known_answers("P256Verify", verify)

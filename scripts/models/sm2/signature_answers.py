"""Known answers for sm2-verify."""

from models.sm2 import CURVE
from models.source import Request, known_answers, verdict

HEADER = "kernels/sm2/signature.h"


def verify(case: int) -> Request:
    d, k, e = CURVE.scalars("dke", case)
    n = CURVE.order
    valid = case != 1
    r = (e + CURVE.base_multiple(k)[0]) % n
    s = ((k - r * d) * pow(1 + d, -1, n) + (not valid)) % n
    return [CURVE.encoded_multiple(d), CURVE.big(e), CURVE.big(r, s), verdict(valid)]


def source() -> str:
    return known_answers("Sm2Verify", verify)

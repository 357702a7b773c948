"""Known answers for sm2-keygen and sm2-ecdh."""

from models.sm2 import CURVE, scalars
from models.source import OK, Request, known_answers
from models.weierstrass import big

HEADER = "kernels/sm2/keys.h"


def keygen(case: int) -> Request:
    (d,) = scalars("d", case)
    return [big(d), CURVE.encoded_multiple(d), OK]


def ecdh(case: int) -> Request:
    d, peer_d = scalars("dD", case)
    return [big(d), CURVE.encoded_multiple(peer_d), CURVE.encoded_multiple(d * peer_d), OK]


def source() -> str:
    return known_answers("Sm2Keygen", keygen) + known_answers("Sm2Ecdh", ecdh)

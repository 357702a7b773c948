"""Known answers for sm2-derive."""

from models.sm2 import CURVE
from models.source import OK, Request, known_answers

HEADER = "kernels/sm2/exchange.h"


def combined(static: int, ephemeral: int) -> int:
    return static + (2**127 + CURVE.base_multiple(ephemeral)[0] % 2**127) * ephemeral


def derive(case: int) -> Request:
    d, k, peer_d, peer_k = CURVE.scalars("dkDK", case)
    shared = combined(d, k) * combined(peer_d, peer_k)
    return [
        CURVE.big(d),
        CURVE.big(k),
        *map(CURVE.encoded_multiple, (k, peer_d, peer_k, shared)),
        OK,
    ]


def source() -> str:
    return known_answers("Sm2Derive", derive)

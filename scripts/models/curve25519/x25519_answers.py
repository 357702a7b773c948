"""Known answers for x25519-keygen and x25519-derive."""

from models.curve25519 import ED_ORDER, P25519, base_multiple, little
from models.source import OK, Request, known_answers, sample

HEADER = "kernels/curve25519/x25519.h"


def u_of(scalar: int) -> bytes:
    y = base_multiple(scalar)[1]
    return little((1 + y) * pow(1 - y, -1, P25519) % P25519)


def clamp(key: int) -> int:
    return key % 2**254 // 8 * 8 + 2**254


def keygen(case: int) -> Request:
    key = sample(f"x25519 {case}", 2**256)
    return [little(key), u_of(clamp(key)), OK]


def derive(case: int) -> Request:
    key, peer = sample(f"x25519 {case}", 2**256), sample(f"ed25519 a {case}", ED_ORDER)
    return [little(key), u_of(peer), u_of(peer * clamp(key)), OK]


def source() -> str:
    return known_answers("X25519Keygen", keygen) + known_answers("X25519Derive", derive)

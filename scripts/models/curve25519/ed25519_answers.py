"""Known answers for ed25519-keygen and ed25519-verify."""

from models.curve25519 import ED_ORDER, base_multiple, little
from models.source import OK, Request, known_answers, sample, verdict

HEADER = "kernels/curve25519/ed25519.h"


def encode(scalar: int) -> bytes:
    x, y = base_multiple(scalar)
    return little(y | x % 2 << 255)


def keygen(case: int) -> Request:
    a = sample(f"ed25519 a {case}", ED_ORDER)
    return [little(a), encode(a), OK]


def verify(case: int) -> Request:
    a, r, h = (sample(f"ed25519 {name} {case}", ED_ORDER) for name in "arh")
    valid = case != 1
    signature = encode(r) + little((r + h * a + (not valid)) % ED_ORDER)
    return [encode(a), signature, little(h), verdict(valid)]


def source() -> str:
    return known_answers("Ed25519Keygen", keygen) + known_answers("Ed25519Verify", verify)

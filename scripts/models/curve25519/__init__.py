"""A model of edwards25519 (RFC 8032)."""

from models import group
from models.group import Point

P25519 = 2**255 - 19
ED_ORDER = 2**252 + 27742317777372353535851937790883648493
ED_D = -121665 * pow(121666, -1, P25519) % P25519
SQRT_MINUS_ONE = pow(2, (P25519 - 1) // 4, P25519)


def edwards_base() -> Point:
    y = 4 * pow(5, -1, P25519) % P25519
    xx = (y * y - 1) * pow(ED_D * y * y + 1, -1, P25519) % P25519
    x = pow(xx, (P25519 + 3) // 8, P25519)
    if x * x % P25519 != xx:
        x = x * SQRT_MINUS_ONE % P25519
    return (P25519 - x if x % 2 else x), y


def edwards_add(p: Point, q: Point) -> Point:
    dxy = ED_D * p[0] * q[0] * p[1] * q[1]
    x = (p[0] * q[1] + p[1] * q[0]) * pow(1 + dxy, -1, P25519)
    y = (p[1] * q[1] + p[0] * q[0]) * pow(1 - dxy, -1, P25519)
    return x % P25519, y % P25519


def base_multiple(scalar: int) -> Point:
    return group.multiply(edwards_add, scalar, edwards_base())


def little(value: int) -> bytes:
    return value.to_bytes(32, "little")

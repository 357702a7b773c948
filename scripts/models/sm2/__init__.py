"""A model of the SM2 curve (GB/T 32918.5)."""

from models.source import sample
from models.weierstrass import Curve

CURVE = Curve(
    prime=2**256 - 2**224 - 2**96 + 2**64 - 1,
    order=0xFFFFFFFEFFFFFFFFFFFFFFFFFFFFFFFF7203DF6B21C6052B53BBF40939D54123,
    base=(
        0x32C4AE2C1F1981195F9904466A39C9948FE30BBFF2660BE1715A4589334C74C7,
        0xBC3736A2F4F6779C59BDCEE36B692153D0A9877CC62A474002DF32E52139F0A0,
    ),
)


def scalars(names: str, case: int) -> list[int]:
    """One arbitrary scalar for each letter, the same on every run."""
    return [sample(f"sm2 {name} {case}", CURVE.order) for name in names]

"""A model of any curve y^2 = x^3 - 3x + b of prime order."""

from dataclasses import dataclass

from models import group
from models.group import Point
from models.source import OK, Request, constant, sample, table

WIDTHS = {"Table": 6, "SmallTable": 4}  # kBaseWidth and kSmallBaseWidth


def big(*values: int) -> bytes:
    return b"".join(value.to_bytes(32, "big") for value in values)


@dataclass(frozen=True)
class Curve:
    name: str
    prime: int
    order: int
    base: Point

    def __post_init__(self) -> None:
        """Checks what the compiler cannot: p and n are probable primes, and n is the order."""
        assert all(pow(a, m - 1, m) == 1 for m in (self.prime, self.order) for a in (2, 3, 5, 7))
        assert self.base_multiple(self.order - 1) == (self.base[0], self.prime - self.base[1])
        # By Hasse's bound, no larger multiple of n can be the number of points.
        assert (self.prime + 1 - self.order) ** 2 <= 4 * self.prime

    def add(self, p: Point, q: Point) -> Point:
        rise, run = (3 * p[0] ** 2 - 3, 2 * p[1]) if p == q else (q[1] - p[1], q[0] - p[0])
        slope = rise * pow(run, -1, self.prime)
        x = (slope**2 - p[0] - q[0]) % self.prime
        return x, (slope * (p[0] - x) - p[1]) % self.prime

    def base_multiple(self, scalar: int) -> Point:
        return group.multiply(self.add, scalar % self.order, self.base)

    def encoded_multiple(self, scalar: int) -> bytes:
        return big(*self.base_multiple(scalar))

    def scalars(self, names: str, case: int) -> list[int]:
        """One arbitrary scalar for each letter, the same on every run."""
        return [sample(f"{self.name} {name} {case}", self.order) for name in names]

    def keygen(self, case: int) -> Request:
        (d,) = self.scalars("d", case)
        return [big(d), self.encoded_multiple(d), OK]

    def ecdh(self, case: int) -> Request:
        d, peer_d = self.scalars("dD", case)
        return [big(d), self.encoded_multiple(peer_d), self.encoded_multiple(d * peer_d), OK]

    def scaled(self, *values: int) -> tuple[int, ...]:
        return tuple((value << 256) % self.prime for value in values)

    def definitions(self, prefix: str) -> str:
        """b, the base point and its multiples, under names that start with the prefix."""
        x, y = self.base
        names = (prefix + name for name in ("B", "BaseX", "BaseY"))
        text = "".join(map(constant, names, self.scaled(y**2 - x**3 + 3 * x, x, y)))
        for name, width in WIDTHS.items():
            windows = group.windows(self.add, self.base, width, 255 // width + 1)
            entries = ([self.scaled(*p) for p in window] for window in windows)
            text += table(f"BaseTable<{width}> {prefix}{name}", entries)
        return text

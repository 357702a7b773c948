"""Known answers for mlkem768-keygen, mlkem768-encaps and mlkem768-decaps."""

import hashlib
from itertools import count

from models import mlkem
from models.source import OK, Request, known_answers

HEADER = "kernels/mlkem/mlkem768.h"


def needs_a_fourth_block(seed: bytes) -> bool:
    """Whether exactly one entry of the matrix does."""
    rho, _ = mlkem.hash_g(seed[:32] + bytes([mlkem.RANK]))
    sizes = (len(mlkem.candidates(rho, i, j, 3)) for i in range(3) for j in range(3))
    return sum(size < 256 for size in sizes) == 1


SEEDS = (hashlib.sha512(f"mlkem seed {n}".encode()).digest() for n in count())
SEED = next(filter(needs_a_fourth_block, SEEDS))
RANDOMNESS = hashlib.sha256(b"mlkem randomness").digest()
PUBLIC_KEY, SECRET_VECTOR = mlkem.generate(SEED[:32])
CIPHERTEXT, SECRET = mlkem.encapsulate(PUBLIC_KEY, RANDOMNESS)


def expanded_key() -> str:
    """A macro, since three requests hold the key."""

    def array(values: bytes | list[int]) -> str:
        lines = (",".join(map(str, values[i : i + 24])) for i in range(0, len(values), 24))
        return "{" + ",\n".join(lines) + "}"

    parts = [SECRET_VECTOR, PUBLIC_KEY, mlkem.hash_h(PUBLIC_KEY), SEED[32:]]
    rows = ("{" + ",\n".join(map(array, row)) + "}" for row in mlkem.matrix(PUBLIC_KEY[-32:]))
    text = "{{" + ",\n".join(map(array, parts)) + "},\n{" + ",\n".join(rows) + "}}"
    return f"#define EXPANDED_KEY\n{text}".replace("\n", " \\\n  ") + "\n"


def keygen(_case: int) -> Request:
    return [SEED, "EXPANDED_KEY", OK]


def encaps(case: int) -> Request:
    if case == 0:
        return [PUBLIC_KEY, RANDOMNESS, CIPHERTEXT, SECRET, OK]
    unreduced = mlkem.encode([*mlkem.decode(PUBLIC_KEY[:-32], 12)[:-1], mlkem.Q], 12)
    return [unreduced + PUBLIC_KEY[-32:], RANDOMNESS, b"", b"", "LIMBSLICE_BAD_KEY"]


def decaps(case: int) -> Request:
    if case == 0:
        return ["EXPANDED_KEY", CIPHERTEXT, SECRET, OK]
    wrong = CIPHERTEXT[:-1] + bytes([CIPHERTEXT[-1] ^ 0x10])
    return ["EXPANDED_KEY", wrong, mlkem.rejection_secret(SEED[32:], wrong), OK]


def source() -> str:
    return (
        expanded_key()
        + known_answers("MlKem768Keygen", keygen, 1)
        + known_answers("MlKem768Encaps", encaps, 2)
        + known_answers("MlKem768Decaps", decaps, 2)
    )

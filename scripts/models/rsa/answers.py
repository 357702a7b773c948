"""Known answers for rsaBITS-sign and rsaBITS-verify."""

from models import rsa
from models.source import OK, Request, byte_array, known_answers, verdict

HEADER = "kernels/rsa/rsa.h"
SHORT = 16  # the bytes of an exponent modulo rsa.ORDER


def answers(bits: int) -> str:
    key, size, half = rsa.key(bits), bits // 8, bits // 16
    p, q = key.p, key.q
    signature, blinding = key.in_subgroups("rsa signature"), key.in_subgroups("rsa blinding")
    # The kernel takes an exponent to be odd.
    short = pow(rsa.E, -1, 2 * rsa.ORDER)

    def halves(*values: int) -> list[bytes]:
        return [value.to_bytes(half, "little") for value in values]

    # Macros, since several requests hold each.
    shared = {
        "PRIMES": halves(p, q),
        "Q_INVERSE": halves(pow(q, -1, p)),
        "BLINDING": [b"".join(halves(blinding % p, blinding % q))],
        "MODULUS": [key.n.to_bytes(size, "little")],
        "MESSAGE": [pow(signature, rsa.E, key.n).to_bytes(size, "big")],
        "SIGNATURE": [signature.to_bytes(size, "big")],
    }

    def sign(case: int) -> Request:
        """The whole key; short exponents; and short ones that are right modulo p alone."""
        exponents = halves(pow(rsa.E, -1, p - 1), pow(rsa.E, -1, q - 1))
        if case > 0:
            exponents = [d.to_bytes(SHORT, "little") for d in (short, short ^ 2 * (case - 1))]
        skipped = half - len(exponents[0])
        private: Request = ["PRIMES", *exponents, "Q_INVERSE", "BLINDING"]
        output = "SIGNATURE" if case < 2 else "{}"
        return [*private, "MODULUS", f"{rsa.E}, {skipped}", "MESSAGE", output, verdict(case < 2)]

    def verify(_case: int) -> Request:
        return ["MODULUS", str(rsa.E), "SIGNATURE", "MESSAGE", OK]

    macros = (f"#define {name}\n" + ",\n".join(map(byte_array, v)) for name, v in shared.items())
    return (
        "".join(macro.replace("\n", " \\\n  ") + "\n" for macro in macros)
        + "template <>\n"
        + known_answers(f"RsaSign<{bits}>", sign)
        + "template <>\n"
        + known_answers(f"RsaVerify<{bits}>", verify, 1)
        + "".join(f"#undef {name}\n" for name in shared)
    )


def source() -> str:
    return "\n".join(map(answers, rsa.STEPS))

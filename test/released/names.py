"""The names that releases have made public. First those of 0.1.0."""

OPERATIONS = [
    "x25519-keygen",
    "x25519-derive",
    "ed25519-keygen",
    "ed25519-sign",
    "ed25519-verify",
    "sm2-keygen",
    "sm2-derive",
    "sm2-ecdh",
    "sm2-sign",
    "sm2-verify",
]

COUNTERS = [
    *(f"{name}.{tally}" for name in OPERATIONS for tally in ["requests", "batches", "batched"]),
    "kernel.self_test_failures",
    "pool.refills",
    "async.pauses",
    "async.abandoned",
    "async.refused",
]

OPERATIONS_0_2 = [
    *["sm2-encrypt", "sm2-decrypt", "mlkem768-keygen", "mlkem768-encaps", "mlkem768-decaps"],
    *["p256-keygen", "p256-ecdh", "p256-sign", "p256-verify"],
]

COUNTERS_0_2 = [
    *COUNTERS,
    *(f"{name}.{tally}" for name in OPERATIONS_0_2 for tally in ["requests", "batches", "batched"]),
    "tls13-kdf.requests",
]

OPERATIONS_0_3 = [
    *["p384-keygen", "p384-ecdh", "p384-sign", "p384-verify"],
    *(f"rsa{bits}-{use}" for bits in [2048, 3072, 4096] for use in ["sign", "verify"]),
]

COUNTERS_0_3 = [
    *COUNTERS_0_2,
    *(f"{name}.{tally}" for name in OPERATIONS_0_3 for tally in ["requests", "batches", "batched"]),
    "kernel.signature_check_failures",
]

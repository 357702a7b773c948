"""The names that 0.1.0 made public, in the order of its stats file."""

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

// Inputs for the benchmarks, with the answers that stock OpenSSL gives.
#pragma once

#include <vector>

#include "bench/work.h"

namespace limbslice::bench {

// Random requests, each with its own keys. Of signatures to verify, every eighth is wrong.
std::vector<Sample> make_samples(OperationId operation, size_t count);

// The same, but expecting what EVP gives where that differs: the key of an SM2 exchange.
std::vector<Sample> make_evp_samples(OperationId operation, size_t count);

// Stock OpenSSL has no SM2 key exchange; this is the same work in its EC_POINT calls.
void stock_sm2_exchange(uint8_t key[32], const Sample& sample);

// Whether the output is right. With `own_randomness`, a key pair or an SM2 signature need only be
// valid.
bool is_right(OperationId operation, const Sample& sample, bool own_randomness);

}  // namespace limbslice::bench

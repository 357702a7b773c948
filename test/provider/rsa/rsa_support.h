// RSA keys and calls for tests and fuzzers. The keys are seeded, and made on first use.
#pragma once

#include "test/provider/ec/ec_support.h"

namespace limbslice::test {

// The module with RSA on offer, even on a CPU where it would lose. Nothing without a kernel.
std::optional<Library> ours_with_rsa(SettingValues settings = {});

// All the numbers of a key whose primes have these sizes.
const Params& rsa_numbers(int p_bits = 1024, int q_bits = 1024, uint64_t exponent = 65537);
Params rsa_public_numbers(Params numbers);

Key rsa_key(const Library& library, const Params& numbers, int selection = EVP_PKEY_KEYPAIR);
// The same, held by the default provider as a key from a file is.
Key rsa_file_key(const Library& library, const Params& numbers, const char* type = "RSA");

// The default provider's signature of a block that is already padded, and the way back.
std::optional<Bytes> rsa_sign_raw(const Params& numbers, const Bytes& block);
std::optional<Bytes> rsa_recover_raw(const Params& numbers, const Bytes& signature);

// Every option of a signature's context, and its lists.
void note_rsa_options(Transcript& notes, const std::string& call, EVP_PKEY_CTX* context);

// A signature with a random salt differs each time. So this notes the bytes of any other, and for
// such a one the digests and the salt length under which the default provider takes it.
void note_rsa_signature(Transcript& notes, const std::string& call, const Params& numbers,
                        const Bytes& signature, const Bytes& input);

}  // namespace limbslice::test

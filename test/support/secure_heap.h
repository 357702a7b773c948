// libcrypto's secure heap, for the length of a scope. What was made in it must go first.
#pragma once

#include <gtest/gtest.h>
#include <openssl/crypto.h>

namespace limbslice::test {

struct SecureHeap {
  SecureHeap() { EXPECT_GT(CRYPTO_secure_malloc_init(1 << 16, 16), 0); }
  SecureHeap(const SecureHeap&) = delete;
  SecureHeap& operator=(const SecureHeap&) = delete;
  ~SecureHeap() { EXPECT_EQ(CRYPTO_secure_malloc_done(), 1); }
};

}  // namespace limbslice::test

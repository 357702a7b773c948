// Something to time, and the operations as EVP calls.
#pragma once

#include <memory>
#include <string_view>

#include "bench/sample.h"
#include "kernels/operations.h"

struct ossl_lib_ctx_st;

namespace limbslice::bench {

class Work {
 public:
  virtual ~Work() = default;
  // The part that is timed.
  virtual void run() = 0;
  // Finishes writing the results into the samples.
  virtual void collect() {}
};

inline const char* name_of(OperationId operation) { return info_of(operation).name; }

inline bool makes_a_key(OperationId operation) {
  return std::string_view(name_of(operation)).ends_with("keygen");
}

inline constexpr char kSm2Id[] = "1234567812345678";

// One request through EVP, as a TLS library makes it. Key generation and SM2 signing draw their
// own randomness. The same source is built against AWS-LC, which ignores `library`.
extern "C" Work* new_evp_call(ossl_lib_ctx_st* library, OperationId operation, Sample& sample);

}  // namespace limbslice::bench

// The two exchanges on the SM2 curve. Stock OpenSSL lacks the first, and before 4.0 the second, so
// Sm2Reference is their oracle and their stand-in.
#pragma once

#include "tool/workloads/workload.h"

namespace limbslice::workloads {

// The authenticated exchange, as the initiator, with the default IDs.
std::unique_ptr<Call> sm2_exchange(const Setup& setup);
std::unique_ptr<Call> sm2_exchange_stand_in(const Setup& setup);

// Plain Diffie-Hellman, as in the TLS group curveSM2.
std::unique_ptr<Call> sm2_ecdh(const Setup& setup);
std::unique_ptr<Call> sm2_ecdh_stand_in(const Setup& setup);

}  // namespace limbslice::workloads

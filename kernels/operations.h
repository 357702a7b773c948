// The list of operations.
#pragma once

#include <array>

#include "kernels/curve25519/ed25519.h"
#include "kernels/curve25519/x25519.h"
#include "kernels/mlkem/mlkem768.h"
#include "kernels/operation.h"
#include "kernels/p256/operations.h"
#include "kernels/p384/operations.h"
#include "kernels/rsa/rsa.h"
#include "kernels/sm2/encryption.h"
#include "kernels/sm2/exchange.h"
#include "kernels/sm2/keys.h"
#include "kernels/sm2/signature.h"

namespace limbslice {

template <Operation... Ops>
struct OperationList {
  static constexpr std::array kInfos = {Ops::kInfo...};

  template <Operation Op>
    requires((std::is_same_v<Op, Ops> + ...) == 1)
  static constexpr size_t kIndex = [] {
    size_t index = 0;
    (void)((std::is_same_v<Op, Ops> || (++index, false)) || ...);
    return index;
  }();

  static constexpr void for_each(auto&& function) { (function(Ops{}), ...); }
};

// In the order in which the command lists them. Nothing else depends on it.
using AllOperations = OperationList<  //
    X25519Keygen,                     //
    X25519Derive,                     //
    Ed25519Keygen,                    //
    Ed25519Sign,                      //
    Ed25519Verify,                    //
    Sm2Keygen,                        //
    Sm2Derive,                        //
    Sm2Ecdh,                          //
    Sm2Sign,                          //
    Sm2Verify,                        //
    Sm2Encrypt,                       //
    Sm2Decrypt,                       //
    MlKem768Keygen,                   //
    MlKem768Encaps,                   //
    MlKem768Decaps,                   //
    P256Keygen,                       //
    P256Ecdh,                         //
    P256Sign,                         //
    P256Verify,                       //
    P384Keygen,                       //
    P384Ecdh,                         //
    P384Sign,                         //
    P384Verify,                       //
    RsaSign<2048>,                    //
    RsaVerify<2048>,                  //
    RsaSign<3072>,                    //
    RsaVerify<3072>,                  //
    RsaSign<4096>,                    //
    RsaVerify<4096>>;

inline constexpr auto& kOperationInfos = AllOperations::kInfos;
inline constexpr size_t kOperationCount = kOperationInfos.size();

template <Operation Op>
inline constexpr OperationId kIdOf = OperationId{AllOperations::kIndex<Op>};

inline constexpr std::array<OperationId, kOperationCount> kOperationIds = [] {
  std::array<OperationId, kOperationCount> ids{};
  for (size_t i = 0; i < kOperationCount; i++) ids[i] = static_cast<OperationId>(i);
  return ids;
}();

inline constexpr std::array<const char*, kOperationCount> kOperationNames = [] {
  std::array<const char*, kOperationCount> names{};
  for (size_t i = 0; i < kOperationCount; i++) names[i] = kOperationInfos[i].name;
  return names;
}();

constexpr size_t index_of(OperationId id) { return static_cast<size_t>(id); }
constexpr const OperationInfo& info_of(OperationId id) { return kOperationInfos[index_of(id)]; }

// Calls function(Op{}) for each operation. A set of overloads that lacks one does not compile.
constexpr void for_each_operation(auto&& function) { AllOperations::for_each(function); }

// Calls function(Op{}) for the operation that has this id.
constexpr void with_operation(OperationId id, auto&& function) {
  for_each_operation([&]<Operation Op>(Op tag) {
    if (kIdOf<Op> == id) function(tag);
  });
}

}  // namespace limbslice

// ML-KEM-768 in the C API of limbslice/batch.h.
#include "provider/batch/call.h"

#include <new>

#include "kernels/runtime/wipe.h"

namespace limbslice {
namespace {

// A limbslice_mlkem768_decaps_key is an MlKem768ExpandedKey, then a word that tells it from zeroed
// or unset memory.
constexpr size_t kMarkerWord = sizeof(MlKem768ExpandedKey) / sizeof(uint64_t);
constexpr uint64_t kMarker = 0x6c73'2d6d'6b37'3601;
static_assert(sizeof(limbslice_mlkem768_decaps_key) ==
              sizeof(MlKem768ExpandedKey) + sizeof kMarker);

void wrap(limbslice_mlkem768_decaps_key& out, const MlKem768ExpandedKey& key) {
  std::memcpy(out.opaque, &key, sizeof key);
  out.opaque[kMarkerWord] = kMarker;
}

// One request fills the lanes, so `serve` takes them in turn. It gets a kernel request on the heap.
template <Operation Op, class R>
size_t call_each(R* array, size_t count, Range outputs,
                 limbslice_status (*serve)(R&, typename Op::Request&, Scratch)) {
  static constexpr size_t kWorkBlocks = blocks_for(sizeof(typename Op::Request));
  const auto serve_all = [serve](std::span<R> requests, Scratch scratch) {
    auto* work = new (scratch.data()) typename Op::Request;
    for (R& request : requests) {
      request.status = serve(request, *work, scratch.subspan(kWorkBlocks));
    }
    wipe(work, sizeof *work);
  };
  return call<Op>(array, count, outputs, serve_all, kWorkBlocks);
}

limbslice_status keygen(limbslice_mlkem768_keygen_request& request, MlKem768KeygenRequest& work,
                        Scratch scratch) {
  std::memcpy(work.seed, request.seed, sizeof work.seed);
  runtime.run_array<MlKem768Keygen>({&work, 1}, scratch);
  std::memcpy(request.public_key, work.key.private_key.public_key, sizeof request.public_key);
  std::memcpy(request.private_key, &work.key.private_key, sizeof request.private_key);
  wrap(request.decaps_key, work.key);
  return work.status;
}

limbslice_status import_key(limbslice_mlkem768_import_request& request, MlKem768DecapsRequest& work,
                            Scratch /*scratch*/) {
  MlKem768PrivateKey& key = work.key.private_key;
  std::memcpy(&key, request.private_key, sizeof key);
  if (!mlkem768_is_reduced(key.secret_vector) || !mlkem768_is_reduced(key.public_key) ||
      !mlkem768_expand_var(work.key)) {
    return LIMBSLICE_BAD_KEY;
  }
  wrap(request.decaps_key, work.key);
  return LIMBSLICE_OK;
}

limbslice_status decaps(limbslice_mlkem768_decaps_request& request, MlKem768DecapsRequest& work,
                        Scratch scratch) {
  if (request.decaps_key == nullptr || request.decaps_key->opaque[kMarkerWord] != kMarker) {
    return LIMBSLICE_BAD_ARGUMENT;
  }
  std::memcpy(&work.key, request.decaps_key->opaque, sizeof work.key);
  std::memcpy(work.ciphertext, request.ciphertext, sizeof work.ciphertext);
  runtime.run_array<MlKem768Decaps>({&work, 1}, scratch);
  std::memcpy(request.shared_secret, work.shared_secret, sizeof request.shared_secret);
  return work.status;
}

}  // namespace
}  // namespace limbslice

using namespace limbslice;  // NOLINT(google-build-using-namespace)

size_t limbslice_mlkem768_keygen(limbslice_mlkem768_keygen_request* requests, size_t count) {
  constexpr Range kOutputs =
      LIMBSLICE_MEMBERS(limbslice_mlkem768_keygen_request, public_key, decaps_key);
  return call_each<MlKem768Keygen>(requests, count, kOutputs, keygen);
}

size_t limbslice_mlkem768_import(limbslice_mlkem768_import_request* requests, size_t count) {
  constexpr Range kOutputs = LIMBSLICE_MEMBER(limbslice_mlkem768_import_request, decaps_key);
  return call_each<MlKem768Decaps>(requests, count, kOutputs, import_key);
}

size_t limbslice_mlkem768_encaps(limbslice_mlkem768_encaps_request* requests, size_t count) {
  return call_kernel<MlKem768Encaps>(requests, count);
}

size_t limbslice_mlkem768_decaps(limbslice_mlkem768_decaps_request* requests, size_t count) {
  constexpr Range kOutputs = LIMBSLICE_MEMBER(limbslice_mlkem768_decaps_request, shared_secret);
  return call_each<MlKem768Decaps>(requests, count, kOutputs, decaps);
}

// Damages the keys and ciphertexts of ML-KEM-768 and its hybrid. From OpenSSL 3.5 on it compares
// with the default provider, and before that the best kernel with the portable one.
#include "provider/base/host_version.h"
#include "test/fuzz/differential.h"
#include "test/provider/mlkem/kem.h"

namespace limbslice::test {
namespace {

const Library& reference() {
  static const Library library =
      host_is_at_least(3, 5) ? Library::stock() : Library::ours({{"kernel", "portable"}});
  return library;
}

struct Sound {
  explicit Sound(const char* type)
      : key(reference(), type, 1),
        ciphertext(encapsulate(reference(), reference().raw_public_key(type, key.public_key))
                       .value()
                       .ciphertext) {}

  KemBytes key;
  Bytes ciphertext;
};

Bytes damaged(Bytes bytes, FuzzedDataProvider& input) {
  for (int edits = 0; edits < 3 && input.ConsumeIntegral<uint8_t>() >= 160; edits++) {
    const auto place = input.ConsumeIntegralInRange<size_t>(0, bytes.size() - 1);
    const auto value = input.ConsumeIntegral<uint8_t>();
    const int edit = input.ConsumeIntegralInRange(0, 5);
    if (edit == 0) bytes.resize(place + 1);
    if (edit == 1) bytes.push_back(value);
    if (edit == 2)
      std::fill(bytes.end() - std::min<ptrdiff_t>(32, std::ssize(bytes)), bytes.end(), 0);
    if (edit > 2) bytes[place] ^= value;
  }
  bytes.shrink_to_fit();
  return bytes;
}

void play(Transcript& notes, const Library& library, FuzzedDataProvider input) {
  static const Sound kSound[] = {Sound(kMlKem), Sound(kHybridKem)};
  const bool is_hybrid = input.ConsumeBool();
  const char* type = is_hybrid ? kHybridKem : kMlKem;
  const Sound& sound = kSound[is_hybrid];

  const Key peer = received_key(library, type, damaged(sound.key.public_key, input));
  if (notes.status("share", peer != nullptr)) {
    note_provider(notes, library, peer);
    const auto sealed = encapsulate(library, peer, Params().octets("ikme", fixed_bytes(2)));
    if (notes.status("encapsulate", sealed.has_value()) && !is_hybrid) {
      notes.bytes("sealed", join(sealed->ciphertext, sealed->secret));
    }
  }

  Params params;
  if (input.ConsumeBool()) params.octets("seed", damaged(sound.key.seed, input));
  if (input.ConsumeBool()) params.octets("pub", damaged(sound.key.public_key, input));
  if (!input.ConsumeBool()) params.octets("priv", damaged(sound.key.private_key, input));
  const Key key = kem_key(library, type, params);
  if (!notes.status("import", key != nullptr)) return;
  notes.bytes("private key", key_octets(key, "priv"));
  notes.bytes("decapsulate", decapsulate(library, key, damaged(sound.ciphertext, input)));
}

}  // namespace
}  // namespace limbslice::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace limbslice::test;
  return compare_providers(play, data, size, reference());
}

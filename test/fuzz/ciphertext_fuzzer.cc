// Starts from an SM2 ciphertext that is right, damages it, and compares what decryption does.
#include "test/fuzz/differential.h"
#include "test/provider/sm2/sm2_cipher.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

const Params& pair() {
  static const Params kPair = kSm2.pair_params(fixed_bytes(1));
  return kPair;
}

// Their lengths take each short form of DER.
const Bytes& sound_ciphertext(size_t index) {
  static const std::vector<Bytes> kAll = [] {
    const Library stock = Library::stock();
    std::vector<Bytes> all;
    for (const size_t size : {1, 40, 200}) {
      all.push_back(sm2_seal(stock, kSm2.key(stock, pair()), fixed_bytes(2, size)).value());
    }
    return all;
  }();
  return kAll[index % kAll.size()];
}

void play(Transcript& notes, const Library& library, FuzzedDataProvider input) {
  Bytes sealed = sound_ciphertext(input.ConsumeIntegral<uint8_t>());
  for (int edits = input.ConsumeIntegralInRange(0, 4); edits > 0; edits--) {
    // The headers are all near the start.
    const size_t last = std::min(sealed.size() - 1, input.PickValueInArray<size_t>({8, 112, 400}));
    const auto place = sealed.begin() + input.ConsumeIntegralInRange<ptrdiff_t>(0, last);
    const auto value = input.ConsumeIntegral<uint8_t>();
    const int edit = input.ConsumeIntegralInRange(0, 3);
    if (edit == 0) *place ^= value;
    if (edit == 1) *place += value % 3 - 1;
    if (edit == 2) sealed.insert(place, value);
    if (edit == 3) sealed.erase(place);
  }
  sealed.shrink_to_fit();
  const Key key = kSm2.key(library, pair());
  note_provider(notes, library, key);
  note_decryption(notes, "decrypt", library, key, sealed);
}

}  // namespace
}  // namespace limbslice::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return limbslice::test::compare_providers(limbslice::test::play, data, size);
}

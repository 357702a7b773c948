// An SM2 ciphertext in DER: SEQUENCE { x INTEGER, y INTEGER, tag OCTET STRING, text OCTET STRING }.
// The standard calls the point C1, the tag C3 and the masked text C2. All three are public.
#pragma once

#include <openssl/asn1.h>

#include <array>

#include "provider/ec/curve.h"
#include "provider/ec/der.h"
#include "provider/sm2/common.h"

namespace limbslice {

struct Sm2Ciphertext {
  // The limit of the default provider's KDF. Every length here then fits an int.
  static constexpr size_t kMaxTextSize = 1 << 30;

  std::array<uint8_t, kSm2PointSize> point{};
  der::Bytes tag{}, text{};

  // Nothing for any encoding but the shortest, or for a coordinate of 0 or above 256 bits.
  static std::optional<Sm2Ciphertext> decode(der::Bytes input) {
    Sm2Ciphertext parts;
    der::Bytes rest = der::take(input, der::kSequence).value_or(der::Bytes{});
    if (!input.empty() || !take_coordinate(rest, std::span(parts.point).first<32>()) ||
        !take_coordinate(rest, std::span(parts.point).last<32>())) {
      return std::nullopt;
    }
    const auto tag = der::take(rest, V_ASN1_OCTET_STRING);
    const auto text = der::take(rest, V_ASN1_OCTET_STRING);
    if (!tag || !text || !rest.empty() || text->size() > kMaxTextSize) return std::nullopt;
    return Sm2Ciphertext{parts.point, *tag, *text};
  }

  static size_t largest_size(size_t tag_size, size_t text_size) {
    return with_header(kLargestPoint + with_header(tag_size) + with_header(text_size));
  }

  // Returns the size, or 0 if `out` is too short.
  [[nodiscard]] size_t encode(std::span<uint8_t> out) const {
    uint8_t integers[kLargestPoint];
    const std::span xy(point);
    const der::Bytes both(
        integers, der::put_scalar(der::put_scalar(integers, xy.first<32>()), xy.last<32>()));
    const size_t contents = both.size() + with_header(tag.size()) + with_header(text.size());
    if (with_header(contents) > out.size()) return 0;
    uint8_t* next = out.data();
    ASN1_put_object(&next, 1, static_cast<int>(contents), V_ASN1_SEQUENCE, V_ASN1_UNIVERSAL);
    next = std::ranges::copy(both, next).out;
    for (const der::Bytes octets : {tag, text}) {
      ASN1_put_object(&next, 0, static_cast<int>(octets.size()), V_ASN1_OCTET_STRING,
                      V_ASN1_UNIVERSAL);
      next = std::ranges::copy(octets, next).out;
    }
    return with_header(contents);
  }

 private:
  static constexpr size_t kLargestPoint = 2 * (2 + 1 + kSm2ScalarSize);

  static size_t with_header(size_t size) {
    return static_cast<size_t>(ASN1_object_size(0, static_cast<int>(size), V_ASN1_OCTET_STRING));
  }

  // take_scalar gives 0 for a number that is too large, and x = 0 is on the curve.
  static bool take_coordinate(der::Bytes& input, std::span<uint8_t, 32> coordinate) {
    return der::take_scalar(input, coordinate) &&
           std::ranges::any_of(coordinate, [](uint8_t byte) { return byte != 0; });
  }
};

}  // namespace limbslice

// Strict DER for public values, and a signature in it: SEQUENCE { r INTEGER, s INTEGER }.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace limbslice {

// For r and s of `size` bytes each. Up to 60, every length fits one byte.
constexpr size_t largest_ec_signature(size_t size) { return 2 + 2 * (2 + 1 + size); }

namespace der {

using Bytes = std::span<const uint8_t>;

inline constexpr uint8_t kInteger = 0x02;
inline constexpr uint8_t kSequence = 0x30;

// Takes one element off `input`, and returns its contents. The length must be in its shortest
// form, of at most four bytes.
inline std::optional<Bytes> take(Bytes& input, uint8_t tag) {
  if (input.size() < 2 || input[0] != tag) return std::nullopt;
  size_t header = 2;
  size_t length = input[1];
  if (length >= 0x80) {
    header += length - 0x80;
    if (header > std::min<size_t>(6, input.size())) return std::nullopt;
    length = 0;
    for (size_t i = 2; i < header; i++) length = length << 8 | input[i];
    if (length < 0x80 || input[2] == 0) return std::nullopt;
  }
  if (length > input.size() - header) return std::nullopt;
  const Bytes contents = input.subspan(header, length);
  input = input.subspan(header + length);
  return contents;
}

// An integer that does not fit is well formed, and comes out as 0, which is out of range too.
inline bool take_scalar(Bytes& input, std::span<uint8_t> scalar) {
  Bytes digits = take(input, kInteger).value_or(Bytes{});
  if (digits.empty() || digits[0] >= 0x80) return false;
  if (digits.size() > 1 && digits[0] == 0) {
    digits = digits.subspan(1);
    if (digits[0] < 0x80) return false;
  }
  std::ranges::fill(scalar, 0);
  if (digits.size() <= scalar.size()) std::ranges::copy_backward(digits, scalar.end());
  return true;
}

inline uint8_t* put_scalar(uint8_t* out, Bytes digits) {
  while (digits.size() > 1 && digits[0] == 0) digits = digits.subspan(1);
  const bool needs_sign_byte = digits[0] >= 0x80;
  *out++ = kInteger;
  *out++ = static_cast<uint8_t>(digits.size() + needs_sign_byte);
  if (needs_sign_byte) *out++ = 0;
  return std::ranges::copy(digits, out).out;
}

}  // namespace der

// False unless `input` is the one DER encoding of two integers that are not negative.
inline bool decode_ec_signature(der::Bytes input, std::span<uint8_t> r_and_s) {
  const size_t size = r_and_s.size() / 2;
  std::optional<der::Bytes> pair = der::take(input, der::kSequence);
  return pair && input.empty() && der::take_scalar(*pair, r_and_s.first(size)) &&
         der::take_scalar(*pair, r_and_s.last(size)) && pair->empty();
}

// Returns the size, at most largest_ec_signature.
inline size_t encode_ec_signature(der::Bytes r_and_s, uint8_t* out) {
  const size_t size = r_and_s.size() / 2;
  uint8_t* end = der::put_scalar(der::put_scalar(out + 2, r_and_s.first(size)), r_and_s.last(size));
  out[0] = der::kSequence;
  out[1] = static_cast<uint8_t>(end - out - 2);
  return static_cast<size_t>(end - out);
}

}  // namespace limbslice

// The contract of an operation: all that the runtime, the provider and the tests know about it.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "limbslice/batch.h"

namespace limbslice {

// Some bytes of a request.
struct Range {
  size_t offset, size;

  constexpr Range(size_t first, size_t count) : offset(first), size(count) {}
  [[nodiscard]] constexpr size_t end() const { return offset + size; }
};

inline constexpr Range kNoSecrets = {0, 0};
inline constexpr Range kNoOutputs = {0, 0};

// The members of the struct R from `first` to `last`, both included.
#define LIMBSLICE_MEMBERS(R, first, last) \
  ::limbslice::Range(offsetof(R, first), offsetof(R, last) + sizeof(R::last) - offsetof(R, first))
#define LIMBSLICE_MEMBER(R, member) LIMBSLICE_MEMBERS(R, member, member)

// An odd number, so that lanes which are swapped or repeated show up.
inline constexpr size_t kKnownAnswerCount = 3;

struct OperationInfo {
  const char* name;  // public: in counters, the command and the batch API
  size_t request_size;
  Range secrets;              // the inputs on which no branch or address may depend
  Range outputs;              // what a kernel writes, other than the status; zeros after a failure
  const void* known_answers;  // finished requests, from the model in scripts/generate_tables.py
  size_t known_answer_count;  // a kernel with several lanes needs kKnownAnswerCount
  // Roughly, for one request on the best kernel. Only being far from the default matters.
  uint32_t microseconds;
  size_t first_self_test_answer;  // any before it are too slow for a first use

  // No range has a default, so that nothing is taken to be public by omission.
  template <class Request, size_t kCount>
  constexpr OperationInfo(const char* public_name, Range secret_inputs, Range written,
                          const Request (&answers)[kCount], uint32_t lone_microseconds = 25,
                          size_t first_self_tested = 0)
      : name(public_name),
        request_size(sizeof(Request)),
        secrets(secret_inputs),
        outputs(written),
        known_answers(answers),
        known_answer_count(kCount),
        microseconds(lone_microseconds),
        first_self_test_answer(first_self_tested) {}

  [[nodiscard]] constexpr size_t status_offset() const {
    return request_size - sizeof(limbslice_status);
  }

  // Such a request fills the lanes alone, so tests and timings need only a few at a time.
  [[nodiscard]] constexpr bool is_slow() const { return microseconds > 100; }

  // The answers repeat as the index grows.
  [[nodiscard]] const void* known_answer(size_t index) const {
    while (index >= known_answer_count) index -= known_answer_count;  // kernels/ never divides
    return static_cast<const std::byte*>(known_answers) + index * request_size;
  }

  [[nodiscard]] const void* self_test_answer(size_t index) const {
    return known_answer(first_self_test_answer + index);
  }

  // Zeroes a request's outputs, and gives it the status LIMBSLICE_INTERNAL_ERROR.
  void fail(void* request) const {
    const limbslice_status status = LIMBSLICE_INTERNAL_ERROR;
    auto* bytes = static_cast<std::byte*>(request);
    std::memset(bytes + outputs.offset, 0, outputs.size);
    std::memcpy(bytes + status_offset(), &status, sizeof status);
  }
};

// An operation is a tag type. Its request is plain bytes: inputs, then outputs, then a status.
template <class Op>
concept Operation = requires(typename Op::Request request) {
  { Op::kInfo } -> std::same_as<const OperationInfo&>;
  { request.status } -> std::same_as<limbslice_status&>;
  requires std::has_unique_object_representations_v<typename Op::Request>;
  requires Op::kInfo.request_size == sizeof request;
  requires Op::kInfo.status_offset() == offsetof(typename Op::Request, status);
  requires Op::kInfo.outputs.size == 0 || Op::kInfo.outputs.end() == Op::kInfo.status_offset();
  requires Op::kInfo.secrets.end() <= Op::kInfo.status_offset() - Op::kInfo.outputs.size;
};

// An operation's place in the list of operations.h, for code that learns it at run time.
enum class OperationId : uint8_t {};

}  // namespace limbslice

// The key exchange against another implementation's edge cases.
#include "test/kernels/cases.h"
#include "test/kernels/every_instruction_set.h"
#include "test/kernels/runner.h"

namespace limbslice::test {
namespace {

LIMBSLICE_FOR_INSTRUCTION_SETS(Sm2Exchange, instruction_sets_with(kIdOf<Sm2Derive>));

std::vector<Bytes> hex_fields(const std::string& text, const std::string& name) {
  std::vector<Bytes> found;
  const std::string opening = '"' + name + "\": \"";
  for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    found.push_back(from_hex(text.substr(at, text.find('"', at) - at)));
  }
  return found;
}

TEST_P(Sm2Exchange, VectorsInBothRoles) {
  const auto text = read_vectors("sm2_exchange.jsonl");
  if (!text) GTEST_SKIP() << "LIMBSLICE_VECTORS is not set";
  Cases cases;
  std::istringstream lines(*text);
  for (std::string line; std::getline(lines, line);) {
    const auto last = [&](const std::string& name, size_t size) {
      const auto found = hex_fields(line, name);
      return found.empty() ? Bytes(size) : Bytes(found[0].end() - size, found[0].end());
    };
    const bool fails = hex_fields(line, "key").empty();
    for (const auto& [own, peer] : {std::pair<std::string, std::string>{"a", "b"}, {"b", "a"}}) {
      cases.add({last("d_" + own, 32), last("r_" + own, 32), last("eph_" + own, 64),
                 last("pub_" + peer, 64), last("eph_" + peer, 64), last("shared_point", 64)},
                fails ? LIMBSLICE_INFINITY : LIMBSLICE_OK);
    }
  }
  ASSERT_FALSE(cases.good.empty() || cases.bad.empty());
  for (const Kernel& kernel : kernels()) {
    if (kernel.operation != kIdOf<Sm2Derive>) continue;
    Runner(kernel).expect_answers(cases.good);
    Runner(kernel).expect_answers(cases.bad);
  }
}

}  // namespace
}  // namespace limbslice::test

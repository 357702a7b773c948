// Every kernel against stock OpenSSL, and against the standards' own examples.
#include "test/kernels/cases.h"
#include "test/kernels/every_instruction_set.h"

namespace limbslice::test {
namespace {

const Cases& cases_for(OperationId operation) {
  static const std::vector<Cases> kAll = [] {
    std::vector<Cases> all;
    for_each_operation([&](auto tag) { all.push_back(cases_of(tag)); });
    return all;
  }();
  return kAll[index_of(operation)];
}

class Runner {
 public:
  explicit Runner(const Kernel& kernel) : kernel_(kernel), only_(kernel) {}

  void expect_answers(const std::vector<Bytes>& answers) {
    const size_t size = info_of(kernel_.operation).request_size, count = answers.size();
    Bytes requests;
    for (const Bytes& answer : answers) {
      ASSERT_EQ(answer.size(), size);
      requests.insert(requests.end(), answer.begin(), answer.end());
      info_of(kernel_.operation).fail(&requests[requests.size() - size]);
    }
    const RunReport report = only_.run(requests.data(), count);
    EXPECT_EQ(report.batches, kernel_.lanes > 1 ? (count + kernel_.lanes - 1) / kernel_.lanes : 0);
    EXPECT_EQ(report.batched, kernel_.lanes > 1 ? count : 0);
    for (size_t i = 0; i < count; i++) {
      ASSERT_EQ(to_hex(std::span(requests).subspan(i * size, size)), to_hex(answers[i]))
          << "request " << i << " of " << count;
    }
  }

 private:
  const Kernel& kernel_;
  OnlyKernel only_;
};

LIMBSLICE_FOR_EVERY_INSTRUCTION_SET(Operations);

TEST_P(Operations, MatchStockOnRandomAndSpecialInputs) {
  for (const Kernel& kernel : kernels()) {
    SCOPED_TRACE(describe(kernel));
    Runner runner(kernel);
    ASSERT_GT(cases_for(kernel.operation).good.size(), 16U);
    runner.expect_answers(cases_for(kernel.operation).good);
    runner.expect_answers(cases_for(kernel.operation).bad);
  }
}

TEST_P(Operations, ABadLaneHarmsNoOtherAtAnyCountAndPosition) {
  for (const Kernel& kernel : kernels()) {
    SCOPED_TRACE(describe(kernel));
    const Cases& cases = cases_for(kernel.operation);
    Runner runner(kernel);
    std::mt19937_64 random(9);
    for (size_t count = 1; count <= 9; count++) {
      for (size_t bad = cases.bad.empty() ? count : 0; bad <= count && !HasFailure(); bad++) {
        std::vector<Bytes> answers;
        for (size_t i = 0; i < count; i++) {
          const auto& pool = i == bad ? cases.bad : cases.good;
          answers.push_back(pool[random() % pool.size()]);
        }
        runner.expect_answers(answers);
      }
    }
  }
}

TEST_P(Operations, Rfc7748Section5) {
  for (const Kernel& kernel : kernels()) {
    if (kernel.operation != kIdOf<X25519Derive>) continue;
    OnlyKernel only(kernel);
    limbslice_x25519_derive_request request = {{9}, {9}, {}, {}};
    for (int i = 1; i <= 1000; i++) {
      only.run(&request, 1);
      std::ranges::copy(request.private_key, request.peer_public_key);
      std::ranges::copy(request.shared_secret, request.private_key);
      if (i > 1) continue;
      EXPECT_EQ(to_hex(request.shared_secret),
                "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079");
    }
    EXPECT_EQ(to_hex(request.shared_secret),
              "684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51");
  }
}

// The standards' vectors reach the other kernels through the provider, which cannot load the model.
std::vector<Bytes> hex_fields(const std::string& text, const std::string& name) {
  std::vector<Bytes> found;
  const std::string opening = '"' + name + "\": \"";
  for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    found.push_back(from_hex(text.substr(at, text.find('"', at) - at)));
  }
  return found;
}

TEST_P(Operations, Sm2ExchangeVectorsInBothRoles) {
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

TEST(Sm2Points, DecompressionAndValidationMatchStock) {
  for (const Bytes& request : cases_for(kIdOf<Sm2Keygen>).good) {
    const uint8_t* point = &request[32];
    uint8_t found[64];
    ASSERT_TRUE(sm2_decompress_var(found, point, point[63] % 2 == 1));
    EXPECT_EQ(to_hex(found), to_hex({point, 64}));
    ASSERT_TRUE(sm2_decompress_var(found, point, point[63] % 2 == 0));
    EXPECT_TRUE(sm2_point_is_valid_var(found));
    EXPECT_NE(to_hex(found), to_hex({point, 64}));
    found[40] ^= 1;
    EXPECT_FALSE(sm2_point_is_valid_var(found));
  }
  uint8_t point[64];
  uint8_t x[32] = {};
  x[31] = 2;  // 2 + b is not a square
  EXPECT_FALSE(sm2_decompress_var(point, x, false));
  EXPECT_FALSE(sm2_decompress_var(point, Bytes(32, 0xff).data(), false));
}

}  // namespace
}  // namespace limbslice::test

#include "test/hosts/work.h"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "limbslice/sm2.h"

namespace limbslice::test {
namespace {

const Library& oracle() {
  static const Library stock = Library::stock();
  return stock;
}

Key in_oracle(const Key& key, const char* type) {
  OSSL_PARAM* params = nullptr;
  EVP_PKEY* copy = nullptr;
  const KeyContext importer = oracle().context(type);
  if (EVP_PKEY_todata(key.get(), EVP_PKEY_KEYPAIR, &params) == 1 &&
      EVP_PKEY_fromdata_init(importer.get()) == 1) {
    EVP_PKEY_fromdata(importer.get(), &copy, EVP_PKEY_KEYPAIR, params);
  }
  OSSL_PARAM_free(params);
  return share(copy);
}

// Holds no heap memory while it may pause, so that abandoning its job leaks nothing more.
std::optional<Bytes> derive_once(const KeyContext& context) {
  std::array<uint8_t, 32> secret{};
  size_t size = secret.size();
  if (EVP_PKEY_derive(context.get(), secret.data(), &size) <= 0) return std::nullopt;
  return Bytes(secret.begin(), secret.end());
}

struct Sm2Party {
  Key long_term, ephemeral;
};

KeyContext sm2_exchange(const Library& library, const Sm2Party& self, const Sm2Party& peer,
                        int initiator) {
  void* keys[] = {self.long_term.get(), peer.long_term.get()};
  size_t length = 32;
  const OSSL_PARAM params[] = {
      OSSL_PARAM_int(LIMBSLICE_SM2_PARAM_INITIATOR, &initiator),
      OSSL_PARAM_size_t(LIMBSLICE_SM2_PARAM_OUTLEN, &length),
      OSSL_PARAM_octet_ptr(LIMBSLICE_SM2_PARAM_SELF_ENC_KEY, &keys[0], sizeof(void*)),
      OSSL_PARAM_octet_ptr(LIMBSLICE_SM2_PARAM_PEER_ENC_KEY, &keys[1], sizeof(void*)),
      OSSL_PARAM_END};
  return library.derive_context(self.ephemeral, peer.ephemeral, params);
}

}  // namespace

Work::Work(const Library& library, const std::string& operation, bool spoilt) : spoilt_(spoilt) {
  const char* type = operation.starts_with("x25519")    ? "X25519"
                     : operation.starts_with("ed25519") ? "ED25519"
                                                        : "SM2";
  if (operation.ends_with("-keygen")) {
    plan_keygen(library, type);
  } else if (operation == "x25519-derive") {
    plan_x25519(library);
  } else if (operation == "sm2-ecdh") {
    const Key key = library.generate("curveSM2");
    const Key peer = library.generate("curveSM2");
    plan_derive(library.derive_context(key, peer), library.derive(peer, key));
  } else if (operation == "sm2-derive") {
    const Sm2Party a = {library.generate(type), library.generate(type)};
    const Sm2Party b = {library.generate(type), library.generate(type)};
    plan_derive(sm2_exchange(library, a, b, 1), derive_once(sm2_exchange(library, b, a, 0)));
  } else {
    plan_signature(library, type, operation.ends_with("-verify"));
  }
}

bool Work::can_be_spoilt(const std::string& operation) {
  return operation == "x25519-derive" || operation.ends_with("-verify");
}

void Work::plan_keygen(const Library& library, const char* type) {
  const auto key = std::make_shared<Key>();
  run_ = [=, &library]() -> std::optional<Bytes> {
    *key = library.generate(type);
    const Bytes public_key = *key ? key_octets(*key, OSSL_PKEY_PARAM_PUB_KEY) : Bytes{};
    return public_key.empty() ? std::nullopt : std::optional(public_key);
  };
  check_ = [=](const Bytes&) {
    const KeyContext checker = oracle().context(in_oracle(*key, type));
    return checker && EVP_PKEY_pairwise_check(checker.get()) == 1;
  };
}

void Work::plan_x25519(const Library& library) {
  const Key key = library.generate("X25519");
  const Key peer = library.generate("X25519");
  const Key low_order = library.raw_public_key("X25519", Bytes(32, 0));
  plan_derive(library.derive_context(key, spoilt_ ? low_order : peer),
              oracle().derive(in_oracle(peer, "X25519"), in_oracle(key, "X25519")));
}

// The default provider has neither SM2 exchange, so there `expected` is the other party's result.
void Work::plan_derive(const KeyContext& context, const std::optional<Bytes>& expected) {
  if (!context || !expected) throw std::runtime_error("cannot plan a derive\n" + take_errors());
  run_ = [=] { return derive_once(context); };
  check_ = [=](const Bytes& secret) { return secret == expected; };
}

void Work::plan_signature(const Library& library, const char* type, bool verify) {
  const char* digest = type == std::string_view("SM2") ? "SM3" : nullptr;
  const Key key = library.generate(type);
  const Key stock_key = in_oracle(key, type);
  Bytes message = {1, 2, 3};
  if (!verify) {
    run_ = [=, &library] { return library.sign(key, message, digest); };
    check_ = [=](const Bytes& made) { return oracle().verify(stock_key, message, made, digest); };
    return;
  }
  const Bytes signature = oracle().sign(stock_key, message, digest).value();
  if (spoilt_) message.push_back(4);
  run_ = [=, &library] {
    return library.verify(key, message, signature, digest) ? std::optional(Bytes{}) : std::nullopt;
  };
  check_ = [](const Bytes&) { return true; };
}

Crowd make_crowd(const Library& library, const std::string& operation, size_t size) {
  Crowd crowd;
  while (crowd.size() < size) crowd.emplace_back(library, operation);
  return crowd;
}

size_t start(Crowd& crowd) {
  size_t paused = 0;
  for (WorkInJob& member : crowd) paused += member.job.step();
  return paused;
}

bool finish(Crowd& crowd) {
  for (WorkInJob& member : crowd) member.job.finish();
  return std::ranges::all_of(crowd, &Work::is_right);
}

}  // namespace limbslice::test

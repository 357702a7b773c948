// Ed25519 through each family of signing calls.

#include <algorithm>
#include <stdexcept>

#include "provider/curve25519/ed25519_hashing.h"
#include "test/provider/curve25519/cases.h"
#include "test/support/late.h"

namespace limbslice::test {
namespace {

using DigestContext = std::shared_ptr<EVP_MD_CTX>;

DigestContext new_digest_context() { return {EVP_MD_CTX_new(), EVP_MD_CTX_free}; }

void messages(Transcript& notes, const Library& library, const char* type) {
  // 47 and 79 bytes are the longest that leave each hash one block.
  for (const size_t size : {0, 1, 47, 48, 79, 80, 128, 5000}) {
    const Bytes message = fixed_bytes(size, size);
    const Key ours = fixed_key(library, type, size),
              theirs = default_provider_key(library, type, size);
    Bytes signature = library.sign(ours, message).value();
    notes.bytes("signature", signature);
    notes.bytes("signature with the default provider's key", library.sign(theirs, message));
    for (const Key& key : {ours, theirs, public_half(library, ours)}) {
      notes.verdict("verify", library.verify(key, message, signature));
    }
    notes.verdict("other message", library.verify(ours, fixed_bytes(1, size + 1), signature));
    for (const size_t wrong_size : {65, 63, 0}) {
      signature.resize(wrong_size);
      notes.verdict("wrong size", library.verify(ours, message, signature));
    }
  }
}

void damaged_signatures(Transcript& notes, const Library& library, const char* type) {
  const Key key = fixed_key(library, type, 1);
  const Bytes message = fixed_bytes(2), good = library.sign(key, message).value();
  for (const size_t bit : {0, 100, 254, 255, 256, 400, 508, 509, 510, 511}) {
    Bytes signature = good;
    signature[bit / 8] ^= 1 << (bit % 8);
    notes.verdict("bit " + std::to_string(bit), library.verify(key, message, signature));
  }
  const Bytes order = from_hex("edd3f55c1a631258d69cf7a2def9de1400000000000000000000000000000010");
  Bytes signature = good;
  for (unsigned i = 0, carry = 0; i < 32; ++i, carry >>= 8) {
    carry += signature[32 + i] + order[i];
    signature[32 + i] = carry;
  }
  notes.verdict("s + L", library.verify(key, message, signature));
  for (uint64_t seed = 0; seed < 8; ++seed) {  // about half are off the curve
    notes.verdict("any bytes as a key",
                  library.verify(library.raw_public_key(type, fixed_bytes(seed)), message, good));
  }
}

// A case that stock accepts always, or never, would not tell one rule of verification from another.
void require_both_verdicts(size_t accepted, size_t tried) {
  if (accepted == 0 || accepted == tried) throw std::runtime_error("every verdict was the same");
}

// With s = 0 a signature holds when R = -[h]A, which for such points depends on h mod 8.
void small_order_points(Transcript& notes, const Library& library, const char* type) {
  std::vector<Bytes> points;
  for (const char* y : {"0100000000000000000000000000000000000000000000000000000000000000",
                        "ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
                        "0000000000000000000000000000000000000000000000000000000000000000",
                        "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
                        "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
                        // p and p + 1, which are not canonical
                        "edffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
                        "eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f"}) {
    points.push_back(from_hex(y));
    points.emplace_back(from_hex(y)).back() |= 0x80;
  }
  size_t accepted = 0;
  for (const Bytes& a : points) {
    const Key key = library.raw_public_key(type, a);
    for (Bytes signature : points) {
      signature.resize(64);
      accepted +=
          notes.verdict(to_hex(a) + " " + to_hex(signature), library.verify(key, {1}, signature));
    }
  }
  require_both_verdicts(accepted, points.size() * points.size());
}

// Under A + (0, -1) = (-x, -y), a signature made with A's secret holds only if h is even. A
// verifier that multiplied by the cofactor would accept them all.
void mixed_order_key(Transcript& notes, const Library& library, const char* type) {
  const Key key = fixed_key(library, type, 1);
  Bytes shifted = key_octets(key, "pub");
  const int sign = shifted.back() & 0x80;
  shifted.back() &= 0x7f;
  for (int i = 0, borrow = 0; i < 32; ++i, borrow >>= 8) {
    borrow += (i == 0 ? 0xed : i == 31 ? 0x7f : 0xff) - shifted[i];
    shifted[i] = borrow;
  }
  shifted.back() |= sign ^ 0x80;

  Ed25519SigningKey signer{};
  Ed25519BaseRequest nonce{};
  ed25519_expand(signer.secret, nonce, fixed_bytes(1).data());
  std::ranges::copy(shifted, signer.public_key);
  constexpr size_t kTries = 12;
  size_t accepted = 0;
  for (uint8_t i = 0; i < kTries; ++i) {
    const Bytes message = {i};
    Bytes signature = library.sign(key, message).value();
    ed25519_begin_signature(nonce, signer, {message});
    std::copy_n(signature.begin(), 32, nonce.point);
    ed25519_end_signature(signature.data(), nonce, signer, {message});
    accepted += notes.verdict(
        "verify", library.verify(library.raw_public_key(type, shifted), message, signature));
  }
  require_both_verdicts(accepted, kTries);
}

void describe_context(Transcript& notes, EVP_PKEY_CTX* context) {
  notes.params("gettable", EVP_PKEY_CTX_gettable_params(context));
  notes.params("settable", EVP_PKEY_CTX_settable_params(context));
  for (const char* name : {"algorithm-id", "context-string", "instance"}) {
    const Bytes answer(16, 0xa5);
    OSSL_PARAM request[] = {octets_param(name, answer), OSSL_PARAM_END};
    notes.status(name, EVP_PKEY_CTX_get_params(context, request));
    notes.value(name, std::to_string(request[0].return_size) + " " + to_hex(answer));
  }
}

void digest_calls(Transcript& notes, const Library& library, const char* type) {
  const Key key = fixed_key(library, type, 1);
  const Bytes message = fixed_bytes(2), string = {1, 2, 3};
  for (const char* digest : {"", "SHA512", "UNDEF"}) {
    notes.bytes(std::string("digest ") + digest, library.sign(key, message, digest));
  }
  notes.bytes("no private key", library.sign(public_half(library, key), message));

  const auto sign = [&](const std::string& call, const DigestContext& context) {
    notes.output(call, [&](uint8_t* out, size_t* size) {
      const DigestContext copy = new_digest_context();
      EVP_MD_CTX_copy_ex(copy.get(), context.get());
      return EVP_DigestSign(copy.get(), out, size, message.data(), message.size());
    });
  };
  const DigestContext signer = new_digest_context();
  EVP_PKEY_CTX* context = nullptr;
  const auto init = [&](EVP_PKEY* with, const char* properties = nullptr) {
    notes.status("init", EVP_DigestSignInit_ex(signer.get(), &context, nullptr, library.get(),
                                               properties, with, nullptr));
  };
  init(key.get());
  describe_context(notes, context);
  sign("first", signer);
  const OSSL_PARAM params[] = {text_param("instance", "Ed25519ctx"),
                               octets_param("context-string", string), OSSL_PARAM_END};
  notes.status("set", EVP_PKEY_CTX_set_params(context, params));
  sign("with parameters", signer);
  init(nullptr);
  sign("started again without a key", signer);
  init(key.get());
  sign("started again with a key", signer);
  notes.status("update", EVP_DigestSignUpdate(signer.get(), message.data(), message.size()));
  notes.status("set a digest", EVP_PKEY_CTX_set_signature_md(context, EVP_sha512()));
  EVP_MD_CTX_reset(signer.get());
  init(key.get(), "provider=default");
  sign("our key, forced to the default provider", signer);
}

// Calls `run` with every pairing of an instance and a context string, each also left out.
void for_each_mode(const std::function<void(const std::string&, const OSSL_PARAM*)>& run) {
  for (const char* instance : {"unset", "Ed25519", "Ed25519ctx", "ED25519PH", "Ed448", "other"}) {
    for (const int size : {-1, 0, 3, 255, 256}) {
      const Bytes string = fixed_bytes(3, std::max(size, 0));
      OSSL_PARAM params[3] = {};
      OSSL_PARAM* next = params;
      if (std::string_view(instance) != "unset") *next++ = text_param("instance", instance);
      if (size >= 0) *next = octets_param("context-string", string);
      run(std::string(instance) + " with context " + std::to_string(size), params);
    }
  }
}

void instances(Transcript& notes, const Library& library, const char* type) {
  const Key key = fixed_key(library, type, 1);
  const Bytes message = fixed_bytes(2), pure = library.sign(key, message).value();
  for_each_mode([&](const std::string& mode, const OSSL_PARAM* params) {
    const auto signature = library.sign(key, message, nullptr, params);
    notes.bytes(mode, signature);
    notes.status(mode, library.verify(key, message, pure, nullptr, params));
    if (signature) notes.verdict(mode, library.verify(key, message, *signature, nullptr, params));
  });
}

using Init = std::function<int(EVP_PKEY_CTX*, const OSSL_PARAM*)>;

void sign_and_verify(Transcript& notes, const Library& library, const Key& key,
                     const std::string& family, const Init& sign_init, const Init& verify_init) {
  const KeyContext context = library.context(key);
  if (notes.status(family, sign_init(context.get(), nullptr)))
    describe_context(notes, context.get());
  for_each_mode([&](const std::string& mode, const OSSL_PARAM* params) {
    for (const size_t size : {64, 63}) {
      const std::string call = family + ", " + mode + ", " + std::to_string(size) + " bytes";
      const Bytes input = fixed_bytes(2, size);
      Bytes signature(64);
      size_t room = signature.size();
      if (!notes.status(call, sign_init(context.get(), params))) return;
      notes.status(call, EVP_PKEY_sign(context.get(), signature.data(), &room, input.data(), size));
      notes.bytes(call, signature);
      notes.status(call, verify_init(context.get(), params));
      notes.verdict(call, EVP_PKEY_verify(context.get(), signature.data(), 64, input.data(), size));
    }
  });
}

void prehashed_calls(Transcript& notes, const Library& library, const char* type) {
  sign_and_verify(notes, library, fixed_key(library, type, 1), "sign_init_ex",
                  EVP_PKEY_sign_init_ex, EVP_PKEY_verify_init_ex);
  for (const char* name : {"ED25519", "ED25519ctx", "ED25519ph"}) {
    EVP_SIGNATURE* algorithm = EVP_SIGNATURE_fetch(library.get(), name, nullptr);
    if (notes.status(name, algorithm != nullptr)) {
      notes.verdict("the preferred provider has it",
                    EVP_SIGNATURE_get0_provider(algorithm) == library.provider());
    }
    EVP_SIGNATURE_free(algorithm);
  }
}

// Looked up at run time, so that a build against 3.0 tests these when it runs in 3.5.
Init init_with(const char* function, EVP_SIGNATURE* algorithm) {
  using Function = int(EVP_PKEY_CTX*, EVP_SIGNATURE*, const OSSL_PARAM*);
  auto* init = late<Function>(function);
  return [=](EVP_PKEY_CTX* context, const OSSL_PARAM* params) {
    return init(context, algorithm, params);
  };
}

void named_algorithms(Transcript& notes, const Library& library, const char* type) {
  const Key key = default_provider_key(library, type, 1);
  for (const std::string name : {"ED25519", "ED25519ctx", "ED25519ph"}) {
    EVP_SIGNATURE* algorithm = EVP_SIGNATURE_fetch(library.get(), name.c_str(), nullptr);
    const Init sign_message = init_with("EVP_PKEY_sign_message_init", algorithm);
    sign_and_verify(notes, library, key, name + " message", sign_message,
                    init_with("EVP_PKEY_verify_message_init", algorithm));
    sign_and_verify(notes, library, key, name + " ex2",
                    init_with("EVP_PKEY_sign_init_ex2", algorithm),
                    init_with("EVP_PKEY_verify_init_ex2", algorithm));
    notes.status("an X25519 key",
                 sign_message(library.context(fixed_key(library, "X25519", 1)).get(), nullptr));
    EVP_SIGNATURE_free(algorithm);
  }
}

constexpr Case kSignatureCases[] = {
    {"messages", "ED25519", messages, "ed25519-sign", true},
    {"damaged_signatures", "ED25519", damaged_signatures, "ed25519-verify", true},
    {"small_order_points", "ED25519", small_order_points, "ed25519-verify", true},
    {"mixed_order_key", "ED25519", mixed_order_key, "ed25519-verify", true},
    {"digest_calls", "ED25519", digest_calls, "ed25519-sign"},
    {"instances", "ED25519", instances, "ed25519-sign"},
    {"prehashed_calls", "ED25519", prehashed_calls},
    {"named_algorithms", "ED25519", named_algorithms, "ed25519-sign", false, 304},
};

}  // namespace

std::span<const Case> signature_cases() { return kSignatureCases; }

}  // namespace limbslice::test

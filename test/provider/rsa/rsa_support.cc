#include "test/provider/rsa/rsa_support.h"

#include <openssl/rsa.h>

#include <algorithm>
#include <tuple>

#include "test/support/cases.h"
#include "test/support/leaks.h"

namespace limbslice::test {
namespace {

const Library& rsa_oracle() {
  static const Library stock = Library::stock();
  return stock;
}

Number new_number(uint64_t value = 0) {
  Number number(BN_new(), BN_free);
  BN_set_word(number.get(), value);
  return number;
}

// The first from a seeded start that passes Fermat's test, and suits the exponent.
Number seeded_prime(int bits, uint64_t seed, uint64_t exponent, BN_CTX* scratch) {
  Number prime = number_of(fixed_bytes(seed, (bits + 7) / 8)), power = new_number();
  BN_mask_bits(prime.get(), bits);
  for (const int bit : {0, bits - 2, bits - 1}) BN_set_bit(prime.get(), bit);
  const Number two = new_number(2);
  for (;; BN_add_word(prime.get(), 2)) {
    BN_ULONG divisor = 3;
    while (divisor < 2000 && BN_mod_word(prime.get(), divisor) != 0) divisor += 2;
    if (divisor < 2000 || BN_mod_word(prime.get(), exponent) == 1) continue;
    BN_mod_exp(power.get(), two.get(), prime.get(), prime.get(), scratch);
    if (BN_cmp(power.get(), two.get()) == 0) return prime;
  }
}

Params make_numbers(int p_bits, int q_bits, uint64_t exponent) {
  const std::shared_ptr<BN_CTX> scratch(BN_CTX_new(), BN_CTX_free);
  Params numbers;
  const auto keep = [&](const char* name, Number number) {
    Bytes bytes(BN_num_bytes(number.get()));
    BN_bn2bin(number.get(), bytes.data());
    numbers.big_endian(name, bytes);
    return number;
  };
  const auto product = [&](const Number& a, const Number& b) {
    Number result = new_number();
    BN_mul(result.get(), a.get(), b.get(), scratch.get());
    return result;
  };
  const auto inverse = [&](const Number& a, const Number& modulus) {
    return Number(BN_mod_inverse(nullptr, a.get(), modulus.get(), scratch.get()), BN_free);
  };
  const Number e = keep("e", new_number(exponent));
  const Number p = keep("rsa-factor1", seeded_prime(p_bits, 1, exponent, scratch.get()));
  const Number q = keep("rsa-factor2", seeded_prime(q_bits, 2, exponent, scratch.get()));
  keep("n", product(p, q));
  keep("rsa-coefficient1", inverse(q, p));
  BN_sub_word(p.get(), 1);
  BN_sub_word(q.get(), 1);
  keep("d", inverse(e, product(p, q)));
  keep("rsa-exponent1", inverse(e, p));
  keep("rsa-exponent2", inverse(e, q));
  return numbers;
}

std::optional<Bytes> run_raw(const Params& numbers, const Bytes& input,
                             decltype(EVP_PKEY_sign_init_ex) init, decltype(EVP_PKEY_sign) run) {
  const KeyContext context = rsa_oracle().context(rsa_key(rsa_oracle(), numbers));
  Bytes output(1024);
  size_t size = output.size();
  if (init(context.get(), Params().text("pad-mode", "none").get()) <= 0 ||
      run(context.get(), output.data(), &size, input.data(), input.size()) <= 0) {
    take_errors();
    return std::nullopt;
  }
  output.resize(size);
  return output;
}

// Empty unless it is a PSS signature of `input`, or of its digest.
std::string describe_pss(const Params& numbers, const Bytes& signature, const Bytes& input) {
  const Key key = rsa_key(rsa_oracle(), numbers);
  for (const char* digest : {"SHA256", "SHA1", "SHA384", "SHA3-256"}) {
    for (const char* mask : {"SHA256", "SHA1", "SHA384", "SHA3-256"}) {
      const auto takes = [&](int salt_length) {
        const Params options = Params()
                                   .text("digest", digest)
                                   .text("pad-mode", "pss")
                                   .text("mgf1-digest", mask)
                                   .integer("saltlen", salt_length);
        const KeyContext context = rsa_oracle().context(key);
        return rsa_oracle().verify(key, input, signature, digest, options.get()) ||
               (EVP_PKEY_verify_init_ex(context.get(), options.get()) == 1 &&
                EVP_PKEY_verify(context.get(), signature.data(), signature.size(), input.data(),
                                input.size()) == 1);
      };
      if (!takes(RSA_PSS_SALTLEN_AUTO)) continue;
      std::string text = std::string(digest) + " " + mask;
      for (const int length : {RSA_PSS_SALTLEN_DIGEST, RSA_PSS_SALTLEN_MAX, 0, 5})
        text += takes(length) ? " yes" : " no";
      return text;
    }
  }
  return "";
}

}  // namespace

std::optional<Library> ours_with_rsa(SettingValues settings) {
  const std::string kernel = Library::ours().text_parameter("rsa2048-sign.kernel");
  if (kernel == "none") return std::nullopt;
  settings.emplace("kernel", kernel);
  return Library::ours(settings);
}

const Params& rsa_numbers(int p_bits, int q_bits, uint64_t exponent) {
  static std::map<std::tuple<int, int, uint64_t>, Params> made;
  const std::tuple shape(p_bits, q_bits, exponent);
  if (!made.contains(shape)) made[shape] = make_numbers(p_bits, q_bits, exponent);
  return made[shape];
}

Params rsa_public_numbers(Params numbers) {
  for (const char* name :
       {"d", "rsa-factor1", "rsa-factor2", "rsa-exponent1", "rsa-exponent2", "rsa-coefficient1"})
    numbers.without(name);
  return numbers;
}

// OpenSSL 3.0 never frees the CRT exponents of a key that has no coefficient.
static bool leaks_in_stock(const Params& numbers) {
  return OSSL_PARAM_locate(numbers.get(), "rsa-exponent1") &&
         !OSSL_PARAM_locate(numbers.get(), "rsa-coefficient1");
}

Key rsa_key(const Library& library, const Params& numbers, int selection) {
  return hiding_leaks_if(leaks_in_stock(numbers),
                         [&] { return key_from_params(library, "RSA", selection, numbers.get()); });
}

Key rsa_file_key(const Library& library, const Params& numbers, const char* type) {
  const KeyContext context =
      share(EVP_PKEY_CTX_new_from_name(library.get(), type, "provider=default"));
  EVP_PKEY* key = nullptr;
  EVP_PKEY_fromdata_init(context.get());
  const int status = hiding_leaks_if(leaks_in_stock(numbers), [&] {
    return EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, numbers.get());
  });
  return status > 0 ? share(key) : nullptr;
}

std::optional<Bytes> rsa_sign_raw(const Params& numbers, const Bytes& block) {
  return run_raw(numbers, block, EVP_PKEY_sign_init_ex, EVP_PKEY_sign);
}

std::optional<Bytes> rsa_recover_raw(const Params& numbers, const Bytes& signature) {
  return run_raw(numbers, signature, EVP_PKEY_verify_recover_init_ex, EVP_PKEY_verify_recover);
}

void note_rsa_options(Transcript& notes, const std::string& call, EVP_PKEY_CTX* context) {
  const std::pair<const char*, unsigned> rows[] = {
      {"algorithm-id", OSSL_PARAM_OCTET_STRING}, {"digest", OSSL_PARAM_UTF8_STRING},
      {"mgf1-digest", OSSL_PARAM_UTF8_STRING},   {"pad-mode", OSSL_PARAM_INTEGER},
      {"saltlen", OSSL_PARAM_INTEGER},           {"saltlen", OSSL_PARAM_UTF8_STRING}};
  for (const auto& [name, type] : rows) {
    Bytes value(type == OSSL_PARAM_INTEGER ? sizeof(int) : 80);
    OSSL_PARAM ask[] = {OSSL_PARAM_DEFN(name, type, value.data(), value.size()), OSSL_PARAM_END};
    if (notes.verdict(call + " " + name, EVP_PKEY_CTX_get_params(context, ask)))
      notes.params(call, ask);
  }
  notes.params(call + " gettable", EVP_PKEY_CTX_gettable_params(context));
  notes.params(call + " settable", EVP_PKEY_CTX_settable_params(context));
}

void note_rsa_signature(Transcript& notes, const std::string& call, const Params& numbers,
                        const Bytes& signature, const Bytes& input) {
  const std::optional<Bytes> block = rsa_recover_raw(numbers, signature);
  const bool is_pss = block && block->back() == 0xbc &&
                      ((*block)[2] != 0xff || (*block)[3] != 0xff || (*block)[4] != 0xff) &&
                      *block != input;
  const std::string text =
      is_pss ? "PSS " + describe_pss(numbers, signature, input) : to_hex(signature);
  take_errors();
  notes.value(call, text);
}

}  // namespace limbslice::test

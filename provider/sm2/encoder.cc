// Saves an SM2 key by giving its twin to the default provider's encoder of the same format.
//
// Left alone, libcrypto would export the key and import it there. That import refuses other curves
// and any selection without domain parameters, and it confuses the point formats of key and curve.
#include <openssl/bio.h>
#include <openssl/core_names.h>
#include <openssl/encoder.h>
#include <openssl/params.h>

#include "provider/core/dispatch.h"
#include "provider/core/text_param.h"
#include "provider/ec/key.h"
#include "provider/sm2/family.h"

namespace limbslice {
namespace {

constexpr int kPrivate = OSSL_KEYMGMT_SELECT_PRIVATE_KEY;
constexpr int kPublic = OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
constexpr int kParameters = OSSL_KEYMGMT_SELECT_ALL_PARAMETERS;

struct Format {
  const char* properties;
  const char* output;
  const char* structure;
  int parts;
};

#define LIMBSLICE_SM2_FORMAT(output, structure, parts) \
  {"provider=limbslice,output=" output ",structure=" structure, output, structure, parts}

// In the default provider's order, which settles a request that names no structure.
constexpr Format kFormats[] = {
    {"provider=limbslice,output=text", "text", nullptr, kPrivate | kPublic | kParameters},
    LIMBSLICE_SM2_FORMAT("der", "type-specific", kPrivate | kParameters),
    LIMBSLICE_SM2_FORMAT("pem", "type-specific", kPrivate | kParameters),
    {"provider=limbslice,output=blob", "blob", nullptr, kPublic | kParameters},
    LIMBSLICE_SM2_FORMAT("der", "EncryptedPrivateKeyInfo", kPrivate),
    LIMBSLICE_SM2_FORMAT("pem", "EncryptedPrivateKeyInfo", kPrivate),
    LIMBSLICE_SM2_FORMAT("der", "PrivateKeyInfo", kPrivate),
    LIMBSLICE_SM2_FORMAT("pem", "PrivateKeyInfo", kPrivate),
    LIMBSLICE_SM2_FORMAT("der", "SubjectPublicKeyInfo", kPublic),
    LIMBSLICE_SM2_FORMAT("pem", "SubjectPublicKeyInfo", kPublic),
};

struct Encoding {
  Provider& provider;
  // A cipher that could not be recorded must not leave the key in the clear.
  bool cipher_is_lost = false;
  OwnedText cipher{};
  OwnedText cipher_properties{};
};

void* new_context(void* provctx) { return create<Encoding>(provider_of(provctx)); }
void free_context(void* context) { destroy(static_cast<Encoding*>(context)); }

int set_params(void* context, const OSSL_PARAM params[]) {
  Encoding& encoding = *static_cast<Encoding*>(context);
  const OSSL_PARAM* cipher = OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_CIPHER);
  if (!cipher) return 1;
  const auto keep = [&](const OSSL_PARAM* param, OwnedText& text) {
    const char* given = nullptr;
    text.reset();
    if (param && !OSSL_PARAM_get_utf8_string_ptr(param, &given)) return false;
    if (given) text.reset(OPENSSL_strdup(given));
    return !given || text;
  };
  encoding.cipher_is_lost = !keep(cipher, encoding.cipher) ||
                            !keep(OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_PROPERTIES),
                                  encoding.cipher_properties);
  return !encoding.cipher_is_lost ||
         raise_error(encoding.provider, Reason::bad_parameter, cipher->key);
}

const OSSL_PARAM* settable_params(void* /*provctx*/) {
  static const OSSL_PARAM kList[] = {
      OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_CIPHER, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, nullptr, 0), OSSL_PARAM_END};
  return kList;
}

// The most secret part of a selection decides.
template <size_t kIndex>
int does_selection(void* /*provctx*/, int selection) {
  for (const int part : {kPrivate, kPublic, kParameters}) {
    if (selection & part) return (kFormats[kIndex].parts & part) != 0;
  }
  return selection == 0;
}

bool pass_on(const Provider& provider, BIO* memory, OSSL_CORE_BIO* out) {
  char* bytes = nullptr;
  auto left = static_cast<size_t>(BIO_get_mem_data(memory, &bytes));
  for (size_t written = 0; left > 0; bytes += written, left -= written) {
    if (!provider.core.write(out, bytes, left, &written) || written == 0) return false;
  }
  return true;
}

bool encode_twin(const Encoding& encoding, const Format& format, OSSL_CORE_BIO* core_out,
                 const void* key, int selection, OSSL_PASSPHRASE_CALLBACK* ask, void* argument) {
  if (encoding.cipher_is_lost) {
    return raise_error(encoding.provider, Reason::bad_parameter, OSSL_ENCODER_PARAM_CIPHER);
  }
  const EVP_PKEY* twin = key ? sm2_key_of(key).twin() : nullptr;
  if (!twin) return false;
  const Owned<BIO, BIO_free> out(BIO_new(BIO_s_mem()));
  const Owned<OSSL_ENCODER_CTX, OSSL_ENCODER_CTX_free> stock(OSSL_ENCODER_CTX_new_for_pkey(
      twin, selection, format.output, format.structure, kOtherProviders));
  return out && stock &&
         (!encoding.cipher || OSSL_ENCODER_CTX_set_cipher(stock.get(), encoding.cipher.get(),
                                                          encoding.cipher_properties.get())) &&
         (!ask || OSSL_ENCODER_CTX_set_passphrase_cb(stock.get(), ask, argument)) &&
         OSSL_ENCODER_to_bio(stock.get(), out.get()) &&
         pass_on(encoding.provider, out.get(), core_out);
}

template <size_t kIndex>
int encode(void* context, OSSL_CORE_BIO* out, const void* key, const OSSL_PARAM /*abstract*/[],
           int selection, OSSL_PASSPHRASE_CALLBACK* ask, void* argument) {
  return encode_twin(*static_cast<Encoding*>(context), kFormats[kIndex], out, key, selection, ask,
                     argument);
}

// With no way to import, these are offered our own keys only.
template <size_t kIndex>
const OSSL_DISPATCH kFunctions[] = {
    LIMBSLICE_DISPATCH(ENCODER_NEWCTX, encoder_newctx, new_context),
    LIMBSLICE_DISPATCH(ENCODER_FREECTX, encoder_freectx, free_context),
    LIMBSLICE_DISPATCH(ENCODER_SET_CTX_PARAMS, encoder_set_ctx_params, set_params),
    LIMBSLICE_DISPATCH(ENCODER_SETTABLE_CTX_PARAMS, encoder_settable_ctx_params, settable_params),
    LIMBSLICE_DISPATCH(ENCODER_DOES_SELECTION, encoder_does_selection, does_selection<kIndex>),
    LIMBSLICE_DISPATCH(ENCODER_ENCODE, encoder_encode, encode<kIndex>),
    LIMBSLICE_DISPATCH_END};

template <size_t kIndex>
constexpr OSSL_ALGORITHM kEncoder = {kSm2Names, kFormats[kIndex].properties, kFunctions<kIndex>,
                                     "limbslice SM2 encoder"};

}  // namespace

const OSSL_ALGORITHM kSm2Encoders[] = {kEncoder<0>, kEncoder<1>, kEncoder<2>, kEncoder<3>,
                                       kEncoder<4>, kEncoder<5>, kEncoder<6>, kEncoder<7>,
                                       kEncoder<8>, kEncoder<9>, {}};
static_assert(std::size(kSm2Encoders) == std::size(kFormats) + 1);

}  // namespace limbslice

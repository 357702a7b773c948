// The entry points of SM2 encryption and decryption.
//
// We serve a sound key, a digest of fixed size and a ciphertext in strict DER whose point is on the
// curve. The default provider gets every other request, so its leniency and its errors stay.
#include <openssl/core_names.h>
#include <openssl/obj_mac.h>

#include "provider/ec/key.h"
#include "provider/glue/octets.h"
#include "provider/glue/params.h"
#include "provider/glue/refusals.h"
#include "provider/sm2/cipher.h"
#include "provider/sm2/common.h"

namespace limbslice {
namespace {

constinit const StockAlgorithm kStockCipher(OSSL_OP_ASYM_CIPHER, SN_sm2);

struct Cipher {
  enum class Slot : uint8_t { digest };

  Provider& provider;
  Shared<EcKey> key{};
  SharedDigest digest{};  // null until it is set or needed
  bool has_foreign_digest = false;
  Refusals<Slot> refusals{};
  StockContext stock{};  // made on first need; it is told every parameter

  bool init(void* new_key, const OSSL_PARAM params[]) {
    key = share_key<EcKey>(new_key);
    return key ? is_current(*key) && set_params(params)
               : raise_error(provider, Reason::missing_key);
  }

  bool make_stock() {
    if (!stock) stock = StockContext(provider, kStockCipher);
    return bool(stock);
  }

  bool set_params(const OSSL_PARAM params[]) {
    if (!params || !params->key) return true;
    const auto set = LIMBSLICE_STOCK(ASYM_CIPHER_SET_CTX_PARAMS, asym_cipher_set_ctx_params);
    const bool accepted = make_stock() && stock.call(set, params) > 0;
    const OSSL_PARAM* name = OSSL_PARAM_locate_const(params, OSSL_ASYM_CIPHER_PARAM_DIGEST);
    if (!name) return accepted;
    if (!refusals.note_keeping_default(Slot::digest, accepted)) return false;

    const OSSL_PARAM* query = OSSL_PARAM_locate_const(params, OSSL_ASYM_CIPHER_PARAM_PROPERTIES);
    Text text, properties;
    digest = without_errors([&] {
      const bool was_read = text.assign(*name) && (!query || properties.assign(*query));
      return was_read ? fetch_digest(provider, text.get(), properties.get()) : SharedDigest();
    });
    has_foreign_digest =
        !digest || !has_fixed_size(digest) || OSSL_PARAM_locate_const(params, "engine");
    return true;
  }

  bool get_params(OSSL_PARAM params[]) const {
    const auto get = LIMBSLICE_STOCK(ASYM_CIPHER_GET_CTX_PARAMS, asym_cipher_get_ctx_params);
    if (has_foreign_digest) return stock.call(get, params) > 0;
    return answer_text(params, OSSL_ASYM_CIPHER_PARAM_DIGEST,
                       digest ? EVP_MD_get0_name(digest.get()) : "");
  }

  bool is_ready() {
    if (!digest && !has_foreign_digest) digest = fetch_inner_digest(provider, SN_sm3, nullptr);
    return refusals.none_stands(provider) && (digest || has_foreign_digest);
  }

  // Encryption and decryption have callbacks of the same types.
  bool forward(int init_id, int id, uint8_t* out, size_t* out_size, size_t capacity,
               std::span<const uint8_t> input) {
    return make_stock() && key->stock_key() &&
           stock.call(StockFunction<OSSL_FUNC_asym_cipher_encrypt_init_fn>{init_id},
                      key->stock_key()->get(), nullptr) > 0 &&
           stock.call(StockFunction<OSSL_FUNC_asym_cipher_encrypt_fn>{id}, out, out_size, capacity,
                      input.data(), input.size()) > 0;
  }

  bool encrypt(uint8_t* out, size_t* out_size, size_t capacity, const uint8_t* input, size_t size) {
    if (!is_ready()) return false;
    const std::span message(input, size);
    if (has_foreign_digest || key->public_half().problem || size == 0 ||
        size > Sm2Ciphertext::kMaxTextSize) {
      return forward(OSSL_FUNC_ASYM_CIPHER_ENCRYPT_INIT, OSSL_FUNC_ASYM_CIPHER_ENCRYPT, out,
                     out_size, capacity, message);
    }
    if (!out) {
      *out_size = Sm2Ciphertext::largest_size(size_of(digest), size);
      return true;
    }
    const std::span room(out, capacity);
    const size_t written = call_wiping(
        [&] { return sm2_encrypt(provider, digest, key->public_half(), message, room); });
    std::ranges::fill(room.subspan(written), 0);  // as the default provider does
    if (written != 0) *out_size = written;
    return written != 0;
  }

  [[nodiscard]] bool can_decrypt(const Sm2Ciphertext& ciphertext) const {
    return !has_foreign_digest && key->private_half() && !key->private_half()->problem &&
           ciphertext.tag.size() == size_of(digest) && !ciphertext.text.empty() &&
           kSm2KeyChecks.point_is_valid_var(ciphertext.point.data());
  }

  bool decrypt(uint8_t* out, size_t* out_size, size_t capacity, const uint8_t* input, size_t size) {
    if (!is_ready()) return false;
    const auto ciphertext = Sm2Ciphertext::decode({input, size});
    if (!ciphertext || (out && !can_decrypt(*ciphertext))) {
      return forward(OSSL_FUNC_ASYM_CIPHER_DECRYPT_INIT, OSSL_FUNC_ASYM_CIPHER_DECRYPT, out,
                     out_size, capacity, {input, size});
    }
    const size_t text_size = ciphertext->text.size();
    if (out) {
      const std::span room(out, capacity);
      const bool opened = call_wiping(
          [&] { return sm2_decrypt(provider, digest, *key->private_half(), *ciphertext, room); });
      // The default provider leaves these values in the rest of the buffer.
      std::ranges::fill(room.subspan(opened ? text_size : 0), opened ? 0xff : 0);
      if (!opened) return false;
    }
    *out_size = text_size;
    return true;
  }
};

const OSSL_DISPATCH kCipherFunctions[] = {
    LIMBSLICE_DISPATCH(ASYM_CIPHER_NEWCTX, asym_cipher_newctx, new_context<Cipher>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_DUPCTX, asym_cipher_dupctx,
                       duplicate_context<Cipher, &Cipher::stock>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_FREECTX, asym_cipher_freectx, free_context<Cipher>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_ENCRYPT_INIT, asym_cipher_encrypt_init, method<&Cipher::init>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_ENCRYPT, asym_cipher_encrypt, method<&Cipher::encrypt>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_DECRYPT_INIT, asym_cipher_decrypt_init, method<&Cipher::init>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_DECRYPT, asym_cipher_decrypt, method<&Cipher::decrypt>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_SET_CTX_PARAMS, asym_cipher_set_ctx_params,
                       method<&Cipher::set_params>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_GET_CTX_PARAMS, asym_cipher_get_ctx_params,
                       method<&Cipher::get_params>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_SETTABLE_CTX_PARAMS, asym_cipher_settable_ctx_params,
                       stock_params<kStockCipher, OSSL_FUNC_ASYM_CIPHER_SETTABLE_CTX_PARAMS>),
    LIMBSLICE_DISPATCH(ASYM_CIPHER_GETTABLE_CTX_PARAMS, asym_cipher_gettable_ctx_params,
                       stock_params<kStockCipher, OSSL_FUNC_ASYM_CIPHER_GETTABLE_CTX_PARAMS>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

constinit const Algorithm kSm2Encryption = {OSSL_OP_ASYM_CIPHER, kSm2Names, kCipherFunctions,
                                            "limbslice SM2 encryption", sm2_beats_stock};

}  // namespace limbslice

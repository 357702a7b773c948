#include "provider/rsa/encoding.h"

#include <openssl/objects.h>
#include <openssl/rand.h>
#include <openssl/rsa.h>

#include <algorithm>

#include "provider/glue/hasher.h"

namespace limbslice {
namespace {

// Their DigestInfo has the digest's own OID, and NULL for its parameters.
constexpr int kRegularDigests[] = {NID_sha1,     NID_sha224,     NID_sha256,     NID_sha384,
                                   NID_sha512,   NID_sha512_224, NID_sha512_256, NID_sha3_224,
                                   NID_sha3_256, NID_sha3_384,   NID_sha3_512};

constexpr int kSaltUpToDigest = -4;  // RSA_PSS_SALTLEN_AUTO_DIGEST_MAX, from OpenSSL 3.1 on
constexpr uint8_t kPssTrailer = 0xbc;

// Takes 0 for a failure whose reason has been raised. Returns false.
bool refuse_block(const Host& host, int reason,
                  std::source_location where = std::source_location::current()) {
  if (reason != 0) raise_error(host, stock_reason(reason, ERR_LIB_RSA), nullptr, where);
  return raise_error(host, stock_reason(ERR_R_RSA_LIB), nullptr, where);
}

}  // namespace

void Pkcs1Encoding::add_to_prefix(std::span<const uint8_t> bytes) {
  std::ranges::copy(bytes, &prefix_[prefix_size_]);
  prefix_size_ += bytes.size();
}

std::optional<Pkcs1Encoding> Pkcs1Encoding::of(const EVP_MD* method,
                                               std::span<const uint8_t> digest) {
  Pkcs1Encoding encoding;
  encoding.digest_ = digest;
  encoding.has_method_ = method != nullptr;
  const bool has_size =
      method ? digest.size() == static_cast<size_t>(EVP_MD_get_size(method)) : !digest.empty();
  if (!has_size) return std::nullopt;
  if (const int nid = method ? EVP_MD_get_type(method) : NID_md5_sha1; nid != NID_md5_sha1) {
    if (std::ranges::count(kRegularDigests, nid) == 0) return std::nullopt;
    // SEQUENCE { SEQUENCE { OID, NULL }, OCTET STRING }, all with lengths of one byte.
    const ASN1_OBJECT* oid = OBJ_nid2obj(nid);
    const size_t oid_size = OBJ_length(oid);
    const auto bytes = [](auto... values) { return std::array{static_cast<uint8_t>(values)...}; };
    encoding.add_to_prefix(
        bytes(0x30, oid_size + digest.size() + 8, 0x30, oid_size + 4, 0x06, oid_size));
    encoding.add_to_prefix({OBJ_get0_data(oid), oid_size});
    encoding.add_to_prefix(bytes(0x05, 0x00, 0x04, digest.size()));
  }
  return encoding;
}

// A block is 0 || 1 || at least eight of 0xff || 0 || T.
bool Pkcs1Encoding::encode(std::span<uint8_t> block) const {
  const size_t size = prefix_size_ + digest_.size();
  if (size + RSA_PKCS1_PADDING_SIZE > block.size()) return false;
  std::ranges::fill(block, 0xff);
  block[0] = block[block.size() - size - 1] = 0;
  block[1] = 1;
  std::ranges::copy(digest_, std::ranges::copy(prefix(), block.last(size).begin()).out);
  return true;
}

bool Pkcs1Encoding::check(const Host& host, std::span<const uint8_t> block) const {
  std::array<uint8_t, kLargestRsaSize> found;
  const int room = static_cast<int>(block.size());
  const int size = RSA_padding_check_PKCS1_type_1(found.data(), room, block.data(), room, room);
  if (size <= 0) return refuse_block(host, size < 0 ? RSA_R_PADDING_CHECK_FAILED : 0);
  const std::span text = std::span(found).first(size);
  if (text.size() == prefix_size_ + digest_.size() &&
      std::ranges::equal(text.first(prefix_size_), prefix()) &&
      std::ranges::equal(text.last(digest_.size()), digest_)) {
    return true;
  }
  return has_method_ && refuse_block(host, RSA_R_BAD_SIGNATURE);
}

// A block is (DB xor MGF1(H)) || H || 0xbc, without its top bit. DB is zeros || 1 || salt.

// H = Hash(eight zeros || digest || salt)
bool PssEncoding::hash_with_salt(std::span<const uint8_t> salt, uint8_t* out) const {
  static constexpr uint8_t kZeros[8] = {};
  return Hasher().start(method).add({kZeros, digest, salt}).finish(out);
}

bool PssEncoding::apply_mask(std::span<uint8_t> block) const {
  const size_t db_size = block.size() - digest.size() - 1;
  uint8_t mask[kLargestRsaSize];
  if (PKCS1_MGF1(mask, static_cast<long>(db_size), &block[db_size],
                 static_cast<long>(digest.size()), mask_method) != 0) {
    return false;
  }
  for (size_t i = 0; i < db_size; i++) block[i] ^= mask[i];
  block[0] &= 0x7f;
  return true;
}

bool PssEncoding::encode(const Host& host, std::span<uint8_t> block) const {
  const std::span db = block.first(block.size() - digest.size() - 1);
  const bool is_digest_long =
      salt_length == RSA_PSS_SALTLEN_DIGEST || salt_length == kSaltUpToDigest;
  const size_t size = is_digest_long    ? digest.size()
                      : salt_length < 0 ? db.size() - 1
                                        : salt_length;
  if (size >= db.size()) return false;
  const std::span salt = db.last(size);
  std::ranges::fill(db, 0);
  db[db.size() - size - 1] = 1;
  block.back() = kPssTrailer;
  return without_errors([&] {
    return (size == 0 || RAND_bytes_ex(host.library, salt.data(), size, 0) > 0) &&
           hash_with_salt(salt, &block[db.size()]) && apply_mask(block);
  });
}

bool PssEncoding::check(const Host& host, std::span<uint8_t> block) const {
  const std::span db = block.first(block.size() - digest.size() - 1);
  const bool is_any_length = salt_length == RSA_PSS_SALTLEN_AUTO || salt_length == kSaltUpToDigest;
  const size_t size = salt_length == RSA_PSS_SALTLEN_DIGEST ? digest.size()
                      : salt_length < 0                     ? db.size() - 1
                                                            : salt_length;
  if (block[0] >= 0x80) return refuse_block(host, RSA_R_FIRST_OCTET_INVALID);
  if (size >= db.size()) return refuse_block(host, RSA_R_DATA_TOO_LARGE);
  if (block.back() != kPssTrailer) return refuse_block(host, RSA_R_LAST_OCTET_INVALID);
  if (!apply_mask(block)) return refuse_block(host, 0);
  const auto separator = std::ranges::find_if(db, [](uint8_t byte) { return byte != 0; });
  if (separator == db.end() || *separator != 1)
    return refuse_block(host, RSA_R_SLEN_RECOVERY_FAILED);
  const std::span salt(separator + 1, db.end());
  if (!is_any_length && salt.size() != size) return refuse_block(host, RSA_R_SLEN_CHECK_FAILED);
  uint8_t hash[EVP_MAX_MD_SIZE];
  if (!hash_with_salt(salt, hash)) return refuse_block(host, 0);
  return std::equal(hash, hash + digest.size(), &block[db.size()]) ||
         refuse_block(host, RSA_R_BAD_SIGNATURE);
}

}  // namespace limbslice

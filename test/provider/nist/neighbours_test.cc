// The key types EC and RSA beside other providers.
#include <gtest/gtest.h>
#include <openssl/core_dispatch.h>

#include <algorithm>
#include <map>
#include <set>

#include "provider/glue/dispatch.h"
#include "test/provider/ec/key_cases.h"

namespace limbslice::test {
namespace {

// A provider like PKCS#11's: its one key has a public half to export, and signs with a mark.
namespace token {

const Bytes kMark = {0x70, 0x11};
char object = 0;

int export_key(void* /*key*/, int selection, OSSL_CALLBACK* callback, void* argument) {
  return !(selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) &&
         callback(kP256.public_params(kP256.point(kScalar)).get(), argument);
}

int mark(void* /*context*/, uint8_t* out, size_t* size, size_t /*capacity*/) {
  if (out) std::ranges::copy(kMark, out);
  *size = kMark.size();
  return 1;
}

#define ALWAYS(...) [](auto...) { return __VA_ARGS__; }
#define NO_LIST ALWAYS(static_cast<const OSSL_PARAM*>(nullptr))
#define AN_OBJECT ALWAYS(static_cast<void*>(&object))

template <bool kIsEc>
const OSSL_DISPATCH kKeys[] = {
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_INIT, keymgmt_gen_init, AN_OBJECT),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN, keymgmt_gen, AN_OBJECT),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_SET_PARAMS, keymgmt_gen_set_params, ALWAYS(1)),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params, NO_LIST),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_CLEANUP, keymgmt_gen_cleanup, ALWAYS(void())),
    LIMBSLICE_DISPATCH(KEYMGMT_FREE, keymgmt_free, ALWAYS(void())),
    LIMBSLICE_DISPATCH(KEYMGMT_HAS, keymgmt_has, ALWAYS(1)),
    LIMBSLICE_DISPATCH(KEYMGMT_EXPORT, keymgmt_export, export_key),
    LIMBSLICE_DISPATCH(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, NO_LIST),
    LIMBSLICE_DISPATCH(KEYMGMT_QUERY_OPERATION_NAME, keymgmt_query_operation_name,
                       ALWAYS(kIsEc ? "ECDSA" : "RSA")),
    LIMBSLICE_DISPATCH_END};

const OSSL_DISPATCH kSignature[] = {
    LIMBSLICE_DISPATCH(SIGNATURE_NEWCTX, signature_newctx, AN_OBJECT),
    LIMBSLICE_DISPATCH(SIGNATURE_DUPCTX, signature_dupctx, AN_OBJECT),
    LIMBSLICE_DISPATCH(SIGNATURE_FREECTX, signature_freectx, ALWAYS(void())),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_INIT, signature_digest_sign_init, ALWAYS(1)),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_UPDATE, signature_digest_sign_update, ALWAYS(1)),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_FINAL, signature_digest_sign_final, mark),
    LIMBSLICE_DISPATCH_END};

const OSSL_ALGORITHM* query(void* /*provctx*/, int kind, int* no_store) {
  static const OSSL_ALGORITHM keys[] = {{"EC", "provider=token", kKeys<true>, nullptr},
                                        {"RSA", "provider=token", kKeys<false>, nullptr},
                                        {}};
  static const OSSL_ALGORITHM signatures[] = {{"ECDSA", "provider=token", kSignature, nullptr},
                                              {"RSA", "provider=token", kSignature, nullptr},
                                              {}};
  *no_store = 0;
  return kind == OSSL_OP_KEYMGMT ? keys : kind == OSSL_OP_SIGNATURE ? signatures : nullptr;
}

int init(const OSSL_CORE_HANDLE* /*handle*/, const OSSL_DISPATCH* /*in*/, const OSSL_DISPATCH** out,
         void** provctx) {
  static const OSSL_DISPATCH functions[] = {
      LIMBSLICE_DISPATCH(PROVIDER_QUERY_OPERATION, provider_query_operation, query),
      LIMBSLICE_DISPATCH_END};
  *out = functions;
  *provctx = &object;
  return 1;
}

}  // namespace token

TEST(EcNeighbours, AKeyThatCannotLeaveItsTokenSignsThere) {
  const Library ours = Library::ours();
  ASSERT_EQ(OSSL_PROVIDER_add_builtin(ours.get(), "token", token::init), 1);
  const std::shared_ptr<OSSL_PROVIDER> loaded(OSSL_PROVIDER_load(ours.get(), "token"),
                                              OSSL_PROVIDER_unload);
  for (const char* type : {"EC", "RSA"}) {
    const Key key =
        generate_key(share(EVP_PKEY_CTX_new_from_name(ours.get(), type, "?provider=token")), {});
    ASSERT_TRUE(key) << take_errors();
    EXPECT_EQ(ours.sign(key, kMessage, "SHA256"), token::kMark) << type;
    EXPECT_EQ(take_errors(), "");
  }
  EXPECT_EQ(ours.counter("rsa2048-sign.requests"), 0);
  EXPECT_EQ(ours.counter("p256-sign.requests"), 0);
  EXPECT_TRUE(ours.sign(kP256.file_key(ours, kP256.pair_params(kScalar)), kMessage, "SHA256"));
  EXPECT_EQ(ours.counter("p256-sign.requests"), 1);
}

bool signs_on_both_curves(const Library& library) {
  return std::ranges::all_of(std::array{kP256, kP384}, [&](const Curve& curve) {
    const Key key = generate_key(library.context("EC"), curve.named());
    const auto signature = library.sign(key, kMessage, "SHA256");
    return signature && library.verify(key, kMessage, *signature, "SHA256") &&
           library.derive(key, curve.file_key(library, curve.pair_params(kScalar)));
  });
}

TEST(EcNeighbours, WorksWhenActivatedBeforeTheDefaultProvider) {
  std::string text = configuration();
  const std::string stock_line = "default = stock\n";
  text.erase(text.find(stock_line), stock_line.size());
  const Library first = Library::from_configuration(text + "[providers]\n" + stock_line);
  EXPECT_TRUE(signs_on_both_curves(first)) << take_errors();
  EXPECT_EQ(first.counter("p256-sign.requests"), 1);
}

TEST(EcNeighbours, DisablingTheFamilyLeavesAllOfEcToStock) {
  const Library library = Library::ours({{"disable", "p256"}});
  EXPECT_TRUE(signs_on_both_curves(library)) << take_errors();
  EXPECT_NE(EVP_PKEY_get0_provider(kP256.key(library, kP256.named()).get()), library.provider());
  for (const std::string operation : {"keygen", "ecdh", "sign", "verify"}) {
    EXPECT_EQ(library.counter("p256-" + operation + ".requests"), 0) << operation;
    EXPECT_EQ(library.counter("p384-" + operation + ".requests"), 0) << operation;
  }
}

TEST(EcNeighbours, DisablingP384ForwardsThatCurveAlone) {
  const Library library = Library::ours({{"disable", "p384"}});
  EXPECT_TRUE(signs_on_both_curves(library)) << take_errors();
  for (const std::string operation : {"keygen", "ecdh", "sign", "verify"}) {
    EXPECT_EQ(library.counter("p256-" + operation + ".requests"), 1) << operation;
    EXPECT_EQ(library.counter("p384-" + operation + ".requests"), 0) << operation;
  }
}

// The functions of each algorithm whose names start with "EC", by those names.
std::map<std::string, std::set<int>> ec_functions(const Library& library, int kind) {
  std::map<std::string, std::set<int>> found;
  int no_store = 0;
  const auto* row = OSSL_PROVIDER_query_operation(library.provider(), kind, &no_store);
  for (; row->algorithm_names; row++) {
    if (!std::string_view(row->algorithm_names).starts_with("EC")) continue;
    EXPECT_FALSE(found.contains(row->algorithm_names)) << row->algorithm_names;
    for (const OSSL_DISPATCH* entry = row->implementation; entry->function_id != 0; entry++) {
      found[row->algorithm_names].insert(entry->function_id);
    }
  }
  return found;
}

// `load` takes a key from the same provider's decoder. For OpenSSL 4's `new_ex` and `derive_skey`,
// libcrypto falls back on the plain ones.
const std::set<std::pair<int, int>> kNotNeeded = {
    {OSSL_OP_KEYMGMT, OSSL_FUNC_KEYMGMT_LOAD}, {OSSL_OP_KEYMGMT, 17}, {OSSL_OP_KEYEXCH, 11}};

TEST(EcNeighbours, WeHaveEveryNameAndFunctionOfTheDefaultProvider) {
  const Library stock = Library::stock(), ours = Library::ours();
  for (const int kind : {OSSL_OP_KEYMGMT, OSSL_OP_KEYEXCH, OSSL_OP_SIGNATURE}) {
    const auto expected = ec_functions(stock, kind);
    auto actual = ec_functions(ours, kind);
    ASSERT_EQ(actual.size(), expected.size());
    for (const auto& [names, functions] : expected) {
      for (const int id : functions) {
        if (kNotNeeded.contains({kind, id})) continue;
        EXPECT_TRUE(actual[names].contains(id)) << names << " lacks " << id;
      }
    }
  }
}

}  // namespace
}  // namespace limbslice::test

#include "provider/curve25519/ed25519_mode.h"

#include <openssl/core_names.h>

#include "provider/base/host_version.h"
#include "provider/glue/params.h"

namespace limbslice {
namespace {

constexpr const char* kInstance = "instance";
constexpr const char* kContextString = "context-string";
constexpr OSSL_PARAM kInstanceRow = OSSL_PARAM_utf8_string(kInstance, nullptr, 0);
constexpr OSSL_PARAM kContextStringRow = OSSL_PARAM_octet_string(kContextString, nullptr, 0);
constexpr OSSL_PARAM kSettable[] = {kInstanceRow, kContextStringRow, OSSL_PARAM_END};

constexpr Reason kNoInstanceAllowed = stock_reason(242);  // PROV_R_NO_INSTANCE_ALLOWED, from 3.4

bool read_instance(const Host& host, const OSSL_PARAM& instance, Ed25519Variant& variant) {
  std::array<char, 50> text{};
  char* name = text.data();
  if (!OSSL_PARAM_get_utf8_string(&instance, &name, text.size())) return refuse(host, instance);
  const auto is = [name](const char* other) { return equals_ignoring_case(name, other); };
  if (is("Ed25519")) {
    variant = Ed25519Variant::pure;
  } else if (is("Ed25519ctx")) {
    variant = Ed25519Variant::context;
  } else if (is("Ed25519ph")) {
    variant = Ed25519Variant::prehash;
  } else if (!host_is_at_least(3, 4) || (!is("Ed448") && !is("Ed448ph"))) {
    // From 3.4 on, the default provider passes over those two.
    return raise_error(host, wrong_ed25519_instance(), name);
  }
  return true;
}

}  // namespace

Reason wrong_ed25519_instance() {
  return host_is_at_least(3, 4) ? stock_reason(243) : Reason::bad_instance;
}

bool Ed25519Mode::set_params(const Host& host, const OSSL_PARAM params[]) {
  if (const OSSL_PARAM* instance = OSSL_PARAM_locate_const(params, kInstance)) {
    if (variant_is_fixed) {
      return raise_error(host, kNoInstanceAllowed, "the algorithm has already chosen it");
    }
    const bool accepted = read_instance(host, *instance, variant);
    if (!refusals.note_keeping_default(Slot::instance, accepted)) return false;
  }
  const OSSL_PARAM* string = OSSL_PARAM_locate_const(params, kContextString);
  if (!string) return true;
  void* buffer = context.data();
  size_t size = 0;
  const bool fits = OSSL_PARAM_get_octet_string(string, &buffer, context.size(), &size);
  context_size = fits ? size : 0;  // as in the default provider, a refusal drops the old string
  return fits || raise_error(host, Reason::bad_context_string, "at most 255 octets");
}

const OSSL_PARAM* Ed25519Mode::settable_params() {
  return host_is_at_least(3, 2) ? kSettable : nullptr;
}

const OSSL_PARAM* Ed25519Mode::settable_params_of_variant() { return kSettable + 1; }

const OSSL_PARAM* Ed25519Mode::gettable_params() {
  static constexpr OSSL_PARAM kGettable[] = {
      kInstanceRow, kContextStringRow,
      OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0), OSSL_PARAM_END};
  // From 3.2 to 3.5 the default provider lists the first two, although it never answers them.
  return host_is_at_least(3, 2) && !host_is_at_least(3, 6) ? kGettable : kGettable + 2;
}

}  // namespace limbslice

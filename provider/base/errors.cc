#include "provider/base/errors.h"

#include <cstdarg>

namespace limbslice {
namespace {

const OSSL_ITEM kReasonStrings[] = {
#define LIMBSLICE_ITEM(number, name, text) {number, const_cast<char*>(text)},
    LIMBSLICE_REASONS(LIMBSLICE_ITEM)
#undef LIMBSLICE_ITEM
        {0, nullptr}};

void set_error(const Host& host, Reason reason, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  host.vset_error(host.handle, static_cast<uint32_t>(reason), format, arguments);
  va_end(arguments);
}

Reason reason_for(limbslice_status status) {
  switch (status) {
    case LIMBSLICE_BAD_POINT:
      return Reason::bad_point;
    case LIMBSLICE_BAD_SCALAR:
      return Reason::bad_scalar;
    case LIMBSLICE_INFINITY:
      return Reason::infinity;
    case LIMBSLICE_BAD_NONCE:
      return Reason::random_failed;
    case LIMBSLICE_BAD_ARGUMENT:
      return Reason::bad_argument;
    default:
      return Reason::no_working_kernel;
  }
}

}  // namespace

const char* text_of(Reason reason) {
  const OSSL_ITEM* item = kReasonStrings;
  while (item->ptr && item->id != static_cast<uint32_t>(reason)) item++;
  return static_cast<const char*>(item->ptr);
}

bool raise_error(const Host& host, Reason reason, const char* detail, std::source_location where) {
  host.new_error(host.handle);
  host.set_error_debug(host.handle, where.file_name(), static_cast<int>(where.line()), "");
  set_error(host, reason, detail ? "%s" : nullptr, detail);
  return false;
}

bool check_status(const Host& host, limbslice_status status, std::source_location where) {
  return status == LIMBSLICE_OK || raise_error(host, reason_for(status), nullptr, where);
}

const OSSL_ITEM* reason_strings(void* /*provider*/) { return kReasonStrings; }

}  // namespace limbslice

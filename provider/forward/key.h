// Keys and generators of the default provider, of any key type.
#pragma once

#include "provider/forward/stock.h"
#include "provider/glue/keys.h"

namespace limbslice {

class StockKey : public StockObject {
 public:
  StockKey() = default;
  // Takes over `data`, which may be null.
  StockKey(const StockAlgorithm& manager, void* data)
      : StockObject(manager, OSSL_FUNC_KEYMGMT_FREE, data) {}

  static StockKey make_empty(Provider& provider, const StockAlgorithm& manager) {
    void* provctx = manager.find(provider);
    return {manager,
            provctx ? manager.call(LIMBSLICE_STOCK(KEYMGMT_NEW, keymgmt_new), provctx) : nullptr};
  }

  // Copies one of ours, given its member function `export_to`. An empty one has nothing to export.
  static StockKey copy_of(Provider& provider, const StockAlgorithm& manager, const auto& ours,
                          bool is_empty = false) {
    StockKey key = make_empty(provider, manager);
    OSSL_CALLBACK* import = [](const OSSL_PARAM params[], void* to) -> int {
      return static_cast<StockKey*>(to)->import_from(OSSL_KEYMGMT_SELECT_ALL, params);
    };
    if (key && (is_empty || ours.export_to(OSSL_KEYMGMT_SELECT_ALL, import, &key))) return key;
    return {};
  }

  [[nodiscard]] StockKey copy(int selection) const {
    return {algorithm(), call(LIMBSLICE_STOCK(KEYMGMT_DUP, keymgmt_dup), selection)};
  }
  [[nodiscard]] bool has(int selection) const {
    return call(LIMBSLICE_STOCK(KEYMGMT_HAS, keymgmt_has), selection) > 0;
  }
  [[nodiscard]] bool matches(const StockKey& other, int selection) const {
    return call(LIMBSLICE_STOCK(KEYMGMT_MATCH, keymgmt_match), other.get(), selection) > 0;
  }
  [[nodiscard]] bool validate(int selection, int depth) const {
    return call(LIMBSLICE_STOCK(KEYMGMT_VALIDATE, keymgmt_validate), selection, depth) > 0;
  }
  bool get_params(OSSL_PARAM params[]) const {
    return call(LIMBSLICE_STOCK(KEYMGMT_GET_PARAMS, keymgmt_get_params), params) > 0;
  }
  bool set_params(const OSSL_PARAM params[]) {
    return call(LIMBSLICE_STOCK(KEYMGMT_SET_PARAMS, keymgmt_set_params), params) > 0;
  }
  bool import_from(int selection, const OSSL_PARAM params[]) {
    return call(LIMBSLICE_STOCK(KEYMGMT_IMPORT, keymgmt_import), selection, params) > 0;
  }
  bool export_to(int selection, OSSL_CALLBACK* callback, void* argument) const {
    return call(LIMBSLICE_STOCK(KEYMGMT_EXPORT, keymgmt_export), selection, callback, argument) > 0;
  }
};

class StockGenerator : public StockObject {
 public:
  StockGenerator() = default;

  static StockGenerator start(Provider& provider, const StockAlgorithm& manager, int selection,
                              const OSSL_PARAM params[]) {
    const auto init = LIMBSLICE_STOCK(KEYMGMT_GEN_INIT, keymgmt_gen_init);
    void* provctx = manager.find(provider);
    return {manager, provctx ? manager.call(init, provctx, selection, params) : nullptr};
  }

  bool set_params(const OSSL_PARAM params[]) {
    return call(LIMBSLICE_STOCK(KEYMGMT_GEN_SET_PARAMS, keymgmt_gen_set_params), params) > 0;
  }
  // Takes null, and then fails.
  bool set_template(const StockKey* key) {
    const auto set = LIMBSLICE_STOCK(KEYMGMT_GEN_SET_TEMPLATE, keymgmt_gen_set_template);
    return key && call(set, key->get()) > 0;
  }
  [[nodiscard]] StockKey generate(Progress progress) {
    return {algorithm(),
            call(LIMBSLICE_STOCK(KEYMGMT_GEN, keymgmt_gen), progress.callback, progress.argument)};
  }

 private:
  StockGenerator(const StockAlgorithm& manager, void* data)
      : StockObject(manager, OSSL_FUNC_KEYMGMT_GEN_CLEANUP, data) {}
};

}  // namespace limbslice

limbslice_add_pytest(tool_configuration PATH test_configuration.py LABELS tool provider)
limbslice_add_pytest(tool_check PATH test_check.py LABELS tool provider)
limbslice_add_pytest(tool_post_quantum PATH test_post_quantum.py LABELS tool provider)
limbslice_add_pytest(tool_subcommands PATH test_subcommands.py LABELS tool)
limbslice_add_pytest(tool_handshake PATH test_handshake.py LABELS tool provider)
limbslice_add_pytest(tool_monitoring PATH test_monitoring.py LABELS tool)
limbslice_add_pytest(tool_examples PATH test_examples.py LABELS tool)
limbslice_add_pytest(tool_systems PATH test_systems.py LABELS tool provider)
limbslice_add_pytest(tool_regeneration PATH test_regeneration.py LABELS tool)

# conftest.py compiles the mocks. This target is never built, but the linter finds their flags in it.
add_library(tool_mocks OBJECT EXCLUDE_FROM_ALL mocks/engine.c mocks/provider.c mocks/system.c)
target_link_libraries(tool_mocks PRIVATE OpenSSL::Crypto)

limbslice_add_pytest(tool_configuration PATH test_configuration.py LABELS tool provider)
limbslice_add_pytest(tool_check PATH test_check.py LABELS tool provider)
limbslice_add_pytest(tool_post_quantum PATH test_post_quantum.py LABELS tool provider)
limbslice_add_pytest(tool_subcommands PATH test_subcommands.py LABELS tool)

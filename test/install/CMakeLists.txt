limbslice_add_pytest(install_binaries PATH test_binaries.py LABELS install)
limbslice_add_pytest(install_package PATH test_installation.py LABELS install)

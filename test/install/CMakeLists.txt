limbslice_add_pytest(install_binaries PATH test_binaries.py LABELS install)
# These cases share the build's install manifest, and the system's folders.
limbslice_add_pytest(install_package PATH test_installation.py LABELS install SERIAL)

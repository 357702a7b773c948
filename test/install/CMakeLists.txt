set(LIMBSLICE_OPENSSL300 "" CACHE PATH
  "The prefix of OpenSSL 3.0.0, to check the imports of a build for 3.0; that test skips without it")

limbslice_add_pytest(install_binaries PATH test_binaries.py LABELS install)
# These cases share the build's install manifest, and the system's folders.
limbslice_add_pytest(install_package PATH test_installation.py LABELS install SERIAL)

# Runs on a package's files before they are packed, and brings them into line with its policy.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(to_compress ${share}/man/man1/limbslice.1)

if(CPACK_GENERATOR STREQUAL DEB)
  file(WRITE ${share}/doc/limbslice/copyright "Copyright 2026 The limbslice project

Licensed under the Apache License, Version 2.0. On Debian, its text is in
/usr/share/common-licenses/Apache-2.0.
")
  string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE ${share}/doc/limbslice/changelog "limbslice (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Before an upgrade, read CHANGELOG.md in this folder.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
  list(APPEND to_compress ${share}/doc/limbslice/changelog)
  file(CHMOD ${to_compress} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
endif()

execute_process(COMMAND gzip --best --no-name ${to_compress} COMMAND_ERROR_IS_FATAL ANY)

set(LIMBSLICE_OPENSSL35 "" CACHE FILEPATH
  "The openssl command of OpenSSL 3.5, as an X25519MLKEM768 peer; those tests skip without it")
set(LIMBSLICE_CURL35 "" CACHE FILEPATH
  "A curl on OpenSSL 3.5, as an X25519MLKEM768 client; those tests skip without it")

limbslice_add_pytest(servers PATH . LABELS servers)

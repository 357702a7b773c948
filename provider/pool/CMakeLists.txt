target_sources(limbslice_module PRIVATE key_pool.cc)

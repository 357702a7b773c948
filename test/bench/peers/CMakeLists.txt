# A project of its own, which scripts/compare-peers and compare-servers build. Each peer becomes a
# module whose functions have the shape of the batch API's, and loop over the peer's direct calls.
cmake_minimum_required(VERSION 3.25)
project(limbslice_peers LANGUAGES C CXX ASM)

set(CMAKE_BUILD_TYPE Release)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_SHARED_MODULE_PREFIX "")
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

set(crate ${PROJECT_BINARY_DIR}/crate)
set(aws_lc ${crate}/vendor/aws-lc-sys/aws-lc)
set(nginx ${crate}/vendor/nginx-src/nginx)
if(NOT EXISTS ${nginx})
  file(WRITE ${crate}/src/lib.rs "")
  file(WRITE ${crate}/Cargo.toml [[
[package]
name = "peers"
edition = "2021"
[dependencies]
aws-lc-sys = "=0.48.0"
nginx-src = "=1.28.5"
]])
  execute_process(COMMAND cargo vendor --quiet WORKING_DIRECTORY ${crate} COMMAND_ERROR_IS_FATAL ANY)
endif()
foreach(part BUILD_TESTING BUILD_TOOL)
  set(${part} OFF CACHE BOOL "")
endforeach()
foreach(generator DISABLE_GO DISABLE_PERL)
  set(${generator} ON CACHE BOOL "")
endforeach()
add_subdirectory(${aws_lc} aws-lc EXCLUDE_FROM_ALL)

# For compare-servers: nginx, linked statically to AWS-LC. That lacks one function, which only
# clients that name a host would reach.
file(CONFIGURE OUTPUT missing.h CONTENT "#define SSL_SESSION_get0_hostname(session) 0\n")
add_custom_command(OUTPUT nginx/nginx
  COMMAND sh auto/configure --builddir=${PROJECT_BINARY_DIR}/nginx --with-http_ssl_module
    --without-http_gzip_module
    "--with-cc-opt=-O2 -Wno-error -include ${PROJECT_BINARY_DIR}/missing.h -I$<JOIN:$<TARGET_PROPERTY:crypto,INTERFACE_INCLUDE_DIRECTORIES>, -I>"
    "--with-ld-opt=$<TARGET_FILE:ssl> $<TARGET_FILE:crypto> -lstdc++"
  COMMAND make --silent --file=${PROJECT_BINARY_DIR}/nginx/Makefile binary
  WORKING_DIRECTORY ${nginx}
  DEPENDS ssl crypto
  VERBATIM)
add_custom_target(nginx-aws-lc DEPENDS nginx/nginx)

include_directories(${root} ${root}/include)
# AWS-LC's symbols have the names of libcrypto's, which is in the same process.
add_link_options(LINKER:--exclude-libs,ALL LINKER:-z,noexecstack)

add_library(aws-lc MODULE aws_lc.cc aws_lc_evp.cc ${root}/tool/workloads/calls.cc
  ${root}/kernels/rsa/generated/answers.cc)
target_link_libraries(aws-lc PRIVATE crypto)

add_library(mlkem-native MODULE mlkem_native.cc)
target_include_directories(mlkem-native SYSTEM PRIVATE ${aws_lc})
target_link_libraries(mlkem-native PRIVATE crypto)

set(s2n ${aws_lc}/third_party/s2n-bignum/s2n-bignum-imported)
file(GLOB sm2_routines ${s2n}/x86_att/sm2/*.S)
add_library(s2n-bignum MODULE s2n_bignum.cc ${sm2_routines})
target_include_directories(s2n-bignum SYSTEM PRIVATE
  ${s2n}/include $<TARGET_PROPERTY:crypto,INTERFACE_INCLUDE_DIRECTORIES>)

option(WITH_CRYPTO_MB "Fetch and build crypto_mb, for a CPU with AVX-512 IFMA")
if(WITH_CRYPTO_MB)
  set(release 2026.2.0)
  set(ipp ${PROJECT_BINARY_DIR}/ipp)
  foreach(part static include)
    set(wheel ipp_crypto_${part}-${release})
    set(${part}_files ${ipp}/${wheel}.data/data)
    if(NOT EXISTS ${${part}_files})
      execute_process(COMMAND python3 -m pip download --quiet --no-deps --only-binary=:all:
        --dest ${ipp} ipp-crypto-${part}==${release} COMMAND_ERROR_IS_FATAL ANY)
      file(GLOB archive ${ipp}/${wheel}-*.whl)
      file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${ipp})
    endif()
  endforeach()
  find_library(system_crypto crypto REQUIRED)  # for its BIGNUM calls, which the module never makes
  add_library(crypto_mb MODULE crypto_mb.cc)
  target_compile_definitions(crypto_mb PRIVATE BN_OPENSSL_DISABLE CRYPTO_MB_RELEASE="${release}")
  target_include_directories(crypto_mb SYSTEM PRIVATE ${include_files}/include/aggregator)
  target_link_libraries(crypto_mb PRIVATE ${static_files}/lib/libcrypto_mb.a ${system_crypto})
endif()

find_library(sodium_library sodium REQUIRED)
add_library(libsodium MODULE libsodium.cc)
target_link_libraries(libsodium PRIVATE ${sodium_library})

add_custom_command(OUTPUT gmsm.so
  COMMAND go build -buildmode=c-shared -o ${PROJECT_BINARY_DIR}/gmsm.so
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/gmsm
  DEPENDS gmsm/main.go gmsm/go.mod ../sample.h)
add_custom_target(gmsm ALL DEPENDS gmsm.so)

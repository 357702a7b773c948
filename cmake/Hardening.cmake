# The usual hardening of what is installed. It comes before the user's own flags, so those win.
set(hardening "-fstack-protector-strong -fstack-clash-protection")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  string(APPEND hardening " -fcf-protection")
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  string(APPEND hardening " -mbranch-protection=standard")
endif()
string(PREPEND CMAKE_CXX_FLAGS "${hardening} -include \"${CMAKE_CURRENT_LIST_DIR}/fortify.h\" ")

foreach(kind EXE MODULE SHARED)
  string(PREPEND CMAKE_${kind}_LINKER_FLAGS "-Wl,-z,noexecstack,-z,relro,-z,now ")
  # An undefined symbol fails the link, and not the load. A sanitizer's are in the host program.
  if(NOT LIMBSLICE_SANITIZE AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize=)
    string(PREPEND CMAKE_${kind}_LINKER_FLAGS "-Wl,-z,defs ")
  endif()
endforeach()
string(PREPEND CMAKE_EXE_LINKER_FLAGS "-pie ")

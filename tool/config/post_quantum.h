// Puts X25519MLKEM768 first among a configuration's TLS groups.
#pragma once

#include "tool/config/conf_file.h"
#include "tool/support/text.h"

namespace limbslice::tool {

// Under a prefix it leaves the file's own line, which stays in force if libssl refuses this one.
inline constexpr char kPostQuantumLine[] = "limbslice.Groups";

// The lines to add to `file`, which must list the provider. This loads its providers, to learn
// their groups. Throws if the lines would not bring the group, or would undo the file's policy.
Strings post_quantum_lines(const ConfFile& file, bool replaces_earlier);

}  // namespace limbslice::tool

// Puts X25519MLKEM768 first among a configuration's TLS groups.
#pragma once

#include "tool/config/conf_file.h"
#include "tool/support/text.h"

namespace limbslice::tool {

// The lines to add to `file`, which must list the provider. This loads its providers, to learn
// their groups. Throws if the lines would not bring the group, or would undo the file's policy.
Strings post_quantum_lines(const ConfFile& file);

}  // namespace limbslice::tool

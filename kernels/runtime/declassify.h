// Marks the places where a value that was computed from a secret becomes public.
#pragma once

#include <cstddef>

namespace limbslice {

// Does nothing. The taint test links its own in place of it, which clears the taint.
void declassify(void* memory, size_t size);

}  // namespace limbslice

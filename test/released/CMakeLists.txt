# What releases have made public, as literals. A later release may add to it, and nothing else.
limbslice_add_pytest(released PATH . LABELS released)

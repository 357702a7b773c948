# The static library limbslice_kernels.

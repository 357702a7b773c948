// Comes before every source file. Unlike -D, it can yield to a level that the compiler or the user
// has set, and keep out of builds that are not optimised or whose sanitizer it would bypass.
#if !defined(_FORTIFY_SOURCE) && defined(__OPTIMIZE__) && !defined(LIMBSLICE_INSTRUMENTED)
#define _FORTIFY_SOURCE 2
#endif

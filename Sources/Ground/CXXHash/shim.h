#include <xxhash.h>

// The dispatching entry point picks the widest vectors the processor has, and gives the same hash.
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>
#endif

static inline XXH128_hash_t snap_xxh3_128(const void *bytes, size_t count) { return XXH3_128bits(bytes, count); }

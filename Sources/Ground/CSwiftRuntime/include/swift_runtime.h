#include <stdbool.h>

/// Retains a Swift object, unless its deinitialization has begun. Its memory must still be allocated.
bool snap_retain_if_alive(void *object);

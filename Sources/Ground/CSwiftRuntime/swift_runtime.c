#include "swift_runtime.h"

#include <stddef.h>

// Part of the runtime's interface, which Swift code may not name.
extern void *swift_tryRetain(void *object);

bool snap_retain_if_alive(void *object) { return swift_tryRetain(object) != NULL; }

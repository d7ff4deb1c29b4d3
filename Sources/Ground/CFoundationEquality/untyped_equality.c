// Keeps CoreFoundation from halting when it compares the attributes of an attributed string's neighbouring runs.
//
// On Linux it reads a type id from bits 8 to 17 of any object's first field. An id that does not fit the object's
// class marks a Swift object, which is asked to compare itself. But zero is taken for "Not A Type", whose comparison
// halts, and zero is what a boxed CGFloat, a small struct or an app's NSObject often has there. So that type is given
// the comparison of Swift objects. This runs at load, since an app can make a string before it touches UIKit.

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef unsigned char (*Equal)(const void *, const void *);

// The leading fields of CFRuntimeClass and of _CFSwiftBridge, whose headers are not on a C target's search path.
typedef struct {
  long version;
  const char *name;
  void *initialize, *copy, *finalize;
  Equal equal;
} RuntimeClass;

typedef struct {
  void *typeID, *hash;
  Equal isEqual;
} SwiftBridge;

extern RuntimeClass *_CFRuntimeGetClassWithTypeID(unsigned long typeID);
extern SwiftBridge __CFSwiftBridge;

// Foundation may fill the bridge in after this file's constructor has run.
static unsigned char equalAsSwiftObjects(const void *first, const void *second) {
  return __CFSwiftBridge.isEqual(first, second);
}

__attribute__((constructor)) static void compareUntypedObjectsInSwift(void) {
  RuntimeClass *untyped = _CFRuntimeGetClassWithTypeID(0);
  if (untyped == NULL || strcmp(untyped->name, "Not A Type") != 0) return;
  // The page stays writable, since some linkers put variables on it too.
  uintptr_t pageSize = (uintptr_t)sysconf(_SC_PAGESIZE);
  void *page = (void *)((uintptr_t)&untyped->equal & ~(pageSize - 1));
  if (mprotect(page, pageSize, PROT_READ | PROT_WRITE) == 0) untyped->equal = equalAsSwiftObjects;
}

#include "unicode_shim.h"

#include <unicode/uloc.h>

// These do not use uloc_forLanguageTag, which drops `pt_BR` whole and takes `en-USA` for the language `usa`.

void snap_locale_script(const char *tag, char *script) {
  UErrorCode status = U_ZERO_ERROR;
  uloc_getScript(tag, script, SNAP_SUBTAG_CAPACITY, &status);
  if (status != U_ZERO_ERROR) script[0] = 0;
}

void snap_locale_region(const char *tag, char *region) {
  UErrorCode status = U_ZERO_ERROR;
  uloc_getCountry(tag, region, SNAP_SUBTAG_CAPACITY, &status);
  if (status != U_ZERO_ERROR) region[0] = 0;
}

bool snap_locale_is_right_to_left(const char *tag) { return uloc_isRightToLeft(tag); }

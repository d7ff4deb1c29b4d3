#include "unicode_shim.h"

#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uversion.h>

SnapLineBreaker *snap_line_breaker_open(const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  UBreakIterator *iterator = ubrk_open(UBRK_LINE, locale, NULL, 0, &status);
  return U_SUCCESS(status) ? (SnapLineBreaker *)iterator : NULL;
}

void snap_line_breaker_mark(SnapLineBreaker *breaker, const uint16_t *text, int32_t length, bool *breaks) {
  UBreakIterator *iterator = (UBreakIterator *)breaker;
  UErrorCode status = U_ZERO_ERROR;
  ubrk_setText(iterator, text, length, &status);
  if (U_FAILURE(status)) return;
  for (int32_t offset = ubrk_next(iterator); offset != UBRK_DONE; offset = ubrk_next(iterator)) breaks[offset] = true;
}

uint8_t snap_bidi_levels(const uint16_t *text, int32_t length, bool right_to_left, bool forced, uint8_t *levels) {
  UErrorCode status = U_ZERO_ERROR;
  UBiDi *bidi = ubidi_openSized(length, 0, &status);
  UBiDiLevel fallback = right_to_left ? UBIDI_DEFAULT_RTL : UBIDI_DEFAULT_LTR;
  ubidi_setPara(bidi, text, length, forced ? right_to_left : fallback, NULL, &status);
  const UBiDiLevel *resolved = ubidi_getLevels(bidi, &status);
  uint8_t base = right_to_left;
  if (U_SUCCESS(status)) {
    base = ubidi_getParaLevel(bidi);
    memcpy(levels, resolved, (size_t)length);
  } else {
    memset(levels, base, (size_t)length);
  }
  ubidi_close(bidi);
  return base;
}

void snap_bidi_visual_order(const uint8_t *levels, int32_t count, int32_t *order) {
  ubidi_reorderVisual(levels, count, order);
}

void snap_icu_version(uint8_t *major, uint8_t *minor) {
  UVersionInfo version;
  u_getVersion(version);
  *major = version[0];
  *minor = version[1];
}

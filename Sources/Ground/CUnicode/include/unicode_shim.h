// ICU's line breaking, bidi and locales. No ICU type shows here, since its headers clash with Foundation's own copy.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SnapLineBreaker SnapLineBreaker;

/// Null when ICU has no rules. A breaker serves one thread at a time and is never freed.
SnapLineBreaker *snap_line_breaker_open(const char *locale);

/// Sets `breaks[i]` where a line may end before unit `i`. `breaks` has `length + 1` entries.
void snap_line_breaker_mark(SnapLineBreaker *breaker, const uint16_t *text, int32_t length, bool *breaks);

/// Writes each unit's embedding level and returns the paragraph's. Unless `forced`, the first strong character
/// decides the direction and `right_to_left` only settles text that has none.
uint8_t snap_bidi_levels(const uint16_t *text, int32_t length, bool right_to_left, bool forced, uint8_t *levels);

/// Writes the logical index of each item, from left to right.
void snap_bidi_visual_order(const uint8_t *levels, int32_t count, int32_t *order);

/// Room for any script or region, and its final zero.
enum { SNAP_SUBTAG_CAPACITY = 8 };

/// Each writes the subtag in its usual letter case, or an empty string if the tag has none. The tag may have hyphens
/// or underscores, and any letter case.
void snap_locale_script(const char *tag, char *script);
void snap_locale_region(const char *tag, char *region);

/// By the tag's script if it has one, else by the script that CLDR finds likely.
bool snap_locale_is_right_to_left(const char *tag);

/// The major and minor version of the loaded library.
void snap_icu_version(uint8_t *major, uint8_t *minor);

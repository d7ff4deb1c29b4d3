// ICU's line breaking and bidi. No ICU type shows here, since its headers clash with Foundation's own copy.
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

/// The major and minor version of the loaded library.
void snap_icu_version(uint8_t *major, uint8_t *minor);

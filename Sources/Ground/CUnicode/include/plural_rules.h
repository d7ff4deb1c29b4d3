#pragma once

#include <stdbool.h>
#include <stdint.h>

/// CLDR's plural categories.
enum { SNAP_PLURAL_ZERO, SNAP_PLURAL_ONE, SNAP_PLURAL_TWO, SNAP_PLURAL_FEW, SNAP_PLURAL_MANY, SNAP_PLURAL_OTHER };

/// The cardinal category of `number` in `locale`; "other" for a language that CLDR does not know.
int snap_plural_category(const char *locale, double number);

/// How a locale writes numbers. Characters are UTF-16 units.
typedef struct {
  uint16_t zero_digit, decimal_separator, grouping_separator;
  /// Digits in the last group and in each group before it.
  int32_t last_group, other_groups;
  /// The fewest digits before the first separator: with 2, 1000 has no separator and 10 000 has one.
  int32_t minimum_grouping;
} snap_number_symbols;

/// False for a locale that CLDR does not know.
bool snap_get_number_symbols(const char *locale, snap_number_symbols *symbols);

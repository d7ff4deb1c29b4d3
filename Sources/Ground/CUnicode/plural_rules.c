#include "plural_rules.h"

#include <unicode/unum.h>
#include <unicode/upluralrules.h>
#include <unicode/ures.h>
#include <unicode/ustring.h>

int snap_plural_category(const char *locale, double number) {
  static const UChar *const keywords[] = {u"zero", u"one", u"two", u"few", u"many"};
  UErrorCode status = U_ZERO_ERROR;
  UChar keyword[16] = {0};
  UPluralRules *rules = uplrules_open(locale, &status);
  uplrules_select(rules, number, keyword, 15, &status);
  uplrules_close(rules);
  for (int category = 0; U_SUCCESS(status) && category < SNAP_PLURAL_OTHER; category++) {
    if (u_strcmp(keyword, keywords[category]) == 0) return category;
  }
  return SNAP_PLURAL_OTHER;
}

/// Zero unless the symbol is a single unit.
static uint16_t symbol(const UNumberFormat *format, UNumberFormatSymbol name) {
  UErrorCode status = U_ZERO_ERROR;
  UChar text[8];
  return unum_getSymbol(format, name, text, 8, &status) == 1 && U_SUCCESS(status) ? text[0] : 0;
}

/// The digits that a number needs, beyond its last group, before the format groups it.
static int32_t minimum_grouping(UNumberFormat *format, int32_t last_group) {
  UErrorCode status = U_ZERO_ERROR;
  UChar text[16];
  unum_setAttribute(format, UNUM_MINIMUM_GROUPING_DIGITS, UNUM_MINIMUM_GROUPING_DIGITS_AUTO);
  return last_group == 3 && unum_format(format, 1000, text, 16, NULL, &status) == 4 ? 2 : 1;
}

bool snap_get_number_symbols(const char *locale, snap_number_symbols *symbols) {
  // For a locale that it lacks ICU takes the host's, which must decide nothing here.
  UErrorCode status = U_ZERO_ERROR;
  UResourceBundle *bundle = ures_open(NULL, locale, &status);
  ures_close(bundle);
  if (U_FAILURE(status) || status == U_USING_DEFAULT_WARNING) return false;

  UNumberFormat *format = unum_open(UNUM_DECIMAL, NULL, 0, locale, NULL, &status);
  if (U_FAILURE(status)) return false;
  symbols->zero_digit = symbol(format, UNUM_ZERO_DIGIT_SYMBOL);
  symbols->decimal_separator = symbol(format, UNUM_DECIMAL_SEPARATOR_SYMBOL);
  symbols->grouping_separator = symbol(format, UNUM_GROUPING_SEPARATOR_SYMBOL);
  symbols->last_group = unum_getAttribute(format, UNUM_GROUPING_SIZE);
  int32_t secondary = unum_getAttribute(format, UNUM_SECONDARY_GROUPING_SIZE);
  symbols->other_groups = secondary > 0 ? secondary : symbols->last_group;
  symbols->minimum_grouping = minimum_grouping(format, symbols->last_group);
  unum_close(format);
  return symbols->zero_digit && symbols->decimal_separator && symbols->grouping_separator && symbols->last_group > 0;
}

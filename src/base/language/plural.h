/* The formula by which a language chooses among its plural forms, as a .po file's header gives it:
 * C's expressions in the count `n`, such as "n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2". */
#pragma once

#include <stdint.h>

enum { PLURAL_FORMULA_LIMIT = 1000 /* bytes */ };

/* The form, from 0; or -1, whatever the count, if the formula is not well formed. */
int plural_form(const char *text, int64_t count);

/* Ints and floats: reading, writing and arithmetic, the same in every locale.
 *
 * A function that can fail returns the reason as a message yet to be translated, or NULL if all is
 * well.
 */
#pragma once

#include "base/text.h"
#include "nyan/database.h"

const char *nyan_number_parse(const char *written, NyanValue *number);
void nyan_number_print(Text *text, NyanValue number);

/* To NYAN_INT, toward zero, or to NYAN_FLOAT. */
const char *nyan_number_convert(NyanValue *number, NyanKind kind);

/* One of + - * /. The number keeps its kind. */
const char *nyan_number_combine(NyanValue *number, Operator operation, NyanValue operand);

/* Breaking words into lines of so many columns. */
#pragma once

#include "base/text.h"

/* Appends a paragraph after a lead such as "  * ", under whose end its other lines begin. Every
 * line ends in a line break, and no word is split. */
void wrap_paragraph(Text *out, const char *lead, const char *words, int columns);

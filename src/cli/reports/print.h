/* Words and figures for the reports of the terminal game. */
#pragma once

#include "cli/sheet.h"
#include "prose/phrase.h"

/* Prints text wrapped to the width of a classic terminal, after a lead such as "  * ". */
void print_wrapped(const char *lead, const char *text);
void print_phrase(Teller teller, const char *lead, Phrase phrase);

void sheet_percent(Sheet *sheet, Fixed share);

/* Words and figures for the reports of the terminal game. */
#pragma once

#include "cli/sheet.h"
#include "prose/phrase.h"
#include "rules/stat.h"

/* With spaces after it, if it takes fewer columns. */
const char *padded(Arena *arena, const char *text, int columns);

/* Prints text wrapped to the width of a classic terminal, after a lead such as "  * ". */
void print_wrapped(const char *lead, const char *text);
void print_phrase(Teller teller, const char *lead, Phrase phrase);
/* With its other lines under the end of a label such as "Running:". */
void print_labelled(Teller teller, int indent, const char *label, const char *text);

/* A title or a list of effects, closed as a sentence is. */
const char *with_full_stop(Arena *arena, const char *words);

/* The text, and the words with which to ask for its cause, if that is known. */
const char *with_cause(Teller teller, const char *text, EventId cause);
void print_caused(Teller teller, const char *lead, Phrase phrase, EventId cause);
/* A term a line, with its amount first. */
void print_terms(Teller teller, const Breakdown *why, Unit unit);
/* An order ready to type, and beneath it its price, its consequences and any objection. */
void print_option(Teller teller, const Order *order, Phrase meaning);
void sheet_percent(Sheet *sheet, Fixed share);

/* Figures quoted within a text, so that it stays true however they are patched. */
#pragma once

#include "content/content.h"

typedef struct Quotation {
    int length; /* with its braces; 0 if it names no number */
    Fixed value;
    bool is_share;
} Quotation;

/* Reads "{court.action_points}", "{court.tribute%}" or "{court.stances.content%}" at the start of
 * the text. */
Quotation quotation_read(const Content *content, const char *text);

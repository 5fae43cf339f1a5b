/* The report: a game as one HTML page, which has no script and refers to nothing outside itself. */
#pragma once

#include "base/file.h"
#include "prose/phrase.h"

#define HTML_OPENING VERBATIM("<!doctype html>\n<!-- A report by Fealty. -->")

/* What the teller's snapshot knows, in the teller's arena. */
Bytes html_make(Teller teller);

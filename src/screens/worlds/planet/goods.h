/* Goods in the few words that a planet's page has room for. */
#pragma once

#include "screens/screen.h"

/* "12 basic due". */
const char *good_due_text(Arena *arena, Good good, Fixed amount);

/* The order in which a reader expects names, whatever locales the system has. */
#pragma once

#include "base/arena.h"

/* strcmp() puts keys in the order of their names. Case counts for nothing, and accents only break
 * ties: Éclair comes before Zed. Numbers go by value: 2 before 10, and Merae V before Merae IX. */
const char *collation_key(Arena *arena, const char *name);

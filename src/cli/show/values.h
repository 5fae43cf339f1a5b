/* What `show` calls the values of fields. */
#pragma once

#include "base/arena.h"
#include "base/field.h"

/* A member that has no name, such as a numbered plot, goes by its key. */
const char *choice_name(const Choices *choices, int member);

/* With a field's unit, which may be NULL. */
const char *amount_text(Arena *arena, Fixed amount, const char *unit);

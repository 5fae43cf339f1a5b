/* Operators on values of any kind. */
#pragma once

#include "nyan/database.h"

bool nyan_kind_is_collection(NyanKind kind);
bool nyan_kind_allows(NyanKind kind, Operator operation);

/* Changes a value by an entry's operator and operand. `=` takes the operand as it is written, which
 * for an int may be a float. The error starts with the entry's place. */
bool nyan_value_combine(const NyanDatabase *database, NyanValue *value, const Entry *entry,
                        Arena *arena, Error *error);

/* The operand of an entry whose operator is `=`, in the member's declared type. */
bool nyan_value_assigned(const NyanDatabase *database, const Entry *entry, NyanValue *value,
                         Error *error);

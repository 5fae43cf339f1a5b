#include "nyan/renames.h"

#include <string.h>

bool nyan_name_is_within(const char *name, const char *outer)
{
    size_t length = strlen(outer);
    return strncmp(name, outer, length) == 0 && (!name[length] || name[length] == '.');
}

const char *nyan_renamed(NyanRenames renames, const char *name, Arena *arena)
{
    EACH(rename, renames)
        if (nyan_name_is_within(name, rename->from))
            name = arena_printf(arena, "%s%s", rename->to, name + strlen(rename->from));
    return name;
}

#include "rules/orders/list.h"

#include "base/unicode.h"

#include <string.h>

/* Returns where the item ends, or NULL. */
static const char *read_item(Arena *arena, const char *start, char mark, int index,
                             ItemReader *read, void *context, Error *error)
{
    const char marks[] = {mark, '\0'};
    Error later;
    for (const char *end = start;; end++, error = &later) {
        end += strcspn(end, marks);
        if (read(context, unicode_tidy(arena, arena_substring(arena, start, (size_t)(end - start))),
                 index, error))
            return end;
        if (!*end)
            return NULL;
    }
}

bool list_read(const char *list, char mark, ItemReader *read, void *context, Error *error)
{
    Arena arena = {0};
    const char *end = read_item(&arena, list, mark, 0, read, context, error);
    for (int index = 1; end && end[0] && end[1]; index++)
        end = read_item(&arena, end + 1, mark, index, read, context, error);
    arena_free(&arena);
    return end;
}

#include "nyan/collection.h"
#include "nyan/number.h"

#include <string.h>

/* One printed element of a collection; `value` is set in a dict. */
typedef struct Printed {
    const char *key, *value;
} Printed;

static int compare_printed(const void *a, const void *b)
{
    return strcmp(((const Printed *)a)->key, ((const Printed *)b)->key);
}

static void print_quoted(Text *text, const char *string)
{
    text_append(text, "\"");
    for (; *string; string++) {
        if (strchr("\"\\\n", *string))
            text_append(text, "\\");
        text_append_bytes(text, *string == '\n' ? "n" : string, 1);
    }
    text_append(text, "\"");
}

static void print_collection(Text *text, const NyanDatabase *database, NyanValue collection)
{
    Arena scratch = {0};
    Printed *elements = ARENA_NEW(&scratch, Printed, collection.count);
    for (int i = 0; i < collection.count; i++) {
        const NyanValue *item = &collection.items[i * nyan_collection_stride(collection.kind)];
        elements[i].key = nyan_print(database, item[0], &scratch);
        if (collection.kind == NYAN_DICT)
            elements[i].value = nyan_print(database, item[1], &scratch);
    }
    if (collection.kind == NYAN_ORDERED_SET)
        text_append(text, "o");
    else
        array_sort(elements, collection.count, sizeof *elements, compare_printed);

    text_append(text, "{");
    for (int i = 0; i < collection.count; i++) {
        text_printf(text, "%s%s", i ? ", " : "", elements[i].key);
        if (elements[i].value)
            text_printf(text, ": %s", elements[i].value);
    }
    text_append(text, "}");
    arena_free(&scratch);
}

char *nyan_print(const NyanDatabase *database, NyanValue value, Arena *arena)
{
    Text text = {0};
    switch (value.kind) {
    case NYAN_NONE:
        text_append(&text, VERBATIM("None"));
        break;
    case NYAN_BOOL:
        text_append(&text, value.truth ? VERBATIM("True") : VERBATIM("False"));
        break;
    case NYAN_INT:
    case NYAN_FLOAT:
        nyan_number_print(&text, value);
        break;
    case NYAN_TEXT:
    case NYAN_FILE:
        print_quoted(&text, value.text);
        break;
    case NYAN_OBJECT:
        text_append(&text, nyan_object_name(database, value.object));
        break;
    case NYAN_SET:
    case NYAN_ORDERED_SET:
    case NYAN_DICT:
        print_collection(&text, database, value);
        break;
    }
    return text_finish(&text, arena);
}

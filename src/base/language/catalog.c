#include "base/language/catalog.h"

#include "base/language/plural.h"
#include "base/language/po.h"
#include "base/lookup.h"
#include "base/memory.h"
#include "base/unicode.h"

#include <string.h>

struct Catalog {
    Arena arena;
    PoEntries entries;
    Lookup by_message; /* positions among the entries */
    const char *plural_formula;
};

/* As the marking macros spell it. */
static const char *message_of(Arena *arena, const PoEntry *entry)
{
    return arena_printf(arena, "%s%s%s%s%s", entry->context ? entry->context : "",
                        entry->context ? MESSAGE_CONTEXT_END : "", entry->id,
                        entry->plural_id ? MESSAGE_SINGULAR_END : "",
                        entry->plural_id ? entry->plural_id : "");
}

static bool read_header(Catalog *catalog, const char *header, Error *error)
{
    static const char key[] = "plural=";
    const char *formula = strstr(header, key);
    if (!formula)
        return true;
    formula += strlen(key);
    catalog->plural_formula = unicode_tidy(
        &catalog->arena, arena_substring(&catalog->arena, formula, strcspn(formula, ";\n")));
    return plural_form(catalog->plural_formula, 1) >= 0 ||
           FAIL(error, "Plural-Forms needs a formula such as {example}",
                {"example", "plural=(n != 1);"});
}

static bool is_among(PlaceholderNames names, const char *name)
{
    EACH(known, names)
        if (strcmp(*known, name) == 0)
            return true;
    return false;
}

static bool check_placeholders(const char *message, const PoEntry *entry, Error *error)
{
    Arena arena = {0};
    PlaceholderNames given = message_names(&arena, message);
    bool sound = true;
    for (int form = 0; form < entry->form_count; form++)
        EACH(name, message_names(&arena, entry->forms[form]))
            if (sound && !is_among(given, *name) && !(entry->plural_id && !strcmp(*name, "count")))
                sound = FAIL(error,
                             "the translation has the placeholder {name}, which its message lacks",
                             {"name", arena_printf(&arena, "{%s}", *name)});
    arena_free(&arena);
    return sound;
}

static bool add_entry(Catalog *catalog, const PoEntry *entry, Error *error)
{
    const char *message = message_of(&catalog->arena, entry);
    if (!message[0])
        return entry->fuzzy || read_header(catalog, entry->forms[0], error);
    if (!lookup_add(&catalog->by_message, message, (int32_t)(entry - catalog->entries.items)))
        return FAIL(error, "this message is translated twice");
    return entry->fuzzy || check_placeholders(message, entry, error);
}

Catalog *catalog_parse(Bytes bytes, int *line, Error *error)
{
    Catalog *catalog = NEW(Catalog, 1);
    catalog->plural_formula = "n != 1";
    bool sound = po_read(&catalog->arena, bytes, &catalog->entries, line, error);
    for (int i = 0; sound && i < catalog->entries.count; i++) {
        *line = catalog->entries.items[i].line;
        sound = add_entry(catalog, &catalog->entries.items[i], error);
    }
    if (sound)
        return catalog;
    catalog_free(catalog);
    return NULL;
}

Catalog *catalog_load(const char *path, Error *error)
{
    Arena arena = {0};
    Bytes bytes;
    int line;
    bool is_read = file_read(&arena, path, CATALOG_FILE_LIMIT, &bytes, error);
    Catalog *catalog = is_read ? catalog_parse(bytes, &line, error) : NULL;
    if (is_read && !catalog)
        FAIL(error, "{path}:{line}: {fault}", {"path", path}, with_number("line", line),
             {"fault", error->message});
    arena_free(&arena);
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    if (!catalog)
        return;
    lookup_free(&catalog->by_message);
    arena_free(&catalog->arena);
    free(catalog);
}

const char *catalog_find(const Catalog *catalog, const char *message, int64_t count)
{
    int32_t position = catalog ? lookup_get(&catalog->by_message, message, -1) : -1;
    if (position < 0)
        return NULL;
    const PoEntry *entry = &catalog->entries.items[position];
    int form = entry->plural_id ? plural_form(catalog->plural_formula, count) : 0;
    bool translated = !entry->fuzzy && form < entry->form_count && entry->forms[form][0];
    return translated ? entry->forms[form] : NULL;
}

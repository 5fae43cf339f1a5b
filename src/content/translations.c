#include "content/translations.h"

#include "base/language/language.h"
#include "base/unicode.h"
#include "content/definition_kind.h"
#include "nyan/survey.h"

#include <string.h>

enum { LONGEST_TRANSLATION = 4000 /* bytes */ };

/* NULL if it is faulty. */
static Catalog *parse(const CatalogFile *file, NyanProblems *faults)
{
    Error error;
    int line;
    Catalog *catalog = catalog_parse(file->bytes, &line, &error);
    if (catalog)
        return catalog;

    NyanProblem problem = {{arena_string(&faults->arena, file->shown), line, 1},
                           arena_string(&faults->arena, error.message)};
    ARRAY_PUSH(&faults->list, problem);
    return NULL;
}

static void add(Translations *translations, Catalog *catalog)
{
    if (catalog)
        ARRAY_PUSH(&translations->catalogs, catalog);
}

static const char *catalog_path(Arena *arena, const char *folder, const char *code)
{
    return arena_printf(arena, "%s/" MOD_CATALOG_FOLDER "/%s.po", folder, code);
}

void translations_add_mods(Translations *translations, const Mods *mods, NyanProblems *faults)
{
    Arena scratch = {0};
    for (int mod = mods->names.count - 1; mod >= 0; mod--)
        EACH(code, language_codes()) {
            const char *path = catalog_path(&scratch, mods->names.items[mod], *code);
            EACH(file, mods->catalogs)
                if (strcmp(file->path, path) == 0)
                    add(translations, parse(file, faults));
        }
    arena_free(&scratch);
}

void translations_add_folder(Translations *translations, const char *folder)
{
    Arena scratch = {0};
    Error ignored;
    EACH(code, language_codes())
        add(translations, catalog_load(catalog_path(&scratch, folder, *code), &ignored));
    arena_free(&scratch);
}

void translations_free(Translations *translations)
{
    EACH(catalog, translations->catalogs)
        catalog_free(*catalog);
    ARRAY_FREE(&translations->catalogs);
}

void translations_check(const Mods *mods, const char *mod, NyanProblems *faults)
{
    EACH(file, mods->catalogs)
        if (mods_path_is_in(file->path, mod))
            catalog_free(parse(file, faults));
}

bool translations_exist(const Translations *translations)
{
    return translations->catalogs.count || language_catalog();
}

/* A mod's file that was written by hand may leave the context out. */
static const char *look_up(const Translations *translations, const char *message,
                           const char *english)
{
    EACH(catalog, translations->catalogs) {
        const char *found = catalog_find(*catalog, message, 1);
        if (found || (found = catalog_find(*catalog, english, 1)))
            return found;
    }
    return message_translate(message);
}

const char *translations_find(const Translations *translations, Arena *arena, const char *context,
                              const char *english)
{
    Arena scratch = {0};
    const char *message = arena_printf(&scratch, "%s" MESSAGE_CONTEXT_END "%s", context, english);
    const char *line = unicode_tidy(&scratch, look_up(translations, message, english));
    bool is_usable = english[0] && line[0] && strlen(line) <= LONGEST_TRANSLATION;
    line = is_usable && strcmp(line, english) != 0 ? arena_string(arena, line) : english;
    arena_free(&scratch);
    return line;
}

const char *translation_context(Arena *arena, TextOwner owner, NyanObject declarer)
{
    const char *holder =
        owner.kind != DEF_COUNT
            ? definition_kind_name(owner.kind)
            : strrchr(nyan_object_name(nyan_view_database(owner.view), declarer), '.') + 1;
    return arena_printf(arena, "%s.%s", holder, owner.member);
}

bool translation_spares(Arena *arena, TextOwner owner)
{
    if (strcmp(owner.member, "name") != 0)
        return false;
    NyanValue age;
    Error none;
    return owner.kind == DEF_LORE ||
           (owner.kind == DEF_PERSONA &&
            nyan_get(owner.view, owner.object, "newcomer", arena, &age, &none) && age.integer);
}

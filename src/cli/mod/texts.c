/* A mod's texts as a gettext template, from which a translator starts a .po file. */
#include "base/unicode.h"
#include "cli/game.h"
#include "cli/mod/mod.h"
#include "cli/mod/patched.h"
#include "content/mod_texts.h"

#include <stdio.h>
#include <string.h>

static void print_quoted(const char *keyword, const char *text, const char *ending)
{
    printf("%s\"", keyword);
    for (; *text; text++)
        printf("%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    printf("%s\"\n", ending);
}

/* It has no date, so that the same texts always give the same file. */
static void print_header(Arena *arena, const Manifest *mod)
{
    const char *const fields[] = {
        arena_printf(arena, VERBATIM("Project-Id-Version: %s %s"), mod->key, mod->version.text),
        VERBATIM("PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE"),
        VERBATIM("Last-Translator: FULL NAME <EMAIL@ADDRESS>"),
        VERBATIM("Language-Team: LANGUAGE <LL@li.org>"),
        VERBATIM("Language: "),
        VERBATIM("MIME-Version: 1.0"),
        VERBATIM("Content-Type: text/plain; charset=UTF-8"),
        VERBATIM("Content-Transfer-Encoding: 8bit"),
    };
    print_quoted("msgid ", "", "");
    print_quoted("msgstr ", "", "");
    for (int i = 0; i < COUNT_OF(fields); i++)
        print_quoted("", fields[i], "\\n");
}

static bool are_alike(const ModText *a, const ModText *b)
{
    return strcmp(a->english, b->english) == 0 && strcmp(a->context, b->context) == 0;
}

/* The base game is loaded from where it is installed, whatever path was given for it. */
static const char *file_as_given(Arena *arena, const PatchedMods *patched, const Manifest *mod,
                                 const char *file)
{
    EACH(loaded, patched->order)
        if (strcmp(loaded->key, mod->key) == 0)
            file = arena_printf(arena, "%s%s", mod->folder, file + strlen(loaded->folder));
    return unicode_printable(arena, unicode_tidy(arena, file));
}

/* A text that is written in several places is one entry. */
static void print_entries(Arena *arena, const PatchedMods *patched, const Manifest *mod)
{
    ModTexts texts = mod_texts(&patched->mods, patched->view, mod->key, arena);
    const ModText *end = texts.items + texts.count;
    bool *is_printed = ARENA_NEW(arena, bool, texts.count);
    EACH(text, texts) {
        if (is_printed[text - texts.items])
            continue;
        putchar('\n');
        if (text->meaning[0])
            printf("#. %s\n", unicode_printable(arena, text->meaning));
        for (const ModText *same = text; same < end; same++) {
            if (!are_alike(text, same))
                continue;
            is_printed[same - texts.items] = true;
            printf("#. %s\n#: %s:%d\n", same->member,
                   file_as_given(arena, patched, mod, same->place.file), same->place.line);
        }
        print_quoted("msgctxt ", text->context, "");
        print_quoted("msgid ", text->english, "");
        print_quoted("msgstr ", "", "");
    }
}

static Status run(Call *call)
{
    Arena *arena = &call->arena;
    const char *folder = installed_choose(arena, installed_homes(arena, call_base_folder(call)),
                                          call->operands.items[0], &call->error);
    Manifest mod;
    PatchedMods patched = {0};
    bool is_open = folder && manifest_read(&mod, folder, arena, &call->error) &&
                   patched_mods_open(&patched, call, (Paths){&folder, 1});
    if (is_open) {
        print_header(arena, &mod);
        print_entries(arena, &patched, &mod);
    }
    patched_mods_free(&patched);
    return is_open ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_mod_texts = {
    .name = VERBATIM("mod texts"),
    .operands = "MOD",
    .least = 1,
    .most = 1,
    .summary = N_("Prints a mod's texts as a gettext template, for translating."),
    .details = N_("Save a translation in the mod's folder as po/CODE.po, such as po/de.po."),
    .example = VERBATIM("mod texts fairs > fairs.pot"),
    .run = run,
};

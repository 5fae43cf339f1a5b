/* Copies assets/skeleton, with the new mod's names in its blanks. */
#include "base/letters.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/mod/mod.h"
#include "content/manifest.h"
#include "content/mod_folder.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>

/* The skeleton's keys start with the mod's, and must stay within the limit on keys. */
enum { LONGEST_MOD_KEY = 32 };

/* The manifest comes last, so that a folder that was only partly written is no mod. */
static const char *const skeleton_files[] = {"edicts.nyan", "mod.nyan"};

static bool check_key(Call *call, const char *key)
{
    if (strlen(key) > LONGEST_MOD_KEY)
        return FAIL(&call->error, "give the mod a name of at most {limit} letters",
                    with_number("limit", LONGEST_MOD_KEY));
    return !mod_is_called(key, "base") ||
           FAIL(&call->error, "\"base\" is the game itself; choose another name");
}

/* Hidden files, such as those of version control, may be there already. */
static bool check_vacant(Arena *arena, const char *folder, Error *error)
{
    Paths entries;
    if (!folder_read(arena, folder, &entries, error))
        return errno == ENOENT;
    return !entries.count ||
           FAIL(error, "{folder} has files in it already; name a new or an empty folder",
                {"folder", folder});
}

static const char *fill_blank(Arena *arena, const char *form, const char *blank, const char *words)
{
    Text text = {0};
    for (const char *at; (at = strstr(form, blank)); form = at + strlen(blank))
        text_printf(&text, "%.*s%s", (int)(at - form), form, words);
    text_append(&text, form);
    return text_finish(&text, arena);
}

/* What players read: the folder's name, unless that is only a key or will not go in quotes. */
static const char *title_for(Arena *arena, const char *name, const char *key)
{
    bool is_title = !strpbrk(name, "_-\"\\") && !mod_name_is_plain(name) &&
                    unicode_is_printable(name) && strlen(name) <= LONGEST_MOD_NAME;
    return is_title ? name : letters_first_capital(arena, fill_blank(arena, key, "_", " "));
}

/* As a shell must be given it. */
static const char *quoted(Arena *arena, const char *path)
{
    return strpbrk(path, " !\"#$&'()*;<>?[\\]`{|}")
               ? arena_printf(arena, "'%s'", fill_blank(arena, path, "'", "'\\''"))
               : path;
}

static bool copy_file(Call *call, const char *file, const char *folder, const char *key,
                      const char *title)
{
    Arena *arena = &call->arena;
    Bytes form;
    if (!file_read(arena,
                   file_installed_path(arena, arena_printf(arena, "assets/skeleton/%s", file)),
                   NYAN_FILE_LIMIT, &form, &call->error))
        return false;
    const char *text =
        fill_blank(arena, fill_blank(arena, form.data, "{key}", key), "{name}", title);
    return file_make_folder(folder, &call->error) &&
           file_replace(arena_printf(arena, "%s/%s", folder, file), (Bytes){text, strlen(text)},
                        &call->error);
}

static Status run(Call *call)
{
    Arena *arena = &call->arena;
    const char *folder = call->operands.items[0];
    const char *name = basename(arena_string(arena, file_resolve(arena, folder)));
    const char *key = mod_key_for(arena, name);
    if (!check_key(call, key))
        return STATUS_MISUSED;
    if (!check_vacant(arena, folder, &call->error))
        return STATUS_REFUSED;
    for (int i = 0; i < COUNT_OF(skeleton_files); i++)
        if (!copy_file(call, skeleton_files[i], folder, key, title_for(arena, name, key)))
            return STATUS_REFUSED;

    const char *shown = unicode_printable(arena, folder), *typed = quoted(arena, shown);
    puts(MESSAGE(arena,
                 "Made a mod in {folder}. Start with its mod.nyan, and then:", {"folder", shown}));
    printf(VERBATIM("  fealty-cli mod check %s\n  fealty --mod %s\n"), typed, typed);
    return STATUS_DONE;
}

const Command command_mod_new = {
    .name = VERBATIM("mod new"),
    .operands = "DIR",
    .least = 1,
    .most = 1,
    .summary = N_("Starts a mod that works as it is, with comments on what to change."),
    .details = N_("DIR must be new or empty."),
    .example = VERBATIM("mod new fairs"),
    .run = run,
};

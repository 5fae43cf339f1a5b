/* Copies assets/skeleton, with the new mod's names in its blanks. */
#include "base/text.h"
#include "base/unicode.h"
#include "cli/mod/mod.h"
#include "content/manifest.h"
#include "prose/figure.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* The skeleton's keys start with the mod's, and must stay within the limit on keys. */
enum { LONGEST_MOD_KEY = 32 };

/* The manifest comes last, so that a folder that was only partly written is no mod. */
static const char *const skeleton_files[] = {"edicts.nyan", "mod.nyan"};

static const char *folder_name(Arena *arena, const char *folder)
{
    char real[PATH_MAX];
    return basename(arena_string(arena, realpath(folder, real) ? real : folder));
}

static bool check_name(Call *call, const char *name)
{
    const char *key = mod_key_for(&call->arena, name);
    if (strcmp(key, name) != 0)
        return error_set(&call->error,
                         "a mod's folder is its name in nyan, which may have only letters, digits "
                         "and underscores; call it \"%s\" instead of \"%s\"",
                         key, name);
    if (strlen(key) > LONGEST_MOD_KEY)
        return error_set(&call->error, "give the mod a name of at most %d letters",
                         LONGEST_MOD_KEY);
    return !mod_is_called(key, "base") ||
           error_set(&call->error, "\"base\" is the game itself; choose another name");
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Hidden files, such as those of version control, may be there already. */
static bool check_vacant(const char *folder, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, NULL);
    if (count < 0)
        return errno == ENOENT || error_set(error, "cannot use %s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return !count ||
           error_set(error, "%s has files in it already; name a new or an empty folder", folder);
}

static const char *fill_blank(Arena *arena, const char *form, const char *blank, const char *words)
{
    Text text = {0};
    for (const char *at; (at = strstr(form, blank)); form = at + strlen(blank))
        text_printf(&text, "%.*s%s", (int)(at - form), form, words);
    text_append(&text, form);
    return text_finish(&text, arena);
}

static bool copy_file(Call *call, const char *file, const char *folder, const char *key)
{
    Arena *arena = &call->arena;
    Bytes form;
    if (!file_read(arena,
                   file_installed_path(arena, arena_printf(arena, "assets/skeleton/%s", file)),
                   NYAN_FILE_LIMIT, &form, &call->error))
        return false;
    const char *text = fill_blank(arena, fill_blank(arena, form.data, "{key}", key), "{name}",
                                  key_title(arena, key));
    return file_make_folder(folder, &call->error) &&
           file_replace(arena_printf(arena, "%s/%s", folder, file), (Bytes){text, strlen(text)},
                        &call->error);
}

static Status run(Call *call)
{
    const char *folder = call->operands.items[0], *key = folder_name(&call->arena, folder);
    if (!check_name(call, key))
        return STATUS_MISUSED;
    if (!check_vacant(folder, &call->error))
        return STATUS_REFUSED;
    for (int i = 0; i < COUNT_OF(skeleton_files); i++)
        if (!copy_file(call, skeleton_files[i], folder, key))
            return STATUS_REFUSED;

    const char *shown = unicode_printable(&call->arena, folder);
    printf("Made a mod in %s. Start with its mod.nyan, and then:\n"
           "  fealty-cli mod check %s\n"
           "  fealty --mod %s\n",
           shown, shown, shown);
    return STATUS_DONE;
}

const Command command_mod_new = {
    "mod new",
    "DIR",
    1,
    1,
    "Starts a mod that works as it is, with comments on what to change.\n"
    "DIR must be new or empty, and its name only letters, digits and underscores.",
    "mod new fairs",
    .run = run,
};

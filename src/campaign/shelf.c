#include "campaign/shelf.h"

#include "base/folder.h"
#include "base/text.h"
#include "base/unicode.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdef"

/* What some file system forbids in a name, and the sign with which each is spelled out instead. */
#define ESCAPED "/\\:*?\"<>|%"

enum { NUMBER_WIDTH = 6, LONGEST_NUMBER = 15, IDENTITY_WIDTH = 16 };

/* What follows the number in a file's name. A title follows the space. */
static const char *const kind_marks[SAVE_KIND_COUNT] = {
    [SAVE_TITLED] = " ",
    [SAVE_QUICK] = "-quicksave",
    [SAVE_AUTO] = "-autosave",
    [SAVE_ASIDE] = "-set-aside",
};

static const char *escape(Arena *arena, const char *title)
{
    /* File systems allow 255 bytes, and a few more go to the last character and the suffix. */
    const int longest = 200;
    Text name = {0};
    for (const char *at = unicode_printable(arena, unicode_tidy(arena, title));
         *at && (name.length < longest || (*at & 0xC0) == 0x80); at++) {
        if (strchr(ESCAPED, *at) || (*at == '.' && !name.length))
            text_printf(&name, "%%%02x", *at);
        else
            text_append_bytes(&name, at, 1);
    }
    return name.length ? text_finish(&name, arena) : VERBATIM("Untitled");
}

static const char *unescape(Arena *arena, const char *name)
{
    Text title = {0};
    for (; *name; name++) {
        char letter = *name;
        if (letter == '%' && strspn(name + 1, HEX_DIGITS) >= 2) {
            char meant = (char)strtol(arena_substring(arena, name + 1, 2), NULL, 16);
            if (meant && strchr(ESCAPED ".", meant)) {
                letter = meant;
                name += 2;
            }
        }
        text_append_bytes(&title, &letter, 1);
    }
    return text_finish(&title, arena);
}

const char *shelf_folder_path(Arena *arena, const char *root, const char *house, uint64_t campaign)
{
    return arena_printf(arena, "%s/%s %0*" PRIx64, root, escape(arena, house), IDENTITY_WIDTH,
                        campaign);
}

const char *shelf_save_path(Arena *arena, const char *folder, int64_t number, SaveKind kind,
                            const char *title)
{
    return arena_printf(arena, "%s/%0*" PRId64 "%s%s" SAVE_SUFFIX, folder, NUMBER_WIDTH, number,
                        kind_marks[kind], kind == SAVE_TITLED ? escape(arena, title) : "");
}

static bool is_save(const char *path)
{
    return fnmatch("*" SAVE_SUFFIX, path, 0) == 0;
}

Shelved shelved_at(Arena *arena, const char *path)
{
    const char *name = file_name(path);
    const char *stem =
        arena_substring(arena, name, strlen(name) - (is_save(name) ? strlen(SAVE_SUFFIX) : 0));
    Shelved save = {.path = path, .title = stem};
    size_t digits = strspn(stem, DIGITS);
    const char *mark = digits >= NUMBER_WIDTH && digits <= LONGEST_NUMBER ? stem + digits : "";
    for (SaveKind kind = 0; kind < SAVE_KIND_COUNT; kind++)
        if (kind == SAVE_TITLED ? *mark == *kind_marks[kind] : !strcmp(mark, kind_marks[kind])) {
            save.kind = kind;
            save.number = strtoll(stem, NULL, 10);
            save.title = unescape(arena, mark + strlen(kind_marks[kind]));
        }
    save.title = unicode_printable(arena, save.title);
    struct stat status;
    save.written = stat(save.path, &status) == 0 ? status.st_mtime : 0;
    return save;
}

static bool name_campaign(const char *name, uint64_t *campaign)
{
    const char *space = strrchr(name, ' ');
    if (!space || strspn(space + 1, HEX_DIGITS) != IDENTITY_WIDTH || space[1 + IDENTITY_WIDTH])
        return false;
    *campaign = strtoull(space + 1, NULL, 16);
    return true;
}

/* Only saves that have no number are left to the clock. */
static int newest_first(const void *left, const void *right)
{
    const Shelved *a = left, *b = right;
    if (a->number != b->number)
        return COMPARE(b->number, a->number);
    return a->written != b->written ? COMPARE(b->written, a->written) : strcmp(a->path, b->path);
}

static int newest_folder_first(const void *left, const void *right)
{
    const ShelfFolder *a = left, *b = right;
    return newest_first(a->saves.items, b->saves.items);
}

static ShelfFolder list_folder(Arena *arena, const char *path, Paths entries)
{
    ShelfFolder folder = {.path = path, .saves = {ARENA_NEW(arena, Shelved, entries.count)}};
    EACH(entry, entries)
        if (is_save(*entry))
            folder.saves.items[folder.saves.count++] = shelved_at(arena, *entry);
    ARRAY_SORT(&folder.saves, newest_first);
    return folder;
}

Shelf shelf_list(Arena *arena, const char *root)
{
    Paths entries = folder_list(arena, root);
    ShelfFolder *folders = ARENA_NEW(arena, ShelfFolder, 1 + entries.count);
    folders[0] = list_folder(arena, arena_string(arena, root), entries);
    int count = folders[0].saves.count > 0;
    EACH(entry, entries) {
        ShelfFolder *folder = &folders[count];
        *folder = list_folder(arena, *entry, folder_list(arena, *entry));
        folder->is_campaign = name_campaign(file_name(*entry), &folder->campaign);
        count += folder->saves.count > 0;
    }
    array_sort(folders, count, sizeof *folders, newest_folder_first);
    return (Shelf){folders, count};
}

bool shelved_read(Arena *arena, Shelved *save)
{
    Error error;
    if (!save->is_read && !save_summarise(arena, &save->summary, save->path, &error))
        save->damage = unicode_printable(arena, error.message);
    save->is_read = true;
    return !save->damage;
}

Shelved *shelf_folder_latest(Arena *arena, const ShelfFolder *folder)
{
    EACH(save, folder->saves)
        if (shelved_read(arena, save))
            return save;
    return NULL;
}

const ShelfFolder *shelf_find(Shelf shelf, uint64_t campaign)
{
    EACH(folder, shelf)
        if (folder->is_campaign && folder->campaign == campaign)
            return folder;
    return NULL;
}

bool shelved_goes_on_from(const Shelved *later, const Shelved *earlier)
{
    const SaveSummary *from = &earlier->summary, *to = &later->summary;
    if (to->identity.campaign != from->identity.campaign || !trail_leads_to(from->trail, to->trail))
        return false;
    if (to->trail.count > from->trail.count)
        return true;
    /* Orders can be undone, so within a turn the counter knows better than their number does. */
    return later->number && earlier->number
               ? later->number > earlier->number && to->digest != from->digest
               : to->entries > from->entries;
}

Shelved *shelf_continuation(Arena *arena, Shelf shelf, const Shelved *from)
{
    Shelved *furthest = NULL;
    EACH(folder, shelf)
        if (!folder->is_campaign || folder->campaign == from->summary.identity.campaign)
            EACH(save, folder->saves)
                if (shelved_read(arena, save) && shelved_goes_on_from(save, from) &&
                    (!furthest || shelved_goes_on_from(save, furthest) ||
                     save->summary.trail.count > furthest->summary.trail.count))
                    furthest = save;
    return furthest;
}

bool shelf_names_campaign(const char *folder)
{
    uint64_t campaign;
    return name_campaign(file_name(folder), &campaign);
}

bool shelf_owns(const char *root, const char *path)
{
    Arena arena = {0};
    root = file_resolve(&arena, root);
    path = file_resolve(&arena, path);
    const char *name = file_name(path), *folder = dirname(arena_string(&arena, path));
    bool is_loose = strcmp(folder, root) == 0;
    bool is_within = is_loose || strcmp(dirname(arena_string(&arena, folder)), root) == 0;
    bool owns =
        is_within && (shelved_at(&arena, path).number ||
                      (is_loose && (fnmatch(VERBATIM("Autosave [1-3]") SAVE_SUFFIX, name, 0) == 0 ||
                                    strcmp(name, VERBATIM("Quicksave") SAVE_SUFFIX) == 0)));
    arena_free(&arena);
    return owns;
}

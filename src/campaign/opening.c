#include "campaign/opening.h"

#include "campaign/internal.h"
#include "campaign/shelving.h"

/* As much of a listed save as comparing it with others needs. */
static Shelved as_if_shelved(Arena *arena, const Campaign *campaign, int64_t number)
{
    Shelved save = {.number = number, .is_read = true};
    save.summary.identity = campaign->save.identity;
    save.summary.is_sealed = campaign_info(campaign).is_sealed;
    summary_take_journal(arena, &save.summary, &campaign->save.journal);
    return save;
}

static bool is_barred_by(const Shelved *save, const Shelved *later)
{
    return later && save->summary.is_sealed && later->summary.is_sealed;
}

Shelved *ironman_substitute(Arena *arena, Shelf shelf, const Shelved *save)
{
    Shelved *later = save->summary.is_sealed ? shelf_continuation(arena, shelf, save) : NULL;
    return is_barred_by(save, later) ? later : NULL;
}

/* A later save that turns out to be damaged must not bar the way to an earlier one. */
static Campaign *load_or_mark(Arena *arena, Shelved *save, const char *base)
{
    Error error;
    Campaign *campaign = campaign_load(save->path, base, &error);
    if (!campaign)
        save->damage = arena_string(arena, error.message);
    return campaign;
}

bool ironman_has_passed(const char *root, const Campaign *campaign, const char *base)
{
    if (!campaign_info(campaign).is_sealed)
        return false;
    Arena arena = {0};
    Shelf shelf = shelf_list(&arena, root);
    Shelved now = as_if_shelved(&arena, campaign, 0), *later;
    Campaign *further = NULL;
    while (!further && (later = ironman_substitute(&arena, shelf, &now)) &&
           later->summary.trail.count > now.summary.trail.count)
        further = load_or_mark(&arena, later, base);
    bool has_passed = further;
    campaign_free(further);
    arena_free(&arena);
    return has_passed;
}

/* The shelf, and the file that the campaign is played from. */
typedef struct Relatives {
    Shelf shelf;
    Shelved *file; /* NULL unless it is another than the save that is opened */
} Relatives;

static Shelved *furthest(Arena *arena, Relatives relatives, const Shelved *save)
{
    Shelved *shelved = shelf_continuation(arena, relatives.shelf, save), *file = relatives.file;
    bool file_leads = file && shelved_read(arena, file) &&
                      file->summary.trail.count > (shelved ? shelved : save)->summary.trail.count &&
                      shelved_goes_on_from(file, save);
    return file_leads ? file : shelved;
}

static bool substitute(Opened *opened, Relatives relatives, Shelved *later, const char *base)
{
    Campaign *campaign = load_or_mark(&opened->arena, later, base);
    if (!campaign)
        return false;
    campaign_free(opened->campaign);
    opened->campaign = campaign;
    opened->is_kept = later != relatives.file;
    if (later == relatives.file) {
        opened->is_from_shelf = false;
        save_file_free(&opened->file);
        opened->file = save_file_of(campaign, later->path);
    }
    return true;
}

static bool holds(Arena *arena, const ShelfFolder *folder, const Shelved *save)
{
    EACH(other, folder->saves)
        if (shelved_read(arena, other) &&
            (other->summary.digest == save->summary.digest || shelved_goes_on_from(other, save)))
            return true;
    return false;
}

bool opened_load(Opened *opened, const char *root, const char *path, const char *base, Error *error)
{
    *opened = (Opened){campaign_load(path, base, error), .is_from_shelf = shelf_owns(root, path)};
    if (!opened->campaign)
        return false;
    Arena *arena = &opened->arena;
    Relatives relatives = {shelf_list(arena, root)};
    Shelved save = as_if_shelved(arena, opened->campaign,
                                 opened->is_from_shelf ? shelved_at(arena, path).number : 0);
    const ShelfFolder *folder = shelf_find(relatives.shelf, save.summary.identity.campaign);
    opened->is_kept = opened->is_from_shelf || (folder && holds(arena, folder, &save));
    if (!opened->is_from_shelf)
        opened->file = save_file_of(opened->campaign, path);
    else if (folder)
        opened->file = shelf_recall_file(arena, folder->path);
    if (opened->is_from_shelf && opened->file.path) {
        relatives.file = ARENA_NEW(arena, Shelved, 1);
        relatives.file->path = arena_string(arena, opened->file.path);
    }

    Shelved *later;
    while (is_barred_by(&save, later = furthest(arena, relatives, &save)))
        if (substitute(opened, relatives, later, base))
            return opened->is_substitute = true;
    opened->onward = !opened->is_from_shelf || later == relatives.file ? later : NULL;
    return true;
}

void opened_free(Opened *opened)
{
    campaign_free(opened->campaign);
    save_file_free(&opened->file);
    arena_free(&opened->arena);
    *opened = (Opened){0};
}

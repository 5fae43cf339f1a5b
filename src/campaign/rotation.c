#include "campaign/rotation.h"

#include "save/save.h"

#include <stdio.h>
#include <string.h>

bool rotation_keeps_year(int year, int age)
{
    int spacing = 1;
    while (age >= EVERY_YEAR_KEPT * spacing)
        spacing *= 2;
    return year % spacing == 0;
}

static int recent_count(const SaveSummary *latest)
{
    return MAX(RECENT_AUTOSAVES, 2 * latest->seats);
}

/* Whether it is only a few turns on from the quicksave, from which play has begun again. */
static bool is_a_try(const ShelfFolder *folder, const Shelved *save)
{
    const SaveSummary *latest = &folder->saves.items[0].summary;
    EACH(quick, folder->saves) {
        Trail start = quick->summary.trail;
        if (quick->kind == SAVE_QUICK && !quick->damage && trail_leads_to(start, latest->trail) &&
            trail_leads_to(start, save->summary.trail))
            return save->summary.trail.count - start.count < recent_count(latest);
    }
    return false;
}

/* Whether it holds turns that the campaign has not taken since, and that were not just a try. */
static bool is_left_behind(const ShelfFolder *folder, const Shelved *save)
{
    return !trail_leads_to(save->summary.trail, folder->saves.items[0].summary.trail) &&
           (save->kind == SAVE_ASIDE || !is_a_try(folder, save));
}

static void change_kind(Arena *arena, const ShelfFolder *folder, Shelved *save, SaveKind kind)
{
    const char *path = shelf_save_path(arena, folder->path, save->number, kind, NULL);
    if (kind != save->kind && rename(save->path, path) == 0)
        save->path = path;
    save->kind = kind;
}

/* Each autosave is looked at once, when the next is written. One that was set aside comes back if
 * play goes on from it. */
static void sort_lines(Arena *arena, const ShelfFolder *folder)
{
    int autosaves = 0;
    EACH(save, folder->saves)
        if (!save->damage &&
            (save->kind == SAVE_ASIDE || (save->kind == SAVE_AUTO && ++autosaves == 2)))
            change_kind(arena, folder, save, is_left_behind(folder, save) ? SAVE_ASIDE : SAVE_AUTO);
}

static bool is_rotated(const Shelved *save)
{
    return save->kind == SAVE_AUTO && !save->damage;
}

/* Of a year that was played twice, the later playing counts. */
static bool opens_its_year(const ShelfFolder *folder, const Shelved *save)
{
    const SaveSummary *own = &save->summary;
    EACH(other, folder->saves) {
        int order = COMPARE(other->summary.trail.count, own->trail.count);
        if (is_rotated(other) && other->summary.month / 12 == own->month / 12 &&
            (order < 0 || (!order && other->number > save->number)))
            return false;
    }
    return true;
}

static void discard(const Shelved *save)
{
    Error ignored; /* one that cannot be deleted is only kept */
    if (save_is_untouched(save->path))
        file_remove(save->path, &ignored);
}

static void thin_autosaves(const ShelfFolder *folder)
{
    const SaveSummary *latest = &folder->saves.items[0].summary;
    int newer = 0;
    EACH(save, folder->saves) {
        int year = save->summary.month / 12;
        if (is_rotated(save) && newer++ >= recent_count(latest) &&
            !(opens_its_year(folder, save) && rotation_keeps_year(year, latest->month / 12 - year)))
            discard(save);
    }
}

/* A quicksave replaces only those that led to it. Any other is another line of play's. */
static void discard_namesakes(const ShelfFolder *folder)
{
    const Shelved *latest = &folder->saves.items[0];
    EACH(save, folder->saves)
        if (save != latest && save->number && !save->damage && save->kind == latest->kind &&
            (save->kind == SAVE_QUICK ? trail_leads_to(save->summary.trail, latest->summary.trail)
                                      : strcmp(save->title, latest->title) == 0))
            discard(save);
}

void rotation_apply(Arena *arena, const ShelfFolder *folder)
{
    EACH(save, folder->saves)
        shelved_read(arena, save);
    const Shelved *latest = &folder->saves.items[0];
    if (latest->damage)
        return;
    if (latest->kind == SAVE_AUTO) {
        sort_lines(arena, folder);
        thin_autosaves(folder);
    } else {
        discard_namesakes(folder);
    }
}

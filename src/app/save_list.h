/* The shelf of saves, as the title and the load screen show it. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/shelf.h"
#include "screens/menus/saves.h"

/* A zeroed one is empty. It opens only those files that are shown. */
typedef struct SaveList {
    Arena arena;
    const char *root;
    Shelf shelf;
    const SaveCard *latest; /* what Continue opens, or NULL */
    SaveMenu menu;          /* empty until a campaign is chosen */
} SaveList;

void save_list_read(SaveList *list, const char *root);
void save_list_free(SaveList *list);

/* Readies the menu at the campaign in that folder or, failing that, at the one `in_play` or the
 * newest. Either may be NULL. */
void save_list_choose(SaveList *list, const char *folder, const Campaign *in_play);

/* For a save that seemed sound, and then did not load. */
void save_list_note_damage(SaveList *list, const char *path, const char *damage,
                           const Campaign *in_play);

/* The folder that is chosen, or NULL. */
const char *save_list_chosen(const SaveList *list);

/* The menu's card for a save or a folder, or NULL. */
const SaveCard *save_list_card(const SaveList *list, const char *path);

/* What the commands that work on a game share. On failure each sets the call's error. */
#pragma once

#include "campaign/campaign.h"
#include "cli/command.h"
#include "prose/phrase.h"

const char *call_base_folder(Call *call);

/* The base game, and each --mod in order. */
Library *call_open_library(Call *call);

// clang-format off
/* Translators: the levels are typed, and stay English. */
#define DIFFICULTY_OPTION {"difficulty", "LEVEL", N_("gentle, fair, hard or cruel (default: fair)")}
// clang-format on

/* Reads an option as one of the choices, in any letter case, leaving `*chosen` alone without it. */
bool call_choice(Call *call, const char *option, const Choices *choices, int *chosen);

/* From --seed, --systems, --rivals, --seats, --length, --difficulty and --name, where given. */
bool call_setup(Call *call, Setup *setup);

/* Loads a save, and says on standard error what its mods have lost. */
Campaign *call_load(Call *call, const char *path);

/* Loads the save that the first operand names, and passes it to `use`. */
Status call_with_campaign(Call *call, Status (*use)(Call *call, Campaign *campaign));

/* Loads it, and passes the snapshot that --seat and --all choose. */
Status call_with_snapshot(Call *call, Status (*use)(Call *call, Teller teller));

/* Whether a new save may be written there: nothing is in the way, or --force was given. */
bool call_may_write(Call *call, const char *path);

/* Writes such a save, unless another program has put something in the way since. */
bool call_save_as(Call *call, const Campaign *campaign, const char *path);

/* Writes back the one that was loaded or, if another program has changed that, a file beside it. */
Status call_save(Call *call, Campaign *campaign);

/* The operands from `first` up to `end` as one, so that names need no quotes. */
const char *call_join(Call *call, int first, int end);

/* Fails, with the reason, for an order that cannot be read or would be refused. */
bool read_legal_order(Teller teller, const char *text, Order *order, Error *error);

/* Gives an order in its text form, or ends the turn, for the seat to move, and says what it did. */
bool obey_text(Campaign *campaign, const char *text, Arena *arena, const char **reply,
               Error *error);

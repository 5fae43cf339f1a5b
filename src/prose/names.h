/* What the members of the game's enumerations are called. */
#pragma once

#include "model/state.h"

/* "Food", "Basic materials"; and within a sentence, "food", "basic materials". */
const char *good_name(Good good);
const char *good_words(Good good);

/* "Farmers"; "Farming". */
const char *profession_name(Arena *arena, Profession profession);
const char *industry_name(Profession profession);

/* "an outpost", "a large city". */
const char *infrastructure_words(Arena *arena, Infrastructure level);

/* A ledger's heading, and a sentence on what goes under it. */
const char *entry_name(Entry entry);
const char *entry_meaning(Entry entry);

const char *topic_name(Topic topic);

/* "Atmospheric scan". */
const char *scan_name(Scan scan);

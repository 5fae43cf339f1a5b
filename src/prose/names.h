/* What the members of the game's enumerations are called, in the player's language. */
#pragma once

#include "model/politics.h"
#include "model/state.h"

/* "Food", "Basic materials"; and where there is little room, "Food", "Basic". */
const char *good_name(Good good);
const char *good_label(Good good);

/* "Farmers"; "Farming". */
const char *profession_name(Profession profession);
const char *industry_name(Profession profession);

/* "Large city"; and after a label's colon, "a large city". */
const char *infrastructure_name(Infrastructure level);
const char *infrastructure_words(Arena *arena, Infrastructure level);

const char *tectonics_name(Tectonics tectonics);
const char *native_life_name(NativeLife life);
const char *inner_heat_name(InnerHeat heat);
const char *skill_name(Skill skill);
const char *difficulty_name(Difficulty difficulty);
const char *siege_name(Siege siege);

/* A ledger's heading, and a sentence on what goes under it. */
const char *entry_name(Entry entry);
const char *entry_meaning(Entry entry);

const char *topic_name(Topic topic);

/* "Atmospheric scan". */
const char *scan_name(Scan scan);

/* After a label's colon: "graft", "plotting murder". */
const char *crime_words(Crime crime);
/* "Crowns", "A holding"; and a sentence on what it does. */
const char *clause_name(ClauseKind kind);
const char *clause_meaning(ClauseKind kind);

/* What a part of a House's standing comes from. */
const char *merit_name(Merit merit);

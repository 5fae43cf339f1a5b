/* People in words: how they feel, who is near to them, and what could be done about them. */
#pragma once

#include "prose/effect.h"
#include "prose/worlds/options.h"

/* "Devoted", "Wavering", "Hostile". */
const char *opinion_name(Fixed opinion);
Mood opinion_mood(Fixed opinion);
/* What a skill is good for. */
const char *skill_use(Skill skill);
/* Its description, and then its effects. */
const char *trait_text(Arena *arena, const Trait *trait);

/* "Spouse", "Child", "Enemy", and who that is. */
typedef struct Tie {
    const char *name;
    CharacterId character;
} Tie;
typedef SPAN(Tie) Ties;
Ties character_ties(Teller teller, CharacterId id);

/* The viewer's actions that apply to a character, though some may have to wait. */
Options character_options(Teller teller, CharacterId id);
/* Every mandate that the viewer could fill, for each province where it takes one, as an order that
 * names nobody yet. */
Options mandate_options(Teller teller);

/* "Empress Ione Aurel". */
const char *character_style(Arena *arena, const State *state, CharacterId id);

/* "Head of House Varga", "Viceroy of Galen IV", "At court". */
Phrase character_duty(Teller teller, CharacterId id);

/* "Able · ambitious · just". */
const char *character_sketch(Arena *arena, const State *state, CharacterId id);

/* "Sovereign", "Great House" and so on. */
const char *house_rank_name(const State *state, HouseId house);

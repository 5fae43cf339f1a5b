/* Laws, motions and those who vote on them, in words. */
#pragma once

#include "prose/effect.h"
#include "rules/diet/ballot.h"

/* "Open Hubs Act", "Censure of House Varga". */
const char *motion_title(Teller teller, const Motion *motion);

/* "Moved by Queen Lucrezia, for bombardment." */
Phrase motion_mover_phrase(Teller teller, const Motion *motion);

/* What it is, in a sentence or two. */
Phrase motion_purpose(Teller teller, const Motion *motion);

/* What a law's patches do; and what a motion would do if it passed. */
Consequences law_consequences(Arena *arena, const Content *content, LawId law);
Consequences motion_consequences(Teller teller, const Motion *motion);

/* Why the viewer would gain or lose by a motion on a law; it may be empty. */
Consequences motion_stakes(Teller teller, const Motion *motion);

/* "Gains", "Loses", or nothing. */
const char *interest_word(Fixed interest);

/* "passing, 112 to 70", "carried, 120 to 80". */
const char *count_text(Teller teller, const Motion *motion, Count count);

/* "The Diet of 3057"; and "votes in 4 months". */
const char *sitting_title(Arena *arena, int month);
const char *sitting_outlook(Teller teller, int month);

/* "16 seats". */
const char *seats_text(Arena *arena, int seats);

/* The chief reason that a House stands where it does. */
Phrase voter_reason(Teller teller, const Motion *motion, MotionId id, const Voter *voter);

/* What the Head of an undecided House says, in quotation marks, when this is the best way to win
 * it. With none, it hints at an offer. `turn` picks among the ways to say it. */
const char *voter_remark(Arena *arena, const Order *approach, int turn);

/* "Argue", "Call in a favour", "Offer 300 crowns": one of voter_approaches(). */
const char *approach_verb(Arena *arena, const Order *order);

/* "For", "Against", "Abstain". */
const char *vote_name(Vote vote);

/* "3054 · oaths owe more ships". */
const char *statute_text(Teller teller, const Statute *statute);

/* What the Diet holds against a House, or has made it; empty if nothing. */
const char *house_diet_notes(Teller teller, HouseId id);

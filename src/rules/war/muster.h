/* Who would come to a fight, and with how much. All of it is public. */
#pragma once

#include "rules/tally.h"

/* A House is asked for a `share` of its ships, and comes with a `chance`. One that has both whole
 * is fighting for itself. */
typedef struct Summons {
    HouseId house;
    Fixed share, chance;
    TermKind as;
} Summons;

typedef ARRAY(Summons) Summonses;

static inline bool call_is_own_cause(const Summons *call)
{
    return call->as == TERM_OWN_FORCES || call->as == TERM_REBEL;
}

/* The world that a strife is fought over: the one claimed, the foe's capital or the rebel's. None
 * if that House is landless, and then it loses as the war begins. */
PlanetId strife_objective(const State *state, const Strife *strife);

/* The duty of those who must take it, and the House that leads a side. Against another realm, a
 * House is defended by its whole realm. */
Duty strife_besiegers(const Strife *strife);
HouseId strife_leader(const State *state, const Strife *strife, Duty duty);

/* Where a House meets a Gale's host: its capital, or if it is landless, a vassal's world. */
PlanetId muster_place(const State *state, HouseId house);

/* These append. A muster is against a Gale, in which allies have their own realms to defend. */
void strife_calls(Summonses *calls, const State *state, const Strife *strife, Duty duty);
void muster_calls(Summonses *calls, const State *state, HouseId house);

/* The strife to which a Force is called, or NULL; and whether that is this one, on that side. */
const Strife *force_strife(const State *state, const Force *force);

static inline bool force_serves(const Force *force, const Strife *strife, Duty duty)
{
    return force->duty == duty && SAME(force->cause_of, strife->house) &&
           SAME(force->foe, strife->foe);
}

/* Whether a Force would answer a call. It leaves another war only for its own House's cause, and of
 * two such serves in the one that is nearer its station. */
bool force_heeds(const State *state, const Force *force, const Summons *call, const Strife *strife);

/* Whether a liege's Force would go over to the rebels with its commander. */
bool force_would_turn(const State *state, const Strife *strife, const Force *force);

/* The strength that each side can expect, in a strife begun or not, and the chance that its House
 * wins. */
Fixed strife_attack(const State *state, const Strife *strife, Breakdown *why);
Fixed strife_defence(const State *state, const Strife *strife, Breakdown *why);
Fixed strife_odds(const State *state, const Strife *strife);

/* As anybody would reckon them: ships that serve in another war leave it only to defend their own.
 */
Fixed strife_public_odds(const State *state, const Strife *strife);

/* The strength that a House can expect at its capital. */
Fixed house_muster(const State *state, HouseId id, Breakdown *why);

/* The factor by which its ways and its Head change the strength of a side that it leads. */
Fixed house_prowess(const State *state, HouseId id);

bool planet_is_in_reach(const State *state, HouseId house, PlanetId planet, PlanetId of);

/* The strength of the host of the Gale that is next or now blows, which falls on a realm's capital.
 */
Fixed gale_host(const State *state, GaleId gale, HouseId sovereign);

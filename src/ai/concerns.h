/* What a House cares about, in its domain at large and on each world. Private to this layer. */
#pragma once

#include "ai/counsel.h"
#include "rules/diet/poll.h"

typedef struct Concerns {
    const State *state;
    const Content *content; /* the House's own */
    HouseId house;
    Temper temper;
    bool is_sovereign;
    Fixed thrift;           /* what a crown is worth: less to the rich */
    Fixed love;             /* crowns for the whole support of a million people for a month */
    Fixed raid_risk;        /* if a Gale is near enough to prepare for */
    bool minds_stores;      /* the same, for its worlds' warehouses */
    Fixed lack[Good_COUNT]; /* how dear each good is, from 0 to 1 */
    Fixed vassals;          /* the sum of what its vassals' loyalty is worth */
    int young_worlds;       /* holdings that have yet to grow up */
    Fixed people;           /* of its domain, in millions */
    int stride;             /* months from one of its counsels to the next */
    struct {
        const Aim *items[AIM_LIMIT];
        int count;
    } aims;           /* that it holds */
    Fixed vote_worth; /* crowns for all of the Diet's */
    Poll poll;        /* if that is anything */
    int horizon;      /* months for which a lasting gain is counted */
} Concerns;

Concerns concerns_of(const Snapshot *snapshot, Temper temper);

/* Whether the nth of many things has its turn to be looked at: each does every few counsels. */
bool concerns_turn_to(const Concerns *concerns, int n);

/* One of `count` things, a different one each month. */
int concerns_pick(const Concerns *concerns, int count);

/* How many of `count` things it looks at in one counsel, where `usual` is enough for most. */
int concerns_sample(const Concerns *concerns, int count, int usual);

/* Whether the deciding Diet is near enough to go after votes. */
bool concerns_canvass(const Concerns *concerns);

/* What a point of standing is worth. */
Fixed standing_worth(const Concerns *concerns);

/* What a vassal's whole loyalty is worth, for as long as a deed is remembered. */
Fixed loyalty_worth(const Concerns *concerns, HouseId vassal);

/* Crowns for the whole support of a settled world's people for a month. */
Fixed support_worth(const Concerns *concerns, PlanetId id);

/* What one more of a stat is worth in a month: in `money`, and in what is `felt`, for a motive.
 * `level` is roughly where the stat stands, for effects that scale it. */
typedef struct Lever {
    Fixed level, money, felt;
    Motive motive;
} Lever;

/* All but the first three are zero for an empty world. */
typedef struct Outlook {
    const Concerns *concerns;
    PlanetId id;
    const Planet *planet;
    const Colony *colony;
    Fixed love; /* crowns for the whole support of its people for a month */
    Fixed kept; /* what a crown in its treasury is worth to the House */
    Fixed hunger, crowding, unemployment, neglect; /* shares */
    Fixed pioneering; /* crowns for a build point, where settlers wait for room */
    Lever levers[STAT_POPULATION];
} Outlook;

Outlook outlook_of(const Concerns *concerns, PlanetId id);

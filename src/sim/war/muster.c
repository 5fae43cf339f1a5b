#include "sim/war/muster.h"

#include "rules/realm/gale.h"
#include "rules/war/muster.h"
#include "sim/event.h"

/* One roll serves for a whole war, so a House comes or stays away as its stance passes that mark.
 */
static bool answers(const State *state, const Summons *call, int due, HouseId cause_of)
{
    Dice dice = dice_begin((uint64_t)state_game(state)->seed, "call to arms", due,
                           (int64_t)cause_of.n << 32 | call->house.n);
    return call->share && dice_chance(&dice, call->chance);
}

static void tell_refusals(World *world, Summonses *calls, int due, HouseId cause_of, HouseId leader)
{
    const State *state = &world->state;
    EACH(call, *calls)
        if (call->share && house_forces(state, call->house).count &&
            !answers(state, call, due, cause_of))
            event_tell(world, (Event){.kind = EVENT_LEVY_REFUSED,
                                      .cause = house_get(state, call->house)->grievance,
                                      .house = call->house,
                                      .other = leader});
    calls->count = 0;
}

void strife_tell_refusals(World *world, const Strife *strife)
{
    Summonses calls = {0};
    const Duty sides[] = {DUTY_FOR, DUTY_AGAINST};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Duty duty = sides[i];
        strife_calls(&calls, &world->state, strife, duty);
        tell_refusals(world, &calls, strife->due, strife->house,
                      strife_leader(&world->state, strife, duty));
    }
    ARRAY_FREE(&calls);
}

/* With no strife, it is to that sovereign's muster, which takes nobody from a war. */
static void enlist(World *world, const Summons *call, Duty duty, HouseId cause_of,
                   const Strife *strife)
{
    EACH(id, house_forces(&world->state, call->house)) {
        Force *force = force_edit(world, *id);
        bool enlisted_here = strife && force_serves(force, strife, force->duty);
        if (force->duty && (enlisted_here || !force_heeds(&world->state, force, call, strife)))
            continue;
        force->duty = duty;
        force->cause_of = cause_of;
        force->foe = strife ? strife->foe : (HouseId){0};
        force->levy = call->share;
    }
}

static void call_to_wars(World *world, Summonses *calls, bool own_cause)
{
    const State *state = &world->state;
    const Duty sides[] = {DUTY_AGAINST, DUTY_FOR};
    EACH(strife, strife_all(state))
        for (int i = 0; i < COUNT_OF(sides); i++) {
            Duty duty = sides[i];
            calls->count = 0;
            strife_calls(calls, state, strife, duty);
            EACH(call, *calls)
                if (call_is_own_cause(call) == own_cause &&
                    answers(state, call, strife->due, strife->house))
                    enlist(world, call, duty, strife->house, strife);
        }
}

static void call_to_musters(World *world, Summonses *calls, GaleSeason season)
{
    const State *state = &world->state;
    EACH(sovereign, state_sovereigns(state)) {
        calls->count = 0;
        muster_calls(calls, state, *sovereign);
        EACH(call, *calls)
            if (answers(state, call, season.start, *sovereign))
                enlist(world, call, DUTY_MUSTER, *sovereign, NULL);
        if (state_game(state)->month == season.start - state->content->war.muster_months)
            tell_refusals(world, calls, season.start, *sovereign, *sovereign);
    }
}

void forces_muster(World *world)
{
    const State *state = &world->state;
    EACH(id, state_forces(state)) {
        Force *force = force_edit(world, *id);
        force->duty = DUTY_NONE;
        force->cause_of = force->foe = (HouseId){0};
        force->levy = 0;
    }
    Summonses calls = {0};
    call_to_wars(world, &calls, true);
    call_to_wars(world, &calls, false);
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (season.gale.n && month >= season.start - state->content->war.muster_months &&
        month <= season.start)
        call_to_musters(world, &calls, season);
    ARRAY_FREE(&calls);
}

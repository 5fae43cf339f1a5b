#include "rules/diet/poll.h"

#include "rules/diet/standing.h"
#include "rules/realm/credit.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"

/* What a House or a world that has just changed hands is taken to give. */
#define NEWCOMERS_SHARE PERCENT(75)

Poll poll_take(const State *state, HouseId house)
{
    Poll poll = {state, house};
    if (house_get(state, house)->liege.n)
        return poll;
    poll.all = diet_electorate(state);
    /* Half of those who do not lean its way yet are taken to be on the edge. */
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        const House *voter = house_get(state, id);
        if (house_commands(state, house, id))
            poll.wavering += voter->leaning ? voter->voice : 0;
        else if (house_is_candidate(state, house) && !house_is_candidate(state, id) &&
                 !house_is_played(voter))
            poll.wavering += SAME(voter->suitor, house) ? voter->voice : voter->voice / 2;
    }
    return poll;
}

static const Diet *diet_of(const Poll *poll)
{
    return &content_for(poll->state, poll->house)->diet;
}

static Fixed favour_gained(const State *state, Fixed mean, Fixed change)
{
    return diet_favour(state, mean + change) - diet_favour(state, mean);
}

Fixed votes_by_regard(const Poll *poll, HouseId other, Fixed change)
{
    const State *state = poll->state;
    const Diet *diet = diet_of(poll);
    const House *house = house_get(state, other);
    if (!poll->all.power || SAME(other, poll->house) ||
        pact_find(state, other, (HouseId){0}, PACT_VOTES))
        return 0;
    if (SAME(house->liege, poll->house))
        return fixed_mul(votes_of_power(poll->all, house->power),
                         favour_gained(state, house->loyalty, change)) +
               (house->leaning ? fixed_mul(house->voice, MIN(fixed_mul(change, diet->crown_loyalty),
                                                             house->leaning))
                               : 0);
    Fixed before = crown_attraction(state, other, poll->house, NULL),
          after = before + fixed_mul(change, diet->crown_regard);
    return fixed_mul(house->voice,
                     CLAMP(after, 0, diet->most_leaning) - CLAMP(before, 0, diet->most_leaning));
}

Fixed votes_by_vassals(const Poll *poll, Fixed change)
{
    Fixed votes = 0;
    for (int i = 0; change && i < house_vassals(poll->state, poll->house).count; i++)
        votes += votes_by_regard(poll, house_vassals(poll->state, poll->house).items[i], change);
    return votes;
}

Fixed votes_by_support(const Poll *poll, PlanetId id, Fixed change)
{
    const State *state = poll->state;
    const Planet *planet = planet_get(state, id);
    if (!poll->all.power || !change || !house_commands(state, poll->house, planet->holder))
        return 0;
    Fixed love = fixed_muldiv(change, planet->population, house_population(state, poll->house));
    return fixed_mul(votes_of_franchise(poll->all, planet_franchise(state, id)),
                     favour_gained(state, planet->support, change)) +
           fixed_mul(fixed_mul(love, diet_of(poll)->crown_love), poll->wavering);
}

Fixed votes_by_power(const Poll *poll, Fixed power)
{
    return fixed_mul(votes_of_power(poll->all, power),
                     FIXED_ONE - house_get(poll->state, poll->house)->votes);
}

Fixed votes_by_standing(const Poll *poll, Fixed points)
{
    const Diet *diet = diet_of(poll);
    Fixed pull = diet->crown_standing + fixed_mul(diet->standing_regard, diet->crown_regard);
    return fixed_mul(fixed_mul(points, pull), poll->wavering) +
           votes_by_power(poll, fixed_mul(fixed_mul(points, diet->standing_power),
                                          house_get(poll->state, poll->house)->power));
}

/* Only as much of it as lasts tells, which is about half. */
Fixed votes_by_fear(const Poll *poll, Fixed change)
{
    return fixed_mul(fixed_mul(change / 2, diet_of(poll)->crown_dread), poll->wavering);
}

Fixed votes_by_record(const Poll *poll)
{
    return fixed_mul(
        fixed_mul(house_clean_years(poll->state, poll->house), diet_of(poll)->crown_record),
        poll->wavering);
}

Fixed votes_by_colony(const Poll *poll)
{
    const Content *content = content_for(poll->state, poll->house);
    return fixed_mul(votes_of_franchise(poll->all, content->diet.world_seat),
                     FIXED_ONE - house_get(poll->state, poll->house)->votes) +
           votes_by_power(poll, content->court.holding_power);
}

Fixed votes_by_world(const Poll *poll, PlanetId planet)
{
    const State *state = poll->state;
    if (house_commands(state, poll->house, planet_get(state, planet)->holder))
        return 0;
    Fixed power = content_for(state, poll->house)->court.holding_power +
                  fixed_sqrt(millions(planet_get(state, planet)->population));
    return fixed_mul(votes_of_franchise(poll->all, planet_franchise(state, planet)),
                     NEWCOMERS_SHARE) +
           votes_of_power(poll->all, power);
}

static Fixed gain_from(const Poll *poll, HouseId other, Fixed share)
{
    Elector elector = crown_elector(poll->state, poll->all, other);
    return MAX(fixed_mul(elector.voice, share) - elector_gives(&elector, poll->house), 0);
}

Fixed votes_by_oath(const Poll *poll, HouseId other)
{
    Fixed votes = 0;
    EACH(member, house_jurisdiction(poll->state, other))
        votes += gain_from(poll, *member, NEWCOMERS_SHARE);
    return votes;
}

Fixed votes_by_pledge(const Poll *poll, HouseId other)
{
    return gain_from(poll, other, house_good_name(poll->state, other));
}

#include "rules/realm/diet.h"

#include "rules/realm/house.h"
#include "rules/realm/pact.h"

Electorate diet_electorate(const State *state)
{
    Electorate electorate = {0};
    EACH(sovereign, state_sovereigns(state)) {
        electorate.power += house_realm_power(state, *sovereign);
        electorate.population += house_population(state, *sovereign);
    }
    return electorate;
}

Fixed diet_majority(const State *state)
{
    const Court *court = &state->content->court;
    int length = state_game(state)->length;
    return length && length < court->short_reign ? court->short_majority : court->majority;
}

Fixed diet_favour(const State *state, Fixed mean)
{
    const Court *court = &state->content->court;
    return fixed_clamp(fixed_div(mean - court->vote_from, court->vote_whole - court->vote_from), 0,
                       FIXED_ONE);
}

static Fixed half_of(int64_t part, int64_t whole)
{
    return fixed_muldiv(part, FIXED_ONE / 2, whole);
}

/* A House's own votes: by its Power, and by the people of its own worlds. */
static Fixed own_votes(const State *state, Electorate all, HouseId id)
{
    int64_t people = 0;
    EACH(world, house_holdings(state, id))
        people += planet_get(state, *world)->population;
    return half_of(house_get(state, id)->power, all.power) + half_of(people, all.population) / 2;
}

/* A House that pledges its votes gives all those of its Power, and delivers half its people's.
 * Only fear that has lasted long enough to breed hatred extorts any. */
Fixed diet_tally(const State *state, Electorate all, HouseId id, HouseId without, Breakdown *why)
{
    const House *house = house_get(state, id);
    if (house->liege.n)
        return tally_begin(why, TERM_BASE, 0).value;

    Fixed sworn = 0, loyal = 0, lost = 0, dread = MIN(house->fear, house->hatred);
    int64_t subjects = 0, supporters = 0;
    EACH(member, house_jurisdiction(state, id)) {
        const House *voter = house_get(state, *member);
        const Pact *pledge = pact_find(state, *member, (HouseId){0}, PACT_VOTES);
        bool ours = !SAME(*member, without) && (!pledge || SAME(pledge->other, id));
        Fixed power = voter->liege.n && !pledge
                          ? fixed_mul(voter->power, diet_favour(state, voter->loyalty_mean))
                          : voter->power;
        int64_t backing = 0;
        EACH(world, house_holdings(state, *member)) {
            const Planet *planet = planet_get(state, *world);
            subjects += planet->population;
            backing += fixed_mul(planet->population, diet_favour(state, planet->support_mean));
        }
        supporters += backing;
        sworn += voter->liege.n ? voter->power : 0;
        loyal += voter->liege.n ? power : 0;
        lost += ours ? 0
                     : half_of(power, all.power) +
                           half_of(backing, all.population) / (SAME(*member, without) ? 1 : 2);
    }
    Tally votes = tally_begin(why, TERM_OWN_POWER, half_of(house->power, all.power));
    tally_add(&votes, TERM_VASSAL_POWER, half_of(sworn, all.power));
    tally_add(&votes, TERM_DISLOYALTY, half_of(loyal - sworn, all.power));
    tally_add(&votes, TERM_WORLD_VOTES, half_of(subjects, all.population));
    tally_add(&votes, TERM_DISAFFECTION, half_of(supporters - subjects, all.population));
    Fixed withheld =
        half_of(sworn - loyal, all.power) + half_of(subjects - supporters, all.population);
    tally_add_for(&votes, TERM_EXTORTED, dread,
                  fixed_mul(withheld, fixed_mul(dread, state->content->court.fear_votes)));
    tally_add(&votes, TERM_PLEDGED_AWAY, -lost);
    EACH(pact, pact_all(state))
        if (pact->kind == PACT_VOTES && SAME(pact->other, id) && !SAME(pact->house, without) &&
            !house_commands(state, id, pact->house))
            tally_apply(&votes, (Term){TERM_PLEDGED, pact->house.n,
                                       .amount = own_votes(state, all, pact->house)});
    return tally_end(&votes, 0, FIXED_ONE);
}

Fixed house_votes(const State *state, HouseId house, Breakdown *why)
{
    return diet_tally(state, diet_electorate(state), house, (HouseId){0}, why);
}

Fixed diet_mean(const State *state, Fixed mean, Fixed latest)
{
    return mean + fixed_muldiv(latest - mean, 2, state->content->court.vote_months + 1);
}

#include "rules/diet/crown.h"

#include "base/array.h"
#include "rules/court/opinion.h"
#include "rules/diet/standing.h"
#include "rules/realm/credit.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/realm/worth.h"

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

Fixed diet_mean(const State *state, Fixed mean, Fixed latest)
{
    return mean + fixed_muldiv(latest - mean, 2, state->content->court.vote_months + 1);
}

bool house_is_candidate(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    return !house->liege.n && house->realm_voice >= state->content->diet.candidacy &&
           !house_is_outlaw(state, id);
}

/* Only fear that has lasted long enough to breed hatred moves any votes. */
static Fixed dread_of(const House *house)
{
    return MIN(house->fear, house->hatred);
}

Fixed crown_attraction(const State *state, HouseId id, HouseId candidate, Breakdown *why)
{
    const Diet *diet = &content_for(state, id)->diet;
    HouseId sovereign = house_sovereign(state, id);
    const House *house = house_get(state, id), *own = house_get(state, sovereign),
                *other = house_get(state, candidate);
    bool has_own = house_is_candidate(state, sovereign);
    if (house_is_played(house) || SAME(candidate, sovereign) || (has_own && !house->liege.n) ||
        !house_is_candidate(state, candidate))
        return tally_begin(why, TERM_SPOKEN_FOR, -FIXED_ONE).value;
    if (strife_against(state, candidate, sovereign) || strife_against(state, sovereign, candidate))
        return tally_begin(why, TERM_AT_WAR, -FIXED_ONE).value;

    Tally leaning = tally_begin(why, TERM_BASE, diet->aloofness);
    tally_add(&leaning, TERM_UNSPOKEN_FOR, has_own ? 0 : diet->unspoken_for);
    Fixed regard = house_regard(state, id, candidate, NULL);
    tally_add_for(&leaning, TERM_REGARD, regard,
                  fixed_mul(diet->crown_regard, regard - FIXED_ONE / 2));
    if (house->liege.n)
        tally_add_for(&leaning, TERM_LOYALTY, house->loyalty,
                      fixed_mul(diet->crown_loyalty, FIXED_ONE / 2 - house->loyalty));
    Fixed standing =
              house_standing(state, candidate, NULL) - house_standing(state, sovereign, NULL),
          love = other->popular_support - own->popular_support,
          dread = fixed_mul(dread_of(other),
                            MIN(fixed_div(other->realm_voice, own->realm_voice + 1), FIXED_ONE)) -
                  dread_of(own);
    tally_add_for(&leaning, TERM_STANDING_LEAD, standing,
                  fixed_mul(diet->crown_standing, standing));
    tally_add_for(&leaning, TERM_SUPPORT_LEAD, love, fixed_mul(diet->crown_love, love));
    tally_add_for(&leaning, TERM_DREAD_LEAD, dread, fixed_mul(diet->crown_dread, dread));
    tally_add(&leaning, TERM_RECORD_LEAD,
              fixed_mul(diet->crown_record,
                        house_clean_years(state, candidate) - house_clean_years(state, sovereign)));
    int campaigned =
        diet->campaign_months - MAX(gale_calendar_end(state) - state_game(state)->month, 0);
    if (campaigned > 0)
        tally_add(&leaning, TERM_MOMENTUM,
                  fixed_mul(diet->momentum, other->votes - own->votes) * campaigned /
                      diet->campaign_months);
    return leaning.value;
}

Fixed crown_leaning_target(const State *state, HouseId id, HouseId candidate, Breakdown *why)
{
    Tally leaning = {crown_attraction(state, id, candidate, why), why};
    return tally_end(&leaning, 0, content_for(state, id)->diet.most_leaning);
}

Fixed pledge_chance(const State *state, const Pact *pledge)
{
    Fixed chance = house_good_name(state, pledge->house);
    return promise_find(state, pledge->other, pledge->house)
               ? fixed_mul(chance, house_credit(state, pledge->other))
               : chance;
}

Elector crown_elector(const State *state, Electorate all, HouseId id)
{
    const House *house = house_get(state, id);
    Elector elector = {house_sovereign(state, id)};
    if (house_is_outlaw(state, id))
        return elector;

    int64_t franchise = 0, backing = 0;
    EACH(world, house_holdings(state, id)) {
        int64_t people = planet_franchise(state, *world);
        franchise += people;
        backing += fixed_mul(people, diet_favour(state, planet_get(state, *world)->support_mean));
    }
    elector.by_power = votes_of_power(all, house->power);
    elector.voice = elector.by_power + votes_of_franchise(all, franchise);
    elector.disaffection = votes_of_franchise(all, franchise - backing);
    if (house->liege.n)
        elector.disloyalty =
            fixed_mul(elector.by_power, FIXED_ONE - diet_favour(state, house->loyalty_mean));
    Fixed withheld = elector.disloyalty + elector.disaffection;
    elector.extorted = fixed_mul(withheld, fixed_mul(dread_of(house_get(state, elector.sovereign)),
                                                     content_for(state, id)->court.fear_votes));
    elector.kept = elector.voice - withheld + elector.extorted;

    const Pact *pledge = pact_find(state, id, (HouseId){0}, PACT_VOTES);
    elector.is_pledged = pledge && !house_get(state, pledge->other)->liege.n;
    elector.suitor = elector.is_pledged ? pledge->other : house->suitor;
    if (elector.is_pledged)
        elector.chance = pledge_chance(state, pledge);
    else if (house->suitor.n && !house_get(state, house->suitor)->liege.n &&
             !SAME(house->suitor, elector.sovereign))
        elector.chance = house->leaning;
    return elector;
}

Fixed elector_gives(const Elector *elector, HouseId candidate)
{
    return (SAME(elector->suitor, candidate) ? fixed_mul(elector->voice, elector->chance) : 0) +
           (SAME(elector->sovereign, candidate)
                ? fixed_mul(elector->kept, FIXED_ONE - elector->chance)
                : 0);
}

Elector elector_decided(Elector elector, Dice *dice)
{
    elector.chance = dice_chance(dice, elector.chance) ? FIXED_ONE : 0;
    return elector;
}

Fixed house_votes(const State *state, HouseId id, Breakdown *why)
{
    Electorate all = diet_electorate(state);
    Elector realm = {0};
    Fixed own = 0, pledged_away = 0, lured = 0, pledged = 0, won = 0;
    EACH_ID(HouseId, voter, state_ids(state, TABLE_HOUSE)) {
        Elector elector = crown_elector(state, all, voter);
        bool is_ours = SAME(elector.sovereign, id);
        Fixed change = elector_gives(&elector, id) - (is_ours ? elector.kept : 0);
        *(change < 0 ? (elector.is_pledged ? &pledged_away : &lured)
                     : (elector.is_pledged ? &pledged : &won)) += change;
        if (!is_ours)
            continue;
        own += SAME(voter, id) ? elector.by_power : 0;
        realm.voice += elector.voice;
        realm.by_power += elector.by_power;
        realm.disloyalty += elector.disloyalty;
        realm.disaffection += elector.disaffection;
        realm.extorted += elector.extorted;
    }
    Tally votes = tally_begin(why, TERM_OWN_POWER, own);
    tally_add(&votes, TERM_VASSAL_POWER, realm.by_power - own);
    tally_add(&votes, TERM_DISLOYALTY, -realm.disloyalty);
    tally_add(&votes, TERM_WORLD_VOTES, realm.voice - realm.by_power);
    tally_add(&votes, TERM_DISAFFECTION, -realm.disaffection);
    tally_add_for(&votes, TERM_EXTORTED, dread_of(house_get(state, id)), realm.extorted);
    tally_add(&votes, TERM_LURED, lured);
    tally_add(&votes, TERM_PLEDGED_AWAY, pledged_away);
    tally_add(&votes, TERM_WON_OVER, won);
    tally_add(&votes, TERM_PLEDGED, pledged);
    return tally_end(&votes, 0, FIXED_ONE);
}

/* It holds the vote many times, with dice that anyone could throw. */
Fixed crown_chance(const State *state, HouseId id)
{
    const int trials = 200;
    Electorate all = diet_electorate(state);
    ARRAY(Elector) wavering = {0};
    Fixed sure = 0;
    EACH_ID(HouseId, voter, state_ids(state, TABLE_HOUSE)) {
        Elector elector = crown_elector(state, all, voter);
        if (elector.chance && (SAME(elector.suitor, id) || SAME(elector.sovereign, id)))
            ARRAY_PUSH(&wavering, elector);
        else
            sure += elector_gives(&elector, id);
    }
    Dice dice = dice_begin((uint64_t)state_game(state)->sky_seed, "straw poll", 0, id.n);
    int wins = 0;
    for (int trial = 0; trial < trials; trial++) {
        Fixed votes = sure;
        EACH(elector, wavering) {
            Elector decided = elector_decided(*elector, &dice);
            votes += elector_gives(&decided, id);
        }
        wins += votes >= diet_majority(state);
    }
    ARRAY_FREE(&wavering);
    return fixed_div(wins, trials);
}

int diet_leaders(const State *state, HouseId *leaders, int most)
{
    int count = 0;
    EACH(id, state_sovereigns(state)) {
        int place = count;
        for (; place && house_get(state, *id)->votes > house_get(state, leaders[place - 1])->votes;
             place--)
            if (place < most)
                leaders[place] = leaders[place - 1];
        if (place < most)
            leaders[place] = *id;
        count = MIN(count + 1, most);
    }
    return count;
}

HouseId diet_leader(const State *state, HouseId except)
{
    HouseId leaders[2] = {0};
    diet_leaders(state, leaders, COUNT_OF(leaders));
    return leaders[SAME(leaders[0], except)];
}

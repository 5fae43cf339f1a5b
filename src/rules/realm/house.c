#include "rules/realm/house.h"

#include "rules/diet/standing.h"
#include "rules/realm/charter.h"
#include "rules/realm/credit.h"
#include "rules/war/force.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/hazard.h"

static const Court *court_of(const State *state, HouseId house)
{
    return &content_for(state, house)->court;
}

Fixed house_power(const State *state, HouseId id, Breakdown *why)
{
    const Court *court = court_of(state, id);
    PlanetIds holdings = house_holdings(state, id);
    Fixed land = 0, prestige = 0;
    int officers = 0;
    EACH(planet, holdings)
        land += court->holding_power + fixed_sqrt(millions(planet_get(state, *planet)->population));
    EACH(member, house_members(state, id)) {
        prestige += character_get(state, *member)->prestige;
        officers += character_get(state, *member)->master.n &&
                    !SAME(character_get(state, *member)->master, id);
    }

    Tally power = tally_begin(why, TERM_HOUSEHOLD, court->household_power);
    if (!house_get(state, id)->liege.n)
        tally_add(&power, TERM_CROWN, court->crown_power);
    tally_add_for(&power, TERM_HOLDINGS, FIXED(holdings.count), land);
    tally_add(&power, TERM_FORCES,
              fixed_mul(house_fleet_strength(state, id), content_for(state, id)->war.force_power));
    tally_add(&power, TERM_PRESTIGE, fixed_mul(prestige, court->prestige_power));
    tally_add_for(&power, TERM_OFFICES, FIXED(officers), court->officer_power * officers);
    EACH_CHARTER_HELD(charter, state, id)
    tally_add(&power, TERM_CHARTERS, charter_power(state, charter));
    Fixed standing = house_standing(state, id, NULL);
    tally_apply(&power, (Term){TERM_STANDING_OF, id.n, standing, OPERATION_SCALE,
                               FIXED_ONE + fixed_mul(standing,
                                                     content_for(state, id)->diet.standing_power)});
    tally_house_effects(&power, state, id, STAT_POWER);
    return tally_end(&power, FIXED_ONE, AMOUNT_LIMIT);
}

int64_t house_population(const State *state, HouseId house)
{
    int64_t people = 0;
    EACH(planet, house_domain(state, house))
        people += planet_get(state, *planet)->population;
    return people;
}

/* The millions who support the sovereign on some worlds. */
static Fixed supporters(const State *state, PlanetIds worlds)
{
    Fixed count = 0;
    EACH(id, worlds) {
        const Planet *planet = planet_get(state, *id);
        count += fixed_mul(millions(planet->population), planet->support);
    }
    return count;
}

static void tally_supporters(Tally *support, const State *state, HouseId house, PlanetIds worlds,
                             Fixed everyone)
{
    Fixed there = supporters(state, worlds), people = 0;
    EACH(id, worlds)
        people += millions(planet_get(state, *id)->population);
    tally_apply(support, (Term){TERM_HOUSE, house.n, .detail = fixed_div(there, people),
                                .amount = fixed_div(there, everyone)});
}

Fixed house_popular_support(const State *state, HouseId id, Breakdown *why)
{
    Fixed everyone = millions(house_population(state, id));
    Tally support = {.why = why};
    tally_supporters(&support, state, id, house_holdings(state, id), everyone);
    EACH(vassal, house_vassals(state, id))
        tally_supporters(&support, state, *vassal, house_domain(state, *vassal), everyone);
    return tally_end(&support, 0, FIXED_ONE);
}

Fixed house_action_points(const State *state, HouseId id, Breakdown *why)
{
    Tally points = tally_begin(why, TERM_BASE, FIXED(court_of(state, id)->action_points));
    tally_house_effects(&points, state, id, STAT_ACTION_POINTS);
    return tally_end(&points, FIXED_ONE, FIXED(20));
}

HouseId planet_overlord(const State *state, PlanetId planet)
{
    HouseId holder = planet_get(state, planet)->holder, liege = house_get(state, holder)->liege;
    return liege.n ? liege : holder;
}

bool house_minds(const State *state, HouseId house, PlanetId planet)
{
    return SAME(planet_get(state, planet)->holder, house) ||
           SAME(planet_overlord(state, planet), house);
}

Fixed house_tribute(const State *state, HouseId id)
{
    HouseId liege = house_get(state, id)->liege;
    if (!liege.n)
        return 0;
    Fixed dues = 0;
    EACH(planet, house_holdings(state, id))
        dues -= colony_at(state, *planet)->ledger[ENTRY_DUES];
    return fixed_mul(dues, house_get(state, id)->tribute);
}

bool house_withholds_tribute(const State *state, HouseId id)
{
    return house_get(state, id)->stance >= STANCE_OBSTRUCTING;
}

Fixed house_court_cost(const State *state, HouseId id, Breakdown *why)
{
    Tally cost =
        tally_begin(why, TERM_TREASURY,
                    fixed_mul(house_get(state, id)->treasury, court_of(state, id)->court_cost));
    tally_house_effects(&cost, state, id, STAT_COURT_COST);
    return tally_end(&cost, 0, TREASURY_LIMIT);
}

Fixed house_income(const State *state, HouseId id, Breakdown *why)
{
    Fixed recurring[Entry_COUNT];
    EACH_CHOICE(Entry, entry) {
        bool passing = entry == ENTRY_ORDERS || entry == ENTRY_HANDOVER;
        recurring[entry] = passing ? 0 : house_get(state, id)->ledger[entry];
    }
    return ledger_total(recurring, why);
}

bool house_is_held(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    return SAME(character_get(state, house->head)->jailer, house->liege) ||
           house_is_bound(state, id);
}

Stance house_next_stance(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    const Court *court = court_of(state, id);
    const Fixed *least = court->stances;
    /* One step a month, so that opposition is seen to escalate. A seat chooses for itself whether
     * to do more than complain. */
    if (house_is_played(house) && house->stance > STANCE_COMPLAINING)
        return house->stance;

    Stance worst = house_is_played(house)     ? STANCE_COMPLAINING
                   : house_is_held(state, id) ? STANCE_OBSTRUCTING
                                              : STANCE_IN_LEAGUE;
    if (house->stance > worst)
        return worst;
    if (house->stance < worst && house->loyalty < least[house->stance])
        return house->stance + 1;
    if (house->stance > STANCE_DEVOTED &&
        house->loyalty >= least[house->stance - 1] + court->stance_margin)
        return house->stance - 1;
    return house->stance;
}

Fixed house_refusal_chance(const State *state, HouseId house, HouseId subject)
{
    return SAME(house, subject)
               ? 0
               : court_of(state, subject)->refusals[house_get(state, subject)->stance];
}

Fixed house_realm_power(const State *state, HouseId house)
{
    Fixed power = 0;
    EACH(member, house_jurisdiction(state, house))
        power += house_get(state, *member)->power;
    return power;
}

/* Strength tells by its fourth power: one side a fifth stronger wins two times in three. */
Fixed contest_odds(Fixed attack, Fixed defence)
{
    Fixed ratio = fixed_min(fixed_div(attack, fixed_max(defence, 1)), FIXED(100));
    Fixed weight = fixed_mul(fixed_mul(ratio, ratio), fixed_mul(ratio, ratio));
    return fixed_div(weight, weight + FIXED_ONE);
}

Rank house_rank(const State *state, HouseId id)
{
    const Court *court = court_of(state, id);
    if (!house_get(state, id)->liege.n)
        return house_vassals(state, id).count >= court->imperial_vassals ? RANK_IMPERIAL
                                                                         : RANK_ROYAL;
    int holdings = house_holdings(state, id).count;
    if (holdings >= court->great_holdings)
        return RANK_GREAT;
    return holdings ? RANK_MINOR : RANK_LANDLESS;
}

HouseIds house_peers(const State *state, HouseId house)
{
    HouseId liege = house_get(state, house)->liege;
    return liege.n ? house_vassals(state, liege) : state_sovereigns(state);
}

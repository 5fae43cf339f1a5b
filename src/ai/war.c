#include "ai/war.h"

#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/character.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/strife.h"
#include "rules/war/force.h"
#include "rules/war/siege.h"
#include "rules/worlds/distance.h"

/* It looks this far ahead for a Gale, and keeps this many months of upkeep in hand. */
enum { GALE_FORESIGHT = 36, UPKEEP_MONTHS = 18 };

static void offer(Gatherer *gatherer, Order order, Motive motive, Fixed crowns)
{
    Worth worth = {0};
    worth_gain(&worth, motive, crowns, FIXED_ONE);
    gatherer_offer(gatherer, order, worth);
}

/* How far its Forces fall short: of a Gale's host, of an enemy's, or of what its rank and its
 * Head's ambition call for. */
static Fixed strength_lacking(const Gatherer *gatherer, Motive *motive)
{
    const State *state = gatherer->state;
    HouseId id = gatherer->concerns.house;
    const House *house = house_get(state, id);
    Fixed ambition =
        MAX(house_ambition(state, id, BOON_LAND), house_ambition(state, id, BOON_THRONE)) +
        gatherer->concerns.temper.ships;
    Fixed usual = gatherer->content->war.ships_per_holding * 10 * house_holdings(state, id).count;
    Fixed lacking =
        fixed_mul(usual, ambition) + house->treasury / 40 - house_fleet_strength(state, id);
    *motive = MOTIVE_AMBITION;

    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (!house->liege.n && season.gale.n && season.start > month &&
        season.start <= month + GALE_FORESIGHT) {
        Fixed short_of_host =
            gale_host(state, season.gale, id) * 13 / 10 - house_muster(state, id, NULL);
        *motive = short_of_host > 0 ? MOTIVE_GALE : *motive;
        lacking = MAX(lacking, short_of_host);
    }
    HouseId ringleader = house_league_against(state, id).leader;
    if (ringleader.n) {
        Strife feared = {ringleader, id, AIM_THRONE};
        lacking = MAX(lacking, strife_attack(state, &feared, NULL) * 13 / 10 -
                                   strife_defence(state, &feared, NULL));
        *motive = MOTIVE_SAFETY;
    }
    EACH(strife, strife_all(state))
        if (SAME(strife->house, id) || SAME(strife->foe, id)) {
            Fixed attack = strife_attack(state, strife, NULL),
                  defence = strife_defence(state, strife, NULL);
            lacking = MAX(lacking, SAME(strife->house, id) ? defence * 13 / 10 - attack
                                                           : attack * 13 / 10 - defence);
            *motive = MOTIVE_SAFETY;
        }
    return lacking;
}

static void offer_ships(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId id = gatherer->concerns.house;
    const House *house = house_get(state, id);
    ForceIds forces = house_forces(state, id);
    Fixed upkeep = 0, coming = 0;
    EACH(force, forces) {
        upkeep += force_upkeep(state, *force);
        coming += force_get(state, *force)->might * force_get(state, *force)->ordered;
    }
    Order order = forces.count ? ORDER(id, enlarge, .force = forces.items[0])
                               : ORDER(id, raise, .design = gatherer->content->war.design,
                                       .planet = house->capital);
    if (!house->capital.n || !(forces.count || gatherer->content->war.design.n))
        return;
    Fixed price = order_price(state, &order).crowns;
    if (house->treasury < price + UPKEEP_MONTHS * upkeep / 3 ||
        (house_income(state, id, NULL) < upkeep / 3 &&
         house->treasury < price + UPKEEP_MONTHS * upkeep))
        return;
    Motive motive;
    Fixed lacking = strength_lacking(gatherer, &motive) - coming;
    if (lacking > FIXED(10))
        offer(gatherer, order, motive,
              fixed_mul(price, motive == MOTIVE_AMBITION ? PERCENT(160) : FIXED(4)));
}

/* The ablest who is free. One from a House that is not content might take the ships with them. */
static void offer_commander(Gatherer *gatherer, ForceId force)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    CharacterId best = {0};
    int most = 0;
    EACH(subject, house_jurisdiction(state, house)) {
        if (!SAME(*subject, house) && house_get(state, *subject)->stance > STANCE_CONTENT)
            continue;
        EACH(id, house_members(state, *subject)) {
            int skill =
                character_get(state, *id)->skill[SKILL_COMMAND] + (SAME(*subject, house) ? 2 : 0);
            if (skill > most && !character_office_check(state, house, *id).kind) {
                best = *id;
                most = skill;
            }
        }
    }
    if (best.n)
        offer(gatherer, ORDER(house, command, .force = force, .character = best), MOTIVE_SAFETY,
              force_strength(force_get(state, force)) * most / 2);
}

static void offer_hunt(Gatherer *gatherer, ForceId id)
{
    const State *state = gatherer->state;
    const Force *force = force_get(state, id);
    Fixed range = gatherer->content->piracy.range;
    EACH(other, house_forces(state, (HouseId){0})) {
        const Force *band = force_get(state, *other);
        if (IS_KNOWN(band->system.n) && 2 * force_strength(band) < force_strength(force) &&
            system_distance_squared(state, force->station, band->system) <
                fixed_mul(range, range)) {
            offer(gatherer, ORDER(force->house, hunt, .force = id), MOTIVE_TRADE,
                  force_strength(band) * 8);
            return;
        }
    }
}

/* To whichever design a discovery has opened that has the strongest ships, if it is rich. */
static void offer_refit(Gatherer *gatherer, ForceId id)
{
    const State *state = gatherer->state;
    const Force *force = force_get(state, id);
    Order order = ORDER(force->house, refit, .force = id);
    Fixed best = force->might * 5 / 4;
    EACH_UNLOCKED(ShipDesignId, design, gatherer->content, DEF_SHIP_DESIGN) {
        Order option = ORDER(force->house, refit, .force = id, .design = design);
        if (!content_is_locked(state->content, DEF_SHIP_DESIGN, design.n) ||
            SAME(design, force->design) ||
            order_price(state, &option).crowns > house_get(state, force->house)->treasury / 2)
            continue;
        Layout layout = house_layout(state, force->house, design);
        Fixed might = ship_might(ship_from(gatherer->content, design, &layout), force->plan);
        if (might > best) {
            order = option;
            best = might;
        }
    }
    if (order.refit.design.n)
        offer(gatherer, order, MOTIVE_AMBITION, order_price(state, &order).crowns * 3 / 2);
}

/* A Head who hungers for land turns to the guns when the marines are getting nowhere. */
static void offer_siege(Gatherer *gatherer)
{
    const int patience = 6;
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    const Strife *strife = house_siege(state, house);
    PlanetId objective = strife ? strife_objective(state, strife) : (PlanetId){0};
    if (objective.n && SAME(colony_at(state, objective)->besieger, house) &&
        state_game(state)->month > strife->due + patience &&
        character_craving(state, house_get(state, house)->head, BOON_LAND) >= FIXED_ONE)
        offer(gatherer, ORDER(house, besiege, .siege = SIEGE_BOMBARDMENT), MOTIVE_AMBITION,
              FIXED(500));
}

void gather_for_war(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId id = gatherer->concerns.house;
    const House *house = house_get(state, id);
    offer_ships(gatherer);
    EACH(member, house_forces(state, id)) {
        const Force *force = force_get(state, *member);
        if (!force->commander.n)
            offer_commander(gatherer, *member);
        if (force->mission == MISSION_GUARD && !force->duty)
            offer_hunt(gatherer, *member);
        if (house->capital.n && !force_port(state, force, force->station).n)
            offer(gatherer,
                  ORDER(id, station, .force = *member,
                        .system = body_get(state, house->capital)->system),
                  MOTIVE_SAFETY, force_strength(force) * 2);
        if (!force->duty && gatherer_turn(gatherer, 12) == 0)
            offer_refit(gatherer, *member);
    }
    offer_siege(gatherer);
    if (!house->liege.n && house->votes > state->content->court.majority + PERCENT(4))
        offer(gatherer, ORDER(id, call, ), MOTIVE_AMBITION, house->power * 20);
}

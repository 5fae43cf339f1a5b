#include "rules/war/muster.h"

#include "rules/court/opinion.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/war/force.h"
#include "rules/worlds/distance.h"

PlanetId strife_objective(const State *state, const Strife *strife)
{
    if (strife->planet.n)
        return strife->planet;
    return house_get(state, strife_besiegers(strife) == DUTY_FOR ? strife->foe : strife->house)
        ->capital;
}

Duty strife_besiegers(const Strife *strife)
{
    return strife->aim == AIM_FREEDOM ? DUTY_AGAINST : DUTY_FOR;
}

HouseId strife_leader(const State *state, const Strife *strife, Duty duty)
{
    if (duty == DUTY_FOR)
        return strife->house;
    HouseId sovereign = house_sovereign(state, strife->foe);
    return house_commands(state, sovereign, strife->house) ? strife->foe : sovereign;
}

bool planet_is_in_reach(const State *state, HouseId house, PlanetId planet, PlanetId of)
{
    Fixed reach = content_for(state, house)->war.muster_reach;
    return !planet.n || !of.n ||
           system_distance_squared(state, body_get(state, planet)->system,
                                   body_get(state, of)->system) <= fixed_mul(reach, reach);
}

typedef struct Herald {
    const State *state;
    Summonses *calls;
    PlanetId place;
    HouseId against, holder; /* who holds the place comes with all that it has */
    Fixed abroad;            /* a factor on levies */
    const Strife *revolt;    /* whose rebels are not called; may be NULL */
} Herald;

static void summon(const Herald *herald, Summons call)
{
    const State *state = herald->state;
    if (call_is_own_cause(&call) ||
        planet_is_in_reach(state, call.house, house_get(state, call.house)->capital, herald->place))
        ARRAY_PUSH(herald->calls, call);
}

/* A call passes down the chain of fealty, and each House may stop it. */
static void summon_vassals(const Herald *herald, HouseId liege, Fixed chance)
{
    const State *state = herald->state;
    EACH(id, house_vassals(state, liege)) {
        const House *vassal = house_get(state, *id);
        if (SAME(*id, herald->against) ||
            (herald->revolt && strife_has_rebel(state, herald->revolt, *id)))
            continue;
        bool holds = SAME(*id, herald->holder);
        Fixed willing =
            holds ? FIXED_ONE
                  : fixed_mul(chance, content_for(state, *id)->court.levies[vassal->stance]);
        if (holds)
            summon(herald, (Summons){*id, FIXED_ONE, FIXED_ONE, TERM_OWN_FORCES});
        else
            summon(herald,
                   (Summons){*id, fixed_mul(vassal->levy, herald->abroad), willing, TERM_LEVIES});
        summon_vassals(herald, *id, willing);
    }
}

/* An ally, though not a backer, spares nothing against a realm that leads them in the Diet and
 * might win it. */
static Fixed allied_share(const State *state, const Pact *pact, HouseId against)
{
    const Diplomacy *diplomacy = &content_for(state, pact->house)->diplomacy;
    Fixed feared = MAX(state->content->feuds.war_above, house_get(state, pact->house)->votes);
    return pact->kind == PACT_ALLIANCE &&
                   house_get(state, house_sovereign(state, against))->votes > feared
               ? diplomacy->coalition_share
               : diplomacy->allied_share;
}

/* Nobody comes who is bound to the other side, or is counted among its own already. To a defence,
 * an ally brings its own vassals. */
static void summon_allies(const Herald *herald, HouseId house)
{
    const State *state = herald->state;
    HouseId against = herald->against;
    EACH(pact, pact_between(state, house.n, house.n)) {
        HouseId ally = pact->other;
        bool bound = house_commands(state, against, ally) || house_commands(state, ally, against) ||
                     pact_find(state, ally, against, PACT_ALLIANCE);
        bool comes = pact->kind == PACT_ALLIANCE ||
                     (pact->kind == PACT_BACKING && SAME(house_get(state, house)->liege, against));
        if (!comes || bound || house_commands(state, house, ally))
            continue;
        Herald allied = *herald;
        allied.abroad = allied_share(state, pact, against);
        summon(herald, (Summons){ally, allied.abroad, FIXED_ONE, TERM_ALLY});
        if (herald->holder.n && !house_commands(state, ally, house))
            summon_vassals(&allied, ally, FIXED_ONE);
    }
}

static void summon_all(const Herald *herald, HouseId leader, TermKind as)
{
    summon(herald, (Summons){leader, FIXED_ONE, FIXED_ONE, as});
    summon_vassals(herald, leader, FIXED_ONE);
}

void strife_calls(Summonses *calls, const State *state, const Strife *strife, Duty duty)
{
    HouseId leader = strife_leader(state, strife, duty);
    bool invades = duty == DUTY_FOR && !strife_is_revolt(state, strife);
    const Diplomacy *diplomacy = &content_for(state, leader)->diplomacy;
    Fixed abroad = strife->just ? diplomacy->levies_with_cause : diplomacy->levies_abroad;
    Herald herald = {state,
                     calls,
                     strife_objective(state, strife),
                     duty == DUTY_FOR ? strife->foe : strife->house,
                     duty == DUTY_FOR ? (HouseId){0} : strife->foe,
                     invades ? abroad : FIXED_ONE,
                     duty == DUTY_AGAINST ? strife : NULL};
    if (duty == DUTY_AGAINST || invades)
        summon_all(&herald, leader, TERM_OWN_FORCES);
    if (duty == DUTY_FOR)
        EACH(vassal, house_vassals(state, strife->foe))
            if (strife_has_rebel(state, strife, *vassal))
                summon_all(&herald, *vassal, TERM_REBEL);
    summon_allies(&herald, leader);
}

PlanetId muster_place(const State *state, HouseId house)
{
    PlanetId capital = house_get(state, house)->capital;
    PlanetIds domain = house_domain(state, house);
    return capital.n || !domain.count ? capital : domain.items[0];
}

void muster_calls(Summonses *calls, const State *state, HouseId house)
{
    Herald herald = {state, calls, muster_place(state, house), .abroad = FIXED_ONE};
    summon_all(&herald, house, TERM_OWN_FORCES);
}

bool force_would_turn(const State *state, const Strife *strife, const Force *force)
{
    if (!force->commander.n || strife->war.n)
        return false;
    HouseId kin = character_get(state, force->commander)->house;
    return strife_has_rebel(state, strife, kin) &&
           character_opinion(state, force->commander, kin, NULL) >
               character_opinion(state, force->commander, strife->foe, NULL);
}

static Fixed turncoats(const State *state, const Strife *strife)
{
    Fixed strength = 0;
    EACH(id, house_forces(state, strife->foe))
        if (force_would_turn(state, strife, force_get(state, *id)))
            strength += force_strength(force_get(state, *id));
    return strength;
}

const Strife *force_strife(const State *state, const Force *force)
{
    return force->duty == DUTY_FOR || force->duty == DUTY_AGAINST
               ? strife_of(state, force->cause_of, force->foe)
               : NULL;
}

static Fixed distance_to(const State *state, const Force *force, const Strife *strife)
{
    PlanetId objective = strife_objective(state, strife),
             capital = house_get(state, force->house)->capital;
    if (!objective.n || (!IS_KNOWN(force->station.n) && !capital.n))
        return FIXED_MAX;
    SystemId from = IS_KNOWN(force->station.n) ? force->station : body_get(state, capital)->system;
    return system_distance_squared(state, from, body_get(state, objective)->system);
}

bool force_heeds(const State *state, const Force *force, const Summons *call, const Strife *strife)
{
    const Strife *present = force_strife(state, force);
    if (!present || (strife && force_serves(force, strife, force->duty)))
        return true;
    if (!strife || !call_is_own_cause(call))
        return false;
    bool own = SAME(present->foe, force->house) || strife_has_rebel(state, present, force->house) ||
               SAME(strife_leader(state, present, force->duty), force->house);
    return !own || distance_to(state, force, strife) < distance_to(state, force, present);
}

/* A count of ships for a strife, or for a muster if that is NULL. */
typedef struct Count {
    const State *state;
    const Strife *strife;
    bool in_public; /* without asking where a Force is stationed, which only its lieges know */
    Duty duty;
} Count;

static bool is_counted(Count count, const Force *force, const Summons *call)
{
    if (!count.in_public)
        return force_heeds(count.state, force, call, count.strife);
    return !force_strife(count.state, force) || force_serves(force, count.strife, force->duty) ||
           (count.duty == DUTY_AGAINST && call_is_own_cause(call));
}

static Fixed strength_at_hand(Count count, const Summons *call)
{
    Fixed strength = 0;
    EACH(id, house_forces(count.state, call->house))
        if (is_counted(count, force_get(count.state, *id), call))
            strength = fixed_add(strength, force_strength(force_get(count.state, *id)));
    return fixed_mul(strength, call->share);
}

/* Frees the calls. */
static Tally tally_calls(Count count, Summonses calls, Breakdown *why)
{
    Tally side = {.why = why};
    Fixed owed = 0, expected = 0;
    EACH(call, calls) {
        Fixed strength = strength_at_hand(count, call);
        if (call->as != TERM_LEVIES) {
            tally_apply(&side, (Term){call->as, call->house.n, .amount = strength});
            continue;
        }
        owed = fixed_add(owed, strength);
        expected = fixed_add(expected, fixed_mul(strength, call->chance));
    }
    tally_add(&side, TERM_LEVIES, owed);
    tally_add(&side, TERM_DISLOYALTY, expected - owed);
    ARRAY_FREE(&calls);
    return side;
}

static Fixed side_strength(Count count, Duty duty, Breakdown *why)
{
    const State *state = count.state;
    const Strife *strife = count.strife;
    count.duty = duty;
    Summonses calls = {0};
    strife_calls(&calls, state, strife, duty);
    Tally side = tally_calls(count, calls, why);
    tally_add(&side, TERM_TURNCOATS, (duty == DUTY_FOR ? 1 : -1) * turncoats(state, strife));
    PlanetId objective = strife_objective(state, strife);
    if (duty != strife_besiegers(strife) && objective.n && planet_get(state, objective)->holder.n &&
        !colony_at(state, objective)->besieger.n)
        tally_add(&side, TERM_BATTERIES, planet_batteries(state, objective, NULL));
    tally_house_effects(&side, state, strife_leader(state, strife, duty), STAT_MUSTER);
    return tally_end(&side, FIXED_ONE, FIXED_MAX);
}

Fixed strife_attack(const State *state, const Strife *strife, Breakdown *why)
{
    return side_strength((Count){state, strife}, DUTY_FOR, why);
}

Fixed strife_defence(const State *state, const Strife *strife, Breakdown *why)
{
    return side_strength((Count){state, strife}, DUTY_AGAINST, why);
}

static Fixed odds_by(Count count)
{
    if (!strife_objective(count.state, count.strife).n)
        return strife_besiegers(count.strife) == DUTY_FOR ? FIXED_ONE : 0;
    return strength_odds(side_strength(count, DUTY_FOR, NULL),
                         side_strength(count, DUTY_AGAINST, NULL));
}

Fixed strife_odds(const State *state, const Strife *strife)
{
    return odds_by((Count){state, strife});
}

Fixed strife_public_odds(const State *state, const Strife *strife)
{
    return odds_by((Count){state, strife, .in_public = true});
}

Fixed house_muster(const State *state, HouseId id, Breakdown *why)
{
    Summonses calls = {0};
    muster_calls(&calls, state, id);
    Tally muster = tally_calls((Count){state}, calls, why);
    PlanetId place = muster_place(state, id);
    if (place.n)
        tally_add(&muster, TERM_BATTERIES, planet_batteries(state, place, NULL));
    tally_house_effects(&muster, state, id, STAT_MUSTER);
    return tally_end(&muster, FIXED_ONE, FIXED_MAX);
}

Fixed house_prowess(const State *state, HouseId id)
{
    Fixed usual = content_for(state, id)->war.usual_muster;
    Tally muster = {usual};
    tally_house_effects(&muster, state, id, STAT_MUSTER);
    return CLAMP(fixed_div(muster.value, usual), PERCENT(10), FIXED(10));
}

Fixed gale_host(const State *state, GaleId gale, HouseId sovereign)
{
    int worlds = 0;
    EACH(planet, house_domain(state, sovereign))
        worlds += planet_is_in_reach(state, sovereign, *planet, muster_place(state, sovereign));
    const Piracy *piracy = &state->content->piracy;
    int month = gale_season(state, state_game(state)->month).start;
    Fixed grown = FIXED_ONE + piracy->host_growth * MIN(month, STANDARD_LENGTH) / 12;
    const Diet *diet = &state->content->diet;
    HouseId warden = state_game(state)->warden;
    if (warden.n)
        grown = fixed_mul(grown, house_commands(state, sovereign, warden) ? diet->warden_host
                                                                          : diet->warded_host);
    return fixed_mul(fixed_mul(piracy->host_per_world * worlds, grown),
                     gale_get(state->content, gale)->host);
}

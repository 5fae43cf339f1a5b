#include "rules/court/intrigue.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"

static const Intrigue *intrigue_of(const State *state, CharacterId id)
{
    return &content_of_character(state, id)->intrigue;
}

Fixed character_scheming(const State *state, CharacterId id, Breakdown *why)
{
    const Intrigue *intrigue = intrigue_of(state, id);
    const Character *character = character_get(state, id);
    HouseId lord = character_lord(state, id);
    PlanetId charge = character_charge(state, id);
    bool rules_itself = character_is_head(state, id) &&
                        (SAME(lord, character->house) || house_get(state, character->house)->seat);
    if (rules_itself || character->jailer.n || character_adult_check(state, id).kind)
        return tally_begin(why, TERM_BASE, 0).value;

    Fixed opinion = character_opinion(state, id, lord, NULL);
    Tally chance = {.why = why};
    tally_add_for(&chance, TERM_REGARD, opinion,
                  fixed_mul(intrigue->scheming, MAX(intrigue->resentful_below - opinion, 0)));
    if (charge.n && planet_get(state, charge)->support < intrigue->seditious_below)
        tally_add(&chance, TERM_DISAFFECTION, intrigue->sedition);
    tally_add(&chance, TERM_ENTITLEMENT,
              fixed_mul(character_entitlement(state, id),
                        content_of_character(state, id)->dynasties.scheming));
    tally_character_effects(&chance, state, id, STAT_SCHEMING);
    return tally_end(&chance, 0, FIXED_ONE);
}

Fixed character_skimming(const State *state, CharacterId id, Breakdown *why)
{
    Tally chance = tally_begin(why, TERM_BASE, intrigue_of(state, id)->skimming);
    tally_character_effects(&chance, state, id, STAT_SKIMMING);
    return tally_end(&chance, 0, FIXED_ONE);
}

Fixed character_obstructing(const State *state, CharacterId id, HouseId sponsor)
{
    const Intrigue *intrigue = intrigue_of(state, id);
    return fixed_mul(
        intrigue->obstructing,
        MAX(intrigue->resentful_below - character_opinion(state, id, sponsor, NULL), 0));
}

Fixed blackmail_takings(const State *state, HouseId house, CharacterId id)
{
    return fixed_mul_trunc(character_get(state, id)->wealth,
                           content_for(state, house)->intrigue.blackmail);
}

Fixed house_intel(const State *state, HouseId house, HouseId target)
{
    EACH(dossier, dossier_between(state, house.n, house.n))
        if (SAME(dossier->target, target))
            return dossier->intel;
    return 0;
}

/* A House is as sharp as its Head or its sharpest minister. */
static int house_wits(const State *state, HouseId house)
{
    int wits = character_get(state, house_get(state, house)->head)->skill[SKILL_INTRIGUE];
    EACH(id, house_officers(state, house))
        if (!character_get(state, *id)->province.n)
            wits = MAX(wits, character_get(state, *id)->skill[SKILL_INTRIGUE]);
    return wits;
}

static Fixed against_wits(const State *state, Fixed chance, HouseId house, CharacterId id)
{
    int hider = character_get(state, id)->skill[SKILL_INTRIGUE];
    return MIN(
        fixed_muldiv(chance, ORDINARY_SKILL + house_wits(state, house), ORDINARY_SKILL + hider),
        FIXED_ONE);
}

Fixed discovery_chance(const State *state, HouseId house, CharacterId id)
{
    const Intrigue *intrigue = &content_for(state, house)->intrigue;
    Fixed intel = house_intel(state, house, character_get(state, id)->house);
    return against_wits(state, intrigue->rumour + fixed_mul(intrigue->watching, intel), house, id);
}

Fixed investigation_chance(const State *state, HouseId house, CharacterId id)
{
    return against_wits(state, content_for(state, house)->intrigue.investigation, house, id);
}

int plot_months(const State *state, CharacterId id)
{
    return intrigue_of(state, id)->plot_months + HIGHEST_SKILL -
           character_get(state, id)->skill[SKILL_INTRIGUE];
}

/* A palace is taken only with Power behind the plotter: their House's or, for kin, their own. */
static Fixed coup_backing(const State *state, CharacterId id, HouseId victim)
{
    const Intrigue *intrigue = intrigue_of(state, id);
    HouseId own = character_get(state, id)->house;
    Fixed power =
        SAME(own, victim) ? character_power(state, id, NULL) : house_get(state, own)->power;
    return CLAMP(
        fixed_muldiv(intrigue->coup_backing, power, MAX(house_get(state, victim)->power, 1)),
        intrigue->least_coup, FIXED_ONE);
}

/* A ruler who is loved is hard to reach. */
Fixed plot_odds(const State *state, CharacterId id, HouseId victim, Crime crime)
{
    int cunning = ORDINARY_SKILL + character_get(state, id)->skill[SKILL_INTRIGUE];
    Fixed odds = fixed_muldiv(intrigue_of(state, id)->plot_odds, cunning,
                              ORDINARY_SKILL + house_wits(state, victim));
    if (crime == CRIME_COUP)
        odds = fixed_mul(odds, coup_backing(state, id, victim));
    return MIN(fixed_mul(odds, 2 * (FIXED_ONE - house_get(state, victim)->popular_support)),
               FIXED_ONE);
}

CharacterId house_schemer(const State *state, HouseId house)
{
    CharacterId best = {0};
    EACH(id, house_members(state, house)) {
        const Character *member = character_get(state, *id);
        if (!character_adult_check(state, *id).kind && !member->jailer.n &&
            (!best.n ||
             member->skill[SKILL_INTRIGUE] > character_get(state, best)->skill[SKILL_INTRIGUE]))
            best = *id;
    }
    return best;
}

const Secret *house_own_plot(const State *state, HouseId house)
{
    EACH(secret, secret_between(state, house.n, house.n))
        if (secret->ordered)
            return secret;
    return NULL;
}

const Evidence *evidence_find(const State *state, HouseId house, CharacterId id)
{
    const Evidence *gravest = NULL;
    EACH(evidence, evidence_between(state, house.n, house.n))
        if (SAME(evidence->character, id) && (!gravest || evidence->crime > gravest->crime))
            gravest = evidence;
    return gravest;
}

bool house_has_cause(const State *state, HouseId house, CharacterId id)
{
    HouseId theirs = character_get(state, id)->house;
    const House *other = house_get(state, theirs);
    bool in_arms = (SAME(other->liege, house) && other->stance == STANCE_IN_LEAGUE) ||
                   strife_of(state, theirs, house) || pact_find(state, house, theirs, PACT_AFFRONT);
    return evidence_find(state, house, id) || (in_arms && character_is_head(state, id));
}

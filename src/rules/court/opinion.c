#include "rules/court/opinion.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/office.h"
#include "rules/diet/standing.h"
#include "rules/realm/charter.h"
#include "rules/realm/claim.h"
#include "rules/realm/commerce.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"

static const Court *court_of(const State *state, HouseId house)
{
    return &content_for(state, house)->court;
}

int house_offices(const State *state, HouseId house)
{
    int offices = 0;
    EACH(member, house_members(state, house)) {
        HouseId employer = character_employer(state, *member);
        offices += employer.n && !SAME(employer, house);
    }
    return offices;
}

Fixed loyalty_for_offices(const Court *court, int offices)
{
    return offices ? court->office * offices : court->no_office;
}

static void tally_deed(Tally *tally, const Deed *deed, Fixed weight)
{
    tally_apply(tally, (Term){TERM_DEED, (int32_t)deed->kind,
                              .detail = deed->matter.n + deed->action.n + deed->discovery.n,
                              .amount = weight});
}

/* A House takes what was done to its Head in full, and only a share of what was done to others. */
static inline Fixed house_share_of(const State *state, const Court *court, const Deed *deed)
{
    return !deed->character.n || character_is_head(state, deed->character)
               ? deed->weight
               : fixed_mul_trunc(deed->weight, court->kin_deeds);
}

/* A vassal is grateful for a grant of its own, and resents the monopolies that it must pay. */
static void tally_charters(Tally *tally, const State *state, HouseId id, HouseId liege)
{
    if (!SAME(house_get(state, id)->liege, liege))
        return;
    const Commerce *commerce = &content_for(state, id)->commerce;
    int held = 0, paid = 0;
    EACH(charter, charter_between(state, liege.n, liege.n)) {
        held += SAME(charter->holder, id);
        paid += !SAME(charter->holder, id) && !charter->planet.n;
    }
    if (held)
        tally_add(tally, TERM_CHARTERS, commerce->charter_regard);
    if (paid)
        tally_add(tally, TERM_MONOPOLIES, commerce->monopoly_envy * paid);
}

/* The terms that loyalty and regard share. */
static void tally_ties(Tally *tally, const State *state, HouseId id, HouseId toward)
{
    const Court *court = court_of(state, id);
    const House *other = house_get(state, toward);
    tally_add(tally, TERM_LIEGE_CHARM,
              court->charm *
                  (character_get(state, other->head)->skill[SKILL_CHARM] - ORDINARY_SKILL));
    if (houses_are_wed(state, id, toward))
        tally_add(tally, TERM_MARRIAGE, court->marriage);
    if (pact_find(state, id, toward, PACT_ALLIANCE))
        tally_add(tally, TERM_ALLIANCE, court->alliance);
    const Commerce *commerce = &content_for(state, id)->commerce;
    TradeTerms terms = trade_terms(state, toward, id);
    if (terms)
        tally_apply(tally, (Term){TERM_TRADE_TERMS, (int32_t)terms,
                                  .amount = terms_regard(commerce, terms)});
    tally_charters(tally, state, id, toward);
    const Claim *feud = houses_feud(state, id, toward);
    if (feud)
        tally_apply(tally, (Term){TERM_HOUSE_FEUD, toward.n,
                                  .amount = content_for(state, id)->feuds.regard});
    const Diplomacy *diplomacy = &content_for(state, id)->diplomacy;
    tally_add_for(tally, TERM_REPUTATION, other->reputation,
                  fixed_mul(diplomacy->ill_repute, other->reputation - diplomacy->reputation));
    tally_add_for(tally, TERM_LEADER, other->votes,
                  fixed_mul(court->runaway, MAX(other->votes - court->runaway_above, 0)));
    const Diet *diet = &content_for(state, id)->diet;
    Fixed standing = house_standing(state, toward, NULL);
    tally_apply(tally, (Term){TERM_STANDING_OF, toward.n, standing,
                              .amount = fixed_mul(diet->standing_regard, standing)});
    if (house_is_outlaw(state, toward))
        tally_add(tally, TERM_OUTLAW, diet->outlaw_regard);
    EACH(deed, house_deeds(state, id))
        if (SAME(deed->toward, toward))
            tally_deed(tally, deed, house_share_of(state, court, deed));
}

static void tally_oath(Tally *loyalty, const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    const Court *court = court_of(state, id);
    tally_add_for(loyalty, TERM_OATH_TRIBUTE, house->tribute,
                  fixed_mul(court->heavy_tribute, house->tribute - court->tribute));
    tally_add_for(loyalty, TERM_OATH_LEVY, house->levy,
                  fixed_mul(court->heavy_levy, house->levy - court->levy));
    if (house->protection)
        tally_add(loyalty, TERM_PROTECTION, court->protection);
    const Pact *backing = pact_find(state, id, (HouseId){0}, PACT_BACKING);
    if (backing)
        tally_apply(loyalty, (Term){TERM_BACKED, backing->other.n, .amount = court->backed});
}

/* A claimant resents a liege who could rule on its claim, and lets it wait. */
static void tally_unheard(Tally *loyalty, const State *state, HouseId id)
{
    const Feuds *feuds = &content_for(state, id)->feuds;
    EACH(claim, house_claims(state, id))
        if (claim_is_before(state, claim, house_get(state, id)->liege)) {
            int waited = CLAMP(state_game(state)->month - claim->since, 0, feuds->unheard_months);
            tally_apply(loyalty, (Term){TERM_UNHEARD, claim->other.n,
                                        .amount = feuds->unheard * waited / feuds->unheard_months});
        }
}

/* A vassal measures itself and its own vassals against its liege and a share of the rest. */
static Fixed rivalry_of(const State *state, HouseId id)
{
    const Court *court = court_of(state, id);
    HouseId liege = house_get(state, id)->liege;
    Fixed own = house_realm_power(state, id), lord = house_get(state, liege)->power;
    Fixed against =
        lord + fixed_mul(house_realm_power(state, liege) - lord - own, court->rivalry_backing);
    return fixed_muldiv(court->rivalry, MIN(own, against), against);
}

Fixed fear_ceiling(const State *state, HouseId feared)
{
    return FIXED_ONE -
           fixed_mul(house_get(state, feared)->fear, court_of(state, feared)->fear_ceiling);
}

Fixed house_loyalty_ceiling(const State *state, HouseId id)
{
    const Court *court = court_of(state, id);
    const House *house = house_get(state, id);
    Fixed longing =
        MAX(house_ambition(state, id, BOON_THRONE), house_ambition(state, id, BOON_FREEDOM));
    if (house->seat || longing <= court->covetous_above)
        return FIXED_ONE;
    Fixed served = court->restlessness * (state_game(state)->month - house->served_since) / 12;
    return CLAMP(FIXED_ONE + fixed_mul(served, fixed_mul_trunc(longing, court->covetous_haste)), 0,
                 FIXED_ONE);
}

Fixed house_loyalty_target(const State *state, HouseId id, Breakdown *why)
{
    const House *house = house_get(state, id);
    if (!house->liege.n)
        return FIXED_UNKNOWN;
    const House *liege = house_get(state, house->liege);
    const Court *court = court_of(state, id);
    int offices = house_offices(state, id);

    Tally loyalty = tally_begin(why, TERM_BASE, court->base_loyalty);
    tally_add_for(&loyalty, TERM_POPULARITY, liege->popular_support,
                  fixed_mul(court->popularity, liege->popular_support - court->popular_above));
    tally_add_for(&loyalty, TERM_FEAR, liege->fear, fixed_mul(court->cowing, liege->fear));
    tally_add_for(&loyalty, TERM_OFFICES, FIXED(offices), loyalty_for_offices(court, offices));
    tally_add_for(&loyalty, TERM_HATRED, liege->hatred,
                  fixed_mul(court->hatred, MAX(liege->hatred - liege->fear, 0)));
    tally_add(&loyalty, TERM_RIVALRY, rivalry_of(state, id));
    tally_unheard(&loyalty, state, id);
    tally_oath(&loyalty, state, id);
    tally_ties(&loyalty, state, id, house->liege);
    tally_house_effects(&loyalty, state, id, STAT_LOYALTY_TARGET);
    tally_cap(&loyalty, TERM_COWED, fear_ceiling(state, house->liege));
    tally_cap(&loyalty, TERM_RESTLESSNESS, house_loyalty_ceiling(state, id));
    return tally_end(&loyalty, 0, FIXED_ONE);
}

Fixed house_regard(const State *state, HouseId id, HouseId toward, Breakdown *why)
{
    if (SAME(house_get(state, id)->liege, toward))
        return tally_begin(why, TERM_RECORDED, house_get(state, id)->loyalty).value;
    Tally regard = tally_begin(why, TERM_BASE, court_of(state, id)->base_regard);
    tally_ties(&regard, state, id, toward);
    return tally_end(&regard, 0, FIXED_ONE);
}

Fixed character_opinion(const State *state, CharacterId id, HouseId toward, Breakdown *why)
{
    const Character *character = character_get(state, id);
    const Court *court = court_of(state, character->house);
    bool own = SAME(character->house, toward);
    if (own && character_is_head(state, id))
        return tally_begin(why, TERM_BASE, FIXED_ONE).value;

    Tally opinion = own ? tally_begin(why, TERM_KINSHIP, court->kinship)
                        : tally_begin(why, TERM_HOUSE_FEELING,
                                      house_regard(state, character->house, toward, NULL));
    EACH(deed, house_deeds(state, character->house))
        if (SAME(deed->character, id) && SAME(deed->toward, toward))
            tally_deed(&opinion, deed,
                       own ? deed->weight : deed->weight - house_share_of(state, court, deed));
    if (SAME(character_employer(state, id), toward))
        tally_add(&opinion, TERM_OFFICE, court->own_office);
    Fixed entitlement = character_entitlement(state, id);
    if (entitlement && SAME(character_patron(state, id), toward))
        tally_add(&opinion, TERM_ENTITLEMENT,
                  fixed_mul(entitlement, content_of_character(state, id)->dynasties.entitlement));
    if (SAME(character->jailer, toward))
        tally_add(&opinion, TERM_PRISON, court->prison);
    tally_character_effects(&opinion, state, id, own ? STAT_DEVOTION : STAT_OPINION);
    return tally_end(&opinion, 0, FIXED_ONE);
}

Fixed house_promised_loyalty(const State *state, HouseId id)
{
    const Court *court = court_of(state, id);
    Fixed promised = 0;
    EACH(deed, house_deeds(state, id))
        if (deed->kind == DEED_PROMISED && SAME(deed->toward, house_get(state, id)->liege))
            promised += house_share_of(state, court, deed);
    return promised;
}

Fixed character_craving(const State *state, CharacterId id, Boon boon)
{
    const Character *character = character_get(state, id);
    const Content *content = content_for(state, character->house);
    Fixed craving = FIXED_ONE;
    EACH_CHOICE(TraitSlot, slot)
        if (character->trait[slot].n && boon)
            craving += trait_get(content, character->trait[slot])->cravings[boon];
    return MAX(craving, content->court.least_craving);
}

Fixed house_craving(const State *state, HouseId id, Boon boon)
{
    return character_craving(state, house_get(state, id)->head, boon);
}

Fixed house_ambition(const State *state, HouseId id, Boon boon)
{
    const House *house = house_get(state, id);
    Fixed boldness =
        house->seat ? 0 : state->content->founding.boldness[state_game(state)->difficulty];
    return fixed_mul(character_craving(state, house->head, boon), FIXED_ONE + boldness);
}

bool deed_repeats(const Deed *deed, const Deed *known)
{
    return known->kind == deed->kind && SAME(known->toward, deed->toward) &&
           SAME(known->character, deed->character) && SAME(known->action, deed->action) &&
           SAME(known->matter, deed->matter) && SAME(known->discovery, deed->discovery);
}

Fixed deed_repeated(const Court *court, Fixed remembered, Fixed weight)
{
    Fixed worn =
        fixed_clamp(fixed_div(remembered, fixed_mul(weight, court->deed_limit)), 0, FIXED_ONE);
    return fixed_clamp(remembered + fixed_mul(weight, FIXED_ONE - worn), -FIXED_ONE, FIXED_ONE);
}

/* An action wears thin for the whole House, so that it cannot be spread over its members. */
Fixed deed_gain(const State *state, const Deed *deed)
{
    Fixed remembered = 0;
    EACH(known, house_deeds(state, deed->house))
        if (deed_repeats(deed, known) || (deed->action.n && SAME(known->action, deed->action) &&
                                          SAME(known->toward, deed->toward)))
            remembered += known->weight;
    remembered = CLAMP(remembered, -FIXED_ONE, FIXED_ONE);
    return deed_repeated(court_of(state, deed->house), remembered, deed->weight) - remembered;
}

const Deed *character_grudge(const State *state, CharacterId id, HouseId toward)
{
    HouseId house = character_get(state, id)->house;
    const Deed *worst = NULL;
    bool head = character_is_head(state, id);
    EACH(deed, house_deeds(state, house))
        if (SAME(deed->toward, toward) &&
            (head || !deed->character.n || SAME(deed->character, id)) &&
            deed->weight < (worst ? worst->weight : -court_of(state, house)->least_grudge))
            worst = deed;
    return worst;
}

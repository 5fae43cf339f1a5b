#include "sim/realm/pact.h"

#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "sim/court/character.h"
#include "sim/event.h"
#include "sim/realm/house.h"

static bool is_mutual(PactKind kind)
{
    return kind == PACT_ALLIANCE || kind == PACT_TRUCE || kind == PACT_TRADE;
}

static bool runs(const Pact *pact, HouseId from, HouseId to)
{
    return SAME(pact->house, from) && SAME(pact->other, to);
}

static bool is_other_pact(const void *row, const void *context)
{
    const Pact *pact = row, *ended = context;
    bool returned = is_mutual(pact->kind) && runs(pact, ended->other, ended->house);
    return pact->kind != ended->kind || !(runs(pact, ended->house, ended->other) || returned);
}

void pact_end(World *world, HouseId house, HouseId other, PactKind kind)
{
    if (pact_find(&world->state, house, other, kind))
        world_filter(world, TABLE_PACT, is_other_pact, &(Pact){house, other, kind});
}

static void call_off_strife(World *world, HouseId house, HouseId other)
{
    for (const Strife *strife; (strife = strife_against(&world->state, house, other));)
        strife_remove(world, strife);
    pact_end(world, house, other, PACT_THREAT);
    pact_end(world, house, other, PACT_AFFRONT);
}

static int term_of(const Diplomacy *diplomacy, PactKind kind)
{
    switch (kind) {
    case PACT_TRUCE:
    case PACT_REBUFF:
        return diplomacy->truce_months;
    case PACT_PETITION:
        return diplomacy->petition_months;
    case PACT_THREAT:
    case PACT_AFFRONT:
    case PACT_SHORTFALL:
        return diplomacy->affront_months;
    case PACT_ALLIANCE:
    case PACT_TRADE:
    case PACT_VOTES:
    case PACT_BACKING:
    case PACT_CESSION:
    case PACT_TARIFF:
    case PACT_EMBARGO:
        break;
    }
    return diplomacy->pact_months;
}

void pact_make(World *world, HouseId house, HouseId other, PactKind kind, EventId cause)
{
    int until = state_game(&world->state)->month +
                term_of(&content_for(&world->state, house)->diplomacy, kind);
    pact_end(world, house, other, kind);
    if (kind == PACT_TRUCE) {
        call_off_strife(world, house, other);
        call_off_strife(world, other, house);
    }
    if (is_mutual(kind))
        pact_add(world, (Pact){other, house, kind, until, cause});
    pact_add(world, (Pact){house, other, kind, until, cause});
}

static bool is_in_term(const void *pact, const void *month)
{
    return ((const Pact *)pact)->until > *(const int32_t *)month;
}

/* A Head who threatened war and made none is laughed at. */
static void lose_face(World *world, HouseId id)
{
    const State *state = &world->state;
    const House *house = house_get(state, id);
    Fixed share = content_for(state, id)->diplomacy.empty_threat;
    house_gain_fear(world, id, -fixed_mul(house->fear, share));
    character_gain_prestige(world, house->head,
                            -fixed_mul(character_get(state, house->head)->prestige, share));
}

void pacts_run_out(World *world)
{
    const State *state = &world->state;
    const int32_t *month = &state_game(state)->month;
    EACH(pact, pact_all(state)) {
        if (is_in_term(pact, month))
            continue;
        if (is_mutual(pact->kind) ? pact->house.n < pact->other.n
                                  : pact->kind == PACT_VOTES || pact->kind == PACT_THREAT ||
                                        pact->kind == PACT_TARIFF || pact->kind == PACT_EMBARGO)
            event_tell(world, (Event){OF_KIND(pact_ended, .pact = pact->kind), .cause = pact->cause,
                                      .house = pact->house, .other = pact->other});
        if (pact->kind == PACT_THREAT)
            lose_face(world, pact->house);
    }
    world_filter(world, TABLE_PACT, is_in_term, month);
}

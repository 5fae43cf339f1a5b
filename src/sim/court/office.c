#include "sim/court/office.h"

#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "sim/court/character.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/house.h"
#include "sim/realm/promise.h"
#include "sim/worlds/viceroy.h"

static EventId install_viceroy(World *world, PlanetId planet, CharacterId id, EventId cause)
{
    viceroy_install(world, planet, id);
    return event_tell(world, (Event){.kind = EVENT_APPOINTED,
                                     .cause = cause,
                                     .house = planet_get(&world->state, planet)->holder,
                                     .other = character_get(&world->state, id)->house,
                                     .planet = planet,
                                     .character = id});
}

/* Whoever is put out blames whoever is put in, unless they have an enemy already. */
static void note_change(World *world, HouseId employer, CharacterId in, CharacterId out,
                        EventId news)
{
    const State *state = &world->state;
    const Court *court = &content_for(state, employer)->court;
    HouseId favoured = character_get(state, in)->house;
    house_remember(world, (Deed){favoured, employer, DEED_APPOINTED, in, .cause = news,
                                 .weight = fixed_mul(court->appointed,
                                                     character_craving(state, in, BOON_OFFICE))});
    promise_keep_office(world, employer, favoured);
    if (!out.n)
        return;
    Character *ousted = character_edit(world, out);
    house_remember(world, (Deed){ousted->house, employer, DEED_DISMISSED, out, .cause = news,
                                 .weight = fixed_mul(court->dismissed,
                                                     character_craving(state, out, BOON_OFFICE))});
    if (!ousted->enemy.n && !SAME(ousted->friend, in) && !SAME(ousted->spouse, in))
        ousted->enemy = in;
}

void viceroy_appoint(World *world, PlanetId planet, CharacterId id, EventId cause)
{
    const Planet *row = planet_get(&world->state, planet);
    CharacterId out = row->viceroy;
    note_change(world, row->holder, id, out, install_viceroy(world, planet, id, cause));
}

static void appoint_resolve(World *world, const Order *order)
{
    viceroy_appoint(world, order->appoint.planet, order->appoint.character, (EventId){0});
}

static void give_mandate(Character *character, HouseId master, MandateId mandate, PlanetId province)
{
    character->master = master;
    character->mandate = mandate;
    character->province = province;
}

static void end_mandate(Character *character)
{
    give_mandate(character, (HouseId){0}, (MandateId){0}, (PlanetId){0});
}

static void entrust_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    CharacterId out =
        house_officer(state, order->house, order->entrust.mandate, order->entrust.planet);
    if (out.n)
        end_mandate(character_edit(world, out));
    give_mandate(character_edit(world, order->entrust.character), order->house,
                 order->entrust.mandate, order->entrust.planet);
    EventId news = event_tell(
        world, (Event){OF_KIND(entrusted, .mandate = order->entrust.mandate), .house = order->house,
                       .other = character_get(state, order->entrust.character)->house,
                       .planet = order->entrust.planet, .character = order->entrust.character});
    if (!SAME(out, order->entrust.character))
        note_change(world, order->house, order->entrust.character, out, news);
}

void agent_take_credit(World *world, const Order *order)
{
    const State *state = &world->state;
    character_gain_prestige(world, order->agent,
                            content_for(state, order->house)->court.officer_prestige);
    /* An action's own news names the officer. */
    if (order->kind != ORDER_ACT)
        event_tell(world,
                   (Event){OF_KIND(standing_order, .edict = ORDER_ARGUMENT(order, EdictKindId),
                                   .designation = ORDER_ARGUMENT(order, DesignationId),
                                   .project = ORDER_ARGUMENT(order, ProjectKindId)),
                           .house = order->house, .planet = ORDER_ARGUMENT(order, PlanetId),
                           .character = order->agent});
}

static bool holds_mandate(const State *state, const Character *officer)
{
    PlanetId capital = officer->province;
    return house_commands(state, officer->master, officer->house) &&
           (!capital.n ||
            (house_commands(state, officer->master, planet_get(state, capital)->holder) &&
             SAME(colony_at(state, capital)->province, capital)));
}

/* `passed_over` were chosen since the index was built. */
static CharacterId ablest_free_member(const State *state, HouseId house, CharacterIds passed_over)
{
    CharacterId best = {0};
    EACH(id, house_members(state, house)) {
        bool free = !character_office_check(state, house, *id).kind &&
                    character_get(state, *id)->disgraced_until <= state_game(state)->month;
        EACH(chosen, passed_over)
            free &= !SAME(*chosen, *id);
        if (free && (!best.n || character_get(state, *id)->skill[SKILL_ADMINISTRATION] >
                                    character_get(state, best)->skill[SKILL_ADMINISTRATION]))
            best = *id;
    }
    return best;
}

/* Whether anything changed. */
static bool review(World *world, HouseId house)
{
    const State *state = &world->state;
    bool changed = false;
    EACH(id, house_officers(state, house))
        if (!holds_mandate(state, character_get(state, *id))) {
            end_mandate(character_edit(world, *id));
            changed = true;
        }
    ARRAY(CharacterId) chosen = {0};
    EACH(id, house_holdings(state, house)) {
        Planet *planet = planet_edit(world, *id);
        if (planet->viceroy.n &&
            house_commands(state, house, character_get(state, planet->viceroy)->house))
            continue;
        changed |= planet->viceroy.n != 0;
        planet->viceroy =
            ablest_free_member(state, house, (CharacterIds){chosen.items, chosen.count});
        if (planet->viceroy.n) {
            install_viceroy(world, *id, planet->viceroy, (EventId){0});
            ARRAY_PUSH(&chosen, planet->viceroy);
        }
    }
    changed |= chosen.count != 0;
    ARRAY_FREE(&chosen);
    return changed;
}

void offices_review(World *world)
{
    bool changed = false;
    EACH_ID(HouseId, house, state_ids(&world->state, TABLE_HOUSE))
        changed |= review(world, house);
    if (changed)
        world_reindex(world);
}

const OrderResolver appoint_resolver = {.round = ROUND_WORKS, .resolve = appoint_resolve};
const OrderResolver entrust_resolver = {.round = ROUND_WORKS, .resolve = entrust_resolve};

#include "sim/court/action.h"

#include "sim/orders/resolver.h"

#include "rules/court/action.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/writ.h"
#include "rules/realm/claim.h"
#include "sim/court/writ.h"
#include "sim/diet/standing.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/dynasty.h"
#include "sim/realm/house.h"
#include "sim/worlds/outcome.h"

static void react(World *world, CharacterId id, Deed deed, DeedKind kind, Fixed share)
{
    if (id.n && !character_is_gone(character_get(&world->state, id)))
        house_remember(world, (Deed){character_get(&world->state, id)->house, deed.toward, kind, id,
                                     .cause = deed.cause, .weight = fixed_mul(deed.weight, share)});
}

static void take_note(World *world, const Order *order, Deed deed)
{
    const State *state = &world->state;
    const Character *character = character_get(state, order->act.character);
    Fixed sympathy = content_for(state, order->house)->court.sympathy;
    vassals_remember(world, (Deed){.toward = order->house,
                                   DEED_TYRANNY,
                                   .cause = deed.cause,
                                   .weight = act_tyranny(state, order)});
    if (act_tyranny(state, order))
        house_offend(world, order->house, OFFENCE_TYRANNY, deed.cause);
    house_remember(world, deed);
    react(world, character->friend, deed, DEED_FRIEND, sympathy);
    react(world, character->spouse, deed, DEED_FRIEND, sympathy);
    react(world, character->enemy, deed, DEED_ENEMY, -sympathy);
    EACH(vassal, house_vassals(state, order->house))
        if (deed.weight > 0 && houses_feud(state, *vassal, deed.house))
            react(world, house_get(state, *vassal)->head, deed, DEED_ENEMY,
                  -content_for(state, *vassal)->feuds.envy);
}

/* An action that is stopped is resented all the same, and makes its author less feared. */
void act_carry_out(World *world, const Order *order, EventId cause)
{
    const State *state = &world->state;
    const Action *action = action_get(content_for(state, order->house), order->act.action);
    HouseId theirs = character_get(state, order->act.character)->house;

    Dice dice =
        world_dice(world, "action defied", (int64_t)order->house.n << 32 | order->act.character.n);
    bool defied = dice_chance(&dice, act_defiance_chance(state, order));

    bool secedes = dice_chance(&dice, act_secession_chance(state, order));
    defied |= secedes;
    Fixed awe = act_awe(state, order), worn = FIXED_ONE - act_freshness(state, order);
    Deed deed = act_deed(state, order);
    Event news = defied ? EVENT(action_defied, .action = order->act.action, .agent = order->agent)
                        : EVENT(action, .action = order->act.action, .agent = order->agent);
    news.audience = action->tyranny ? AUDIENCE_EVERYONE : AUDIENCE_PARTIES;
    news.cause = cause;
    news.house = order->house;
    news.other = action->secret ? (HouseId){0} : theirs;
    news.character = order->act.character;
    deed.cause = event_tell(world, news);
    take_note(world, order, deed);
    if (defied) {
        house_refund(world, order->house, order->crowns);
        Fixed lost = fixed_mul_trunc(house_get(state, order->house)->fear,
                                     content_for(state, order->house)->court.defied_fear);
        house_gain_fear(world, order->house, -lost);
        if (secedes)
            character_secede(world, order->act.character, deed.cause);
        return;
    }
    outcomes_apply(world, action->outcomes,
                   (Occasion){order->house, character_charge(state, order->act.character),
                              order->act.character, .strength = awe, .worn = worn,
                              .action = order->act.action, .cause = deed.cause});
}

static void act_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    const Evidence *evidence = evidence_find(state, order->house, order->act.character);
    EventId cause = evidence ? evidence->cause : house_get(state, order->house)->grievance;
    if (act_needs_writ(state, order))
        writ_serve(world, (Writ){character_get(state, order->act.character)->house, order->house,
                                 order->act.action, order->act.character, .cause = cause});
    else
        act_carry_out(world, order, cause);
}

const OrderResolver act_resolver = {.round = ROUND_COURT, .resolve = act_resolve};

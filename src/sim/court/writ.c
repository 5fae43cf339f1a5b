#include "sim/court/writ.h"

#include "rules/court/action.h"
#include "rules/court/writ.h"
#include "sim/court/action.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/claim.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"

static EventId tell(World *world, Event event, const Writ *writ)
{
    event.audience = AUDIENCE_EVERYONE;
    event.cause = writ->cause;
    event.house = writ->issuer;
    event.other = writ->house;
    event.planet = writ_stake(&world->state, writ);
    event.character = writ->character;
    return event_tell(world, event);
}

void writ_serve(World *world, Writ writ)
{
    const State *state = &world->state;
    writ.due = state_game(state)->month + content_for(state, writ.house)->court.writ_months;
    writ.cause = tell(world, EVENT(writ, .action = writ.action), &writ);
    writ_add(world, writ);
}

void writ_defy(World *world, const Writ *writ)
{
    const State *state = &world->state;
    const Court *court = &content_for(state, writ->issuer)->court;
    EventId news = tell(world, EVENT(writ_defied, .action = writ->action), writ);
    house_gain_fear(world, writ->issuer,
                    -fixed_mul_trunc(house_get(state, writ->issuer)->fear, court->defied_fear));
    house_remember(world, (Deed){writ->issuer, writ->house, DEED_DEFIED, .cause = news,
                                 .weight = court->defiance});
    pact_end(world, writ->issuer, writ->house, PACT_TRUCE);
    pact_end(world, writ->issuer, writ->house, PACT_ALLIANCE);
    pact_make(world, writ->issuer, writ->house, PACT_AFFRONT, news);
    if (writ->claimant.n)
        claim_lay(world,
                  (Claim){writ->claimant, writ->house, RIGHT_WORLD, writ->planet, .cause = news},
                  true);
}

static Writ withdraw(World *world, const Writ *row)
{
    Writ writ = *row;
    writ_remove(world, row);
    return writ;
}

/* One that the world has overtaken comes to nothing. */
static void enforce(World *world, const Writ *writ)
{
    Order order = ORDER(writ->issuer, act, .action = writ->action, .character = writ->character);
    if (writ->action.n && !act_check(&world->state, &order).kind)
        act_carry_out(world, &order, writ->cause);
    if (!writ->action.n && house_commands(&world->state, writ->issuer, writ->house))
        ruling_enforce(world, writ->house, writ->planet, writ->claimant, writ->cause);
}

static void comply_resolve(World *world, const Order *order)
{
    Writ writ = withdraw(world, writ_find(&world->state, order->house, order->comply.other));
    enforce(world, &writ);
}

/* A prisoner who is not rescued suffers it all the same. */
static void defy_resolve(World *world, const Order *order)
{
    Writ writ = withdraw(world, writ_find(&world->state, order->house, order->defy.other));
    Dice dice = world_dice(world, "rescue", writ.character.n);
    bool stopped = dice_chance(&dice, writ_defiance_chance(&world->state, &writ));
    writ_defy(world, &writ);
    if (!stopped)
        enforce(world, &writ);
    else if (writ.character.n && !writ_stake(&world->state, &writ).n &&
             SAME(character_get(&world->state, writ.character)->jailer, writ.issuer))
        character_edit(world, writ.character)->jailer = (HouseId){0};
}

void writs_fall_due(World *world)
{
    const State *state = &world->state;
    for (int i = writ_all(state).count - 1; i >= 0; i--)
        if (writ_all(state).items[i].due <= state_game(state)->month) {
            Writ writ = withdraw(world, &writ_all(state).items[i]);
            enforce(world, &writ);
        }
}

const OrderResolver comply_resolver = {.round = ROUND_REPLIES, .resolve = comply_resolve};
const OrderResolver defy_resolver = {.round = ROUND_REPLIES, .resolve = defy_resolve};

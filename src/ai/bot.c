#include "ai/bot.h"

#include "ai/council.h"
#include "ai/counsel.h"
#include "ai/swindler.h"
#include "ai/tricks.h"
#include "base/dice.h"
#include "rules/orders/legal.h"

DEFINE_CHOICES(Bot, BOT_CHOICES);

/* Each style has one pillar, and does without what the others rest on. */
#define WITHOUT_LOVE .love = -PERCENT(30), .favour = -FIXED_ONE
#define WITHOUT_FEAR .fear = -FIXED_ONE
#define WITHOUT_CONQUEST .land = -FIXED(9), .throne = -FIXED(9)

static const Temper tempers[Bot_COUNT] = {
    [BOT_STEWARD] = {.love = PERCENT(40),
                     .ships = PERCENT(70),
                     .growth = FIXED(2),
                     .works = PERCENT(60),
                     .thrift = PERCENT(150),
                     .votes = PERCENT(15),
                     WITHOUT_FEAR,
                     WITHOUT_CONQUEST},
    [BOT_TYRANT] = {.fear = FIXED(6), .thrift = FIXED_ONE, WITHOUT_LOVE, WITHOUT_CONQUEST},
    [BOT_WARLORD] = {.land = FIXED(6),
                     .throne = PERCENT(60),
                     .ships = FIXED_ONE,
                     .thrift = FIXED_ONE,
                     WITHOUT_LOVE,
                     WITHOUT_FEAR},
    [BOT_MASTER] = {.love = -PERCENT(60),
                    .favour = -PERCENT(50),
                    .fear = PERCENT(80),
                    .land = PERCENT(150),
                    .throne = FIXED_ONE,
                    .ships = FIXED(2),
                    .caution = PERCENT(50),
                    .growth = FIXED(2),
                    .works = PERCENT(150),
                    .thrift = FIXED(2),
                    .standing = -PERCENT(30),
                    .votes = PERCENT(10),
                    .is_thorough = true},
    [BOT_EXPLOITER] = {WITHOUT_LOVE, WITHOUT_FEAR, WITHOUT_CONQUEST},
};

/* As many as it has points, whatever each costs. */
static void decide_at_random(const Snapshot *snapshot, OrderList *orders)
{
    const Game *game = state_game(&snapshot->state);
    Dice dice = dice_begin((uint64_t)game->sky_seed, "random bot", game->month, snapshot->viewer.n);
    OrderList legal = {0};
    orders_legal(snapshot, &legal);
    for (int i = 0; legal.count && i < house_get(&snapshot->state, snapshot->viewer)->points; i++)
        ARRAY_PUSH(orders, legal.items[dice_index(&dice, legal.count)]);
    ARRAY_FREE(&legal);
}

static bool take_first_advice(const Snapshot *snapshot, OrderList *orders)
{
    Consultation said = council_consult(snapshot);
    if (said.count)
        ARRAY_PUSH(orders, said.items[0].order);
    return said.count;
}

bool bot_decide(Bot bot, const Snapshot *snapshot, Foresight foresight, OrderList *orders)
{
    if (bot == BOT_ADVISED)
        return take_first_advice(snapshot, orders);
    if (bot == BOT_RANDOM)
        decide_at_random(snapshot, orders);
    if (bot == BOT_IDLE || bot == BOT_RANDOM)
        return false;
    /* The exploiter keeps house as the others do, with what its tricks leave. */
    if (bot == BOT_EXPLOITER) {
        swindles_try(snapshot, orders);
        tricks_play(snapshot, orders);
    }
    OrderList usual = {0};
    counsel_rule(snapshot, tempers[bot], bot == BOT_MASTER ? foresight : (Foresight){0}, &usual);
    EACH(order, usual)
        if (bot != BOT_EXPLOITER || !tricks_forbid(snapshot, order))
            ARRAY_PUSH(orders, *order);
    ARRAY_FREE(&usual);
    return false;
}

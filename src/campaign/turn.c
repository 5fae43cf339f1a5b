#include "campaign/turn.h"

#include "campaign/campaign.h"
#include "campaign/foresight.h"
#include "rules/orders/check.h"
#include "rules/realm/policy.h"
#include "sim/orders/order.h"
#include "sim/realm/offer.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include <omp.h>

/* With fewer Houses than this, waking a thread costs more than it saves. */
enum { HOUSES_WORTH_THREADS = 60 };

void council_free(Council *council)
{
    EACH(study, council->studies) {
        snapshot_free(&study->snapshot);
        ARRAY_FREE(&study->counsel);
    }
    EACH(orders, council->orders)
        ARRAY_FREE(orders);
    ARRAY_FREE(&council->studies);
    ARRAY_FREE(&council->orders);
    public_layer_free(&council->layer);
}

int turn_threads(const Council *council)
{
    return council->threads ? council->threads : MIN(omp_get_max_threads(), THREAD_LIMIT);
}

HouseId turn_house(const World *world)
{
    return state_seat_house(&world->state, state_seat_to_move(&world->state));
}

static void convene(Council *council, const World *world)
{
    while (council->studies.count < turn_threads(council))
        ARRAY_PUSH(&council->studies, (Study){0});
    while (council->orders.count < state_count(&world->state, TABLE_HOUSE))
        ARRAY_PUSH(&council->orders, (OrderList){0});
    /* What is public is taken once a month, and serves every House. */
    if (!council->layer.state.index ||
        state_game(&council->layer.state)->month != state_game(&world->state)->month)
        public_layer_take(&council->layer, world);
}

/* What a House attends to this month. */
typedef struct Business {
    bool head, officers, answers, policies;
} Business;

static void deliberate(Council *council, Study *study, const World *world, HouseId house,
                       Business business)
{
    OrderList *orders = &council->orders.items[house.n - 1];
    Seer seer = {world, &council->layer, house};
    snapshot_take(&study->snapshot, &council->layer, world, house, SNAPSHOT_PRESENT);
    if (business.head)
        counsel_rule(&study->snapshot, (Temper){0}, foresight_of(&seer), orders);
    else if (business.answers)
        counsel_answer(&study->snapshot, orders);
    else if (business.policies)
        counsel_routine(&study->snapshot, orders);
    if (!business.officers)
        return;
    counsel_delegate(&study->snapshot, &study->counsel);
    EACH(counsel, study->counsel)
        ARRAY_PUSH(orders, counsel->order);
}

static bool must_answer(const State *state, HouseId house)
{
    return !house_is_played(house_get(state, house)) &&
           (offer_between(state, house.n, house.n).count ||
            writ_between(state, house.n, house.n).count);
}

/* An order touches only its own House until the month ends, so the sequence here is no advantage.
 */
static void give_orders(World *world, Council *council)
{
    EACH(orders, council->orders) {
        EACH(order, *orders)
            if (!order_check(&world->state, order).kind)
                order_apply(world, *order);
        orders->count = 0;
    }
}

static void play_seat(World *world, Council *council)
{
    convene(council, world);
    deliberate(council, &council->studies.items[0], world, turn_house(world),
               (Business){.head = true});
    give_orders(world, council);
}

typedef ARRAY(HouseId) Roll;

/* Sovereigns take longest, so they go first, and no thread is left working alone at the end. */
static Roll roll_of(const State *state)
{
    Roll roll = {0};
    EACH(sovereign, state_sovereigns(state))
        ARRAY_PUSH(&roll, *sovereign);
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE))
        if (house_get(state, house)->liege.n)
            ARRAY_PUSH(&roll, house);
    return roll;
}

void turn_play_others(World *world, Council *council, HouseId absent)
{
    const State *state = &world->state;
    convene(council, world);
    offers_deliver(world);
    Roll roll = roll_of(state);
#pragma omp parallel for schedule(dynamic) \
    num_threads(turn_threads(council)) if (roll.count >= HOUSES_WORTH_THREADS)
    for (int i = 0; i < roll.count; i++) {
        HouseId house = roll.items[i];
        Business business = {
            SAME(house, absent) ||
                (!house_is_played(house_get(state, house)) && counsel_is_due(state, house)),
            counsel_officers_are_due(state, house), must_answer(state, house),
            house_is_played(house_get(state, house)) && house_has_policies(state, house)};
        if (business.head || business.officers || business.answers || business.policies)
            deliberate(council, &council->studies.items[omp_get_thread_num()], world, house,
                       business);
    }
    ARRAY_FREE(&roll);
    give_orders(world, council);
}

void turn_answer_offers(World *world)
{
    offers_deliver(world);
    Council council = {.threads = 1};
    EACH_ID(HouseId, house, state_ids(&world->state, TABLE_HOUSE))
        if (must_answer(&world->state, house)) {
            convene(&council, world);
            deliberate(&council, council.studies.items, world, house, (Business){.answers = true});
        }
    give_orders(world, &council);
    council_free(&council);
}

void turn_end(World *world, Council *council, Mover mover)
{
    Game *game = world_game(world);
    if (game->turn + 1 < state_players(&world->state)) {
        if (mover == MOVER_AI)
            play_seat(world, council);
        game->turn++;
        return;
    }
    turn_play_others(world, council, mover == MOVER_AI ? turn_house(world) : (HouseId){0});
    world_tick(world, turn_threads(council));
}

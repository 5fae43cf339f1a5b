#include "campaign/tournament.h"

#include "base/memory.h"
#include "campaign/foresight.h"
#include "campaign/turn.h"
#include "rules/orders/check.h"
#include "rules/realm/ending.h"
#include "sim/found.h"
#include "sim/orders/order.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

/* A warning that is older than this was of some other danger. */
enum { WARNING_MEMORY = 36 };

static void count(int64_t *counter, int64_t more)
{
#pragma omp atomic
    *counter += more;
}

static DefinitionRef definition_of(const Order *order)
{
    if (order->kind == ORDER_ISSUE)
        return (DefinitionRef){DEF_EDICT_KIND, order->issue.edict.n};
    if (order->kind == ORDER_COMMISSION)
        return (DefinitionRef){DEF_PROJECT_KIND, order->commission.project.n};
    return (DefinitionRef){DEF_ACTION, ORDER_ARGUMENT(order, ActionId).n};
}

static void count_orders(Usage *usage, const State *state, HouseId seat)
{
    count(&usage->turns, 1);
    count(&usage->turns_at_cap,
          house_get(state, seat)->points >= content_for(state, seat)->court.carried_points);
    EACH(order, intent_all(state)) {
        DefinitionRef named = definition_of(order);
        int points = SAME(order->house, seat) ? order->points : 0;
        count(&usage->points, points);
        count(named.n ? &usage->spent[named.kind][named.n - 1] : &usage->by_kind[order->kind],
              points);
        if (named.n)
            count(&usage->seen[named.kind][named.n - 1], 1);
    }
}

/* Returns the seat's matters of the month that has just ended. */
static int count_news(Usage *usage, const State *state, HouseId seat)
{
    const Game *game = state_game(state);
    EventSpan events = event_all(state);
    int matters = 0;
    for (int i = events.count - 1; i >= 0 && events.items[i].month == game->month; i--) {
        const Event *event = &events.items[i];
        if (event->kind == EVENT_VICEROY_EDICT)
            count(&usage->seen[DEF_EDICT_KIND][event->viceroy_edict.edict.n - 1], 1);
        if (event->kind == EVENT_MATTER) {
            count(&usage->seen[DEF_MATTER_KIND][event->matter.matter.n - 1], 1);
            matters += SAME(event->house, seat);
        }
    }
    int third = (game->month - 1) * 3 / game->length;
    if (third != 1) {
        count(&usage->matters[third / 2], matters);
        count(&usage->months[third / 2], 1);
    }
    return matters;
}

static bool warns_of(const Event *event, HouseId seat, Ending ending)
{
    if (ending == ENDING_DEPOSED && (event->kind == EVENT_ULTIMATUM || event->kind == EVENT_ATTACK))
        return SAME(event->other, seat);
    return SAME(event->house, seat) && event->kind == (ending == ENDING_DEPOSED   ? EVENT_WHISPERS
                                                       : ending == ENDING_EXTINCT ? EVENT_NO_HEIR
                                                                                  : EVENT_LANDLESS);
}

static int warning_of(const State *state, HouseId seat)
{
    const House *house = house_get(state, seat);
    EACH(event, event_all(state))
        if (ending_result(house->ending) == RESULT_LOST && warns_of(event, seat, house->ending) &&
            (house->ending != ENDING_DEPOSED || event->month + WARNING_MEMORY >= house->ended))
            return house->ended - event->month;
    return 0;
}

/* It looks again for as long as it wishes to, and what it ordered was allowed. */
static void play_bot(Bot bot, World *world, const PublicLayer *layer, Snapshot *snapshot)
{
    Seer seer = {world, layer, turn_house(world)};
    OrderList orders = {0};
    for (bool looks = true; looks; orders.count = 0) {
        snapshot_take(snapshot, layer, world, seer.house, SNAPSHOT_PRESENT);
        looks = bot_decide(bot, snapshot, foresight_for_bot(&seer), &orders);
        EACH(order, orders)
            if (order_check(&world->state, order).kind)
                looks = false;
            else
                order_apply(world, *order);
    }
    ARRAY_FREE(&orders);
}

static Match play(const Library *library, const Setup *setup, Bot bot, Duration duration,
                  Usage *usage)
{
    World *world = world_found(library, setup, UNWATCHED);
    const State *state = &world->state;
    HouseId seat = turn_house(world);
    Council council = {.threads = 1};
    Snapshot snapshot = {0};

    ContestWatch watch = contest_begin(state, seat);
    for (int matters = 0; duration == WHOLE_LENGTH ? state_game(state)->month < setup->length
                                                   : !house_get(state, seat)->ending;) {
        public_layer_take(&council.layer, world);
        play_bot(bot, world, &council.layer, &snapshot);
        turn_play_others(world, &council, (HouseId){0});
        count_orders(usage, state, seat);
        world_tick(world, 1);
        matters += count_news(usage, state, seat);
        if (state_game(state)->month % 12 == 0) {
            count(&usage->years, 1);
            count(&usage->empty_years, !matters);
            matters = 0;
            contest_watch_year(&watch, state);
        }
    }
    const House *house = house_get(state, seat);
    Match match = {setup->seed,  house->ending,           house->ended,
                   house->score, warning_of(state, seat), contest_end(&watch, state)};

    snapshot_free(&snapshot);
    council_free(&council);
    world_free(world);
    return match;
}

Tournament tournament_run(const Library *library, const Setup *setup, Bot bot, int games,
                          Duration duration, Progress progress)
{
    Tournament tournament = {0};
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++) {
        int definitions = content_count(library_content(library), kind);
        tournament.usage.spent[kind] = NEW(int64_t, definitions + 1);
        tournament.usage.seen[kind] = NEW(int64_t, definitions + 1);
    }
    ARRAY_RESERVE(&tournament.matches, games);
    tournament.matches.count = games;
    int done = 0;
#pragma omp parallel for schedule(dynamic)
    for (int game = 0; game < games; game++) {
        Setup own = *setup;
        own.seed += game;
        tournament.matches.items[game] = play(library, &own, bot, duration, &tournament.usage);
#pragma omp critical
        progress_report(progress, ++done, games);
    }
    return tournament;
}

void tournament_free(Tournament *tournament)
{
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++) {
        free(tournament->usage.spent[kind]);
        free(tournament->usage.seen[kind]);
    }
    ARRAY_FREE(&tournament->matches);
}

/* A libFuzzer target for the order parser. An input is lines, as the terminal or a journal would
 * give them. Each that parses is put in words and must read back; each that is allowed is given;
 * and then the month is played, and must leave a sound world. */
#include "prose/orders/order.h"
#include "campaign/internal.h"
#include "fuzz/trial.h"
#include "prose/orders/refusal.h"
#include "rules/invariants.h"
#include "rules/orders/text.h"
#include "support/test.h"

static void assert_reads_back(Arena *arena, const State *state, const Order *order, Naming naming)
{
    const char *text = order_write(arena, state, order, naming);
    Order again;
    Error error;
    assert_done(order_parse(state, order->house, text, &again, &error), error);
    assert_string_equal(order_write(arena, state, &again, NAMING_IDS),
                        order_write(arena, state, order, NAMING_IDS));
}

/* Returns whether it was given. */
static bool try_line(Arena *arena, Campaign *campaign, const char *line)
{
    Teller teller = {arena, campaign_snapshot(campaign, 0)};
    const State *state = &teller.snapshot->state;
    Order order;
    Error error = {0};
    if (!order_parse(state, teller.snapshot->viewer, line, &order, &error)) {
        assert_true(error.message[0]);
        return false;
    }
    Refusal refusal = order_check(state, &order);
    if (refusal.kind) {
        refusal_phrase(teller, &order, refusal);
    } else {
        order_phrase(teller, &order);
        assert_reads_back(arena, state, &order, NAMING_IDS);
        assert_reads_back(arena, state, &order, NAMING_NAMES);
    }
    /* The true world must agree with what the seat knows. */
    assert_int_equal(campaign_order(campaign, order).kind, refusal.kind);
    return !refusal.kind;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Campaign *campaign = campaign_of(save_copy(trial_game(0)));
    campaign_set_threads(campaign, 1);
    bool given = false;
    char *text = arena_substring(&arena, (const char *)data, size), *rest;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        given |= try_line(&arena, campaign, line);
    if (given) {
        Error error;
        campaign_end_turn(campaign);
        assert_done(world_admit(campaign->save.world, &error), error);
    }
    campaign_free(campaign);
    arena_free(&arena);
    return 0;
}

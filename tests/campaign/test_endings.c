/* Each ending is reached through a seat's orders alone. */
#include "ai/council.h"
#include "ai/counsel.h"
#include "rules/diet/crown.h"
#include "rules/orders/text.h"
#include "rules/realm/ending.h"
#include "support/games.h"

typedef void Conduct(Campaign *campaign);

/* No conduct is sure to work, so each is tried on several seeds. */
enum { SEEDS = 12 };

static void do_nothing(Campaign *campaign)
{
    (void)campaign;
}

static void follow_advice(Campaign *campaign)
{
    for (Consultation said; (said = council_consult(campaign_snapshot(campaign, 0))).count;)
        assert_int_equal(campaign_order(campaign, said.items[0].order).kind, REFUSAL_NONE);
}

/* Tries the order on each id in turn; most are refused. */
static void order_for_each(Campaign *campaign, const char *opening, TableId table)
{
    Arena arena = {0};
    for (int n = 1; n <= state_count(&campaign_snapshot(campaign, 0)->state, table); n++) {
        const Snapshot *snapshot = campaign_snapshot(campaign, 0);
        int id = table == TABLE_HOUSE ? house_get(&snapshot->state, (HouseId){n})->head.n : n;
        Order order;
        Error error;
        assert_done(order_parse(&snapshot->state, snapshot->viewer,
                                arena_printf(&arena, "%s #%d", opening, id), &order, &error),
                    error);
        campaign_order(campaign, order);
    }
    arena_free(&arena);
}

static void tyrannise(Campaign *campaign)
{
    order_for_each(campaign, "rebuke", TABLE_HOUSE);
    order_for_each(campaign, "issue raise_taxes on", TABLE_PLANET);
}

static void oppress(Campaign *campaign)
{
    order_for_each(campaign, "issue oppress on", TABLE_PLANET);
}

static Campaign *play_out(const char *mod, Setup setup, Conduct *conduct)
{
    Campaign *campaign = campaign_found(library_with(mod), &setup, UNWATCHED);
    while (!campaign_info(campaign).ending) {
        assert_true(campaign_info(campaign).month < setup.length);
        conduct(campaign);
        campaign_end_turn(campaign);
    }
    return campaign;
}

/* No loss comes in the first year, or without three months' warning. */
static void assert_loss_is_fair(const Snapshot *snapshot)
{
    const House *house = house_get(&snapshot->state, snapshot->viewer);
    if (ending_result(house->ending) != RESULT_LOST)
        return;
    const Content *content = snapshot->state.content;
    int longest = content->court.ultimatum_months + content->war.war_months + 1;
    bool warned = false;
    EACH(event, event_all(&snapshot->state)) {
        int notice = house->ended - event->month;
        bool own = SAME(event->house, snapshot->viewer);
        bool warns = house->ending == ENDING_DEPOSED
                         ? ((event->kind == EVENT_ULTIMATUM || event->kind == EVENT_ATTACK) &&
                            SAME(event->other, snapshot->viewer)) ||
                               (event->kind == EVENT_WHISPERS && own)
                     : house->ending == ENDING_EXTINCT ? event->kind == EVENT_NO_HEIR && own
                                                       : event->kind == EVENT_LANDLESS && own;
        /* The lack of an heir stands in the briefing for as long as it lasts. */
        warned |= warns && notice >= WARNING_MONTHS &&
                  (notice <= longest || event->kind == EVENT_NO_HEIR);
    }
    assert_true(house->ended >= 12);
    if (!warned)
        fail_msg("no warning came before the loss in month %d", house->ended);
}

/* The first game that ends so, which the caller frees. */
static Campaign *reach(Ending ending, const char *mod, Setup setup, Conduct *conduct)
{
    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        Campaign *campaign = play_out(mod, setup, conduct);
        assert_loss_is_fair(campaign_snapshot(campaign, 0));
        if (campaign_info(campaign).ending == ending)
            return campaign;
        campaign_free(campaign);
    }
    fail_msg("no game ended as %s", CHOICE_KEY_OF(Ending, ending));
    return NULL;
}

static Event latest(Campaign *campaign, EventKind kind)
{
    const Event *event = event_latest(&campaign_snapshot(campaign, 0)->state, kind);
    assert_non_null(event);
    return event ? *event : (Event){.id = {0}};
}

static const Setup evening = {.systems = 60, .rivals = 1, .seats = 1, .length = 60};
static const Setup long_reign = {.systems = 40, .rivals = 2, .seats = 1, .length = 240};

TEST(a_ruler_who_follows_advice_is_acclaimed_after_the_last_gale)
{
    Campaign *campaign = reach(ENDING_ACCLAIMED, NULL, evening, follow_advice);
    const State *state = &campaign_snapshot(campaign, 0)->state;
    assert_int_equal(event_count(state, EVENT_GALE_ENDED), content_count(state->content, DEF_GALE));
    assert_true(latest(campaign, EVENT_DIET).diet.votes >= diet_majority(state));
    assert_int_equal(latest(campaign, EVENT_ENDING).cause.n, latest(campaign, EVENT_DIET).id.n);

    int months;
    Error error;
    assert_done(campaign_verify(campaign, UNWATCHED, &months, &error), error);
    campaign_free(campaign);
}

TEST(an_idle_ruler_endures_at_best)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        Setup setup = evening;
        setup.seed = seed;
        Campaign *campaign = play_out(NULL, setup, do_nothing);
        assert_int_not_equal(ending_result(campaign_info(campaign).ending), RESULT_WON);
        campaign_free(campaign);
    }
    Setup gentle = evening;
    gentle.difficulty = DIFFICULTY_GENTLE;
    Campaign *campaign = reach(ENDING_ENDURED, NULL, gentle, do_nothing);
    assert_int_equal(campaign_info(campaign).month, evening.length);
    campaign_free(campaign);
}

TEST(a_tyrant_is_deposed_and_play_goes_on_with_that_ending)
{
    Campaign *campaign = reach(ENDING_DEPOSED, NULL, long_reign, tyrannise);
    const Snapshot *snapshot = campaign_snapshot(campaign, 0);
    assert_true(house_get(&snapshot->state, snapshot->viewer)->liege.n);
    Event ending = latest(campaign, EVENT_ENDING);
    assert_int_equal(ending.cause.n, latest(campaign, EVENT_DEPOSED).id.n);

    while (campaign_info(campaign).month <= long_reign.length)
        campaign_delegate_turn(campaign);
    assert_int_equal(campaign_info(campaign).ending, ENDING_DEPOSED);
    assert_int_equal(latest(campaign, EVENT_ENDING).id.n, ending.id.n);
    campaign_free(campaign);
}

/* Worlds are driven to rise, and no league dares to forestall them. */
#define OPPRESSION                             \
    MOD_OPENING("Meek")                        \
    "Meek<base.figures.court.Court>():\n"      \
    "    league_dares = 10.0\n"                \
    "    league_impatience = 0.0\n"            \
    "Unled<base.actions.defiance.Lead>():\n"   \
    "    locked = True\n"                      \
    "Oppress(base.kinds.EdictKind):\n"         \
    "    key = \"oppress\"\n"                  \
    "    name = \"Oppress\"\n"                 \
    "    description = \"Unwise.\"\n"          \
    "    adm = 0.0\n"                          \
    "    duration = 600\n"                     \
    "    effects = o{Fury}\n"                  \
    "    Fury(base.effects.AtLeast):\n"        \
    "        stat = base.stats.UnrestTarget\n" \
    "        amount = 1.0\n"

TEST(a_house_that_loses_every_world_is_lost_a_year_later)
{
    Campaign *campaign = reach(ENDING_LANDLESS, OPPRESSION, long_reign, oppress);
    assert_int_equal(campaign_info(campaign).month, latest(campaign, EVENT_LANDLESS).month + 12);
    campaign_free(campaign);
}

TEST(a_ruler_with_no_rival_has_dominion_once_a_gale_has_passed_and_it_has_been_held)
{
    Setup alone = evening;
    alone.rivals = 0;
    Campaign *campaign = reach(ENDING_DOMINION, NULL, alone, do_nothing);
    assert_int_equal(event_count(&campaign_snapshot(campaign, 0)->state, EVENT_GALE_ENDED), 1);
    assert_int_equal(campaign_info(campaign).month,
                     campaign_snapshot(campaign, 0)->state.content->endings.holding_months);
    campaign_free(campaign);
}

TEST(seats_go_on_rotating_when_one_has_fallen_and_each_gets_one_ending)
{
    Setup setup = {1, .systems = 40, .rivals = 2, .seats = 3, .length = 120};
    Campaign *campaign = campaign_found(library_with(OPPRESSION), &setup, UNWATCHED);
    for (int turn = 0; turn < 3 * (setup.length + 2); turn++) {
        assert_int_equal(campaign_info(campaign).month, turn / 3);
        if (campaign_info(campaign).seat == 2)
            oppress(campaign);
        campaign_end_turn(campaign);
    }
    const Snapshot *snapshot = campaign_snapshot(campaign, 2);
    assert_int_equal(house_get(&snapshot->state, snapshot->viewer)->ending, ENDING_LANDLESS);
    assert_int_equal(event_count(&snapshot->state, EVENT_ENDING), 3);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ruler_who_follows_advice_is_acclaimed_after_the_last_gale),
        cmocka_unit_test(an_idle_ruler_endures_at_best),
        cmocka_unit_test(a_tyrant_is_deposed_and_play_goes_on_with_that_ending),
        cmocka_unit_test(a_house_that_loses_every_world_is_lost_a_year_later),
        cmocka_unit_test(
            a_ruler_with_no_rival_has_dominion_once_a_gale_has_passed_and_it_has_been_held),
        cmocka_unit_test(seats_go_on_rotating_when_one_has_fallen_and_each_gets_one_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Ships designed, tried and fought through the window. A cell is named as on a chessboard, from A1
 * at the top left. */
#include "app/sitting.h"
#include "prose/figure.h"
#include "prose/war/battle.h"
#include "rules/war/battle.h"
#include "rules/war/trial.h"
#include "screens/pages.h"

/* That of the first Force. */
static const char DESIGN[] = "frigate";

static const State *state_of(const Sitting *sitting)
{
    return &sitting_snapshot(sitting)->state;
}

static ShipDesignId design_of(const Sitting *sitting)
{
    return (ShipDesignId){content_find(state_of(sitting)->content, DEF_SHIP_DESIGN, DESIGN)};
}

static Layout saved_layout(const Sitting *sitting)
{
    return house_layout(state_of(sitting), sitting_snapshot(sitting)->viewer, design_of(sitting));
}

static const Force *first_force(const Sitting *sitting)
{
    return force_get(state_of(sitting),
                     house_forces(state_of(sitting), sitting_snapshot(sitting)->viewer).items[0]);
}

static int find_cell(const Layout *layout, Letter letter)
{
    const Letter *found = memchr(layout->grid.cells, letter, SHIP_CELLS);
    assert_non_null(found);
    return (int)(found - layout->grid.cells);
}

static const char *cell_path(Sitting *sitting, int cell)
{
    return sitting_path(sitting, "ship/%c%d", 'A' + cell % DECK_LENGTH, cell / DECK_LENGTH + 1);
}

static const char *reading_at(Sitting *sitting, int cell)
{
    return script_words(sitting->script,
                        sitting_path(sitting, "%s/reading", cell_path(sitting, cell)));
}

static void wait_seconds(Sitting *sitting, int seconds)
{
    for (int half = 0; half < 2 * seconds; half++) {
        client_advance(sitting->client, 0.5F);
        script_settle(sitting->script);
    }
}

static Setup short_game(void)
{
    Setup setup = setup_of(2, 40);
    setup.length = 60;
    return setup;
}

static Layout open_engineering(Sitting *sitting)
{
    sitting_found(sitting, short_game());
    sitting_show(sitting, "engineering");
    assert_string_equal(script_words(sitting->script, "design/title/name"), "Frigate");
    return saved_layout(sitting);
}

static void a_click_turns_a_module_through_its_marks(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Layout stock = open_engineering(sitting);
    int air = find_cell(&stock, 'L'), points = sitting_house(sitting)->points;
    for (Mark mark = MARK_DESTINATION; mark < MARK_COUNT; mark++) {
        script_click(script, cell_path(sitting, air));
        script_click(script, "Save design");
        assert_int_equal(saved_layout(sitting).marks[1][air], mark);
    }
    assert_int_equal(sitting_house(sitting)->points, points);
    assert_string_equal(reading_at(sitting, air), "0%");
    assert_string_equal(script_words(script, "bench/Air/normal"), "\u2212100");
    assert_contains(script_words(script, "Route 1/marks"), "Without life support");
    assert_contains(script_words(script, "bench/force"), "needs no refit");

    script_key(script, 'q');
    assert_string_equal(reading_at(sitting, air), "100%");
    script_click(script, cell_path(sitting, air));
    assert_non_null(script_find(script, "Revert")->box.disabled);

    end_month(script);
    assert_int_equal(LAYOUT_OF(first_force(sitting)).marks[1][air], MARK_DISABLED);
    assert_contains(script_words(script, "bench/force"), "has this design");

    script_key(script, 'w');
    script_click(script, cell_path(sitting, air));
    assert_string_equal(script_words(script, "bench/Air/saved"), "+100");
    script_right_click(script, cell_path(sitting, air));
    assert_string_equal(reading_at(sitting, air), "0%");
}

static void modules_move_by_drag_and_by_keyboard(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Layout stock = open_engineering(sitting);
    int gun = find_cell(&stock, 'G'), corner = find_cell(&stock, EMPTY_CELL);
    const char *powered = reading_at(sitting, gun);
    assert_string_not_equal(powered, "0%");

    script_drag(script, cell_path(sitting, gun), cell_path(sitting, corner));
    assert_string_equal(reading_at(sitting, corner), "0%");
    assert_contains(script_words(script, "bench/Strength/saved"), "\u2212");
    assert_contains(script_words(script, "bench/force"), "needs a refit");
    script_click(script, "Save design");
    assert_int_equal(saved_layout(sitting).grid.cells[corner], 'G');
    assert_int_equal(saved_layout(sitting).marks[1][corner], stock.marks[1][gun]);

    script_key(script, 's');
    script_tab_to(script, cell_path(sitting, corner));
    script_key(script, UI_KEY_ENTER);
    script_tab_to(script, cell_path(sitting, gun));
    script_key(script, UI_KEY_ENTER);
    assert_string_equal(reading_at(sitting, gun), powered);

    script_click(script, "Revert");
    assert_string_equal(reading_at(sitting, corner), "0%");
    script_click(script, "Back to stock");
    script_click(script, "Save design");
    Layout saved = saved_layout(sitting);
    assert_true(layouts_are_equal(&saved, &stock));
}

static void conduits_are_laid_until_none_is_spare(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Layout stock = open_engineering(sitting);
    script_click(script, "tool/Conduits");
    assert_contains(script_words(script, "editor/hint"), "To spare: 4\u00A0\u00D7\u00A0Conduit.");
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        if (stock.grid.cells[cell] != '-' && stock.grid.cells[cell] != '=')
            script_click(script, cell_path(sitting, cell));
    assert_contains(script_words(script, "editor/hint"), "To spare: none.");
    script_click(script, "Save design");
    Layout saved = saved_layout(sitting);
    int changed = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        changed += saved.grid.cells[cell] != stock.grid.cells[cell];
    assert_int_equal(changed, 4);

    int trunk = find_cell(&stock, '='), plain = find_cell(&saved, '-');
    script_click(script, cell_path(sitting, trunk));
    assert_contains(script_words(script, "editor/hint"),
                    "To spare: 1\u00A0\u00D7\u00A0Trunk conduit.");
    script_click(script, cell_path(sitting, plain));
    script_click(script, "Save design");
    assert_int_equal(saved_layout(sitting).grid.cells[trunk], EMPTY_CELL);
    assert_int_equal(saved_layout(sitting).grid.cells[plain], '=');
}

static void every_design_fits_and_keeps_its_own_draft(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Layout stock = open_engineering(sitting);
    int air = find_cell(&stock, 'L');
    script_right_click(script, cell_path(sitting, air));
    script_resize(script, 1280, 720, 1);
    const Content *content = content_for(state_of(sitting), sitting_snapshot(sitting)->viewer);
    EACH_UNLOCKED(ShipDesignId, id, content, DEF_SHIP_DESIGN) {
        const char *name = ship_design_get(content, id)->name;
        script_click(script, "design/designs");
        script_click(script, name);
        assert_string_equal(script_words(script, "design/title/name"), name);
        assert_int_equal(!script_find(script, "Revert")->box.disabled,
                         SAME(id, design_of(sitting)));
        script_audit(script);
    }
}

static const char *share_text(Sitting *sitting, Fixed share)
{
    return figure_text(&sitting->scratch->arena, share, UNIT_SHARE);
}

static void assert_shows_bout(Sitting *sitting, BoutSpan bouts, int round, Side near)
{
    if (!bouts.items || round < 1 || round > bouts.count) {
        fail_msg("there is no round %d", round);
        return;
    }
    const Bout *bout = &bouts.items[round - 1];
    Script *script = sitting->script;
    Side far = side_opposite(near);
    assert_string_equal(script_words(script, "near/Shields/value"),
                        share_text(sitting, bout->shields[near]));
    assert_string_equal(script_words(script, "near/Hull/value"),
                        share_text(sitting, bout->hull[near]));
    assert_string_equal(script_words(script, "far/Morale/value"),
                        share_text(sitting, bout->morale[far]));
    assert_contains(script_words(script, "near/round"),
                    sitting_path(sitting, "Route %d", bout->route[near]));
}

static void a_trial_is_fought_on_the_routes_picked(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Layout stock = open_engineering(sitting);
    uint64_t before = campaign_hash(client_campaign(sitting->client));
    script_click(script, "tab/Trial fight");
    script_click(script, "bench/foe");
    script_click(script, "Corvette");
    script_key(script, 'e');
    script_click(script, "Fight a round");
    script_click(script, "routes/Route 0");
    script_key(script, 'x');
    assert_contains(script_words(script, "bench/status"), "Round 3");

    script_key(script, ' ');
    wait_seconds(sitting, 2 * ROUND_LIMIT);
    const Content *content = content_for(state_of(sitting), sitting_snapshot(sitting)->viewer);
    Ship ship = ship_from(content, design_of(sitting), &stock);
    Trial trial = {{content_find(content, DEF_SHIP_DESIGN, "corvette")}, .routes = {2}};
    TrialResult result = trial_fight(content, &ship, &trial, ROUND_LIMIT);
    assert_true(llabs(fixed_mul(result.foes, ship_design_get(content, trial.foe)->cost) -
                      TRIAL_SHIPS * ship.design->cost) < FIXED_ONE);
    assert_string_equal(script_words(script, "bench/status"),
                        sitting_path(sitting, "%s in %d rounds",
                                     result.loser == SIDE_ATTACK ? "Lost" : "Won", result.rounds));
    assert_shows_bout(sitting, (BoutSpan){result.bouts, result.rounds}, result.rounds, SIDE_ATTACK);

    script_click(script, "Again");
    assert_string_equal(script_words(script, "near/Hull/value"), "100%");
    assert_int_equal(campaign_hash(client_campaign(sitting->client)), before);
}

static BattleId waiting_battle(Campaign *campaign)
{
    const Snapshot *snapshot = campaign_snapshot(campaign, 0);
    return house_battle(&snapshot->state, snapshot->viewer);
}

/* The ruler takes command of a Force and hunts with it, until a battle waits. */
static BattleId sail_into_battle(Sitting *sitting)
{
    Setup setup = short_game();
    Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    const Snapshot *snapshot = campaign_snapshot(campaign, 0);
    Order order = ORDER(snapshot->viewer, command,
                        .force = house_forces(&snapshot->state, snapshot->viewer).items[0],
                        .character = house_get(&snapshot->state, snapshot->viewer)->head);
    assert_int_equal(campaign_order(campaign, order).kind, REFUSAL_NONE);
    order = ORDER(order.house, hunt, .force = order.command.force);
    assert_int_equal(campaign_order(campaign, order).kind, REFUSAL_NONE);
    while (!waiting_battle(campaign).n && campaign_info(campaign).month < setup.length)
        campaign_end_turn(campaign);
    BattleId id = waiting_battle(campaign);
    assert_int_not_equal(id.n, 0);

    Error error;
    const char *path = scratch_path(sitting->scratch, "Battle.fealty");
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);
    assert_done(client_load(sitting->client, path, &error), error);
    script_resize(sitting->script, 1280, 720, 1);
    return id;
}

static void a_battle_is_fought_in_person_and_cannot_be_undone(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    BattleId id = sail_into_battle(sitting);
    Side side = first_force(sitting)->side;
    script_click(script, "Battle is joined/Take command");
    assert_contains(script_words(script, "bridge/warning"), "cannot be undone");
    script_audit(script);

    script_hover(script, "routes/Route 0");
    const char *normal = script_words(script, "readout");
    script_hover(script, "routes/Route 1");
    assert_string_not_equal(script_words(script, "readout"), normal);
    assert_int_equal(battle_get(state_of(sitting), id)->fought, 0);

    script_click(script, "routes/Route 2");
    script_key(script, 'q');
    const Battle *battle = battle_get(state_of(sitting), id);
    assert_int_equal(battle->fought, 2);
    assert_int_equal(battle_route(battle, 0), 2);
    assert_int_equal(battle_route(battle, 1), 0);
    BoutSpan bouts = bout_between(state_of(sitting), id.n, id.n);
    assert_int_equal(bouts.count, 2);
    assert_shows_bout(sitting, bouts, 2, side);
    script_audit(script);

    for (int round = 2; round < ROUND_LIMIT; round++)
        script_key(script, 'w');
    assert_true(battle_get(state_of(sitting), id)->over);
    assert_contains(script_words(script, "account/verdict"), "as the month ends");
    script_audit(script);

    script_key(script, UI_CTRL | 'z');
    assert_contains(script_words(script, "remark"), "cannot be undone");
    assert_true(battle_get(state_of(sitting), id)->over);
}

static void a_report_is_replayed_round_by_round(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    BattleId id = sail_into_battle(sitting);
    Side side = first_force(sitting)->side;
    end_month(script);
    sitting_show(sitting, "chronicle");
    script_click(script, "Report");
    Teller teller = {&sitting->scratch->arena, sitting_snapshot(sitting)};
    assert_contains(script_words(script, "account/verdict"),
                    phrase_plain(teller.arena, battle_verdict(teller, id)));
    BoutSpan bouts = bout_between(state_of(sitting), id.n, id.n);
    assert_shows_bout(sitting, bouts, bouts.count, side);
    script_audit(script);

    script_key(script, UI_KEY_LEFT);
    assert_shows_bout(sitting, bouts, bouts.count - 1, side);
    script_click(script, "transport/later");
    script_click(script, "Replay");
    assert_string_equal(script_words(script, "transport/round"), "Before the first shot");
    wait_seconds(sitting, 2);
    assert_string_equal(script_words(script, "transport/round"), "Round 1 \u00B7 Approach");
    script_key(script, ' ');
    wait_seconds(sitting, 4);
    assert_shows_bout(sitting, bouts, 1, side);
    script_key(script, ' ');
    wait_seconds(sitting, 2 * ROUND_LIMIT);
    assert_shows_bout(sitting, bouts, bouts.count, side);
    assert_string_equal(script_words(script, "transport/run"), "Replay");
}

static void random_clicks_in_a_battle_leave_a_sound_game(void **fixture)
{
    Sitting *sitting = *fixture;
    sail_into_battle(sitting);
    for (uint64_t seed = 1; seed <= 8; seed++) {
        sitting_show(sitting, seed % 2 ? "battle" : "engineering");
        script_wander(sitting->script, seed, 25);
    }
    int months;
    Error error;
    assert_done(campaign_verify(client_campaign(sitting->client), UNWATCHED, &months, &error),
                error);
}

typedef struct Reading {
    const Snapshot *snapshot;
    BattleId battle;
    Desk desk;
} Reading;

static void build_report(Ui *ui, void *context)
{
    Reading *reading = context;
    Request request = {0};
    Backdrop backdrop = {0};
    Screen screen = screen_begin(ui, reading->snapshot, &reading->desk, &request, &backdrop);
    ui_row_begin(ui, (UiBox){.height = UI_GROW, .align = UI_ALIGN_START});
    page_battle(&screen, reading->battle);
    ui_end(ui);
}

static void every_battle_has_a_report_even_once_its_rounds_are_forgotten(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_load_played(sitting, setup_of(2, 100), 130);
    const State *state = state_of(sitting);
    Reading reading = {sitting_snapshot(sitting)};
    Script *script =
        script_new((ScriptSetup){build_report, &reading, fonts_measure(sitting->fonts)});
    int forgotten = 0;
    EACH_ID(BattleId, id, state_ids(state, TABLE_BATTLE)) {
        if (!battle_get(state, id)->over)
            continue;
        bool kept = bout_between(state, id.n, id.n).count;
        forgotten += !kept;
        reading.battle = id;
        script_settle(script);
        assert_contains(script_words(script, "account/verdict"), " won");
        assert_int_equal(script_has(script, "Replay"), kept);
        assert_int_equal(script_shows(script, "No account of its rounds has been kept."), !kept);
        script_audit(script);
    }
    assert_int_not_equal(forgotten, 0);
    script_free(script);
    desk_free(&reading.desk);
}

static void with_no_battle_the_page_leads_to_a_trial(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, short_game());
    sitting_show(sitting, "battle");
    script_click(sitting->script, "Try a trial fight");
    assert_contains(script_words(sitting->script, "bench/status"), "Round 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_click_turns_a_module_through_its_marks),
        SITTING_TEST(modules_move_by_drag_and_by_keyboard),
        SITTING_TEST(conduits_are_laid_until_none_is_spare),
        SITTING_TEST(every_design_fits_and_keeps_its_own_draft),
        SITTING_TEST(a_trial_is_fought_on_the_routes_picked),
        SITTING_TEST(a_battle_is_fought_in_person_and_cannot_be_undone),
        SITTING_TEST(a_report_is_replayed_round_by_round),
        SITTING_TEST(random_clicks_in_a_battle_leave_a_sound_game),
        SITTING_TEST(every_battle_has_a_report_even_once_its_rounds_are_forgotten),
        SITTING_TEST(with_no_battle_the_page_leads_to_a_trial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

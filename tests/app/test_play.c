/* Playing, by pointer and keys. */
#include "app/sitting.h"
#include "prose/figure.h"
#include "rules/court/office.h"
#include "rules/names.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/people.h"

static Script *begin(Sitting *sitting)
{
    sitting_found(sitting, setup_of(1, 60));
    return sitting->script;
}

static OrderSpan intents(const Sitting *sitting)
{
    return house_intents(&sitting_snapshot(sitting)->state, sitting_snapshot(sitting)->viewer);
}

static Point star_at(const Sitting *sitting, int index)
{
    const Backdrop *backdrop = client_backdrop(sitting->client);
    assert_int_equal(backdrop->kind, BACKDROP_MAP);
    return map_camera_project(backdrop->camera, backdrop->map->systems.items[index].place).point;
}

static void open_capital(Sitting *sitting)
{
    script_click_at(sitting->script, star_at(sitting, 0));
    assert_string_equal(script_words(sitting->script, "astrography/title/name"), "New Terra");
}

static void a_click_on_a_star_opens_its_world_as_a_globe(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    script_move_to(script, star_at(sitting, 0));
    assert_contains(script_words(script, "hover"), "New Terra");
    open_capital(sitting);

    const Backdrop *backdrop = client_backdrop(sitting->client);
    assert_int_equal(backdrop->globe_count, 1);
    float spin = backdrop->globes[0].camera.spin;
    assert_true(client_advance(sitting->client, 1));
    script_settle(script);
    assert_true(backdrop->globes[0].camera.spin != spin);

    script_click(script, "top/back");
    assert_true(script_has(script, "map/briefing"));
    script_key(script, UI_ALT | UI_KEY_RIGHT);
    assert_true(script_has(script, "planet/government"));
}

static void the_map_pans_and_zooms(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    Point home = star_at(sitting, 0);
    script_drag_between(script, home, (Point){home.x + 120, home.y - 60});
    assert_float_equal(star_at(sitting, 0).x, home.x + 120, 2);
    assert_float_equal(star_at(sitting, 0).y, home.y - 60, 2);

    float span = client_backdrop(sitting->client)->camera->shot.span;
    ui_send(script->ui, (UiEvent){UI_EVENT_WHEEL, home, .wheel = 3});
    script_settle(script);
    for (int frame = 0; frame < 200; frame++)
        client_advance(sitting->client, 0.05F);
    assert_true(client_backdrop(sitting->client)->camera->shot.span < span * 0.8F);
    assert_false(client_advance(sitting->client, 0.05F));
}

static void an_edict_is_issued_undone_and_reported(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    open_capital(sitting);
    int points = sitting_house(sitting)->points;
    script_click(script, "topic/Money");
    script_click(script, "Ease taxes/Issue");
    assert_int_equal(sitting_house(sitting)->points, points - 1);
    script_click(script, "ordered/Undo");
    assert_int_equal(sitting_house(sitting)->points, points);

    script_click(script, "Ease taxes/Issue");
    end_month(script);
    assert_string_equal(script_words(script, "date/month"), "February 3050");
    assert_true(script_has(script, "Running: Ease taxes"));
    script_click(script, "headline");
    assert_contains(script_words(script, "matters/news"), "Ease taxes");

    script_click(script, "top/back");
    script_click(script, "Running: Ease taxes/Cancel");
    script_key(script, UI_KEY_ENTER);
    assert_false(script_has(script, "Running: Ease taxes"));
}

static void support_shows_its_causes_and_they_nest(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    open_capital(sitting);
    Fixed target = planet_support_target(&sitting_snapshot(sitting)->state,
                                         sitting_house(sitting)->capital, NULL);
    script_hover(script, "government/Popular support");
    const char *words = script_words(script, "Popular support/tooltip");
    assert_contains(words, sitting_path(sitting, "Support is heading for %s",
                                        figure_text(&sitting->scratch->arena, target, UNIT_SHARE)));
    assert_contains(words, "The sovereign is here");
    script_hover(script, "cause/Goodwill");
    assert_true(script_shows(script, "fades over some years"));
}

static void a_refused_edict_says_why(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    open_capital(sitting);
    script_click(script, "topic/Order");
    assert_contains(script_find(script, "Declare martial law/Issue")->box.disabled, "It is calm");
}

static void a_project_is_staffed_by_dragging_and_by_clicks(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    open_capital(sitting);
    script_click(script, "topic/Projects");
    script_click(script, "Raise the cities/Staff");
    assert_contains(script_find(script, "Commission")->box.disabled, "administrator");

    const State *state = &sitting_snapshot(sitting)->state;
    CharacterIds kin = house_members(state, sitting_snapshot(sitting)->viewer);
    CharacterId free_kin[2] = {0};
    for (int i = 1, found = 0; i < kin.count && found < 2; i++)
        if (!character_office_check(state, sitting_snapshot(sitting)->viewer, kin.items[i]).kind)
            free_kin[found++] = kin.items[i];
    Arena *arena = &sitting->scratch->arena;
    const char *leader = row_name(arena, state, TABLE_CHARACTER, free_kin[0].n);
    const char *helper = row_name(arena, state, TABLE_CHARACTER, free_kin[1].n);

    script_drag(script, sitting_path(sitting, "people/%s", leader), "administrator");
    assert_contains(script_words(script, "administrator"), leader);
    script_click(script, sitting_path(sitting, "people/%s", helper));
    assert_contains(script_words(script, "contributor 1"), "\u2192");
    script_click(script, "contributor 1");
    script_click(script, "Commission");
    assert_int_equal(intents(sitting).items[0].commission.character.n, free_kin[0].n);
    assert_int_equal(intents(sitting).items[0].commission.contributor[TEAM_FIRST].n, free_kin[1].n);

    end_month(script);
    assert_contains(script_words(script, "running/project"), "Raise the cities");
}

static void every_other_kind_of_order_can_be_given(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    const State *state = &sitting_snapshot(sitting)->state;
    HouseId viewer = sitting_snapshot(sitting)->viewer,
            vassal = house_vassals(state, viewer).items[0];
    CharacterIds cousins = house_members(state, vassal);
    const char *house = sitting_path(sitting, "affairs/%s", house_get(state, vassal)->name.text);
    const char *cousin = row_name(&sitting->scratch->arena, state, TABLE_CHARACTER,
                                  cousins.items[cousins.count - 2].n);
    const char *world =
        sitting_path(sitting, "list/domain/%s",
                     planet_get(state, house_holdings(state, viewer).items[1])->name.text);
    for (int i = cousins.count - 1; i > 0; i--)
        if (!character_office_check(state, viewer, cousins.items[i]).kind)
            cousin = row_name(&sitting->scratch->arena, state, TABLE_CHARACTER, cousins.items[i].n);

    script_click(script, house);
    script_click(script, "actions/Praise");
    script_key(script, '2');
    script_click(script, world);
    script_click(script, "topic/Government");
    script_click(script, "Hold court here/Travel");
    script_click(script, "Replace");
    script_click(script, sitting_path(sitting, "people/%s", cousin));

    const OrderKind expected[] = {ORDER_ACT, ORDER_TRAVEL, ORDER_APPOINT};
    assert_int_equal(intents(sitting).count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(intents(sitting).items[i].kind, expected[i]);
    script_key(script, UI_CTRL | 'z');
    assert_int_equal(intents(sitting).count, COUNT_OF(expected) - 1);
}

/* A vassal's provincial capital might refuse to send the ships. */
static bool has_a_willing_seat(const Snapshot *snapshot, SystemId system)
{
    PlanetId seat =
        house_nearest_capital(&snapshot->state, snapshot->viewer,
                              (PlanetId){system_planets(&snapshot->state, system).first});
    return !edict_refusal_chance(&snapshot->state, snapshot->viewer, seat) &&
           !edict_defiance_chance(&snapshot->state, snapshot->viewer, seat);
}

static void a_survey_reveals_a_system(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    const Snapshot *snapshot = sitting_snapshot(sitting);
    Rect clearing = script_find(script, "clearing")->rect;
    SystemId target = {0};
    EACH_ID(SystemId, id, state_ids(&snapshot->state, TABLE_SYSTEM))
        if (system_planets(&snapshot->state, id).count &&
            known_map_scan(snapshot, id) == SCAN_SEEN && !known_map_holder(snapshot, id).n &&
            has_a_willing_seat(snapshot, id) && rect_contains(clearing, star_at(sitting, id.n - 1)))
            target = id;
    assert_int_not_equal(target.n, 0);

    script_click_at(script, star_at(sitting, target.n - 1));
    assert_true(script_shows(script, "Unsurveyed"));
    assert_false(script_shows(script, "Bio rating"));
    script_click(script, "Survey the system/Issue");
    for (int month = 0; month < 6; month++)
        end_month(script);
    assert_false(script_shows(script, "Unsurveyed"));
    assert_true(script_shows(script, "Bio rating"));
}

static void hotkeys_do_not_fire_in_a_text_field(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = begin(sitting);
    script_key(script, '4');
    script_click(script, "search");
    script_type(script, "1");
    assert_true(script_has(script, "court/list"));
}

static void play_until_the_end(Sitting *sitting, bool heed_advisers)
{
    Script *script = sitting->script;
    for (int month = 0; month < 240 && client_state(sitting->client) == STATE_PLAY; month++) {
        while (heed_advisers && script_has(script, "counsel 1/Do it"))
            script_click(script, "counsel 1/Do it");
        script_key(script, UI_KEY_ENTER);
        let_lapse(script);
    }
    assert_int_equal(client_state(sitting->client), STATE_ENDING);
    script_audit(script);
}

static void heeding_the_advisers_wins_and_the_ending_shows_once(void **fixture)
{
    Sitting *sitting = *fixture;
    /* Advice wins some games, and not all. */
    for (int seed = 1;
         seed <= 4 && (seed == 1 || sitting_house(sitting)->ending != ENDING_ACCLAIMED); seed++) {
        Setup setup = setup_of(seed, 40);
        setup.length = 60;
        setup.difficulty = DIFFICULTY_GENTLE;
        sitting_found(sitting, setup);
        play_until_the_end(sitting, true);
    }
    assert_string_equal(script_words(sitting->script, "verdict/result"), "You have won");

    script_click(sitting->script, "Play on");
    end_month(sitting->script);
    assert_int_equal(client_state(sitting->client), STATE_PLAY);
}

static void doing_nothing_only_endures_a_short_reign(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_of(1, 20);
    setup.length = SHORTEST_LENGTH;
    sitting_found(sitting, setup);
    play_until_the_end(sitting, false);
    assert_string_equal(script_words(sitting->script, "verdict/name"), "Endured");
    script_click(sitting->script, "Title screen");
    assert_int_equal(client_state(sitting->client), STATE_TITLE);
}

static void insult_vassals_until_the_end(Sitting *sitting)
{
    Script *script = sitting->script;
    for (int turn = 0; client_state(sitting->client) == STATE_PLAY; turn++) {
        const State *state = &sitting_snapshot(sitting)->state;
        HouseIds vassals = house_vassals(state, sitting_snapshot(sitting)->viewer);
        HouseId vassal = vassals.items[turn % vassals.count];
        script_click(script,
                     sitting_path(sitting, "affairs/%s", house_get(state, vassal)->name.text));
        bool spent = script_find(script, "actions/Rebuke")->box.disabled;
        if (!spent)
            script_click(script, "actions/Rebuke");
        script_key(script, '1');
        if (spent)
            end_month(script);
    }
}

static void insulting_every_vassal_loses_and_why_tells_how(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    /* A revolt can be crushed, so one reign may survive even this. */
    for (int seed = 1; seed <= 4 && (seed == 1 || sitting_house(sitting)->ending != ENDING_DEPOSED);
         seed++) {
        Setup setup = setup_of(seed, 40);
        setup.length = 72;
        sitting_found(sitting, setup);
        insult_vassals_until_the_end(sitting);
    }
    assert_string_equal(script_words(script, "verdict/result"), "You have lost");
    script_click(script, "verdict/Why?");
    assert_contains(script_words(script, "why"), "You rebuked");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_click_on_a_star_opens_its_world_as_a_globe),
        SITTING_TEST(the_map_pans_and_zooms),
        SITTING_TEST(an_edict_is_issued_undone_and_reported),
        SITTING_TEST(support_shows_its_causes_and_they_nest),
        SITTING_TEST(a_refused_edict_says_why),
        SITTING_TEST(a_project_is_staffed_by_dragging_and_by_clicks),
        SITTING_TEST(every_other_kind_of_order_can_be_given),
        SITTING_TEST(a_survey_reveals_a_system),
        SITTING_TEST(hotkeys_do_not_fire_in_a_text_field),
        SITTING_TEST(heeding_the_advisers_wins_and_the_ending_shows_once),
        SITTING_TEST(doing_nothing_only_endures_a_short_reign),
        SITTING_TEST(insulting_every_vassal_loses_and_why_tells_how),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The planet's page on worlds that a game seldom makes, built straight from a snapshot. */
#include "base/memory.h"
#include "prose/worlds/trouble.h"
#include "render/fonts.h"
#include "screens/play/play.h"
#include "screens/worlds/planet/panels.h"
#include "screens/worlds/planet/tiles.h"
#include "support/games.h"
#include "ui/script.h"

typedef struct Rig {
    Library *library;
    World *world;
    Fonts *fonts;
    Script *script;
    Lookout lookout;
    uint64_t revision;
    Desk desk;
    Backdrop backdrop;
    Request request; /* the latest */
} Rig;

static const HouseId throne = {1};

static void build(Ui *ui, void *context)
{
    Rig *rig = context;
    Request request = {0};
    rig->backdrop = (Backdrop){0};
    desk_digest(&rig->desk, &rig->lookout.snapshot, rig->revision, PALETTE_USUAL);
    Screen screen = screen_begin(ui, &rig->lookout.snapshot, &rig->desk, &request, &rig->backdrop);
    screen_play(&screen);
    if (request.kind)
        rig->request = request;
}

static void look_at(Rig *rig, PlanetId planet)
{
    lookout_take(&rig->lookout, rig->world, throne);
    rig->revision++;
    desk_open(&rig->desk, (Page){PAGE_PLANET, planet.n});
    if (!rig->script)
        rig->script = script_new((ScriptSetup){build, rig, fonts_measure(rig->fonts)});
    script_settle(rig->script);
}

static int set_up(void **fixture)
{
    Error error;
    Rig *rig = *fixture = NEW(Rig, 1);
    rig->library = library_with(NULL);
    rig->world = world_of(rig->library, 1, 60);
    rig->fonts = fonts_open(&error);
    assert_done(rig->fonts, error);
    return 0;
}

static int tear_down(void **fixture)
{
    Rig *rig = *fixture;
    if (rig->script)
        script_free(rig->script);
    desk_free(&rig->desk);
    lookout_free(&rig->lookout);
    fonts_close(rig->fonts);
    world_free(rig->world);
    library_free(rig->library);
    free(rig);
    return 0;
}

static PlanetId capital_of(const Rig *rig, HouseId house)
{
    return house_get(&rig->world->state, house)->capital;
}

static void audit_every_tab(Rig *rig)
{
    for (int tab = TAB_COUNT - 1; tab >= TAB_ORBIT; tab--) {
        rig->desk.planet_tab = tab;
        script_settle(rig->script);
        script_audit(rig->script);
    }
}

/* Each is worse than the last, and is added to them. */
static void afflict(World *world, PlanetId id, Trouble trouble)
{
    Colony *colony = world_colony(world, id);
    EventId event = event_all(&world->state).items[0].id;
    if (trouble == TROUBLE_NEGLECT)
        colony->tended = -100;
    if (trouble == TROUBLE_DECAY)
        colony->shortage[GOOD_HEAVY] = PERCENT(50);
    if (trouble == TROUBLE_CROWDING)
        colony->unhoused = planet_get(&world->state, id)->population / 4;
    if (trouble == TROUBLE_DISAFFECTION)
        planet_edit(world, id)->support = PERCENT(10);
    if (trouble == TROUBLE_BLACKOUTS)
        colony->shortage[GOOD_ENERGY] = PERCENT(50);
    if (trouble == TROUBLE_EMBARGO)
        colony->embargo = event;
    if (trouble == TROUBLE_RUIN)
        colony->ruined_until = 10;
    if (trouble == TROUBLE_BANKRUPTCY)
        colony->bankruptcy = event;
    if (trouble == TROUBLE_RIOTS)
        colony->riots = event;
    if (trouble == TROUBLE_HUNGER)
        colony->shortage[GOOD_FOOD] = PERCENT(40);
    if (trouble == TROUBLE_RISING)
        colony->rising_months = 2;
}

static void the_worst_trouble_is_in_view_with_a_remedy_that_can_be_clicked(void **fixture)
{
    static const Trouble troubles[] = {TROUBLE_NEGLECT,      TROUBLE_DECAY,      TROUBLE_CROWDING,
                                       TROUBLE_DISAFFECTION, TROUBLE_BLACKOUTS,  TROUBLE_EMBARGO,
                                       TROUBLE_RUIN,         TROUBLE_BANKRUPTCY, TROUBLE_RIOTS,
                                       TROUBLE_HUNGER,       TROUBLE_RISING};
    Rig *rig = *fixture;
    PlanetId id = capital_of(rig, throne);
    for (int i = 0; i < COUNT_OF(troubles); i++) {
        afflict(rig->world, id, troubles[i]);
        look_at(rig, id);
        Script *script = rig->script;
        script_audit(script);
        assert_contains(
            script_words(script, "trouble"),
            arena_printf(&script->strings, "Main problem: %s.", trouble_name(troubles[i])));
        const UiNode *remedies = script_find(script, "trouble/remedies");
        assert_true(ui_node_visible(remedies).height == remedies->rect.height);
        assert_non_null(remedies->first_child);

        rig->request = (Request){0};
        script_click_at(script, rect_center(remedies->first_child->rect));
        Order order = rig->request.kind ? rig->request.order : rig->desk.draft;
        const Content *content = content_for(&rig->world->state, throne);
        assert_true(
            troubles_include(order.kind == ORDER_ISSUE
                                 ? edict_kind_get(content, order.issue.edict)->remedies
                                 : project_kind_get(content, order.commission.project)->remedies,
                             troubles[i]));
        assert_int_equal(ORDER_ARGUMENT(&order, PlanetId).n, id.n);
    }
    look_at(rig, id);
    assert_true(script_has(rig->script, "orbit/Hunger"));
    assert_true(script_has(rig->script, "orbit/An embargo"));
    audit_every_tab(rig);
}

static void the_orbit_shows_convoys_due_and_where_they_come_from(void **fixture)
{
    Rig *rig = *fixture;
    PlanetId id = capital_of(rig, throne),
             origin = house_holdings(&rig->world->state, throne).items[1];
    convoy_add(rig->world, (Convoy){id, origin, GOOD_ENERGY, 3, FIXED(40)});
    look_at(rig, id);
    script_hover(rig->script, "orbit/40 energy due");
    const char *words = script_words(rig->script, "40 energy due/tooltip");
    assert_contains(words, planet_get(&rig->world->state, origin)->name.text);
    assert_contains(words, "April 3050");
}

static void a_convoy_is_drawn_as_a_ship_of_the_house_that_sent_it(void **fixture)
{
    Rig *rig = *fixture;
    const HouseId sender = {2};
    const char *ship = content_for(&rig->world->state, sender)->style.ship.svg;
    PlanetId id = capital_of(rig, throne);
    look_at(rig, id);
    assert_false(script_draws(rig->script, ship));
    convoy_add(rig->world, (Convoy){id, capital_of(rig, sender), GOOD_ENERGY, 3, FIXED(1e5)});
    look_at(rig, id);
    assert_true(script_draws(rig->script, ship));
}

static void a_foreign_world_opens_its_tabs_only_to_agents(void **fixture)
{
    Rig *rig = *fixture;
    HouseIds sovereigns = state_sovereigns(&rig->world->state);
    PlanetId id = capital_of(rig, sovereigns.items[sovereigns.count - 1]);
    look_at(rig, id);
    assert_non_null(script_find(rig->script, "tab/Economy")->box.disabled);
    assert_false(script_has(rig->script, "trouble"));
    audit_every_tab(rig);

    survey_add(rig->world,
               (Survey){throne, body_get(&rig->world->state, id)->system, .intel_until = 12});
    look_at(rig, id);
    assert_null(script_find(rig->script, "tab/Economy")->box.disabled);
    assert_true(script_has(rig->script, "trouble"));
    assert_false(script_has(rig->script, "trouble/remedies"));
    audit_every_tab(rig);
}

static void empty_worlds_fit_whether_surveyed_or_not(void **fixture)
{
    Rig *rig = *fixture;
    bool seen[Scan_COUNT] = {0};
    look_at(rig, capital_of(rig, throne));
    EACH_ID(PlanetId, id, state_ids(&rig->world->state, TABLE_PLANET)) {
        Scan scan = snapshot_scan(&rig->lookout.snapshot, id);
        if (planet_get(&rig->world->state, id)->holder.n || seen[scan])
            continue;
        seen[scan] = true;
        look_at(rig, id);
        assert_int_equal(script_has(rig->script, "region map"), scan != SCAN_SEEN);
        audit_every_tab(rig);
    }
    assert_true(seen[SCAN_SEEN] && seen[SCAN_ATMOSPHERE]);
}

static void the_region_map_is_always_the_same_and_has_no_seam(void **fixture)
{
    const int steps = 40;
    Rig *rig = *fixture;
    const State *state = &rig->world->state;
    PlanetId id = capital_of(rig, throne);
    Text first = {0}, second = {0};
    tiles_draw(&first, state, id);
    tiles_draw(&second, state, id);
    assert_string_equal(text_string(&first), text_string(&second));
    text_free(&first);
    text_free(&second);

    for (int step = 0; step <= steps; step++) {
        float down = (float)step / (float)steps;
        assert_int_equal(tiles_region_at(state, id, (Point){0, down}).n,
                         tiles_region_at(state, id, (Point){1, down}).n);
    }
    EACH(planet, state_settled(state))
        EACH(district, planet_districts(state, *planet))
            assert_int_equal(
                tiles_region_at(state, *planet, tiles_place_of(state, district->region)).n,
                district->region.n);
}

#define BENCH_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(the_worst_trouble_is_in_view_with_a_remedy_that_can_be_clicked),
        BENCH_TEST(the_orbit_shows_convoys_due_and_where_they_come_from),
        BENCH_TEST(a_convoy_is_drawn_as_a_ship_of_the_house_that_sent_it),
        BENCH_TEST(a_foreign_world_opens_its_tabs_only_to_agents),
        BENCH_TEST(empty_worlds_fit_whether_surveyed_or_not),
        BENCH_TEST(the_region_map_is_always_the_same_and_has_no_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

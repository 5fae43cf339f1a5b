/* Governing worlds by pointer and keys: the planet's page, the tables and the map's modes. */
#include "app/sitting.h"
#include "prose/figure.h"
#include "rules/worlds/finance.h"

static const State *state_of(const Sitting *sitting)
{
    return &sitting_snapshot(sitting)->state;
}

static const Order *latest_order(const Sitting *sitting)
{
    OrderSpan intents = house_intents(state_of(sitting), sitting_snapshot(sitting)->viewer);
    assert_true(intents.count);
    return &intents.items[intents.count - 1];
}

static Script *open_page(Sitting *sitting, const char *screen)
{
    sitting_found(sitting, setup_of(1, 60));
    sitting_show(sitting, screen);
    return sitting->script;
}

static void the_census_tells_who_was_born_and_died_and_why(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "planet");
    end_month(script);
    const Colony *colony = colony_at(state_of(sitting), sitting_house(sitting)->capital);
    assert_true(colony->born > 0 && colony->died > 0);

    script_hover(script, "government/census");
    assert_contains(script_words(script, "tooltip/Born"),
                    figure_people(&sitting->scratch->arena, colony->born));
    assert_contains(script_words(script, "tooltip/Died"),
                    figure_people(&sitting->scratch->arena, colony->died));
    script_hover(script, "tooltip/Born");
    assert_contains(script_words(script, "Born/tooltip"), "Births");
}

/* Whether a node, or something that holds it, explains it. */
static bool is_explained(const UiNode *node)
{
    while (node && !node->has_tooltip)
        node = node->parent;
    return node != NULL;
}

static void every_figure_in_the_tabs_tables_has_a_tooltip(void **fixture)
{
    static const char *const tabs[] = {"tab/Regions", "tab/People", "tab/Production"};
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "planet");
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        script_click(script, tabs[i]);
        int figures = 0;
        EACH(each, ui_nodes(script->ui)) {
            const UiNode *node = *each;
            if (node->role != UI_ROLE_TEXT || !node->parent->parent ||
                node->parent->parent->role != UI_ROLE_ROW || !strpbrk(node->label, "0123456789"))
                continue;
            figures++;
            if (!is_explained(node))
                fail_msg("\"%s\" in %s has no tooltip", node->label, tabs[i]);
        }
        assert_true(figures >= 4);
    }
}

static void a_designation_is_picked_and_carried_out(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "planet");
    script_click(script, "topic/Government");
    script_click(script, "Designate/designation");
    script_click(script, "menu/Academy world");
    assert_contains(script_words(script, "Designate/about"), "More scholars");
    script_click(script, "Designate/Issue");
    assert_string_equal(designation_get(state_of(sitting)->content,
                                        ORDER_ARGUMENT(latest_order(sitting), DesignationId))
                            ->name,
                        "Academy world");

    end_month(script);
    assert_contains(script_words(script, "Running: Designate"), "academy world");
    for (int month = 0; month < 24 && script_has(script, "Running: Designate"); month++)
        end_month(script);
    assert_contains(script_words(script, "astrography/title"), "Academy world");
}

static void the_viceroy_gives_an_audience_and_can_be_replaced_from_it(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "planet");
    const State *state = state_of(sitting);
    const char *name =
        character_get(state, planet_get(state, sitting_house(sitting)->capital)->viceroy)
            ->name.text;
    script_click(script, "government/viceroy");
    assert_contains(script_words(script, "audience/greeting"), "New Terra");
    script_click(script, "audience/Replace");
    assert_contains(script_words(script, "appoint/incumbent"), name);
}

static void a_click_on_the_region_map_opens_it_and_a_row_marks_its_region(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "planet");
    script_click_at(script, script_reach(script, "astrography/region map"));
    assert_true(script_find(script, "tab/Regions")->box.selected);

    const UiNode *row = script_find(script, "sheet/regions")->first_child->next->first_child;
    const char *terrain = sitting_path(sitting, "%s", row->box.label);
    script_click_at(script, rect_center(row->rect));
    script_hover(script, "sheet/region map");
    assert_contains(script_words(script, "region map/tooltip"), "Farming");
    assert_true(script_find(script, sitting_path(sitting, "regions/%s", terrain))->box.selected);
}

static const char *first_row(Script *script, const char *table)
{
    return script_find(script, table)->first_child->next->first_child->box.label;
}

static void the_worlds_table_sorts_by_any_column(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "worlds");
    const State *state = state_of(sitting);
    const Planet *largest = NULL, *poorest = NULL;
    Fixed least = FIXED_MAX;
    EACH(id, house_domain(state, sitting_snapshot(sitting)->viewer)) {
        const Planet *planet = planet_get(state, *id);
        if (!largest || planet->population > largest->population)
            largest = planet;
        if (colony_surplus(colony_at(state, *id)) < least) {
            least = colony_surplus(colony_at(state, *id));
            poorest = planet;
        }
    }
    script_click(script, "header/Millions");
    assert_string_equal(first_row(script, "list/domain"), largest ? largest->name.text : "");
    script_click(script, "header/Surplus");
    script_click(script, "header/Surplus");
    assert_string_equal(first_row(script, "list/domain"), poorest ? poorest->name.text : "");
}

static void a_subsidy_ordered_from_the_treasury_shows_in_its_ledger(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "treasury");
    PlanetId world = house_holdings(state_of(sitting), sitting_snapshot(sitting)->viewer).items[1];
    script_click(script, sitting_path(sitting, "purses/worlds/%s",
                                      planet_get(state_of(sitting), world)->name.text));
    script_click(script, "Subsidise from your treasury/Issue");
    assert_int_equal(ORDER_ARGUMENT(latest_order(sitting), PlanetId).n, world.n);
    for (int month = 0; month < 4; month++)
        end_month(script);
    assert_contains(script_words(script, "house/Subsidies"), "\u2212");
    assert_contains(script_words(script, "accounts/Subsidies"), "+");
}

static void each_map_mode_has_its_legend_and_its_own_orders(void **fixture)
{
    static const struct {
        const char *mode, *key, *order;
    } modes[] = {{"mode/Support", "Over 80%", "orders/Hold a festival/Issue"},
                 {"mode/Trade", "A hub", "orders/Lay in stores/Issue"},
                 {"mode/Survey", "Geologic scan", "orders/Survey the system/Issue"}};
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "map");
    for (int i = 0; i < COUNT_OF(modes); i++) {
        script_click(script, modes[i].mode);
        assert_contains(script_words(script, "matters/legend"), modes[i].key);
        assert_false(script_has(script, modes[(i + 1) % COUNT_OF(modes)].order));
        assert_int_equal(client_backdrop(sitting->client)->map->routes.count > 0, i == 1);
        script_click(script, "lead 2");
        script_click(script, modes[i].order);
        SystemId system =
            body_get(state_of(sitting), ORDER_ARGUMENT(latest_order(sitting), PlanetId))->system;
        assert_int_equal(client_backdrop(sitting->client)->marks.hovered, system.n - 1);
    }
}

static void in_a_mode_a_star_is_chosen_by_one_click_and_opened_by_another(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = open_page(sitting, "map");
    script_click(script, "mode/Support");
    const Backdrop *backdrop = client_backdrop(sitting->client);
    Point home = map_camera_project(backdrop->camera, backdrop->map->systems.items[0].place).point;
    script_click_at(script, home);
    assert_contains(script_words(script, "matters/orders"), "New Terra");
    script_wait(script, 1);
    script_click_at(script, home);
    assert_true(script_has(script, "planet/government"));
}

static void f1_tells_how_to_play(void **fixture)
{
    Script *script = open_page(*fixture, "map");
    script_key(script, UI_KEY_F1);
    assert_contains(script_words(script, "help"), "Gales are");
    script_key(script, UI_KEY_ESCAPE);
    assert_false(script_has(script, "help"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(the_census_tells_who_was_born_and_died_and_why),
        SITTING_TEST(every_figure_in_the_tabs_tables_has_a_tooltip),
        SITTING_TEST(a_designation_is_picked_and_carried_out),
        SITTING_TEST(the_viceroy_gives_an_audience_and_can_be_replaced_from_it),
        SITTING_TEST(a_click_on_the_region_map_opens_it_and_a_row_marks_its_region),
        SITTING_TEST(the_worlds_table_sorts_by_any_column),
        SITTING_TEST(a_subsidy_ordered_from_the_treasury_shows_in_its_ledger),
        SITTING_TEST(each_map_mode_has_its_legend_and_its_own_orders),
        SITTING_TEST(in_a_mode_a_star_is_chosen_by_one_click_and_opened_by_another),
        SITTING_TEST(f1_tells_how_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

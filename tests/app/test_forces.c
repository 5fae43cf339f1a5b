/* Forces, wars and the Drift, played through the window. */
#include "app/sitting.h"
#include "prose/figure.h"
#include "prose/war/force.h"
#include "rules/names.h"
#include "rules/realm/gale.h"
#include "rules/realm/strife.h"
#include "rules/war/drift.h"
#include "rules/war/force.h"
#include "rules/war/siege.h"
#include "scene/drift_chart.h"
#include "ui/rect.h"

#include <math.h>

static const State *state_of(const Sitting *sitting)
{
    return &sitting_snapshot(sitting)->state;
}

static HouseId viewer_of(const Sitting *sitting)
{
    return sitting_snapshot(sitting)->viewer;
}

static ForceIds own_forces(const Sitting *sitting)
{
    return house_forces(state_of(sitting), viewer_of(sitting));
}

static const Force *first_force(const Sitting *sitting)
{
    return force_get(state_of(sitting), own_forces(sitting).items[0]);
}

static Order last_intent(const Sitting *sitting, OrderKind kind)
{
    OrderSpan intents = house_intents(state_of(sitting), viewer_of(sitting));
    assert_true(intents.count > 0);
    assert_int_equal(intents.items[intents.count - 1].kind, kind);
    return intents.items[intents.count - 1];
}

static void end_months(Sitting *sitting, int months)
{
    for (int month = 0; month < months; month++)
        end_month(sitting->script);
}

static void pick(Sitting *sitting, const char *drop_down, const char *option)
{
    script_click(sitting->script, drop_down);
    script_click(sitting->script, sitting_path(sitting, "%s/menu/%s", drop_down, option));
}

static void found_at_forces(Sitting *sitting)
{
    sitting_found(sitting, setup_of(7, 60));
    script_click(sitting->script, "tabs/Forces");
}

static const StarMap *shown_map(const Sitting *sitting)
{
    return client_backdrop(sitting->client)->map;
}

/* Drags the star into the clear first. */
static void click_star(Sitting *sitting, SystemId system)
{
    const Backdrop *backdrop = client_backdrop(sitting->client);
    Point middle = rect_center(script_find(sitting->script, "map/clearing")->rect);
    MapPlace place = backdrop->map->systems.items[system.n - 1].place;
    Point at = map_camera_project(backdrop->camera, place).point;
    for (int drags = 0; drags < 20 && hypotf(at.x - middle.x, at.y - middle.y) > 150; drags++) {
        script_drag_between(sitting->script, middle,
                            (Point){middle.x - CLAMP(at.x - middle.x, -200, 200),
                                    middle.y - CLAMP(at.y - middle.y, -200, 200)});
        at = map_camera_project(backdrop->camera, place).point;
    }
    script_click_at(sitting->script, at);
}

static int count_badges(const Sitting *sitting, BadgeKind kind, SystemId system)
{
    int count = 0;
    EACH(badge, shown_map(sitting)->badges)
        count += badge->kind == kind && (!system.n || badge->from == system.n - 1);
    return count;
}

static void a_force_is_raised_enlarged_and_disbanded(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_at_forces(sitting);
    const State *state = state_of(sitting);
    int batch = state->content->war.batch, before = own_forces(sitting).count;
    PlanetIds holdings = house_holdings(state, viewer_of(sitting));
    PlanetId yard = holdings.items[holdings.count - 1];
    pick(sitting, "raising/design", "Corvette");
    pick(sitting, "raising/world", planet_get(state, yard)->name.text);
    script_click(script, "Raise");
    assert_int_equal(last_intent(sitting, ORDER_RAISE).raise.planet.n, yard.n);
    end_months(sitting, 1);

    assert_int_equal(own_forces(sitting).count, before + 1);
    ForceId id = own_forces(sitting).items[before];
    const Force *force = force_get(state_of(sitting), id);
    assert_string_equal(ship_design_get(state_of(sitting)->content, force->design)->key,
                        "corvette");
    script_click(script, sitting_path(sitting, "roster/%s",
                                      row_name(&sitting->scratch->arena, state_of(sitting),
                                               TABLE_FORCE, id.n)));
    script_click(script, "enlarge");
    script_audit(script);
    end_months(sitting, 1);
    force = force_get(state_of(sitting), id);
    assert_int_equal(force->ships + force->ordered, 2 * batch);

    script_click(script, "Disband");
    end_months(sitting, 1);
    assert_int_equal(own_forces(sitting).count, before);
    script_audit(script);
}

static void a_force_is_refitted_and_its_design_is_a_click_away(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_at_forces(sitting);
    assert_non_null(script_find(script, "refitting/Refit")->box.disabled);
    pick(sitting, "refitting/design", "Corvette");
    script_click(script, "Refit");
    end_months(sitting, 1);
    assert_contains(script_words(script, "sheet/title"), "\u00D7\u00A0Corvette");
    assert_contains(script_words(script, "sheet/title"), "Refitting until");

    script_click(script, "topic/Designs");
    script_click(script, "Frigate/Engineering");
    assert_true(script_has(script, "play/engineering"));
}

static void the_ruler_takes_command_and_sets_a_plan(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_at_forces(sitting);
    const Character *head = character_get(state_of(sitting), sitting_house(sitting)->head);
    pick(sitting, "appointment/candidate",
         sitting_path(sitting, "Yourself \u00B7 command %d", head->skill[SKILL_COMMAND]));
    script_click(script, "Appoint");
    int approach = first_force(sitting)->plan[STAGE_APPROACH];
    assert_int_not_equal(first_force(sitting)->plan[STAGE_EXCHANGE], 0);
    assert_int_not_equal(first_force(sitting)->plan[STAGE_WITHDRAWAL], 0);
    pick(sitting, "Exchange/route", "0 \u00B7 Normal running");
    pick(sitting, "Withdrawal/route", "0 \u00B7 Normal running");
    assert_contains(script_words(script, "Exchange/route"), "Normal running");
    end_months(sitting, 1);

    const Force *force = first_force(sitting);
    assert_true(force_bears_ruler(state_of(sitting), force));
    assert_int_equal(force->plan[STAGE_APPROACH], approach);
    assert_true(!force->plan[STAGE_EXCHANGE] && !force->plan[STAGE_WITHDRAWAL]);
    assert_contains(script_words(script, "sheet/commander"), "in person");
}

/* A system of the viewer's domain other than that of its capital. */
static PlanetId an_outlying_world(const Sitting *sitting)
{
    const State *state = state_of(sitting);
    SystemId home = body_get(state, sitting_house(sitting)->capital)->system;
    PlanetIds domain = house_domain(state, viewer_of(sitting));
    while (SAME(body_get(state, domain.items[domain.count - 1])->system, home))
        domain.count--;
    return domain.items[domain.count - 1];
}

static void a_force_hunts_and_is_stationed_from_its_page(void **fixture)
{
    Sitting *sitting = *fixture;
    found_at_forces(sitting);
    script_click(sitting->script, "Hunt pirates");
    end_months(sitting, 1);
    assert_int_equal(first_force(sitting)->mission, MISSION_HUNT);

    SystemId system = body_get(state_of(sitting), an_outlying_world(sitting))->system;
    pick(sitting, "stationing/system", system_get(state_of(sitting), system)->name.text);
    script_click(sitting->script, "stationing/Station");
    end_months(sitting, 1);
    assert_int_equal(first_force(sitting)->mission, MISSION_GUARD);
    assert_int_equal(first_force(sitting)->station.n, system.n);
}

static void the_drift_mode_draws_the_way_and_sends_the_ruler(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    script_click(script, "mode/Drift");
    const State *state = state_of(sitting);
    SystemId home = body_get(state, sitting_house(sitting)->capital)->system,
             there = body_get(state, an_outlying_world(sitting))->system;
    pick(sitting, "matters/system", system_get(state, there)->name.text);
    script_audit(script);

    Fixed speed = state->content->court.travel_speed;
    assert_string_equal(script_words(script, "Voyage/value"),
                        voyage_text(&sitting->scratch->arena, state, home, there, speed));
    Course out = {0}, back = {0};
    assert_true(course_plot(&out, state, home, there, speed) &&
                course_plot(&back, state, there, home, speed));
    assert_int_equal(shown_map(sitting)->routes.count, out.stops.count + back.stops.count);
    for (int i = 0; i < out.stops.count; i++)
        assert_int_equal(shown_map(sitting)->routes.items[back.stops.count + i].to + 1,
                         out.stops.items[i].n);
    ARRAY_FREE(&out.stops);
    ARRAY_FREE(&back.stops);

    script_click(script, "Hold court here/Travel");
    assert_int_equal(
        body_get(state_of(sitting), last_intent(sitting, ORDER_TRAVEL).travel.planet)->system.n,
        there.n);
}

static float charted_murk(const DriftChart *chart, MapPlace place)
{
    long column = lroundf((place.x - chart->x) / chart->pitch),
         row = lroundf((place.y - chart->y) / chart->pitch);
    return chart->murk[row * chart->columns + column];
}

static void the_forecast_is_the_weather_that_comes(void **fixture)
{
    enum { SYSTEMS = 60, AHEAD = 6 };
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(7, SYSTEMS));
    sitting_show(sitting, "drift");
    script_tab_to(sitting->script, "months ahead");
    script_key(sitting->script, UI_KEY_END);
    assert_string_equal(script_words(sitting->script, "Forecast for/value"),
                        figure_date(&sitting->scratch->arena, AHEAD));
    float foretold[SYSTEMS];
    for (int i = 0; i < SYSTEMS; i++)
        foretold[i] =
            charted_murk(shown_map(sitting)->drift, shown_map(sitting)->systems.items[i].place);

    end_months(sitting, AHEAD);
    const Drift *drift = &state_of(sitting)->content->drift;
    for (int i = 0; i < SYSTEMS; i++) {
        Fixed pressure = sea_get(state_of(sitting), (SystemId){i + 1})->pressure;
        double murk = (double)(drift->cloud_below - pressure) /
                      (double)(drift->cloud_below - drift->storm_below);
        assert_float_equal(foretold[i], murk, 0.4);
    }
}

static void the_military_mode_shows_what_is_seen_and_stations_a_force(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    sitting_show(sitting, "military");
    const State *state = state_of(sitting);
    bool seen[60] = {0};
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (force->house.n && IS_KNOWN(force->system.n))
            seen[force->system.n - 1] = true;
    }
    for (int i = 0; i < COUNT_OF(seen); i++)
        assert_int_equal(count_badges(sitting, BADGE_FORCE, (SystemId){i + 1}) > 0, seen[i]);

    SystemId there = body_get(state, an_outlying_world(sitting))->system;
    click_star(sitting, there);
    script_audit(script);
    script_click(script, "Station it here/Station");
    Order order = last_intent(sitting, ORDER_STATION);
    assert_true(SAME(order.station.system, there) &&
                SAME(order.station.force, own_forces(sitting).items[0]));
}

static PlanetId a_foreign_capital(const Sitting *sitting)
{
    EACH(id, state_sovereigns(state_of(sitting))) {
        Order order =
            ORDER(viewer_of(sitting), attack, .planet = house_get(state_of(sitting), *id)->capital);
        if (order.attack.planet.n && !order_check(state_of(sitting), &order).kind)
            return order.attack.planet;
    }
    fail_msg("no capital can be attacked");
    return (PlanetId){0};
}

static void a_war_is_begun_on_the_map_pressed_another_way_and_peace_offered(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Setup setup = setup_of(7, 60);
    setup.rivals = 2;
    sitting_found(sitting, setup);
    end_months(sitting, PEACEFUL_MONTHS);
    sitting_show(sitting, "military");
    SystemId system = body_get(state_of(sitting), a_foreign_capital(sitting))->system;
    click_star(sitting, system);
    script_click(script, "world/Attack");
    script_click(script, "siege/Blockade");
    assert_string_equal(script_words(script, "attack/meaning"), siege_meaning(SIEGE_BLOCKADE));
    script_audit(script);
    script_click(script, "attack/Attack");
    end_months(sitting, 1);
    assert_int_equal(house_siege(state_of(sitting), viewer_of(sitting))->siege, SIEGE_BLOCKADE);
    assert_int_equal(count_badges(sitting, BADGE_OBJECTIVE, system), 1);
    script_audit(script);

    /* The Diet may have banned it. */
    EACH(statute, statute_all(state_of(sitting)))
        if (statute->law.n ==
            content_find(state_of(sitting)->content, DEF_LAW, "bombardment_ban")) {
            sitting_show(sitting, "diet");
            script_click(script,
                         sitting_path(sitting, "race/%s/Defy",
                                      law_get(state_of(sitting)->content, statute->law)->name));
            end_months(sitting, 1);
            break;
        }
    script_click(script, "tabs/Forces");
    script_click(script, "topic/Wars");
    script_click(script, "Bombardment/Order");
    script_audit(script);
    end_months(sitting, 1);
    assert_string_equal(script_words(script, "Way of siege/value"), "Bombardment");
    script_click(script, "Offer peace");
    assert_contains(script_words(script, "offer/terms"), "keep a truce");
}

static void a_levy_is_bargained_for(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_at_forces(sitting);
    const State *state = state_of(sitting);
    HouseId id = house_vassals(state, viewer_of(sitting)).items[0];
    const House *vassal = house_get(state, id);
    Arena *arena = &sitting->scratch->arena;
    assert_contains(
        script_words(script, sitting_path(sitting, "sheet/%s/owed", vassal->name.text)),
        sitting_path(sitting, "Owes %s of",
                     figure_text(arena, fixed_mul(house_fleet_strength(state, id), vassal->levy),
                                 UNIT_CROWNS)));
    script_click(script, sitting_path(sitting, "sheet/%s/Bargain", vassal->name.text));
    assert_contains(script_words(script, "offer/terms"),
                    figure_text(arena, vassal->levy + PERCENT(15), UNIT_SHARE));
}

static bool can_call(const Snapshot *snapshot)
{
    return !order_check(&snapshot->state, &ORDER(snapshot->viewer, call, )).kind;
}

static void the_last_gale_is_called_once_the_others_have_passed(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_at_forces(sitting);
    assert_contains(script_words(script, "Call the last Gale"), "earlier Gales");

    sitting_play_until(sitting, setup_of(1, 40), can_call);
    int due = gale_season(state_of(sitting), state_game(state_of(sitting))->month).start;
    sitting_show(sitting, "forces");
    script_click(script, "Call the last Gale/Call");
    last_intent(sitting, ORDER_CALL);
    script_key(script, UI_CTRL | 'z');
    sitting_show(sitting, "crown");
    script_click(script, "Call the last Gale/Call");
    end_months(sitting, 1);
    assert_true(gale_season(state_of(sitting), state_game(state_of(sitting))->month).start < due);
}

/* One that is alone in its system, so that a click on the star opens it; or none. */
static PlanetId besieged_world(const State *state)
{
    EACH(id, state_settled(state)) {
        int settled = 0;
        EACH_ID(PlanetId, other, system_planets(state, body_get(state, *id)->system))
            settled += planet_get(state, other)->holder.n != 0;
        if (settled == 1 && colony_at(state, *id)->besieger.n)
            return *id;
    }
    return (PlanetId){0};
}

static bool sees_a_siege(const Snapshot *snapshot)
{
    return besieged_world(&snapshot->state).n;
}

static void a_siege_shows_on_the_map_in_orbit_and_on_the_military_tab(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_play_until(sitting, setup_of(1, 60), sees_a_siege);
    PlanetId planet = besieged_world(state_of(sitting));
    SystemId system = body_get(state_of(sitting), planet)->system;
    sitting_show(sitting, "military");
    assert_true(count_badges(sitting, BADGE_SIEGE, system) > 0);
    click_star(sitting, system);
    script_audit(script);
    click_star(sitting, system);
    assert_true(script_has(script, "orbit/Blockade"));
    script_audit(script);
    script_click(script, "tab/Military");
    assert_string_equal(script_words(script, "blockade/Occupied/value"),
                        figure_text(&sitting->scratch->arena,
                                    planet_occupation(state_of(sitting), planet), UNIT_SHARE));
    script_audit(script);
}

static void a_battle_leads_to_its_report(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_load_played(sitting, setup_of(7, 40), 80);
    sitting_show(sitting, "forces");
    script_click(sitting->script, "topic/Battles");
    Rect link = script_find(sitting->script, "sheet/battle/report")->rect;
    script_click_at(sitting->script, (Point){link.x + UI_SPACE_S, rect_center(link).y});
    assert_true(script_has(sitting->script, "play/battle"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_force_is_raised_enlarged_and_disbanded),
        SITTING_TEST(a_force_is_refitted_and_its_design_is_a_click_away),
        SITTING_TEST(the_ruler_takes_command_and_sets_a_plan),
        SITTING_TEST(a_force_hunts_and_is_stationed_from_its_page),
        SITTING_TEST(the_drift_mode_draws_the_way_and_sends_the_ruler),
        SITTING_TEST(the_forecast_is_the_weather_that_comes),
        SITTING_TEST(the_military_mode_shows_what_is_seen_and_stations_a_force),
        SITTING_TEST(a_war_is_begun_on_the_map_pressed_another_way_and_peace_offered),
        SITTING_TEST(a_levy_is_bargained_for),
        SITTING_TEST(the_last_gale_is_called_once_the_others_have_passed),
        SITTING_TEST(a_siege_shows_on_the_map_in_orbit_and_on_the_military_tab),
        SITTING_TEST(a_battle_leads_to_its_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

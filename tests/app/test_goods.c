/* Scarcity and the frontier, played through the window. */
#include "app/sitting.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/worlds/supply.h"
#include "rules/realm/partner.h"
#include "rules/war/drift.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/trade.h"
#include "rules/worlds/venture.h"

static const State *state_of(const Sitting *sitting)
{
    return &sitting_snapshot(sitting)->state;
}

static HouseId viewer_of(const Sitting *sitting)
{
    return sitting_snapshot(sitting)->viewer;
}

static const Order *latest_order(const Sitting *sitting)
{
    OrderSpan intents = house_intents(state_of(sitting), viewer_of(sitting));
    assert_true(intents.count);
    return &intents.items[intents.count - 1];
}

static bool is_short_of_rare_ore(const Snapshot *snapshot)
{
    return house_supply(&snapshot->state, snapshot->viewer, GOOD_RARE).short_worlds;
}

static void the_bar_names_the_world_that_is_short_and_leads_to_its_good(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_play_until(sitting, setup_of(1, 60), is_short_of_rare_ore);
    Supply supply = house_supply(state_of(sitting), viewer_of(sitting), GOOD_RARE);
    const char *worst = planet_get(state_of(sitting), supply.worst)->name.text;
    assert_string_equal(script_words(script, "top/goods/rare/value"), worst);
    script_hover(script, "top/goods/rare");
    assert_contains(script_words(script, "tooltip/Made"),
                    figure_change(&sitting->scratch->arena, supply.made, UNIT_NUMBER));

    script_click(script, "top/goods/rare");
    assert_string_equal(script_words(script, "good/title/name"), "Rare materials");
    assert_contains(script_words(script, "good/outlook"), worst);
    assert_contains(script_words(script, "flow/in"), "Gone without");
    script_hover(script, "prices/hub/price");
    assert_contains(script_words(script, "price/tooltip"), "heading for");
}

static void the_goods_page_opens_by_its_key_and_is_worked_without_a_mouse(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 60));
    script_key(script, UI_KEY_F1 + 2);
    script_tab_to(script, "stores/heavy");
    script_key(script, UI_KEY_ENTER);
    assert_string_equal(script_words(script, "good/title/name"), "Heavy materials");
    assert_contains(script_words(script, "sources"), "A lode");
}

static void an_embargo_shows_its_price_before_it_is_laid_and_can_be_lifted(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 60));
    sitting_show(sitting, "house");
    script_hover(script, "trade/terms/embargo");
    assert_contains(script_words(script, "embargo/tooltip"), "They have cause for war");
    script_click(script, "trade/terms/embargo");
    HouseId other = latest_order(sitting)->trade.other;
    assert_true(script_has(script, "trade/ordered"));
    end_month(script);
    assert_int_equal(trade_terms(state_of(sitting), viewer_of(sitting), other), TERMS_EMBARGO);

    sitting_show(sitting, "house");
    assert_contains(script_words(script, "dealings/trade"), "You have laid an embargo on it.");
    script_click(script, "trade/terms/Lift the embargo");
    assert_int_equal(latest_order(sitting)->trade.terms, TERMS_OPEN);
}

static void a_charter_and_a_monopoly_are_picked_for_an_offer(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 60));
    sitting_show(sitting, "house");
    script_click(script, "dealings/offer");
    script_click(script, "give/add");
    script_click(script, "menu/A monopoly");
    script_click(script, "A monopoly/subject");
    script_click(script, "menu/Heavy materials");
    script_click(script, "give/add");
    script_click(script, "menu/A charter");
    assert_contains(script_words(script, "A charter/worth"), "Power");
    script_audit(script);
    script_click(script, "verdict/send");
    Deal deal = order_deal(latest_order(sitting));
    assert_int_equal(deal_clause(&deal, CLAUSE_MONOPOLY, viewer_of(sitting))->good, GOOD_HEAVY);
    PlanetId chartered = deal_clause(&deal, CLAUSE_CHARTER, viewer_of(sitting))->planet;
    assert_int_equal(planet_get(state_of(sitting), chartered)->holder.n, viewer_of(sitting).n);
}

static bool is_unready(const Snapshot *snapshot)
{
    Arena arena = {0};
    Exposures exposures = house_exposures(&arena, &snapshot->state, snapshot->viewer);
    bool can_act = false;
    if (gale_is_expected(&snapshot->state) && exposures.count) {
        Options remedies = exposure_remedies((Teller){&arena, snapshot}, exposures.items);
        can_act = remedies.count && remedies.items->kind == ORDER_ISSUE &&
                  !order_check(&snapshot->state, remedies.items).kind;
    }
    arena_free(&arena);
    return can_act;
}

static void the_briefing_leads_from_an_unready_world_to_its_remedy(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_play_until(sitting, setup_of(1, 60), is_unready);
    Exposure worst =
        house_exposures(&sitting->scratch->arena, state_of(sitting), viewer_of(sitting)).items[0];
    if (script_has(script, "more_alerts"))
        script_click(script, "more_alerts");
    script_click(script, "Unready for the Gale/supply");
    script_audit(script);
    script_click(script, "unready/provisions/issue");
    assert_int_equal(latest_order(sitting)->issue.planet.n, worst.planet.n);
    assert_true(order_provides(state_of(sitting), latest_order(sitting), worst.good));
    assert_true(script_has(script, "unready/ordered"));
}

static int badges_of(const StarMap *map, BadgeKind kind)
{
    int count = 0;
    EACH(badge, map->badges)
        count += badge->kind == kind;
    return count;
}

static void the_trade_map_keeps_convoys_to_the_lanes_and_marks_hubs_and_lodes(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_load_played(sitting, setup_of(1, 60), 12);
    sitting_show(sitting, "trade");
    const StarMap *map = client_backdrop(sitting->client)->map;
    float heaviest = 0;
    EACH(route, map->routes) {
        assert_non_null(lane_joining(state_of(sitting), (SystemId){route->from + 1},
                                     (SystemId){route->to + 1}));
        heaviest = MAX(heaviest, route->weight);
    }
    assert_true(heaviest > 0.99f);
    assert_true(badges_of(map, BADGE_HUB) > 0 && badges_of(map, BADGE_HEAVY_LODE) > 0);
    assert_contains(script_words(sitting->script, "matters/signs"), "Chokepoint");
}

static bool could_explore(const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    Arena arena = {0};
    PlanetIds mysteries = house_mysteries(&arena, state, snapshot->viewer);
    bool is_so =
        mysteries.count == 1 && !house_is_exploring(state, snapshot->viewer, mysteries.items[0]);
    arena_free(&arena);
    return is_so;
}

static void a_find_leads_from_the_survey_map_to_its_leaders_chance(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Arena *arena = &sitting->scratch->arena;
    sitting_play_until(sitting, setup_of(1, 60), could_explore);
    PlanetId site = house_mysteries(arena, state_of(sitting), viewer_of(sitting)).items[0];
    const Find *find = planet_mystery(state_of(sitting), site);
    sitting_show(sitting, "survey");
    assert_int_equal(badges_of(client_backdrop(sitting->client)->map, BADGE_FIND), 1);
    assert_contains(script_words(script, "matters/finds"), find->name);

    sitting_show(sitting, "frontier");
    assert_contains(script_words(script, "government/find"), find->sign);
    script_audit(script);
    script_click(script, "government/find/staff");
    assert_contains(script_words(script, "candidates"), "Chance");
    script_click(script, "plan/suggest");
    script_audit(script);
    script_hover(script, "plan/Chance of success");
    assert_contains(script_words(script, "tooltip/cause/Its dangers"),
                    figure_change(arena, -find->danger, UNIT_SHARE));
}

static void a_worlds_regions_show_their_industries_and_its_economy_its_prices(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 60));
    sitting_show(sitting, "planet");
    PlanetId capital = sitting_house(sitting)->capital;
    script_click(script, "tab/Regions");
    EACH_CHOICE(Profession, profession)
        assert_int_equal(
            strstr(script_words(script, "sheet/industries"), industry_name(profession)) != NULL,
            colony_at(state_of(sitting), capital)->levels[profession] > 0);
    script_click(script, "tab/Economy");
    assert_contains(script_words(script, "trade/Rare materials"),
                    figure_text(&sitting->scratch->arena,
                                planet_price(state_of(sitting), capital, GOOD_RARE), UNIT_NUMBER));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(the_bar_names_the_world_that_is_short_and_leads_to_its_good),
        SITTING_TEST(the_goods_page_opens_by_its_key_and_is_worked_without_a_mouse),
        SITTING_TEST(an_embargo_shows_its_price_before_it_is_laid_and_can_be_lifted),
        SITTING_TEST(a_charter_and_a_monopoly_are_picked_for_an_offer),
        SITTING_TEST(the_briefing_leads_from_an_unready_world_to_its_remedy),
        SITTING_TEST(the_trade_map_keeps_convoys_to_the_lanes_and_marks_hubs_and_lodes),
        SITTING_TEST(a_find_leads_from_the_survey_map_to_its_leaders_chance),
        SITTING_TEST(a_worlds_regions_show_their_industries_and_its_economy_its_prices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

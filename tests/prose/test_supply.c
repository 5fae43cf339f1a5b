/* What is told of goods, trade and the frontier, on the hand-built realm. */
#include "prose/briefing.h"
#include "prose/realm/partner.h"
#include "prose/worlds/frontier.h"
#include "prose/worlds/supply.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "sim/realm/commerce.h"
#include "sim/realm/pact.h"
#include "sim/worlds/convoy.h"
#include "sim/worlds/survey.h"
#include "support/realm.h"

static Teller teller_for(Realm *realm, HouseId viewer)
{
    return (Teller){&realm->arena, realm_snapshot(realm, viewer)};
}

static void set_month(Realm *realm, int month)
{
    game_edit(realm->world, (GameId){1})->month = month;
}

/* Each world needs 10 rare materials a month and has 40. Only Abroad makes any. */
static void leave_rare_ore_to_okoro(Realm *realm)
{
    EACH(id, state_settled(realm->state)) {
        Colony *colony = realm_colony(realm, *id);
        colony->needed[GOOD_RARE] = colony->used[GOOD_RARE] = FIXED(10);
        colony->stock[GOOD_RARE] = FIXED(40);
        colony->made[GOOD_RARE] = SAME(*id, ABROAD) ? FIXED(100) : 0;
    }
}

static void send_rare_ore(Realm *realm, PlanetId from, PlanetId to, int amount)
{
    convoy_add(realm->world, (Convoy){to, from, GOOD_RARE, 9, FIXED(amount)});
}

static void run_out(Realm *realm, PlanetId planet)
{
    realm_colony(realm, planet)->stock[GOOD_RARE] = 0;
    realm_colony(realm, planet)->shortage[GOOD_RARE] = PERCENT(75);
}

static const char *outlook_of_rare_ore(Realm *realm, HouseId house)
{
    Teller teller = teller_for(realm, house);
    Sufficiency it = house_sufficiency(&teller.snapshot->state, house, GOOD_RARE);
    return arena_printf(teller.arena, "%s, %s: %s", plenty_name(it.plenty),
                        sufficiency_brief(teller, &it),
                        phrase_plain(teller.arena, sufficiency_phrase(teller, &it)));
}

/* The body of the alert with that title; "" if there is none. */
static const char *alert_of(Realm *realm, const char *title)
{
    Teller teller = teller_for(realm, AUREL);
    EACH(alert, briefing_alerts(teller))
        if (strcmp(alert->title, title) == 0)
            return phrase_plain(teller.arena, alert->body);
    return "";
}

static void a_good_is_steady_falling_imported_or_short(void **fixture)
{
    Realm *realm = *fixture;
    leave_rare_ore_to_okoro(realm);
    assert_string_equal(
        outlook_of_rare_ore(realm, OKORO),
        "Steady, Steady: Your domain makes all that it uses, and 90 a month besides.");
    assert_contains(outlook_of_rare_ore(realm, AUREL), "Falling, 4 months:");
    realm_colony(realm, HOME)->drawn[GOOD_RARE] = FIXED(30);
    assert_contains(outlook_of_rare_ore(realm, AUREL), "Falling, 2 months:");

    send_rare_ore(realm, FIEF, HOME, 5);
    assert_contains(outlook_of_rare_ore(realm, AUREL), "Falling");
    send_rare_ore(realm, ABROAD, HOME, 5);
    assert_contains(outlook_of_rare_ore(realm, AUREL), "Imported, 2 months:");
    assert_contains(outlook_of_rare_ore(realm, AUREL), "If convoys stopped");

    run_out(realm, FIEF);
    assert_contains(outlook_of_rare_ore(realm, AUREL), "Short, Fief: Fief went without 75%");
}

static void a_dearth_names_who_has_the_good_and_is_told_twice_a_year(void **fixture)
{
    Realm *realm = *fixture;
    leave_rare_ore_to_okoro(realm);
    run_out(realm, HOME);
    set_month(realm, 6);
    assert_contains(alert_of(realm, "Short of rare materials"),
                    "House Okoro has 90 rare materials a month to spare on Abroad, but you have no "
                    "trade rights");
    set_month(realm, 7);
    assert_string_equal(alert_of(realm, "Short of rare materials"), "");
}

static void rights_that_are_needed_are_warned_of_before_they_end(void **fixture)
{
    Realm *realm = *fixture;
    rights_grant(realm->world, AUREL, OKORO, (Fixed[2]){0}, (EventId){0});
    int until = pact_find(realm->state, AUREL, OKORO, PACT_TRADE)->until;
    set_month(realm, until - 2);
    assert_string_equal(alert_of(realm, "Trade rights run out"), "");
    leave_rare_ore_to_okoro(realm);
    assert_contains(alert_of(realm, "Trade rights run out"), "30 rare materials a month");
    set_month(realm, until - 8);
    assert_string_equal(alert_of(realm, "Trade rights run out"), "");
    set_month(realm, until - 12);
    assert_contains(alert_of(realm, "Trade rights run out"), "House Okoro");
}

/* The hand-built realm's Gales stop no convoys, so this takes a generated one. */
TEST(a_world_is_called_unready_only_once_the_gale_is_announced)
{
    Library *library = library_with(NULL);
    Realm realm = {.world = world_of(library, 1, 40)};
    realm.state = &realm.world->state;
    const Planet *capital = planet_get(realm.state, house_get(realm.state, AUREL)->capital);
    Colony *colony = realm_colony(&realm, house_get(realm.state, AUREL)->capital);
    colony->made[GOOD_FOOD] = colony->stock[GOOD_FOOD] = 0;
    Exposures exposures = house_exposures(&realm.arena, realm.state, AUREL);
    assert_int_equal(exposures.items->planet.n, colony->planet.n);
    assert_string_equal(alert_of(&realm, "Unready for the Gale"), "");

    set_month(&realm, gale_season(realm.state, 0).start - 1);
    assert_contains(alert_of(&realm, "Unready for the Gale"), capital->name.text);
    assert_contains(alert_of(&realm, "Unready for the Gale"), "of food, and would starve.");
    colony->made[GOOD_FOOD] = 4 * colony->needed[GOOD_FOOD];
    assert_int_equal(planet_exposure(realm.state, colony->planet).readiness.gap[GOOD_FOOD], 0);
    lookout_free(&realm.lookout);
    arena_free(&realm.arena);
    world_free(realm.world);
    library_free(library);
}

static const char *consequences_of(Realm *realm, HouseId house, const char *text)
{
    Order order = realm_parse(realm, house, text);
    return consequences_text(&realm->arena, order_consequences(teller_for(realm, house), &order));
}

static void the_side_that_lacks_a_good_needs_the_other_more(void **fixture)
{
    Realm *realm = *fixture;
    leave_rare_ore_to_okoro(realm);
    Teller teller = teller_for(realm, AUREL);
    Partners partners = house_partners(teller.arena, &teller.snapshot->state, AUREL);
    assert_int_equal(partners.items[0].house.n, OKORO.n);
    assert_string_equal(partner_leverage_text(partners.items), "You need it more");
    assert_string_equal(phrase_plain(teller.arena, partner_terms_phrase(teller, partners.items)),
                        "You have no trade rights, so nothing passes.");
    assert_true(partner_wants_rights(realm->state, AUREL, partners.items));

    rights_grant(realm->world, AUREL, OKORO, (Fixed[2]){0}, (EventId){0});
    const char *embargo = consequences_of(realm, OKORO, "set trade with Aurel to embargo");
    assert_contains(embargo, "Denies it up to 30 rare materials a month");
    assert_contains(embargo, "Breaks your trade rights");
    assert_contains(embargo, "Their regard for you\u00A0−25");
    realm_act(realm, OKORO, "set trade with Aurel to tariff", EVENT_TRADE_TERMS);
    assert_contains(consequences_of(realm, OKORO, "set trade with Aurel to open"),
                    "Their grudge begins to fade");
}

static void convoys_are_traced_along_the_lanes_past_whoever_could_stop_them(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(house_shipping(&realm->arena, realm->state, AUREL).chokepoints.count, 0);
    send_rare_ore(realm, ABROAD, HOME, 10);
    send_rare_ore(realm, ABROAD, HOME, 10);
    send_rare_ore(realm, ABROAD, MARCH, 5);
    Fixed worth = 25 * realm->state->content->economy.prices[GOOD_RARE];
    Shipping shipping = house_shipping(&realm->arena, realm->state, AUREL);
    int laden = 0;
    EACH(leg, shipping.legs) {
        assert_int_equal(abs(leg->from.n - leg->to.n), 1);
        laden += leg->worth == worth && leg->from.n > leg->to.n;
    }
    assert_int_equal(laden, 3);
    assert_int_equal(shipping.chokepoints.count, 1);
    assert_int_equal(shipping.chokepoints.items->worlds, 2);
    Teller teller = teller_for(realm, AUREL);
    assert_string_equal(
        phrase_plain(teller.arena, chokepoint_phrase(teller, shipping.chokepoints.items)),
        "House Varga holds Fief, and could close the way.");

    pact_make(realm->world, VARGA, AUREL, PACT_EMBARGO, (EventId){0});
    teller = teller_for(realm, AUREL);
    shipping = house_shipping(teller.arena, &teller.snapshot->state, AUREL);
    assert_contains(
        phrase_plain(teller.arena, chokepoint_phrase(teller, shipping.chokepoints.items)),
        "House Varga has closed the way at Fief");
    assert_true(shipping.legs.items[0].is_held_up);
}

static void a_find_is_told_only_to_those_who_surveyed_and_until_they_set_out(void **fixture)
{
    Realm *realm = *fixture;
    set_month(realm, 1);
    planet_edit(realm->world, WILD)->find.n = realm_definition(realm, DEF_FIND, "test_village");
    assert_int_equal(find_phrase(teller_for(realm, AUREL), WILD).count, 0);
    house_scan(realm->world, AUREL, body_get(realm->state, WILD)->system, SCAN_ATMOSPHERE,
               (EventId){0});
    assert_int_equal(find_phrase(teller_for(realm, OKORO), WILD).count, 0);
    assert_contains(alert_of(realm, "A find waits"), "At Wild, your surveyors report");
    set_month(realm, 8);
    assert_string_equal(alert_of(realm, "A find waits"), "");
    set_month(realm, 12);
    assert_contains(alert_of(realm, "A find waits"), "At Wild");
    realm_order(realm, AUREL, "commission explore on Wild led by Cal Aurel");
    assert_string_equal(alert_of(realm, "A find waits"), "");
}

static void a_colony_repays_itself_by_its_prospects(void **fixture)
{
    Venture venture = {.cost = FIXED(1200)};
    Realm *realm = *fixture;
    assert_string_equal(repayment_text(&realm->arena, &venture), "never");
    venture = planet_venture(realm->state, AUREL, WILD);
    assert_in_range(fixed_mul(venture.years, 12 * venture.income), venture.cost - FIXED_ONE,
                    venture.cost + FIXED_ONE);
    assert_true(venture.cost > 0 && venture.seats > 0);
    planet_edit(realm->world, WILD)->bio = 25;
    assert_true(planet_venture(realm->state, AUREL, WILD).years > venture.years);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_good_is_steady_falling_imported_or_short),
        REALM_TEST(a_dearth_names_who_has_the_good_and_is_told_twice_a_year),
        REALM_TEST(rights_that_are_needed_are_warned_of_before_they_end),
        cmocka_unit_test(a_world_is_called_unready_only_once_the_gale_is_announced),
        REALM_TEST(the_side_that_lacks_a_good_needs_the_other_more),
        REALM_TEST(convoys_are_traced_along_the_lanes_past_whoever_could_stop_them),
        REALM_TEST(a_find_is_told_only_to_those_who_surveyed_and_until_they_set_out),
        REALM_TEST(a_colony_repays_itself_by_its_prospects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

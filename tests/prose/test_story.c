/* What is told of a world, on the hand-built realm. */
#include "prose/effect.h"
#include "prose/event.h"
#include "prose/worlds/edict.h"
#include "prose/worlds/options.h"
#include "prose/worlds/saying.h"
#include "prose/worlds/trouble.h"
#include "prose/worlds/viceroy.h"
#include "support/realm.h"

static Teller teller_for(Realm *realm, HouseId viewer)
{
    return (Teller){&realm->arena, realm_snapshot(realm, viewer)};
}

static const char *consequences_of(Realm *realm, const char *text)
{
    Order order = realm_parse(realm, AUREL, text);
    return consequences_text(&realm->arena, order_consequences(teller_for(realm, AUREL), &order));
}

static void an_edict_is_summed_up_by_what_it_does(void **fixture)
{
    Realm *realm = *fixture;
    assert_string_equal(consequences_of(realm, "issue blight on Home"),
                        "Food grown\u00A0−100% · Convoys\u00A0−100% · Months of food −100 · "
                        "Goodwill\u00A0−10 · Votes\u00A0−2.5");
    assert_string_equal(consequences_of(realm, "issue dole on Home"),
                        "30 crowns from you each month");
    assert_string_equal(consequences_of(realm, "issue name on Home as test_granary"),
                        "More farmers · Food grown\u00A0+50%");
    assert_string_equal(consequences_of(realm, "issue also on Home as test_granary"),
                        "More farmers · Food grown\u00A0+25%");
}

static void hunger_is_told_with_its_cause_and_what_people_say(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue blight on March");
    Event famine = realm_await(realm, EVENT_FAMINE, 4);

    Teller teller = teller_for(realm, AUREL);
    TroubleReport report = trouble_report(teller, MARCH, TROUBLE_HUNGER);
    assert_contains(phrase_plain(teller.arena, report.cause),
                    "It lacks 100% of its food. It makes 0% of what it needs");
    assert_int_equal(report.event.n, famine.id.n);
    assert_contains(viceroy_greeting(teller, MARCH), "is hunger");

    Saying loudest = planet_sayings(teller, MARCH).items[0];
    assert_int_equal(loudest.mood, MOOD_BAD);
    assert_string_equal(loudest.speaker, "a mother in the bread queue");
    assert_ptr_equal(events_of_planet(teller, MARCH, PROMINENCE_MAJOR, 1).items[0],
                     event_find(&teller.snapshot->state, famine.id));
}

static void the_remedy_for_pollution_drops_the_designation_that_causes_it(void **fixture)
{
    Realm *realm = *fixture;
    DesignationId *slots = realm_colony(realm, HOME)->designation;
    slots[DESIGNATION_PRIMARY].n = realm_definition(realm, DEF_DESIGNATION, "test_granary");
    slots[DESIGNATION_SECOND].n = realm_definition(realm, DEF_DESIGNATION, "test_arsenal");
    Teller teller = teller_for(realm, AUREL);
    assert_contains(
        phrase_plain(teller.arena, trouble_report(teller, HOME, TROUBLE_POLLUTION).cause),
        "falls by 1.5 a year. Chief cause: arsenal");
    int drops = 0;
    EACH(remedy, trouble_remedies(teller, HOME, TROUBLE_POLLUTION))
        if (ORDER_ARGUMENT(remedy, DesignationId).n) {
            assert_int_equal(remedy->issue.designation.n, slots[DESIGNATION_SECOND].n);
            drops++;
        }
    assert_int_equal(drops, 1);
}

static void a_stranger_hears_nothing_of_a_worlds_private_griefs(void **fixture)
{
    Realm *realm = *fixture;
    const char *before = planet_sayings(teller_for(realm, OKORO), MARCH).items[0].words;
    realm_colony(realm, MARCH)->shortage[GOOD_FOOD] = FIXED_ONE;
    Sayings after = planet_sayings(teller_for(realm, OKORO), MARCH);
    assert_int_equal(after.count, 1);
    assert_string_equal(after.items[0].words, before);
}

static void the_viceroy_says_what_is_being_built_and_why(void **fixture)
{
    Realm *realm = *fixture;
    Colony *colony = realm_colony(realm, HOME);
    colony->task = TASK_CONVERT;
    colony->grounds = GROUNDS_NEED;
    colony->growing = PROFESSION_FARMER;
    colony->shrinking = PROFESSION_MERCHANT;
    colony->progress = FIXED(1000000);
    const char *doing = viceroy_doing(teller_for(realm, AUREL), HOME, TROUBLE_HUNGER);
    assert_contains(doing, " is adding a level of farming in place of trade, ready in 1 month. "
                           "The world cannot meet its own need.");
    assert_contains(viceroy_doing(teller_for(realm, AUREL), HOME, TROUBLE_NEGLECT),
                    "looks to the throne");
}

static void a_viceroys_temper_names_the_trait_and_its_edicts(void **fixture)
{
    Realm *realm = *fixture;
    assert_contains(viceroy_temper(teller_for(realm, AUREL), HOME), "by the book");
    realm_character(realm, "Ben Aurel")->trait[TRAIT_FIRST].n =
        realm_definition(realm, DEF_TRAIT, "test_grasping");
    const char *temper = viceroy_temper(teller_for(realm, AUREL), HOME);
    assert_contains(temper, "Being grasping, ");
    assert_contains(temper, "is apt to decree “A trial edict”.");
}

static void a_loan_of_adm_names_its_lenders(void **fixture)
{
    Realm *realm = *fixture;
    Order cheap = realm_parse(realm, AUREL, "issue plough on Home");
    Order dear = realm_parse(realm, AUREL, "issue census on March");
    assert_string_equal(issue_loan_text(teller_for(realm, AUREL), &cheap), "");
    assert_contains(issue_loan_text(teller_for(realm, AUREL), &dear), "Home lends\u00A0");
}

static void a_survey_names_the_nearest_seat_that_would_obey(void **fixture)
{
    Realm *realm = *fixture;
    Order order = realm_parse(realm, AUREL, "issue scout on Wild");
    assert_string_equal(issue_loan_text(teller_for(realm, AUREL), &order), "from Home");
    realm_colony(realm, FIEF)->province = FIEF;
    province_add(realm->world, (Province){FIEF});
    assert_contains(issue_loan_text(teller_for(realm, AUREL), &order), "from Fief");
    house_edit(realm->world, VARGA)->stance = STANCE_IN_LEAGUE;
    assert_string_equal(issue_loan_text(teller_for(realm, AUREL), &order), "from Home");
}

static bool is_offered(Options options, int32_t edict)
{
    EACH(option, options)
        if (ORDER_ARGUMENT(option, EdictKindId).n == edict)
            return true;
    return false;
}

static void options_suit_the_planet_and_leave_out_what_is_ordered(void **fixture)
{
    Realm *realm = *fixture;
    int32_t feast = realm_definition(realm, DEF_EDICT_KIND, "feast");
    int32_t scout = realm_definition(realm, DEF_EDICT_KIND, "scout");
    int32_t spy = realm_definition(realm, DEF_EDICT_KIND, "spy");
    Teller teller = teller_for(realm, AUREL);
    assert_true(is_offered(planet_options(teller, HOME), feast));
    assert_false(is_offered(planet_options(teller, HOME), scout));
    assert_true(is_offered(planet_options(teller, WILD), scout));
    assert_true(is_offered(planet_options(teller, ABROAD), spy));
    assert_false(is_offered(planet_options(teller, ABROAD), feast));

    realm_order(realm, AUREL, "issue feast on Home");
    assert_false(is_offered(planet_options(teller_for(realm, AUREL), HOME), feast));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(an_edict_is_summed_up_by_what_it_does),
        REALM_TEST(hunger_is_told_with_its_cause_and_what_people_say),
        REALM_TEST(the_remedy_for_pollution_drops_the_designation_that_causes_it),
        REALM_TEST(a_stranger_hears_nothing_of_a_worlds_private_griefs),
        REALM_TEST(the_viceroy_says_what_is_being_built_and_why),
        REALM_TEST(a_viceroys_temper_names_the_trait_and_its_edicts),
        REALM_TEST(a_loan_of_adm_names_its_lenders),
        REALM_TEST(a_survey_names_the_nearest_seat_that_would_obey),
        REALM_TEST(options_suit_the_planet_and_leave_out_what_is_ordered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Orders as people type and paste them, among names that are easily confused. */
#include "rules/orders/naming.h"
#include "rules/orders/text.h"
#include "support/realm.h"

static void name_house(Realm *realm, HouseId house, const char *name)
{
    house_edit(realm->world, house)->name = name_from(name);
}

static void assert_means(Realm *realm, const char *typed, const char *by_ids)
{
    Order order = realm_parse(realm, AUREL, typed);
    assert_string_equal(order_write(&realm->arena, realm->state, &order, NAMING_IDS), by_ids);
}

static void assert_unread(Realm *realm, const char *typed, const char *cause)
{
    Order order;
    Error error;
    assert_refused(order_parse(realm->state, AUREL, typed, &order, &error), error, cause);
}

static void assert_written(Realm *realm, const char *by_ids, const char *by_names)
{
    Order order = realm_parse(realm, AUREL, by_ids);
    assert_string_equal(order_write(&realm->arena, realm->state, &order, NAMING_NAMES), by_names);
    assert_means(realm, by_names, by_ids);
}

static void an_offer_is_read_as_the_game_prints_it(void **fixture)
{
    static const char *const typings[] = {
        "offer Varga: give crowns 1,000",        "offer Varga: give crowns 1 000",
        "offer Varga: give 1000 crowns",         "offer Varga: give 1\u202F000 Crowns;",
        "offer Varga: give crowns 1k",           "offer House Varga: give crowns 1000",
        "offer \"Varga\": give crowns 1000",     "offer “House Varga”: give crowns 1000",
        "offer house 'varga': give crowns 1000", "    > offer Varga: give crowns 1000",
        "3 AP> >offer Varga: give crowns 1000",  "  Remedy: offer Varga: give crowns 1000",
        "\"offer Varga: give crowns 1000\"",
    };
    for (int i = 0; i < COUNT_OF(typings); i++)
        assert_means(*fixture, typings[i], "offer #2: give crowns 1000");
    assert_means(*fixture, "offer Varga: ask 10% tribute; give 1 crown; give spoils 2,500 crowns",
                 "offer #2: ask tribute 10%; give crowns 1; give spoils 2500");
    assert_unread(*fixture, "offer Varga: give 1.000 crowns", "thousands or begin a fraction");
    assert_unread(*fixture, "offer Varga: give crowns 1,5", "no fraction");
    assert_unread(*fixture, "offer Varga: give 1,000,001 crowns", "from 0 to 1000000");
}

static void a_name_may_have_its_title(void **fixture)
{
    Realm *realm = *fixture;
    EACH_ID(CharacterId, id, state_ids(realm->state, TABLE_CHARACTER))
        assert_means(realm,
                     arena_printf(&realm->arena, "flatter %s",
                                  row_style(&realm->arena, realm->state, TABLE_CHARACTER, id.n)),
                     arena_printf(&realm->arena, "flatter #%d", id.n));
    assert_means(realm, "flatter Countess Ada", "flatter #6");
    assert_unread(realm, "flatter Viceroy Ben", "write Ben Aurel (#2) or Ben Varga (#7)");
    realm_fleet(realm, AUREL, 1);
    assert_means(realm, "hunt with the First Fleet of Aurel", "hunt with #1");
    assert_means(realm, "issue “Hold a great feast” on \"Home\"", "issue feast on #1");
    assert_means(realm, "issue name on Home as test granary", "issue name on #1 as test_granary");
    assert_means(realm, "answer plea with \"jail\"", "answer plea with jail");
}

static void accents_and_apostrophes_count_only_between_two_names(void **fixture)
{
    Realm *realm = *fixture;
    name_house(realm, VARGA, "D'Éon");
    name_house(realm, OKORO, "Ærø\u2019s");
    assert_means(realm, "accept d\u2019eon", "accept #2");
    assert_means(realm, "accept House Aero's", "accept #3");
    assert_means(realm, "flatter Ada D\u2019Eon", "flatter #6");

    name_house(realm, ILESH, "D'Èon");
    assert_unread(realm, "accept D'Eon", "write D'Éon (#2) or D'Èon (#4)");
    assert_means(realm, "accept House d'e\u0300on", "accept #4");
    name_house(realm, OKORO, "D'Eon");
    assert_means(realm, "accept \"D'Eon\"", "accept #3");
}

static void a_numeral_may_be_in_digits(void **fixture)
{
    Realm *realm = *fixture;
    planet_edit(realm->world, MARCH)->name = name_from("Merae I");
    planet_edit(realm->world, FIEF)->name = name_from("Merae III");
    planet_edit(realm->world, WILD)->name = name_from("Merae IIIa");
    assert_means(realm, "travel to Merae 3", "travel to #3");
    assert_means(realm, "travel to merae 3A", "travel to #4");
    assert_unread(realm, "travel to Merea 3", "did you mean Merae III?");
    Error error;
    assert_false(row_find(realm->state, TABLE_PLANET, "Merae 9", &error));
    assert_string_equal(error.message, "no planet is called \"Merae 9\"");

    planet_edit(realm->world, DEEP)->name = name_from("Merae 3");
    assert_means(realm, "travel to Merae 3", "travel to #5");
}

static void a_name_comes_before_a_bare_id_or_a_title(void **fixture)
{
    Realm *realm = *fixture;
    name_house(realm, VARGA, "3");
    name_house(realm, ILESH, "#1");
    assert_written(realm, "accept #2", "accept 3");
    assert_written(realm, "accept #4", "accept #4");
    assert_means(realm, "accept #3", "accept #3");
    assert_means(realm, "accept 4", "accept #4");
    assert_means(realm, "accept #1", "accept #1");
    assert_means(realm, "accept \"#1\"", "accept #4");

    name_house(realm, VARGA, "House Okoro");
    name_house(realm, ILESH, "\"Okoro\"");
    assert_written(realm, "accept #2", "accept House Okoro");
    assert_written(realm, "accept #3", "accept Okoro");
    assert_written(realm, "accept #4", "accept \"Okoro\"");
    assert_means(realm, "accept House House Okoro", "accept #2");
}

static void a_name_that_holds_part_of_an_order_is_written_in_quotes(void **fixture)
{
    Realm *realm = *fixture;
    name_house(realm, VARGA, "Okoro: ask votes; x");
    assert_written(
        realm, "offer #2: give secret #8; ask votes",
        "offer \"Okoro: ask votes; x\": give secret \"Cal Okoro: ask votes; x\"; ask votes");
    name_house(realm, VARGA, "Aurel with Dee Aurel");
    assert_written(realm, "commission green on #1 led by #8",
                   "commission green on Home led by \"Cal Aurel with Dee Aurel\"");
    name_house(realm, VARGA, "Smith, Jones");
    assert_means(realm, "commission green on Home led by 3 with Cal Smith, Jones, Dee Smith, Jones",
                 "commission green on #1 led by #3 with #8, #9");
}

static void names_that_differ_only_in_case_or_parting_are_written_as_ids(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Dee Aurel")->name = name_from("CAL");
    assert_written(realm, "flatter #3", "flatter #3");
    realm_character(realm, "Dee Varga")->name = name_from("Ada Mae");
    name_house(realm, OKORO, "Mae Varga");
    assert_written(realm, "flatter #9", "flatter #9");
}

static void a_force_bears_the_whole_of_a_long_name(void **fixture)
{
    Realm *realm = *fixture;
    const char *house = "Saxe-Coburg-Gotha-Hohenzollern-Sigmaringen-Lippe";
    const char *whole = arena_printf(&realm->arena, "Seventh Fleet of %s", house);
    name_house(realm, AUREL, house);
    force_edit(realm->world, realm_fleet(realm, AUREL, 1))->number = 7;
    assert_string_not_equal(name_from(whole).text, whole);
    assert_written(realm, "disband #1", arena_printf(&realm->arena, "disband %s", whole));
    assert_means(realm, arena_printf(&realm->arena, "disband the %s", whole), "disband #1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(an_offer_is_read_as_the_game_prints_it),
        REALM_TEST(a_name_may_have_its_title),
        REALM_TEST(accents_and_apostrophes_count_only_between_two_names),
        REALM_TEST(a_numeral_may_be_in_digits),
        REALM_TEST(a_name_comes_before_a_bare_id_or_a_title),
        REALM_TEST(a_name_that_holds_part_of_an_order_is_written_in_quotes),
        REALM_TEST(names_that_differ_only_in_case_or_parting_are_written_as_ids),
        REALM_TEST(a_force_bears_the_whole_of_a_long_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Matters: what raises one, and what comes of an answer or of silence. */
#include "rules/court/matter.h"
#include "rules/court/opinion.h"
#include "support/realm.h"

static Matter plea_of(Realm *realm, const char *name)
{
    return (Matter){AUREL,
                    {realm_definition(realm, DEF_MATTER_KIND, "plea")},
                    realm_who(realm, name),
                    FIEF,
                    FLAG_YES,
                    2};
}

static void a_matter_needs_its_circle_its_requirements_and_two_answers(void **fixture)
{
    Realm *realm = *fixture;
    Matter plea = plea_of(realm, "Ada Varga"), from_kin = plea_of(realm, "Cal Varga");
    assert_false(matter_arises(realm->state, &plea));
    house_edit(realm->world, VARGA)->loyalty = PERCENT(40);
    assert_true(matter_arises(realm->state, &plea));
    assert_false(matter_arises(realm->state, &from_kin));
    realm_character(realm, "Ada Varga")->jailer = OKORO;
    assert_false(matter_arises(realm->state, &plea));
}

static void an_answer_is_paid_for_and_remembered_and_given_once(void **fixture)
{
    Realm *realm = *fixture;
    matter_add(realm->world, plea_of(realm, "Ada Varga"));
    realm_order(realm, AUREL, "answer plea with pay");
    Order second = realm_parse(realm, AUREL, "answer plea with jail");
    assert_int_equal(order_check(realm->state, &second).kind, REFUSAL_ALREADY_ORDERED);
    Event answered = realm_await(realm, EVENT_MATTER_ANSWERED, 1);
    assert_string_equal(answered.matter_answered.answer.text, "pay");
    assert_fixed(house_get(realm->state, AUREL)->ledger[ENTRY_ORDERS], -100);
    assert_fixed(house_deeds(realm->state, VARGA).items[0].weight, 0.2);
    assert_int_equal(order_check(realm->state, &second).kind, REFUSAL_NO_MATTER);
    realm_wait(realm, 6);
    assert_int_equal(matter_all(realm->state).count, 0);
}

static void an_ignored_matter_takes_its_course_when_it_said(void **fixture)
{
    Realm *realm = *fixture;
    matter_add(realm->world, plea_of(realm, "Ada Varga"));
    Event ignored = realm_await(realm, EVENT_MATTER_IGNORED, 9);
    assert_int_equal(ignored.month, 2);
    assert_int_equal(character_grudge(realm->state, realm_who(realm, "Ada Varga"), AUREL)->cause.n,
                     ignored.id.n);
}

static void a_seat_gets_matters_every_year_and_at_most_three_a_month(void **fixture)
{
    World *world = world_of(*fixture, 1, 60);
    int this_year = 0, answered = 0;
    for (int month = 1; month <= 120; month++) {
        int32_t before = world_game(world)->events_told, raised = 0;
        world_play(world, 1);
        EACH(event, event_between(&world->state, before + 1, INT32_MAX)) {
            raised += event->kind == EVENT_MATTER && event->house.n == 1;
            answered += event->kind == EVENT_MATTER_ANSWERED;
        }
        assert_in_range(raised, 0, 3);
        this_year += raised;
        if (month % 12 == 0) {
            assert_true(this_year);
            this_year = 0;
        }
    }
    assert_true(answered > 20);
    world_free(world);
}

static void the_base_game_has_all_the_content_that_it_promises(void **fixture)
{
    const Content *content = library_content(*fixture);
    static const int least[DEF_COUNT] = {
        [DEF_MATTER_KIND] = 40,  [DEF_TRAIT] = 24,      [DEF_ACTION] = 14,
        [DEF_PROJECT_KIND] = 14, [DEF_EDICT_KIND] = 24, [DEF_DESIGNATION] = 8};
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
        assert_in_range(content_count(content, kind), least[kind], INT32_MAX);
}

static void a_matters_text_may_have_only_the_known_blanks(void **fixture)
{
    Error error;
    (void)fixture;
    assert_refused(library_try(MOD_OPENING("") "Odd(base.kinds.MatterKind):\n    key = \"odd\"\n   "
                                               " name = \"Odd\"\n    text = \"{0} and {\"\n",
                               &error),
                   error, "{character}, {planet}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_matter_needs_its_circle_its_requirements_and_two_answers),
        REALM_TEST(an_answer_is_paid_for_and_remembered_and_given_once),
        REALM_TEST(an_ignored_matter_takes_its_course_when_it_said),
        cmocka_unit_test(a_seat_gets_matters_every_year_and_at_most_three_a_month),
        cmocka_unit_test(the_base_game_has_all_the_content_that_it_promises),
        cmocka_unit_test(a_matters_text_may_have_only_the_known_blanks),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}

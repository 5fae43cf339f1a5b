/* What applying a patch does to its target. */
#include "nyan/trial.h"

#define SHIPS "Ship():\n hull : int = 100\nScout(Ship):\n pass\nRaider(Ship):\n hull += 10\n"

TEST(an_override_replaces_the_operator)
{
    Trial trial = trial_load(SHIPS "Double<Raider>():\n hull @*= 2");
    assert_applies(&trial, "Double");
    assert_applies(&trial, "Double");
    assert_value(&trial, "Raider", "hull", "200");
    trial_free(&trial);
}

TEST(each_application_strips_one_override)
{
    Trial trial =
        trial_load(SHIPS "P<Raider>():\n hull += 1\nQ<P>():\n hull @@*= 2\nR<P>():\n hull += 1");
    assert_applies(&trial, "Q");
    assert_applies(&trial, "R");
    assert_applies(&trial, "P");
    assert_value(&trial, "Raider", "hull", "300");
    trial_free(&trial);
}

TEST(an_override_can_take_the_value_away)
{
    Trial trial = trial_load(SHIPS "P<Ship>():\n hull @+= 1");
    assert_applies(&trial, "P");
    assert_value(&trial, "Ship", "hull", "m.nyan:1:1: 'm.Ship' has no value for 'hull'");
    assert_false(nyan_is_concrete(trial.view, trial_object(&trial, "Scout")));
    trial_free(&trial);
}

TEST(ancestors_apply_first)
{
    Trial trial = trial_load("A():\n x : int = 10\nP<A>():\n x += 5\nQ(P):\n x *= 2");
    assert_true(nyan_is_patch(trial.database, trial_object(&trial, "Q")));
    assert_applies(&trial, "Q");
    assert_value(&trial, "A", "x", "30");
    trial_free(&trial);
}

TEST(a_copied_entry_is_changed_like_any_other)
{
    Trial trial = trial_load(SHIPS "Cut<Scout>():\n hull -= 10");
    assert_applies(&trial, "Cut");
    assert_value(&trial, "Scout", "hull", "90");
    assert_applies(&trial, "Cut");
    assert_value(&trial, "Scout", "hull", "100");
    trial_free(&trial);
}

TEST(operands_keep_their_fractions)
{
    Trial trial =
        trial_load(SHIPS "P<Ship>():\n hull *= 2\nQ<P>():\n hull = 1.5\nR<P>():\n hull += 1");
    assert_applies(&trial, "Q");
    assert_applies(&trial, "R");
    assert_applies(&trial, "P");
    assert_value(&trial, "Ship", "hull", "250");
    trial_free(&trial);
}

TEST(none_replaces_a_relative_entry)
{
    Trial trial = trial_load("A():\n x : optional(int) = 1\nB(A):\n x += 1\nP<B>():\n x = None");
    assert_applies(&trial, "P");
    assert_value(&trial, "B", "x", "None");
    trial_free(&trial);
}

TEST(patches_may_declare_and_initialise)
{
    Trial trial = trial_load("A():\n"
                             " x : int\n"
                             "B(A):\n"
                             " pass\n"
                             "P<A>():\n"
                             " x = 1\n"
                             " y : int = 2\n"
                             "Same<A>():\n"
                             " y : int = 3\n"
                             "Other<A>():\n"
                             " y : text = 'z'\n");
    assert_applies(&trial, "P");
    assert_true(nyan_is_concrete(trial.view, trial_object(&trial, "B")));
    assert_value(&trial, "B", "x", "1");
    assert_value(&trial, "B", "y", "2");
    assert_applies(&trial, "Same");
    assert_value(&trial, "B", "y", "3");
    assert_string_equal(trial_apply(&trial, "Other"),
                        "m.nyan:11:2: 'm.A' already has a different member named 'y'");
    trial_free(&trial);
}

TEST(members_of_markers_describe_the_patch)
{
    Trial trial = trial_load(SHIPS "Tech():\n"
                                   " cost : int = 5\n"
                                   "Plating<Ship>(Tech):\n"
                                   " cost += 1\n"
                                   " hull += 1\n"
                                   "Subsidy<Plating>():\n"
                                   " cost -= 3\n"
                                   "Study<Plating>(Tech):\n"
                                   " cost = 40\n"
                                   " hull += 1\n");
    assert_applies(&trial, "Subsidy");
    assert_applies(&trial, "Study");
    assert_applies(&trial, "Plating");
    assert_value(&trial, "Plating", "cost", "3");
    assert_value(&trial, "Study", "cost", "40");
    assert_value(&trial, "Ship", "hull", "102");
    assert_value(&trial, "Ship", "cost", "m.nyan:1:1: 'm.Ship' has no member 'cost'");
    assert_true(nyan_is_concrete(trial.view, trial_object(&trial, "Plating")));
    trial_free(&trial);
}

TEST(a_marker_shared_with_the_target_is_not_applied)
{
    Trial trial = trial_load(SHIPS "P<Raider>(Ship):\n hull += 1");
    assert_applies(&trial, "P");
    assert_value(&trial, "Raider", "hull", "111");
    trial_free(&trial);
}

TEST(parents_are_added_behind_or_in_front)
{
    Trial trial = trial_load("World():\n"
                             " log : text = ''\n"
                             "Mining(World):\n"
                             " log += 'm'\n"
                             "Holy(World):\n"
                             " log += 'h'\n"
                             "Rich(World):\n"
                             " log += 'r'\n"
                             "Moon(Kesh):\n"
                             " log += '.'\n"
                             "Kesh(Mining):\n"
                             " pass\n"
                             "Bless<Kesh>[+Holy, Rich+, Mining+]():\n"
                             " pass\n");
    assert_applies(&trial, "Bless");
    assert_applies(&trial, "Bless");
    assert_value(&trial, "Moon", "log", "\"hmr.\"");
    trial_free(&trial);
}

TEST(a_patch_can_be_given_another_as_a_parent)
{
    Trial trial =
        trial_load(SHIPS "P<Ship>():\n hull *= 2\nQ<Ship>():\n hull += 1\nJoin<P>[+Q]():\n pass");
    assert_applies(&trial, "Join");
    assert_applies(&trial, "P");
    assert_value(&trial, "Ship", "hull", "202");
    trial_free(&trial);
}

TEST(bad_added_parents_fail)
{
    Trial trial = trial_load(SHIPS "Town():\n"
                                   " hull : int\n"
                                   "Loop<Ship>[+Scout]():\n"
                                   " pass\n"
                                   "Muddle<Scout>[+Raider]():\n"
                                   " pass\n"
                                   "Clash<Scout>[+Town]():\n"
                                   " pass\n");
    assert_string_equal(trial_apply(&trial, "Loop"),
                        "m.nyan:9:13: cannot add this parent: 'm.Ship' would inherit from itself");
    assert_string_equal(trial_apply(&trial, "Muddle"),
                        "m.nyan:11:16: cannot add parents: the ancestors of 'm.Scout' have no "
                        "consistent order: its parents disagree on where 'm.Ship' goes");
    assert_string_equal(trial_apply(&trial, "Clash"),
                        "m.nyan:13:15: cannot add parents: 'm.Scout' would get 'hull' from both "
                        "'m.Ship' and 'm.Town'");
    assert_string_equal(trial_apply(&trial, "Ship"), "m.nyan:1:1: 'm.Ship' is not a patch");
    assert_value(&trial, "Scout", "hull", "100");
    trial_free(&trial);
}

static void assert_traps(const char *text, const char *warnings)
{
    Trial trial = trial_load(text);
    assert_non_null(trial.database);
    nyan_find_traps(trial.database, &trial.problems);
    assert_string_equal(trial_problems(&trial), warnings);
    trial_free(&trial);
}

TEST(traps_are_warned_of)
{
    assert_traps(SHIPS "P<Ship>():\n hull -= 1\nQ<Scout>():\n hull += 1\nR<Raider>():\n hull += "
                       "1\nS<Raider>():\n hull @*= 2\nT<P>():\n hull *= 2",
                 "");
    assert_traps(SHIPS "P<Raider>():\n hull *= 2",
                 "m.nyan:8:2: this changes the operand of 'hull +=' in 'm.Raider', not the value");
    assert_traps(SHIPS "P<Scout>():\n hull -= 1",
                 "m.nyan:8:2: 'm.Scout' has no 'hull =' of its own, so any later patch changes the "
                 "operand of this '-=', not the value");
    assert_traps(SHIPS "P<Scout>():\n hull *= 2\nQ<Scout>():\n hull = 1",
                 "m.nyan:8:2: 'm.Scout' has no 'hull =' of its own, so any later patch changes the "
                 "operand of this '*=', not the value");
    assert_traps(SHIPS "P<Ship>():\n pass\nQ<Scout>():\n pass\nR(P, Q):\n pass",
                 "m.nyan:11:1: the changes of 'm.P' will go to 'm.Scout', not to 'm.Ship'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_override_replaces_the_operator),
        cmocka_unit_test(each_application_strips_one_override),
        cmocka_unit_test(an_override_can_take_the_value_away),
        cmocka_unit_test(ancestors_apply_first),
        cmocka_unit_test(a_copied_entry_is_changed_like_any_other),
        cmocka_unit_test(operands_keep_their_fractions),
        cmocka_unit_test(none_replaces_a_relative_entry),
        cmocka_unit_test(patches_may_declare_and_initialise),
        cmocka_unit_test(members_of_markers_describe_the_patch),
        cmocka_unit_test(a_marker_shared_with_the_target_is_not_applied),
        cmocka_unit_test(parents_are_added_behind_or_in_front),
        cmocka_unit_test(a_patch_can_be_given_another_as_a_parent),
        cmocka_unit_test(bad_added_parents_fail),
        cmocka_unit_test(traps_are_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

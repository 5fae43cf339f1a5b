/* Files that were written for names that have since changed or gone. */
#include "nyan/trial.h"

static const char present[] = "Vessel():\n"
                              "    armour : int = 10\n"
                              "    escorts : orderedset(Vessel) = o{}\n"
                              "    Motor():\n"
                              "        thrust : int = 1\n"
                              "Weapon():\n"
                              "    mount : Vessel\n"
                              "Armed():\n"
                              "    weapons : orderedset(Weapon) = o{}\n"
                              "    prices : dict(Weapon, int) = {}\n";

static const NyanRename renames[] = {
    {"fleet.Ship.hull", "fleet.Ship.plating"},
    {"fleet.Ship", "fleet.Vessel"},
    {"fleet", "navy"},
    {"navy.Vessel.plating", "navy.Vessel.armour"},
    {"navy.Vessel.Engine", "navy.Vessel.Motor"},
};

static Trial load(const char *text, bool is_lenient)
{
    NyanFile files[] = {trial_file("navy.nyan", present), trial_file("m.nyan", text)};
    files[1].is_lenient = is_lenient;
    Trial trial = {0};
    trial.database = nyan_load_renamed(files, COUNT_OF(files),
                                       (NyanRenames){renames, COUNT_OF(renames)}, &trial.problems);
    trial.view = trial.database ? nyan_view_new(trial.database) : NULL;
    return trial;
}

static void assert_dropped(const Trial *trial, const char *lines)
{
    Error dropped;
    assert_non_null(trial->database);
    nyan_problems_to_error(nyan_dropped(trial->database), &dropped);
    assert_string_equal(dropped.message, lines);
}

TEST(old_names_of_files_objects_and_members_lead_to_the_new)
{
    Trial trial = load("import fleet as f\n"
                       "import fleet.Ship as Boat\n"
                       "Scout(f.Ship):\n    hull += 1\n"
                       "Barge(Boat):\n    Ship.hull += 2\n"
                       "Hulk(navy.Vessel):\n    plating += 3\n"
                       "Tune<fleet.Ship.Engine>():\n    thrust = 4\n",
                       false);
    assert_string_equal(trial_problems(&trial), "");
    assert_value(&trial, "Scout", "armour", "11");
    assert_value(&trial, "Barge", "armour", "12");
    assert_value(&trial, "Hulk", "armour", "13");
    assert_applies(&trial, "Tune");
    assert_value(&trial, "navy.Vessel.Motor", "thrust", "4");
    trial_free(&trial);

    trial = load("Gun(navy.Weapon):\n    hull = 1\n", false);
    assert_contains(trial_problems(&trial), "m.nyan:2:5: 'm.Gun' has no member 'hull'");
    trial_free(&trial);
}

TEST(a_lenient_file_loses_only_what_names_what_is_gone)
{
    static const char text[] = "import army\n"
                               "Drill<army.Troop>():\n    morale += 1\n"
                               "Harder<Drill>():\n    morale += 1\n"
                               "Refit<navy.Vessel>[+army.Troop]():\n"
                               "    sails += 1\n"
                               "    armour += 5\n"
                               "    escorts += o{navy.Tender, Raft, Cutter}\n"
                               "Raft(navy.Float):\n    pass\n"
                               "Cutter(navy.Vessel):\n    crew : army.Troop\n";
    Trial trial = load(text, true);
    assert_dropped(
        &trial,
        "m.nyan:2:7: the patch 'm.Drill' is dropped, because 'army.Troop' no longer exists\n"
        "m.nyan:4:8: the patch 'm.Harder' is dropped, because 'Drill' no longer exists\n"
        "m.nyan:6:21: 'army.Troop' is dropped from 'm.Refit', because it no longer exists\n"
        "m.nyan:7:5: 'sails' is dropped from the patch 'm.Refit': 'navy.Vessel' has no member "
        "'sails'\n"
        "m.nyan:9:18: 'navy.Tender' is dropped from 'm.Refit', because it no longer exists\n"
        "m.nyan:10:6: 'm.Raft' is dropped, because 'navy.Float' no longer exists\n"
        "m.nyan:13:12: 'army.Troop' is dropped from 'm.Cutter', because it no longer exists");
    assert_applies(&trial, "Refit");
    assert_value(&trial, "navy.Vessel", "armour", "15");
    assert_value(&trial, "navy.Vessel", "escorts", "o{m.Cutter}");
    trial_free(&trial);

    trial = load(text, false);
    assert_null(trial.database);
    trial_free(&trial);
}

TEST(an_object_that_loses_a_value_leaves_the_lists_that_need_it_whole)
{
    Trial trial = load("Fort(navy.Armed):\n"
                       "    weapons = o{Ram, Gun}\n"
                       "    prices = {Ram: 1, Gun: 2}\n"
                       "Ram(navy.Weapon):\n    mount = navy.Galley\n"
                       "Gun(navy.Weapon):\n    mount = navy.Vessel\n",
                       true);
    assert_dropped(
        &trial,
        "m.nyan:2:5: 'm.Ram' is dropped from 'm.Fort', because it has no value for 'mount'\n"
        "m.nyan:3:5: 'm.Ram' is dropped from 'm.Fort', because it has no value for 'mount'\n"
        "m.nyan:5:13: 'navy.Galley' is dropped from 'm.Ram', because it no longer exists");
    assert_value(&trial, "Fort", "weapons", "o{m.Gun}");
    assert_value(&trial, "Fort", "prices", "{m.Gun: 2}");
    trial_free(&trial);
}

TEST(a_lenient_file_is_still_refused_for_other_mistakes)
{
    Trial trial = load("Scout(navy.Vessel):\n    armour = \"thick\"\n", true);
    assert_string_equal(trial_problems(&trial), "m.nyan:2:14: expected an int, not text");
    trial_free(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_names_of_files_objects_and_members_lead_to_the_new),
        cmocka_unit_test(a_lenient_file_loses_only_what_names_what_is_gone),
        cmocka_unit_test(an_object_that_loses_a_value_leaves_the_lists_that_need_it_whole),
        cmocka_unit_test(a_lenient_file_is_still_refused_for_other_mistakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

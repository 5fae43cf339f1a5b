/* Namespaces, imports, and telling members apart. */
#include "nyan/trial.h"

#define TREE SOURCE_DIR "/tests/nyan/tree/"

static Trial load_beside_engine(const char *path, const char *text)
{
    NyanFile files[] = {
        trial_file(path, text),
        trial_file("base/engine.nyan", "Edict():\n cost : int = 3\n Kind():\n  pass")};
    return trial_load_files(files, COUNT_OF(files));
}

TEST(every_way_of_naming_an_object_in_another_file)
{
    static const char *const texts[] = {
        "import base.engine\nRelief(engine.Edict):\n cost += 1",
        "import base.engine as e\nRelief(e.Edict):\n cost += 1",
        "import base.engine.Edict as Edict\nRelief(Edict):\n cost += 1\n kind : Edict.Kind",
        "import base.engine.Edict\nRelief(base.engine.Edict):\n cost += 1",
        "import base as b\nRelief(b.engine.Edict):\n cost += 1",
        "Relief(e.Edict):\n cost += 1\nimport base.engine as e",
        "Relief(engine.Edict):\n cost += 1",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Trial trial = load_beside_engine("base/edicts/relief.nyan", texts[i]);
        assert_value(&trial, "base.edicts.relief.Relief", "cost", "4");
        trial_free(&trial);
    }
}

TEST(suggestions_are_spelt_as_they_would_work)
{
    Trial trial = load_beside_engine(
        "base/a.nyan", "import base.engine as e\nA(Edict, e.Edcit, engin.Edict):\n pass");
    assert_string_equal(
        trial_problems(&trial),
        "base/a.nyan:2:3: unknown name 'Edict'; did you mean 'engine.Edict'?\n"
        "base/a.nyan:2:10: unknown name 'e.Edcit'; did you mean 'e.Edict'?\n"
        "base/a.nyan:2:19: unknown name 'engin.Edict'; did you mean 'engine.Edict'?");
    trial_free(&trial);
}

TEST(a_name_means_the_nearest_object_wherever_it_was_used_before)
{
    const NyanFile files[] = {
        trial_file("m.nyan", "Part():\n pass\n"
                             "Far():\n part : Object = Part\n"
                             "Near():\n part : Object = Part\n Part():\n  pass\n"
                             "Split():\n part : Object = Part\n"
                             "Spaced():\n part : Object = Near . Part\n"),
        trial_file("m/Split.nyan", "Part():\n pass\n"),
    };
    Trial trial = trial_load_files(files, COUNT_OF(files));
    assert_value(&trial, "Far", "part", "m.Part");
    assert_value(&trial, "Near", "part", "m.Near.Part");
    assert_value(&trial, "Split", "part", "m.Split.Part");
    assert_value(&trial, "Spaced", "part", "m.Near.Part");
    trial_free(&trial);
}

TEST(paths_must_give_distinct_namespaces)
{
    Trial trial = load_beside_engine("base/engine.nyan", "");
    assert_string_equal(
        trial_problems(&trial),
        "base/engine.nyan:1:1: the namespace 'base.engine' already belongs to base/engine.nyan");
    trial_free(&trial);
    trial = load_beside_engine("v1.2/a.nyan", "");
    assert_string_equal(trial_problems(&trial),
                        "v1.2/a.nyan:1:1: a file's path must end in '.nyan' and hold no other dot");
    trial_free(&trial);
}

TEST(objects_are_numbered_as_written)
{
    static const char *const names[] = {
        "a.Late", "a.Late.Inner", "a.Early", "base.engine.Edict", "base.engine.Edict.Kind",
        "Object"};
    Trial trial =
        load_beside_engine("a.nyan", "Late(Early):\n  Inner():\n   pass\nEarly():\n pass");
    assert_int_equal(nyan_object_count(trial.database), COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(nyan_object_name(trial.database, i + 1), names[i]);
    NyanPlace place = nyan_object_place(trial.database, 2);
    assert_string_equal(place.file, "a.nyan");
    assert_int_equal(place.line, 2);
    assert_int_equal(place.column, 3);
    assert_int_equal(nyan_find(trial.database, "Late"), 0);
    trial_free(&trial);
}

TEST(files_on_disk_import_folders_and_objects)
{
    Trial trial = trial_load_path(TREE "main.nyan");
    assert_value(&trial, "main.Picket", "hull", "20");
    assert_value(&trial, "main.Picket", "home", "stars.Sol");
    assert_value(&trial, "fleet.guns.laser.Laser", "carrier", "main.Picket");
    assert_int_equal(nyan_find(trial.database, "unused.Unused"), 0);
    trial_free(&trial);
}

TEST(a_missing_file_is_a_problem)
{
    Trial trial = trial_load_path(TREE "absent.nyan");
    assert_null(trial.database);
    assert_contains(trial_problems(&trial), "absent.nyan:1:1: cannot read ");
    trial_free(&trial);
}

TEST(everything_descends_from_object)
{
    Trial trial = trial_load("A(Object):\n all : set(Object) = {A, B, Object}\nB():\n pass");
    assert_value(&trial, "A", "all", "{Object, m.A, m.B}");
    NyanObject root = trial_object(&trial, "Object"), plain = trial_object(&trial, "B");
    assert_true(nyan_descends(trial.view, plain, root));
    assert_true(nyan_descends(trial.view, plain, plain));
    assert_false(nyan_descends(trial.view, root, plain));
    trial_free(&trial);
}

#define CLASHING                                                                       \
    "Ship():\n size : int = 1\nTown():\n size : text = 'big'\nScout(Ship):\n size += " \
    "1\nArk(Scout, Town):\n"

TEST(clashing_members_are_distinct)
{
    Trial trial = trial_load(
        CLASHING " Scout.size *= 10\n m.Town.size += 'ger'\nGrow<Ark>():\n Ship.size += 5");
    assert_value(&trial, "Ark", "Ship.size", "20");
    assert_value(&trial, "Ark", "m.Town.size", "\"bigger\"");
    assert_applies(&trial, "Grow");
    assert_value(&trial, "Ark", "Scout.size", "30");
    assert_value(&trial, "Scout", "size", "2");
    assert_value(&trial, "Ark", "size",
                 "m.nyan:7:1: 'size' is ambiguous; write 'm.Ship.size' or 'm.Town.size'");
    trial_free(&trial);
}

TEST(clashing_members_need_a_qualifier)
{
    assert_problems(CLASHING " size = 1",
                    "m.nyan:8:2: 'size' is ambiguous; write 'm.Ship.size' or 'm.Town.size'");
    assert_problems(CLASHING " Twon.size = 1",
                    "m.nyan:8:2: 'Twon' is not an ancestor of 'm.Ark'; did you mean 'Town'?");
}

TEST(a_qualifier_may_be_an_alias_or_a_short_name)
{
    Trial trial = load_beside_engine(
        "m.nyan",
        "import base.engine as e\nA(e.Edict):\n e.Edict.cost += 1\nB(A):\n Edict.cost += 1");
    assert_value(&trial, "B", "cost", "5");
    trial_free(&trial);
}

TEST(reading_what_is_not_there)
{
    Trial trial = trial_load("Ship():\n hull : int\nScout(Ship):\n hull = 1");
    assert_value(&trial, "Scout", "hul",
                 "m.nyan:3:1: 'm.Scout' has no member 'hul'; did you mean 'hull'?");
    assert_value(&trial, "Ship", "hull", "m.nyan:1:1: 'm.Ship' has no value for 'hull'");
    assert_false(nyan_is_concrete(trial.view, trial_object(&trial, "Ship")));
    assert_true(nyan_is_concrete(trial.view, trial_object(&trial, "Scout")));
    trial_free(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_naming_an_object_in_another_file),
        cmocka_unit_test(suggestions_are_spelt_as_they_would_work),
        cmocka_unit_test(a_name_means_the_nearest_object_wherever_it_was_used_before),
        cmocka_unit_test(paths_must_give_distinct_namespaces),
        cmocka_unit_test(objects_are_numbered_as_written),
        cmocka_unit_test(files_on_disk_import_folders_and_objects),
        cmocka_unit_test(a_missing_file_is_a_problem),
        cmocka_unit_test(everything_descends_from_object),
        cmocka_unit_test(clashing_members_are_distinct),
        cmocka_unit_test(clashing_members_need_a_qualifier),
        cmocka_unit_test(a_qualifier_may_be_an_alias_or_a_short_name),
        cmocka_unit_test(reading_what_is_not_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

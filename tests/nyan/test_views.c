/* Views are independent, fail whole, and remember where their values came from. */
#include "nyan/trial.h"

#include "base/text.h"

static const char realm[] = "World():\n"
                            " yield : int = 10\n"
                            "Holy(World):\n"
                            " yield *= 2\n"
                            "Mining(World):\n"
                            " yield += 4\n"
                            "Kesh(Mining):\n"
                            " pass\n"
                            "Boost<World>():\n"
                            " yield += 1\n"
                            "Improve<Boost>():\n"
                            " yield += 2\n"
                            "Bless<Mining>[Holy+]():\n"
                            " yield += 1\n"
                            "Ruin(Bless):\n"
                            " yield /= 0\n"
                            "Reset<Mining>():\n"
                            " yield @= 1\n";

static void swap_view(Trial *trial, NyanView **other)
{
    NyanView *held = trial->view;
    trial->view = *other;
    *other = held;
}

static bool is_holy(Trial *trial)
{
    return nyan_descends(trial->view, trial_object(trial, "Kesh"), trial_object(trial, "Holy"));
}

TEST(a_copy_and_its_original_go_their_own_ways)
{
    Trial trial = trial_load(realm);
    assert_applies(&trial, "Boost");
    NyanView *other = nyan_view_copy(trial.view);
    assert_applies(&trial, "Bless");
    assert_true(is_holy(&trial));

    swap_view(&trial, &other);
    assert_false(is_holy(&trial));
    assert_value(&trial, "Kesh", "yield", "15");
    assert_applies(&trial, "Boost");
    assert_value(&trial, "Kesh", "yield", "16");

    swap_view(&trial, &other);
    nyan_view_free(other);
    assert_value(&trial, "Kesh", "yield", "27");

    other = nyan_view_new(trial.database);
    swap_view(&trial, &other);
    assert_value(&trial, "Kesh", "yield", "14");
    nyan_view_free(other);
    trial_free(&trial);
}

TEST(a_copy_outlives_its_original)
{
    Trial trial = trial_load(realm);
    for (int i = 0; i < 1000; i++) {
        NyanView *other = nyan_view_copy(trial.view);
        swap_view(&trial, &other);
        assert_applies(&trial, "Boost");
        nyan_view_free(other);
    }
    assert_value(&trial, "World", "yield", "1010");
    trial_free(&trial);
}

/* Each as NAME:LINE. */
static const char *origins_of(Trial *trial, const char *object, const char *member)
{
    Text text = {0};
    EACH(origin, nyan_origins(trial->view, trial_object(trial, object), member, &trial->arena)) {
        assert_string_equal(origin->place.file, "m.nyan");
        text_printf(&text, "%s%s:%d", text.length ? " " : "",
                    nyan_object_name(trial->database, origin->object), origin->place.line);
    }
    return text_finish(&text, &trial->arena);
}

TEST(a_failed_patch_changes_nothing)
{
    Trial trial = trial_load(realm);
    assert_applies(&trial, "Boost");
    assert_string_equal(trial_apply(&trial, "Ruin"),
                        "m.nyan:16:2: cannot work out 'yield': division by zero");
    assert_false(is_holy(&trial));
    assert_value(&trial, "Kesh", "yield", "15");
    assert_string_equal(origins_of(&trial, "Kesh", "yield"), "m.World:2 m.Boost:10 m.Mining:6");
    assert_applies(&trial, "Bless");
    assert_value(&trial, "Kesh", "yield", "27");
    trial_free(&trial);
}

TEST(origins_follow_entries_and_patches)
{
    Trial trial = trial_load(realm);
    assert_string_equal(origins_of(&trial, "Kesh", "yield"), "m.World:2 m.Mining:6");
    assert_string_equal(origins_of(&trial, "Kesh", "absent"), "");
    assert_applies(&trial, "Boost");
    assert_applies(&trial, "Improve");
    assert_applies(&trial, "Boost");
    assert_applies(&trial, "Bless");
    assert_string_equal(
        origins_of(&trial, "Kesh", "yield"),
        "m.World:2 m.Boost:10 m.Boost:10 m.Improve:12 m.Holy:4 m.Mining:6 m.Bless:14");
    assert_applies(&trial, "Reset");
    assert_string_equal(origins_of(&trial, "Kesh", "yield"), "m.Mining:6 m.Bless:14 m.Reset:18");
    trial_free(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_and_its_original_go_their_own_ways),
        cmocka_unit_test(a_copy_outlives_its_original),
        cmocka_unit_test(a_failed_patch_changes_nothing),
        cmocka_unit_test(origins_follow_entries_and_patches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

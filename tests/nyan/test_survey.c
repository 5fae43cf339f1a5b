/* An object's members, the differences between views, and which objects are used. */
#include "base/text.h"
#include "nyan/survey.h"
#include "nyan/trial.h"

static const char realm[] = "World():\n size : int = 1\n ore : int = 10\n lord : text\n"
                            "Holy():\n ore : int = 0\n"
                            "Kesh(World):\n moons : set(World) = {}\n"
                            "Shrine(World, Holy):\n pass\n"
                            "Dig<Kesh>():\n ore += 5\n"
                            "Deeper<Dig>():\n ore *= 2\n"
                            "Idle<World>():\n size += 0\n"
                            "Rich():\n pass\n"
                            "Enrich<Kesh>[+Rich]():\n pass\n"
                            "Plan():\n steps : set(abstract(Object)) = {Dig}\n";

static const char *members_of(Trial *trial, const char *object)
{
    Text text = {0};
    EACH(member, nyan_members(trial->view, trial_object(trial, object), &trial->arena))
        text_printf(&text, "%s ", *member);
    return text_finish(&text, &trial->arena);
}

TEST(members_come_as_declared_and_are_qualified_where_they_must_be)
{
    Trial trial = trial_load(realm);
    assert_string_equal(members_of(&trial, "Kesh"), "size ore moons ");
    assert_string_equal(members_of(&trial, "Shrine"), "m.Holy.ore size m.World.ore ");
    assert_applies(&trial, "Idle");
    assert_string_equal(members_of(&trial, "Kesh"), "size ore moons ");
    trial_free(&trial);
}

TEST(differences_are_of_values_operands_and_parents)
{
    Trial trial = trial_load(realm);
    NyanView *before = nyan_view_copy(trial.view);
    assert_applies(&trial, "Deeper");
    assert_applies(&trial, "Dig");
    assert_applies(&trial, "Idle");
    assert_applies(&trial, "Enrich");
    Text text = {0};
    EACH(difference, nyan_differences(before, trial.view, &trial.arena))
        text_printf(&text, "%s.%s: %s, %s\n", nyan_object_name(trial.database, difference->object),
                    difference->member, difference->before, difference->after);
    assert_string_equal(text_string(&text), "m.Kesh.parents: o{m.World}, o{m.World, m.Rich}\n"
                                            "m.Kesh.ore: 10, 20\n"
                                            "m.Dig.ore: += 5, += 10\n");
    assert_int_equal(nyan_patch_depth(trial.database, trial_object(&trial, "Deeper")), 2);
    text_free(&text);
    nyan_view_free(before);
    trial_free(&trial);
}

TEST(an_object_is_used_by_its_children_and_by_values)
{
    Trial trial = trial_load(realm);
    const bool *used = nyan_find_uses(trial.database, &trial.arena);
    Text unused = {0};
    for (NyanObject object = 1; object < nyan_object_count(trial.database); object++)
        if (!used[object])
            text_printf(&unused, "%s ", nyan_object_name(trial.database, object));
    assert_string_equal(text_string(&unused), "m.Kesh m.Shrine m.Deeper m.Idle m.Enrich m.Plan ");
    text_free(&unused);
    trial_free(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_come_as_declared_and_are_qualified_where_they_must_be),
        cmocka_unit_test(differences_are_of_values_operands_and_parents),
        cmocka_unit_test(an_object_is_used_by_its_children_and_by_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

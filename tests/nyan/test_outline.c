/* Reading a file as it is written: its objects, and its comments. */
#include "nyan/outline.h"
#include "nyan/trial.h"

static const char fleet[] = "# The fleet,\r\n"
                            "# in brief.\r\n"
                            "import lost\r\n"
                            "\r\n"
                            "# Ships\r\n"
                            "\r\n"
                            "# A fast one.\r\n"
                            "Frigate(lost.Ship, Armed):\r\n"
                            "\tcolor : text = \"#fff\"  # of its hull\r\n"
                            "\t# What it carries.\r\n"
                            "\thold : dict(Good, optional(int)) = {\r\n"
                            "\t\tOre: 2, Grain: None,\r\n"
                            "\t}\r\n"
                            "\tspeed += 1.5\r\n"
                            "\tGun():\r\n"
                            "\t\tbore : int # in inches";

TEST(an_outline_needs_no_name_to_exist)
{
    Arena arena = {0};
    NyanOutline outline;
    Error error;
    assert_done(nyan_outline(trial_file("fleet.nyan", fleet), &arena, &outline, &error), error);
    assert_int_equal(outline.count, 2);
    const NyanWrittenObject *frigate = &outline.items[0], *gun = &outline.items[1];
    assert_string_equal(frigate->parents.items[0], "lost.Ship");
    assert_string_equal(gun->name, "Frigate.Gun");
    assert_null(gun->members.items[0].value);

    const NyanWrittenMember *hold = &frigate->members.items[1], *speed = hold + 1;
    assert_string_equal(hold->type, "dict(Good, optional(int))");
    assert_string_equal(hold->value, "{Ore: 2, Grain: None}");
    assert_true(hold->is_assigned);
    assert_string_equal(hold->terms.items[2].value.text, "Grain");
    assert_string_equal(hold->terms.items[2].place.file, "fleet.nyan");
    assert_int_equal(hold->terms.items[2].place.line, 12);
    assert_int_equal(hold->terms.items[2].place.column, 11);
    assert_null(speed->type);
    assert_false(speed->is_assigned);
    arena_free(&arena);
}

TEST(an_outline_is_refused_for_a_mistake_of_syntax)
{
    Arena arena = {0};
    NyanOutline outline;
    Error error;
    assert_refused(nyan_outline(trial_file("a.nyan", "A()\n pass"), &arena, &outline, &error),
                   error, "a.nyan:1:4: expected ':'");
    arena_free(&arena);
}

TEST(comments_belong_to_the_code_below_or_before_them)
{
    Arena arena = {0};
    NyanNotes notes = nyan_notes(trial_file("fleet.nyan", fleet).text, &arena);
    assert_int_equal(notes.count, 5);
    assert_string_equal(nyan_note_at(notes, 3).above, "The fleet, in brief.");
    assert_string_equal(nyan_note_at(notes, 8).apart, "Ships");
    assert_string_equal(nyan_note_at(notes, 8).above, "A fast one.");
    assert_string_equal(nyan_note_at(notes, 9).beside, "of its hull");
    assert_string_equal(nyan_note_at(notes, 11).above, "What it carries.");
    assert_string_equal(nyan_note_at(notes, 14).above, "");
    assert_string_equal(nyan_note_at(notes, 16).beside, "in inches");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outline_needs_no_name_to_exist),
        cmocka_unit_test(an_outline_is_refused_for_a_mistake_of_syntax),
        cmocka_unit_test(comments_belong_to_the_code_below_or_before_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each way of getting a file wrong, with its place and its words. */
#include "nyan/trial.h"

/* The member lines start on line 2. */
static void assert_member_problems(const char *members, const char *problems)
{
    Arena arena = {0};
    assert_problems(arena_printf(&arena, "A():\n %s\n", members), problems);
    arena_free(&arena);
}

TEST(bad_characters)
{
    assert_member_problems("x : int = $", "m.nyan:2:12: unexpected character '$'");
    assert_member_problems("x : text = 'éé' é", "m.nyan:2:18: unexpected character U+00E9");
    assert_member_problems("x : text = 'open", "m.nyan:2:13: this string is never closed");
    assert_member_problems("x @ = 1",
                           "m.nyan:2:4: '@' belongs directly before an operator, as in '@+='");
}

TEST(bytes_that_are_not_text)
{
    assert_member_problems("# é\xFF", "m.nyan:2:5: invalid UTF-8; save the file as UTF-8 text");
    assert_problems("#\xED\xA0\x80", "m.nyan:1:2: invalid UTF-8; save the file as UTF-8 text");
    assert_problems("#\xC3", "m.nyan:1:2: invalid UTF-8; save the file as UTF-8 text");
    Trial trial = trial_load_files(&(NyanFile){"m.nyan", "mod/m.nyan", {"\n# \0", 4}}, 1);
    assert_string_equal(trial_problems(&trial),
                        "mod/m.nyan:2:3: a NUL byte; save the file as UTF-8 text");
    trial_free(&trial);
}

TEST(bad_numbers)
{
    const char *malformed = "m.nyan:2:14: malformed number; write it like 12, -0.5, 0x1F or inf";
    assert_member_problems("x : float = 1e5", malformed);
    assert_member_problems("x : float = 1.5f", malformed);
    assert_member_problems("x : float = 1.2.3", malformed);
    assert_member_problems("x : float = -.", malformed);
    assert_member_problems("x : float = 0x", malformed);
    assert_member_problems("x : int = 9223372036854775808",
                           "m.nyan:2:12: this number is out of range");
    assert_member_problems("x : int = 10000000000000000000.0",
                           "m.nyan:2:12: this number is too large for an int");
}

TEST(bad_indentation)
{
    assert_problems(" A():\n  pass", "m.nyan:1:2: this indentation matches no open block");
    assert_problems("A():\n    pass\n  pass", "m.nyan:3:3: this indentation matches no open block");
    assert_problems("A():\n pass\n\tpass", "m.nyan:3:2: this indentation mixes tabs and spaces");
    assert_problems("A():\n\tB():\n  pass", "m.nyan:3:3: this indentation mixes tabs and spaces");
    assert_problems("A():\n",
                    "m.nyan:1:1: 'A' needs an indented body; write 'pass' for an empty one");
}

TEST(bad_brackets)
{
    assert_member_problems("x : set(int) = {1, 2", "m.nyan:2:17: this bracket is never closed");
    assert_member_problems("x : set(int) = {1 2}", "m.nyan:2:20: expected ',' or '}', not '2'");
    assert_member_problems("x : set(int) = {1\n y : int",
                           "m.nyan:3:2: expected ',' or '}' for the bracket on line 2, not 'y'");
    assert_member_problems("x : dict(int, int) = {1: 2, 3}",
                           "m.nyan:2:31: expected ':' and a value, not '}'");
}

TEST(bad_syntax)
{
    assert_problems("A()\n pass", "m.nyan:1:4: expected ':' before the end of the line");
    assert_problems("A:\n pass", "m.nyan:1:2: expected '(' and the object's parents, not ':'");
    assert_problems("a.B():\n pass", "m.nyan:1:1: an object's name cannot hold a dot");
    assert_problems("P<A, B>():\n pass", "m.nyan:1:2: a patch has exactly one target");
    assert_problems("P<A>[B]():\n pass",
                    "m.nyan:1:7: expected '+' before or after the added parent, not ']'");
    assert_member_problems("x : int = 1 + 2", "m.nyan:2:14: expected the end of the line, not '+'");
    assert_member_problems("x",
                           "m.nyan:2:3: expected ':' or an operator before the end of the line");
    assert_member_problems("from : int", "m.nyan:2:2: 'from' is a reserved word");
}

TEST(bad_imports)
{
    assert_problems(
        "import n",
        "m.nyan:1:8: there is no file, folder or object 'n' to import; did you mean 'm'?");
    assert_problems("import m as a\nimport m as a", "m.nyan:2:13: the alias 'a' is already in use");
    assert_problems("import m as A\nA():\n pass",
                    "m.nyan:2:1: the name 'A' is taken by the import on line 1");
    assert_problems("import m\nm():\n pass",
                    "m.nyan:2:1: the name 'm' is taken by the import on line 1");
}

TEST(unknown_names_get_suggestions)
{
    assert_problems("Ship():\n pass\nB(Shpi):\n pass",
                    "m.nyan:3:3: unknown name 'Shpi'; did you mean 'Ship'?");
    assert_problems("P<Nowhere>():\n x = 1", "m.nyan:1:3: unknown name 'Nowhere'");
    assert_member_problems("x : flaot", "m.nyan:2:6: unknown type 'flaot'; did you mean 'float'?");
    assert_member_problems("x : bool = true",
                           "m.nyan:2:13: expected a bool, not 'true'; did you mean 'True'?");
    assert_member_problems("hull : int\nB(A):\n hul = 1",
                           "m.nyan:4:2: 'm.B' has no member 'hul'; did you mean 'hull'?");
    assert_member_problems("hull : int\nP<A>():\n hul = 1",
                           "m.nyan:4:2: 'm.A' has no member 'hul'; did you mean 'hull'?");
}

TEST(duplicates)
{
    assert_member_problems("pass\nA():\n pass",
                           "m.nyan:3:1: 'm.A' is already defined at m.nyan:1:1");
    assert_member_problems("pass\nB(A, A):\n pass", "m.nyan:3:6: 'A' is already a parent");
    assert_member_problems("x : int\n x : int", "m.nyan:3:2: 'x' is written twice in this object");
    assert_member_problems("x : int\n x = 1", "m.nyan:3:2: 'x' is written twice in this object");
    assert_member_problems("x : int\nB(A):\n x = 1\n A.x = 2",
                           "m.nyan:5:2: 'x' is written twice in this object");
}

TEST(redeclared_members)
{
    const char *problem = "m.nyan:4:2: 'x' is already declared by 'm.A'; leave out the type";
    assert_member_problems("x : int\nB(A):\n x : int", problem);
    assert_member_problems("x : int\nP<A>():\n x : int", problem);
}

TEST(bad_types)
{
    assert_member_problems("x : set", "m.nyan:2:6: 'set' takes one type in brackets");
    assert_member_problems("x : dict(int, int, int)",
                           "m.nyan:2:6: 'dict' takes two types in brackets");
    assert_member_problems("x : A(int)", "m.nyan:2:6: 'A' takes nothing in brackets");
    assert_member_problems("x : set(set(int))", "m.nyan:2:10: a set or dict cannot hold another");
    assert_member_problems("x : set(optional(int))",
                           "m.nyan:2:10: a set's elements and a dict's keys cannot be optional");
    assert_member_problems("x : dict(optional(int), int)",
                           "m.nyan:2:11: a set's elements and a dict's keys cannot be optional");
}

TEST(wrong_literals)
{
    assert_member_problems("x : int = 'a'", "m.nyan:2:12: expected an int, not text");
    assert_member_problems("x : int = {}", "m.nyan:2:12: expected an int, not a set");
    assert_member_problems("x : A = 1.5", "m.nyan:2:10: expected an object, not a float");
    assert_member_problems("x : set(int) = {1, A}", "m.nyan:2:21: expected an int, not 'A'");
    assert_member_problems("x : set(int) = {1: 2}", "m.nyan:2:17: expected a set, not a dict");
    assert_member_problems("x : dict(int, int) = {1}",
                           "m.nyan:2:23: expected a dict, like {key: value}");
    assert_member_problems("x : int = None", "m.nyan:2:12: None needs an optional type");
    assert_member_problems("x : optional(set(int)) = {None}",
                           "m.nyan:2:28: None needs an optional type");
    assert_member_problems("x : optional(int) = 1\nB(A):\n x += None",
                           "m.nyan:4:7: only '=' can take None");
}

TEST(wrong_operators)
{
    assert_member_problems("x : file = 'a'\nB(A):\n x += 'b'",
                           "m.nyan:4:4: '+=' does not work on a file");
    assert_member_problems(
        "x : int\nB(A):\n x += 1",
        "m.nyan:4:4: '+=' has nothing to change: no ancestor or target sets 'x' with '='");
    assert_member_problems("x : int = 1\nB(A):\n x @= 1", "m.nyan:4:4: only a patch can use '@'");
    assert_member_problems("x : int = 1\nP<A>():\n x @@= 1",
                           "m.nyan:4:4: there are more '@' than targets to pass them to");
}

TEST(wrong_references)
{
    assert_member_problems("x : A = B\nB():\n pass",
                           "m.nyan:2:10: 'B' does not descend from 'm.A'");
    assert_member_problems("x : children(A) = A",
                           "m.nyan:2:20: expected a child of 'm.A', not that object itself");
    assert_member_problems(
        "x : A = A\n y : int",
        "m.nyan:2:10: 'm.A' has no value for 'y', so only an abstract() type can refer to it");
}

TEST(wrong_ancestry)
{
    assert_problems("A(A):\n pass", "m.nyan:1:1: 'm.A' inherits from itself");
    assert_problems("A(B):\n pass\nB(A):\n pass",
                    "m.nyan:3:1: 'm.B' inherits from itself, through 'm.A'");
    assert_problems("A<B>():\n pass\nB<A>():\n pass",
                    "m.nyan:3:1: 'm.B' patches itself, through 'm.A'");
    assert_member_problems("pass\nB(A):\n pass\nC(A, B):\n pass",
                           "m.nyan:5:1: the ancestors of 'm.C' have no consistent order: its "
                           "parents disagree on where 'm.A' goes");
}

TEST(wrong_patches)
{
    assert_member_problems("pass\nB[+A]():\n pass", "m.nyan:3:4: only a patch can add parents");
    assert_member_problems(
        "pass\nP<A>():\n pass\nQ<A>(P):\n pass",
        "m.nyan:5:3: a child of the patch 'm.P' has its target, and cannot name one");
    assert_member_problems("pass\nP<A>[+P]():\n pass",
                           "m.nyan:3:7: 'P' is a patch, so only a patch can take it as a parent");
    assert_member_problems("pass\nB():\n x : int\nP<A>[+B]():\n x = 1",
                           "m.nyan:6:2: 'm.A' has no member 'x'");
    assert_problems("P<Object>():\n pass", "m.nyan:1:3: the built-in 'Object' cannot be patched");
}

TEST(parsing_goes_on_after_a_mistake)
{
    assert_problems("A(:\n"
                    "    skipped ?\n"
                    "B():\n"
                    "    x : set(int) = {\n"
                    "        1 2,\n"
                    "    }\n"
                    "    y : int =\n"
                    "    z : int = 1\n",
                    "m.nyan:1:3: expected a parent, not ':'\n"
                    "m.nyan:5:11: expected ',' or '}' for the bracket on line 4, not '2'\n"
                    "m.nyan:7:14: expected a value before the end of the line");
}

TEST(each_mistake_is_reported_once_in_the_order_of_the_text)
{
    assert_problems("Child(Base):\n"
                    "    cots = 1\n"
                    "    odd = 2\n"
                    "Base():\n"
                    "    cost : int\n"
                    "    odd : Strange\n"
                    "Orphan(Missing):\n"
                    "    size = 1\n"
                    "User():\n"
                    "    child : Base = Child\n"
                    "    orphan : Base = Orphan\n",
                    "m.nyan:2:5: 'm.Child' has no member 'cots'; did you mean 'cost'?\n"
                    "m.nyan:6:11: unknown type 'Strange'\n"
                    "m.nyan:7:8: unknown name 'Missing'");
}

TEST(text_from_another_kind_of_editor_is_told_what_to_change)
{
    assert_problems(
        "# Ships\rShip():\r pass\r",
        "m.nyan:1:1: lines end in a carriage return alone; save the file with LF or CRLF");
    assert_problems("Ship():\n name : text = \u201CAda\u201D",
                    "m.nyan:2:16: unexpected character U+201C; write plain quotes, as in \"text\"");
    assert_problems("Ship():\n hull : int = \u22123",
                    "m.nyan:2:15: unexpected character U+2212; write a plain '-'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_characters),
        cmocka_unit_test(bytes_that_are_not_text),
        cmocka_unit_test(bad_numbers),
        cmocka_unit_test(bad_indentation),
        cmocka_unit_test(bad_brackets),
        cmocka_unit_test(bad_syntax),
        cmocka_unit_test(bad_imports),
        cmocka_unit_test(unknown_names_get_suggestions),
        cmocka_unit_test(duplicates),
        cmocka_unit_test(redeclared_members),
        cmocka_unit_test(bad_types),
        cmocka_unit_test(wrong_literals),
        cmocka_unit_test(wrong_operators),
        cmocka_unit_test(wrong_references),
        cmocka_unit_test(wrong_ancestry),
        cmocka_unit_test(wrong_patches),
        cmocka_unit_test(parsing_goes_on_after_a_mistake),
        cmocka_unit_test(each_mistake_is_reported_once_in_the_order_of_the_text),
        cmocka_unit_test(text_from_another_kind_of_editor_is_told_what_to_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

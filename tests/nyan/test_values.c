/* Literals, layout, and what each operator does to each type. */
#include "nyan/trial.h"

#include <locale.h>
#include <stdio.h>

#define FAILS "m.nyan:4:2: cannot work out 'x': "

/* A change must give the same result whether a child inherits it or a patch applies it. */
static void assert_result(const char *declaration, const char *change, const char *result)
{
    Arena arena = {0};
    const char *format = "A():\n x : %s\nB%s:\n x %s\n";
    Trial child = trial_load(arena_printf(&arena, format, declaration, "(A)", change));
    assert_value(&child, "B", "x", result);
    Trial patched = trial_load(arena_printf(&arena, format, declaration, "<A>()", change));
    const char *failure = trial_apply(&patched, "B");
    assert_string_equal(failure[0] ? failure : trial_get(&patched, "A", "x"), result);
    trial_free(&child);
    trial_free(&patched);
    arena_free(&arena);
}

TEST(any_reasonable_layout_loads)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBF!version 1\r\nA():\r\n\r\n    x : set(int) = {1, 2} # two\r\n",
        "A():\n\tB():\n\t\tpass\n\tx\t:\tset(int) = {1, 2}",
        "Z():\n        ...\nA(\nZ,\n):\n  x : set(\nint\n) = {1\n# one\n\n\t,\n     2,\n}\n  ",
        "A ( m . Z ) :\n x:set(int)={1,2}\nZ():\n pass # no newline",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Trial trial = trial_load(texts[i]);
        assert_value(&trial, "A", "x", "{1, 2}");
        trial_free(&trial);
    }
    assert_problems("", "");
}

TEST(strings_are_decoded)
{
    Trial trial = trial_load("A():\n x : text = \"a\\\"b\\\\n\\n\\t'\r\nc\\\\\"");
    NyanValue value;
    Error error;
    assert_true(nyan_get(trial.view, trial_object(&trial, "A"), "x", &trial.arena, &value, &error));
    assert_string_equal(value.text, "a\"b\\n\n\\t'\nc\\");
    assert_value(&trial, "A", "x", "\"a\\\"b\\\\n\\n\\\\t'\\nc\\\\\"");
    trial_free(&trial);
    assert_result("text = 'it\\'s'", "+= ' so'", "\"it's so\"");
}

TEST(integer_literals)
{
    assert_result("int = 010", "+= 09", "19");
    assert_result("int = 0xFF", "+= -0x0f", "240");
    assert_result("int = 9007199254740993", "+= 2", "9007199254740995");
}

TEST(floats_are_rounded_as_c_rounds_them)
{
    Trial trial =
        trial_load("A():\n x : orderedset(float) = {0.1, -123456.789012, 0.3000000000000001665}");
    NyanValue value;
    Error error;
    assert_true(nyan_get(trial.view, trial_object(&trial, "A"), "x", &trial.arena, &value, &error));
    assert_true(value.items[0].real == 0.1);
    assert_true(value.items[1].real == -123456.789012);
    assert_true(value.items[2].real == 0.3000000000000001665);
    trial_free(&trial);
}

TEST(numbers_have_their_declared_type)
{
    assert_result("float = 7", "/= 2", "3.5");
    assert_result("int = 2.5", "*= 2", "4");
    assert_result("int = 1", "= -2.9", "-2");
    assert_result("int = 7", "*= 1.5", "10");
    assert_result("set(int) = {1.5, 1}", "+= {2.5}", "{1, 2}");
    assert_result("set(float) = {0, 1}", "-= {-0.0}", "{1}");
}

TEST(infinities_are_sound)
{
    assert_result("int = inf", "*= 5", "inf");
    assert_result("int = -inf", "*= 5", "-inf");
    assert_result("int = inf", "/= -2", "-inf");
    assert_result("int = inf", "*= 0.5", "inf");
    assert_result("float = inf", "-= -inf", "inf");
    assert_result("float = -3", "/= inf", "0");
    const char *undefined = FAILS "this use of infinity is undefined";
    assert_result("int = inf", "-= inf", undefined);
    assert_result("int = inf", "*= 0", undefined);
    assert_result("float = inf", "+= -inf", undefined);
    assert_result("float = inf", "/= inf", undefined);
}

TEST(overflow_and_division_by_zero_fail)
{
    assert_result("int = 9223372036854775805", "+= 1", "9223372036854775806");
    assert_result("int = 9223372036854775806", "+= 1", FAILS "the result overflows");
    assert_result("int = -9223372036854775807", "-= 5", FAILS "the result overflows");
    assert_result("int = 4294967296", "*= 4294967296", FAILS "the result overflows");
    assert_result("int = 4294967296", "*= 4294967296.0", FAILS "the result overflows");
    assert_result("int = 1", "/= 0", FAILS "division by zero");
    assert_result("float = 1", "/= 0.0", FAILS "division by zero");

    char huge[400];
    snprintf(huge, sizeof huge, "float = 1%0308d.0", 0);
    assert_result(huge, "*= 10", FAILS "the result overflows");
}

TEST(numbers_ignore_the_locale)
{
    setenv("LOCPATH", LOCALE_DIR, 1);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_result("float = 1.25", "*= -.500000000000000000", "-0.625");
    assert_result("float = 4600000000.", "+= 0.0000000000000000", "4.6e+09");
    setlocale(LC_NUMERIC, "C");
}

TEST(none_absorbs_changes)
{
    assert_result("optional(int) = None", "+= 1", "None");
    assert_result("optional(int) = None", "= 1", "1");
    assert_result("optional(set(int)) = {1}", "= None", "None");
    assert_result("optional(set(int)) = None", "+= {1}", "None");
}

TEST(sets)
{
    assert_result("set(int) = {1, 2, 3}", "&= {3, 2, 9}", "{2, 3}");
    assert_result("orderedset(int) = o{3, 1, 2}", "&= {2, 3}", "o{3, 2}");
    assert_result("orderedset(int) = {3, 1, 2}", "|= {3, 4}", "o{1, 2, 3, 4}");
    assert_result("set(bool) = {True, False, True}", "-= {False}", "{True}");
    assert_result("set(int) = 3", "+= 4", "{3, 4}");
    assert_result("int = {3}", "+= o{4}", "7");
}

TEST(dicts)
{
    const char *prices = "dict(text, optional(int)) = {'a': 1, 'b': None, 'c': 3}";
    assert_result(prices, "-= {'a', 'z'}", "{\"b\": None, \"c\": 3}");
    assert_result(prices, "-= {'a': 9}", "{\"b\": None, \"c\": 3}");
    assert_result(prices, "&= {'a', 'z'}", "{\"a\": 1}");
    assert_result(prices, "&= {'a': 2, 'b': None}", "{\"b\": None}");
    assert_result(prices, "&= {}", "{}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_reasonable_layout_loads),
        cmocka_unit_test(strings_are_decoded),
        cmocka_unit_test(integer_literals),
        cmocka_unit_test(floats_are_rounded_as_c_rounds_them),
        cmocka_unit_test(numbers_have_their_declared_type),
        cmocka_unit_test(infinities_are_sound),
        cmocka_unit_test(overflow_and_division_by_zero_fail),
        cmocka_unit_test(numbers_ignore_the_locale),
        cmocka_unit_test(none_absorbs_changes),
        cmocka_unit_test(sets),
        cmocka_unit_test(dicts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/language/language.h"
#include "base/language/plural.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>

#define POLISH_FORMS "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)"

static const char polish[] = "\uFEFF# A comment\r\n"
                             "msgid \"\"\r\n"
                             "msgstr \"\"\r\n"
                             "\"Content-Type: text/plain; charset=UTF-8\\n\"\r\n"
                             "\"Plural-Forms: nplurals=3; plural=" POLISH_FORMS ";\\n\"\r\n"
                             "\r\n"
                             "#: src/somewhere.c:1\n"
                             "msgid \"{count} ship\"\n"
                             "msgid_plural \"{count} ships\"\n"
                             "msgstr[0] \"jeden statek\"\n"
                             "msgstr[1] \"{count} statki\"\n"
                             "msgstr[2] \"{count} statków\"\n"
                             "\n"
                             "msgid \"{ruler} took {planet}.\"\n"
                             "msgstr \"{planet} {ruler?woman=zdobyła|zdobył} \"\n"
                             "  \"{ruler.bare}.\"\n"
                             "\n"
                             "msgctxt \"between thousands\"\n"
                             "msgid \",\"\n"
                             "msgstr \"\u00A0\"\n"
                             "\n"
                             "msgctxt \"verb\"\n"
                             "msgid \"Attack\"\n"
                             "msgstr \"\\\"Atakuj\\\"\"\n"
                             "\n"
                             "#, fuzzy, python-brace-format\n"
                             "msgid \"Guess\"\n"
                             "msgstr \"{wrong}\"\n"
                             "\n"
                             "msgid \"Blank\"\n"
                             "msgstr \"\"\n"
                             "\n"
                             "#, fuzzy\n"
                             "#~ msgid \"Gone\"\n"
                             "#~ msgstr \"Było\"\n"
                             "\n"
                             "msgid \"Attack\"\n"
                             "msgstr \"Atak\"\n";

#define SHIPS PLURAL("{count} ship", "{count} ships")

TEST(english_needs_no_catalog)
{
    Arena arena = {0};
    assert_string_equal(C_("verb", "Attack"), "Attack");
    assert_string_equal(MESSAGE(&arena, SHIPS, with_count(1)), "1 ship");
    assert_string_equal(MESSAGE(&arena, SHIPS, with_count(0)), "0 ships");
    assert_string_equal(MESSAGE(&arena, SHIPS, with_count(-1234567)), "\u22121,234,567 ships");
    assert_string_equal(MESSAGE(&arena, "in {year}", with_number("year", 3050)), "in 3050");
    arena_free(&arena);
}

TEST(a_placeholder_can_be_shown_in_several_manners)
{
    Arena arena = {0};
    Placeholder ruler = {"ruler", "Imke Varga", .bare = "Imke", .form = "woman"};
    assert_string_equal(MESSAGE(&arena, "{ruler}, {ruler.bare}, {ruler's}", ruler),
                        "Imke Varga, Imke, Imke Varga\u2019s");
    assert_string_equal(MESSAGE(&arena, "{a.lower}, {b.lower}, {c.upper}, {c.bare}",
                                {"a", "Éclair world"}, {"b", "ADM"}, {"c", "école"}),
                        "éclair world, ADM, École, école");
    const char *choice = "{ruler?man=King {ruler.bare}|woman=Queen {ruler.bare}|The ruler}!";
    assert_string_equal(MESSAGE(&arena, choice, ruler), "Queen Imke!");
    assert_string_equal(MESSAGE(&arena, choice, {"ruler", "X", .form = "wo"}), "The ruler!");
    assert_string_equal(MESSAGE(&arena, choice, {"ruler", "X"}), "The ruler!");
    arena_free(&arena);
}

TEST(values_and_stray_braces_stay_as_they_are)
{
    Arena arena = {0};
    assert_string_equal(MESSAGE(&arena, "{a} {b}", {"a", "{b} %s"}, {"b", "{a}"}), "{b} %s {a}");
    assert_string_equal(MESSAGE(&arena, "{ {} {x} {a b} {{a}} {a", {"a", "1"}),
                        "{ {} {x} {a b} {1} {a");
    arena_free(&arena);
}

TEST(plural_formulas_follow_c)
{
    const int counts[] = {0, 1, 2, 4, 5, 12, 22, 112, 1004}, forms[] = {2, 0, 1, 1, 2, 2, 1, 2, 1};
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_int_equal(plural_form(POLISH_FORMS, counts[i]), forms[i]);
    assert_int_equal(plural_form("10 - n - 2 * 3 / 2", 4), 3);
    assert_int_equal(plural_form("!n || n % 0", 0), 1);
    const char *broken[] = {"", "n ==", "(n", "n ? 1", "n n", "m", "n = 1"};
    for (int i = 0; i < COUNT_OF(broken); i++)
        assert_int_equal(plural_form(broken[i], 1), -1);
}

static void a_translation_has_its_own_order_plurals_and_genders(void **fixture)
{
    Scratch *scratch = *fixture;
    Arena arena = {0};
    Error error;
    scratch_hold_user_data(scratch);
    assert_done(file_make_folder(file_user_path(&arena, "po"), &error), error);
    assert_done(
        file_replace(file_user_path(&arena, "po/pl.po"), (Bytes){polish, strlen(polish)}, &error),
        error);
    setenv("LANGUAGE", "xx:pl_PL.UTF-8", 1);
    assert_done(language_follow_environment(&error), error);

    assert_string_equal(MESSAGE(&arena, SHIPS, with_count(1)), "jeden statek");
    assert_string_equal(MESSAGE(&arena, SHIPS, with_count(23)), "23 statki");
    assert_string_equal(MESSAGE(&arena, SHIPS, with_count(13)), "13 statków");
    assert_string_equal(MESSAGE(&arena, SHIPS, with_count(12480)), "12\u00A0480 statków");
    assert_string_equal(language_code(), "pl");
    assert_string_equal(MESSAGE(&arena, "{ruler} took {planet}.", {"planet", "Vesta"},
                                {"ruler", "Imke Varga", "Imke", "woman"}),
                        "Vesta zdobyła Imke.");
    assert_string_equal(C_("verb", "Attack"), "\"Atakuj\"");
    assert_string_equal(_("Attack"), "Atak");
    assert_string_equal(_("Guess"), "Guess");
    assert_string_equal(_("Blank"), "Blank");
    assert_string_equal(_("Gone"), "Gone");

    setenv("LANGUAGE", "en_GB:pl", 1);
    assert_done(language_follow_environment(&error), error);
    assert_string_equal(_("Attack"), "Attack");
    assert_string_equal(language_code(), "en");
    language_reset();
    arena_free(&arena);
}

static void a_faulty_file_is_refused_at_its_line(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *cases[][2] = {
        {"msgid \"a\"\nmsgstr \"b\n", "xx.po:2: a text lacks its closing quote"},
        {"msgid \"a\nmsgstr \"b\"\n", "xx.po:1: a text lacks its closing quote"},
        {"msgid \"a\"\n\nmsgid \"b\"\n", "xx.po:3: msgstr and a quoted text belong here"},
        {"\nmsgstr \"a\"\n", "xx.po:2: msgid and a quoted text belong here"},
        {"msgid \"a\"\nmsgstr \"\\q\"\n", "xx.po:2: a backslash"},
        {"msgid \"a\"\nmsgstr \"\xE4\"\n", "xx.po:2: this is not printable text"},
        {"msgid \"a\"\nmsgstr \"\033[2J\"\n", "xx.po:2: this is not printable text"},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr \"c\"\n", "xx.po:3: msgstr[0]"},
        {"\nmsgid \"{a}\"\nmsgstr \"{a?x={b}|c}\"\n",
         "xx.po:2: the translation has the placeholder {b}"},
        {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n",
         "xx.po:3: this message is translated twice"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n+;\"\n", "xx.po:1: Plural-Forms"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        scratch_write(scratch, "xx.po", cases[i][0]);
        assert_refused(catalog_load(scratch_path(scratch, "xx.po"), &error), error, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_needs_no_catalog),
        cmocka_unit_test(a_placeholder_can_be_shown_in_several_manners),
        cmocka_unit_test(values_and_stray_braces_stay_as_they_are),
        cmocka_unit_test(plural_formulas_follow_c),
        cmocka_unit_test_setup_teardown(a_translation_has_its_own_order_plurals_and_genders,
                                        scratch_set_up, scratch_tear_down),
        cmocka_unit_test_setup_teardown(a_faulty_file_is_refused_at_its_line, scratch_set_up,
                                        scratch_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Names and numbers as people write them, and the order in which they expect names. */
#include "base/array.h"
#include "base/collation.h"
#include "base/spelling.h"
#include "base/whole_number.h"
#include "support/test.h"

TEST(a_plain_spelling_has_no_case_accents_or_quotes)
{
    static const char *const spellings[][2] = {
        {"Éclair E\u0301clair", "eclair eclair"},
        {"Ærø Łódź Straße Þór Œuf İzmir", "aero lodz strasse thor oeuf izmir"},
        {"O\u2019Hara O'Hara O´Hara “Red”", "ohara ohara ohara red"},
        {"Varga\u2013Vey support_target", "varga-vey support target"},
        {"Ἀθῆναι 星 कि", "αθηναι 星 कि"},
        {"A\xFF", "a\uFFFD"},
    };
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(spelling_plain(&arena, spellings[i][0]), spellings[i][1]);
    arena_free(&arena);
}

TEST(only_a_numeral_after_a_name_becomes_digits)
{
    Arena arena = {0};
    assert_string_equal(spelling_in_digits(&arena, "Merae III"), "Merae 3");
    assert_string_equal(spelling_in_digits(&arena, "Merae IVa"), "Merae 4a");
    assert_string_equal(spelling_in_digits(&arena, "Ada XXXIX of X"), "Ada 39 of 10");
    const char *words = "I Xi Vale IIII VX XXXX a ";
    assert_ptr_equal(spelling_in_digits(&arena, words), words);
    arena_free(&arena);
}

TEST(one_pair_of_quotes_comes_off)
{
    static const char *const quoted[] = {"\"a b\"", "'a b'", "“a b”", "„a b“", "« a b »", "`a b`"};
    static const char *const bare[] = {"", "\"", "'t Hart", "Jones'", "\"a\" b"};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(quoted); i++)
        assert_string_equal(spelling_unquoted(&arena, quoted[i]), "a b");
    for (int i = 0; i < COUNT_OF(bare); i++)
        assert_string_equal(spelling_unquoted(&arena, bare[i]), bare[i]);
    assert_string_equal(spelling_unquoted(&arena, "“\"a\"”"), "\"a\"");
    arena_free(&arena);
}

TEST(names_sort_as_a_reader_expects)
{
    static const char *const sorted[] = {
        "",         "2",         "007",       "10",      "Adam",        "Æsir",
        "Afon",     "eclair",    "Éclair",    "Eclairs", "Edda",        "Fleet 2",
        "Fleet 10", "Li Wen",    "Li Xi",     "Lodge",   "Łódź",        "Lyra",
        "Merae",    "Merae II",  "Merae IIa", "Merae V", "Merae IX",    "Merae X",
        "Merae 11", "Merae Bay", "Meraes",    "Ogden",   "O\u2019Hara", "Okoro",
        "Ørsted",   "Oslo",      "Strasse",   "Straßen", "Strata",      "Zed",
        "Ωμέγα",    "星",
    };
    Arena arena = {0};
    for (int i = 1; i < COUNT_OF(sorted); i++)
        if (strcmp(collation_key(&arena, sorted[i - 1]), collation_key(&arena, sorted[i])) >= 0)
            fail_msg("%s does not come before %s", sorted[i - 1], sorted[i]);
    assert_string_equal(collation_key(&arena, "ÉCLAIR"), collation_key(&arena, "e\u0301clair"));
    arena_free(&arena);
}

TEST(a_number_is_read_as_it_is_printed)
{
    static const struct {
        const char *text;
        int64_t value;
    } numbers[] = {
        {"1,000", 1000},
        {"1 000", 1000},
        {"1\u00A0000", 1000},
        {"1\u202F000", 1000},
        {"1\u2019000", 1000},
        {"1.000.000", 1000000},
        {"+12,345", 12345},
        {"\u22121,500", -1500},
        {"12k", 12000},
        {"1,234k", 1234000},
        {"10M", 10000000},
        {"007", 7},
        {"9,223,372,036,854,775,807", INT64_MAX},
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int64_t number;
        Error error;
        assert_done(whole_number_parse("N", numbers[i].text, -5000, INT64_MAX, &number, &error),
                    error);
        assert_int_equal(number, numbers[i].value);
    }
}

TEST(a_number_in_doubt_is_refused_with_the_cause)
{
    static const char *const doubtful[][2] = {
        {"1.000", "could part thousands or begin a fraction"},
        {"1,5", "no fraction"},
        {"1.5k", "no fraction"},
        {"0,500", "no fraction"},
        {",500", "no fraction"},
        {"1,000.000", "no fraction"},
        {"1000,000", "in threes"},
        {"1,0000", "in threes"},
        {"10 20", "in threes"},
        {"1,", "whole number"},
        {"k", "whole number"},
        {"+-1", "whole number"},
        {"10²", "whole number"},
        {"9,223,372,036,854,776k", "whole number"},
    };
    for (int i = 0; i < COUNT_OF(doubtful); i++) {
        int64_t number;
        Error error;
        assert_refused(whole_number_parse("N", doubtful[i][0], -5, INT64_MAX, &number, &error),
                       error, doubtful[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_spelling_has_no_case_accents_or_quotes),
        cmocka_unit_test(only_a_numeral_after_a_name_becomes_digits),
        cmocka_unit_test(one_pair_of_quotes_comes_off),
        cmocka_unit_test(names_sort_as_a_reader_expects),
        cmocka_unit_test(a_number_is_read_as_it_is_printed),
        cmocka_unit_test(a_number_in_doubt_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

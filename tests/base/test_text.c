#include "base/array.h"
#include "base/error.h"
#include "base/field.h"
#include "base/letters.h"
#include "base/lookup.h"
#include "base/text.h"
#include "base/unicode.h"
#include "support/test.h"

TEST(arena_memory_is_aligned_and_zeroed_and_stays_put)
{
    Arena arena = {0};
    for (int round = 0; round < 2; round++) {
        const char *first = arena_printf(&arena, "%s %d", "round", 7);
        for (size_t size = 1; size < 5000000; size *= 3) {
            char *piece = arena_alloc(&arena, size, 64);
            assert_int_equal((uintptr_t)piece % 64, 0);
            assert_true(!piece[0] && !piece[size - 1]);
            memset(piece, 'x', size);
        }
        assert_string_equal(first, "round 7");
        arena_reset(&arena);
    }
    arena_free(&arena);
}

static int descending(const void *a, const void *b)
{
    return COMPARE(*(const int *)b, *(const int *)a);
}

TEST(an_array_grows_and_sorts_and_a_loop_can_leave_it)
{
    ARRAY(int) numbers = {0};
    ARRAY_SORT(&numbers, descending);
    for (int n = 1; n <= 1000; n++)
        ARRAY_PUSH(&numbers, n);
    ARRAY_SORT(&numbers, descending);
    int sum = 0;
    EACH(number, numbers) {
        if (*number < 998)
            break;
        sum += *number;
    }
    assert_int_equal(sum, 2997);
    ARRAY_FREE(&numbers);
}

TEST(a_lookup_keeps_the_first_value_of_each_key)
{
    Arena arena = {0};
    Lookup lookup = {0};
    assert_int_equal(lookup_get(&lookup, "key 0", -1), -1);
    for (int n = 0; n < 1000; n++)
        assert_int_equal(lookup_add(&lookup, arena_printf(&arena, "key %d", n % 700), n), n < 700);
    for (int n = 0; n < 1000; n++)
        assert_int_equal(lookup_get(&lookup, arena_printf(&arena, "key %d", n), -1),
                         n < 700 ? n : -1);
    lookup_free(&lookup);
    arena_free(&arena);
}

TEST(text_grows_and_clears)
{
    Text text = {0};
    assert_string_equal(text_string(&text), "");
    text_printf(&text, "%5000d", 1);
    assert_int_equal(text.length, 5000);
    text_clear(&text);
    text_append(&text, "ab");
    text_append_bytes(&text, "cde", 1);
    assert_string_equal(text_string(&text), "abc");
    text_free(&text);
}

TEST(an_error_takes_context_and_never_overflows)
{
    Arena arena = {0};
    Error error;
    assert_false(FAIL(&error, "it is {state}", {"state", "empty"}));
    assert_false(FAIL(&error, "save {n}: {cause}", with_number("n", 2), {"cause", error.message}));
    assert_string_equal(error.message, "save 2: it is empty");
    FAIL(&error, "{path}: {cause}", {"path", arena_printf(&arena, "%2040d", 1)},
         {"cause", error.message});
    assert_int_equal(strlen(error.message), sizeof error.message - 1);
    arena_free(&arena);
}

TEST(a_long_name_is_cut_between_characters)
{
    Arena arena = {0};
    assert_int_equal(strlen(name_from(arena_printf(&arena, "%60s星", "")).text), 63);
    assert_int_equal(strlen(name_from(arena_printf(&arena, "%61s星", "")).text), 61);
    arena_free(&arena);
}

TEST(typed_text_is_tidied_and_made_safe_to_print)
{
    Arena arena = {0};
    assert_string_equal(unicode_tidy(&arena, "\uFEFF New\u00A0\t Terra\r\n"), "New Terra");
    assert_string_equal(unicode_printable(&arena, "\033[2J\xFF星\n"), "\uFFFD[2J\uFFFD星\n");
    assert_true(unicode_is_printable("Štěpán's 星"));
    assert_false(unicode_is_printable("cut \xE6\x98"));
    assert_false(unicode_is_printable("two\nlines"));
    assert_int_equal(unicode_width("e\u0301星"), 3);
    arena_free(&arena);
}

TEST(folding_ignores_case_and_composition)
{
    Arena arena = {0};
    assert_string_equal(unicode_fold(&arena, "ÆRØ E\u0301 Straße"), "ærø \u00E9 strasse");
    assert_string_equal(unicode_fold(&arena, "A\xFF"), "A\xFF");
    assert_string_equal(letters_capitals(&arena, "ærø 1"), "ÆRØ 1");
    arena_free(&arena);
}

TEST(a_letter_goes_with_its_accents)
{
    const char *word = "ae\u0301星";
    assert_int_equal(letters_next(word, 1), 4);
    assert_int_equal(letters_next(word, 7), 7);
    assert_int_equal(letters_previous(word, 4), 1);
    assert_int_equal(letters_previous(word, 0), 0);
}

static const char *suggest(const char *typed)
{
    static const char *const words[] = {"orders", "order", "verify", "chronicle"};
    Suggestion near = {.typed = typed};
    for (int i = 0; i < COUNT_OF(words); i++)
        suggestion_consider(&near, words[i]);
    return near.best ? near.best : "nothing";
}

TEST(a_near_miss_gets_the_nearest_word_and_a_far_one_none)
{
    assert_string_equal(suggest("ORDER"), "order");
    assert_string_equal(suggest("veriyf"), "verify");
    assert_string_equal(suggest("cronical"), "chronicle");
    assert_string_equal(suggest("polish"), "nothing");
    assert_string_equal(suggest(""), "nothing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arena_memory_is_aligned_and_zeroed_and_stays_put),
        cmocka_unit_test(an_array_grows_and_sorts_and_a_loop_can_leave_it),
        cmocka_unit_test(a_lookup_keeps_the_first_value_of_each_key),
        cmocka_unit_test(text_grows_and_clears),
        cmocka_unit_test(an_error_takes_context_and_never_overflows),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(typed_text_is_tidied_and_made_safe_to_print),
        cmocka_unit_test(folding_ignores_case_and_composition),
        cmocka_unit_test(a_letter_goes_with_its_accents),
        cmocka_unit_test(a_near_miss_gets_the_nearest_word_and_a_far_one_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/wrap.h"
#include "support/test.h"

static void assert_wraps(const char *lead, const char *words, const char *lines)
{
    Text text = {0};
    wrap_paragraph(&text, lead, words, 10);
    assert_string_equal(text_string(&text), lines);
    text_free(&text);
}

TEST(lines_break_between_words_by_their_width)
{
    assert_wraps("", "", "\n");
    assert_wraps("", "éclair  pie on 星星星星", "éclair pie\non\n星星星星\n");
    assert_wraps("", "a /very/long/path b", "a\n/very/long/path\nb\n");
    assert_wraps("* ", "one two three", "* one two\n  three\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_between_words_by_their_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each limit is met exactly, and then passed by one. */
#include "nyan/trial.h"

#include "base/memory.h"
#include "base/text.h"

static void assert_text_problems(Text text, const char *problems)
{
    assert_problems(text_string(&text), problems);
    text_free(&text);
}

TEST(file_size)
{
    char *text = NEW(char, NYAN_FILE_LIMIT + 2);
    memset(text, '#', NYAN_FILE_LIMIT);
    assert_problems(text, "");
    text[NYAN_FILE_LIMIT] = '#';
    assert_problems(text, "m.nyan:1:1: the file is larger than the limit of 16 MiB");
    free(text);
}

static Text nested_objects(int depth)
{
    Text text = {0};
    for (int i = 0; i < depth; i++)
        text_printf(&text, "%*sA():\n", i, "");
    text_printf(&text, "%*spass\n", depth, "");
    return text;
}

static Text nested_types(int depth)
{
    Text text = {0};
    text_append(&text, "A():\n x : ");
    for (int i = 0; i < depth; i++)
        text_append(&text, "optional(\n");
    text_append(&text, "int");
    for (int i = 0; i < depth; i++)
        text_append(&text, ")");
    return text;
}

/* Each link is written before the one that it needs, and A0 comes last. */
static Text chain(const char *link, int length)
{
    Text text = {0};
    for (int i = length; i > 0; i--)
        text_printf(&text, link, i, i - 1);
    text_append(&text, "A0():\n x : int = 0\n");
    return text;
}

TEST(nesting)
{
    assert_text_problems(nested_objects(64), "");
    assert_text_problems(nested_objects(65),
                         "m.nyan:65:65: objects are nested deeper than the limit of 64");
    assert_text_problems(nested_types(64), "");
    assert_text_problems(chain("A%d<A%d>():\n x += 1\n", 64), "");
    assert_text_problems(chain("A%d<A%d>():\n x += 1\n", 65),
                         "m.nyan:1:1: patches of patches are nested deeper than the limit of 64");

    Text text = nested_types(65);
    Trial trial = trial_load(text_string(&text));
    assert_contains(trial_problems(&trial),
                    "m.nyan:66:9: brackets are nested deeper than the limit of 64");
    trial_free(&trial);
    text_free(&text);
}

TEST(ancestors)
{
    Text text = chain("A%d(A%d):\n x += 1\n", 256);
    text_append(&text, "Extra():\n pass\nGrow<A0>[+Extra]():\n pass\n");
    Trial trial = trial_load(text_string(&text));
    assert_value(&trial, "A256", "x", "256");
    assert_string_equal(
        trial_apply(&trial, "Grow"),
        "m.nyan:517:11: cannot add parents: 'm.A256' has more ancestors than the limit of 256");
    trial_free(&trial);
    text_free(&text);

    assert_text_problems(chain("A%d(A%d):\n x += 1\n", 257),
                         "m.nyan:1:1: 'm.A257' has more ancestors than the limit of 256");
}

TEST(a_very_long_chain_is_refused_once)
{
    assert_text_problems(chain("A%d(A%d):\n pass\n", 100000),
                         "m.nyan:199487:1: 'm.A257' has more ancestors than the limit of 256");
}

TEST(a_very_long_chain_of_imports_loads)
{
    enum { COUNT = 20000 };
    Arena arena = {0};
    NyanFile *files = ARENA_NEW(&arena, NyanFile, COUNT);
    for (int i = 0; i < COUNT; i++)
        files[i] =
            trial_file(arena_printf(&arena, "f%d.nyan", i),
                       arena_printf(&arena, "import f%d\nA():\n x : int = %d", (i + 1) % COUNT, i));
    Trial trial = trial_load_files(files, COUNT);
    assert_value(&trial, "f19999.A", "x", "19999");
    trial_free(&trial);
    arena_free(&arena);
}

static Text long_name(int length)
{
    Text text = {0};
    text_printf(&text, "A%0*d():\n pass", length - 1, 0);
    return text;
}

TEST(names)
{
    assert_text_problems(long_name(1022), "");
    assert_text_problems(
        long_name(1023),
        "m.nyan:1:1: this object's full name is longer than the limit of 1024 characters");
    assert_text_problems(long_name(1025),
                         "m.nyan:1:1: this name is longer than the limit of 1024 characters");
}

TEST(problems_that_do_not_fit_are_counted)
{
    Text text = chain("A%d(Missing%d):\n pass\n", 500);
    Trial trial = trial_load(text_string(&text));
    assert_int_equal(trial.problems.list.count, NYAN_PROBLEM_LIMIT);
    const char *lines = trial_problems(&trial);
    int shown = 0;
    for (const char *at = lines; *at; at++)
        shown += *at == '\n';
    assert_in_range(shown, 40, 60);
    assert_string_equal(strrchr(lines, '\n'),
                        arena_printf(&trial.arena, "\nand %d more", NYAN_PROBLEM_LIMIT - shown));
    trial_free(&trial);
    text_free(&text);
}

TEST(origins_keep_the_newest)
{
    Trial trial = trial_load("A():\n x : int = 0\nP<A>():\n x += 1\nQ<A>():\n x *= 2");
    for (int i = 0; i < 5000; i++)
        assert_applies(&trial, "P");
    assert_applies(&trial, "Q");
    assert_value(&trial, "A", "x", "10000");
    NyanOrigins origins = nyan_origins(trial.view, trial_object(&trial, "A"), "x", &trial.arena);
    assert_int_equal(origins.count, NYAN_ORIGIN_LIMIT);
    assert_int_equal(origins.items[origins.count - 1].object, trial_object(&trial, "Q"));
    trial_free(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(file_size),
        cmocka_unit_test(nesting),
        cmocka_unit_test(ancestors),
        cmocka_unit_test(a_very_long_chain_is_refused_once),
        cmocka_unit_test(a_very_long_chain_of_imports_loads),
        cmocka_unit_test(names),
        cmocka_unit_test(problems_that_do_not_fit_are_counted),
        cmocka_unit_test(origins_keep_the_newest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each folder of cases/ is a test: load its main.nyan, then perform its `expect` line by line.
 *
 *     apply PATCH
 *     get OBJECT.MEMBER = PRINTED VALUE
 *     error LINE
 */
#include "support/test.h"

#include "nyan/nyan.h"

#include <glob.h>
#include <libgen.h>

typedef struct Case {
    Arena arena;
    NyanProblems problems;
    NyanDatabase *database;
    NyanView *view;
    Error error;
} Case;

static NyanObject object_named(Case *test, const char *name)
{
    if (!test->database) {
        nyan_problems_to_error(&test->problems, &test->error);
        fail_msg("%s", test->error.message);
    }
    NyanObject object = nyan_find(test->database, name);
    assert_int_not_equal(object, 0);
    return object;
}

/* Ends a string at a separator, and returns what followed. */
static char *cut(char *separator, size_t length)
{
    assert_non_null(separator);
    *separator = '\0';
    return separator + length;
}

static void perform_get(Case *test, char *argument)
{
    const char *expected = cut(strstr(argument, " = "), 3);
    const char *member = cut(strrchr(argument, '.'), 1);
    NyanValue value;
    if (!nyan_get(test->view, object_named(test, argument), member, &test->arena, &value,
                  &test->error))
        fail_msg("%s", test->error.message);
    assert_string_equal(nyan_print(test->database, value, &test->arena), expected);
}

static void perform(Case *test, char *line)
{
    char *argument = cut(strchr(line, ' '), 1);
    if (strcmp(line, "get") == 0) {
        perform_get(test, argument);
    } else if (strcmp(line, "apply") == 0) {
        if (!nyan_apply(test->view, object_named(test, argument), &test->error))
            fail_msg("%s", test->error.message);
    } else {
        assert_string_equal(line, "error");
        assert_null(test->database);
        assert_int_equal(test->problems.list.count, 1);
        assert_contains(test->problems.list.items[0].place.file, "main.nyan");
        assert_int_equal(test->problems.list.items[0].place.line, strtol(argument, NULL, 10));
    }
}

static void run_case(void **folder)
{
    Case test = {0};
    const char *main_path = arena_printf(&test.arena, "%s/main.nyan", (char *)*folder);
    const char *expect_path = arena_printf(&test.arena, "%s/expect", (char *)*folder);
    Bytes expect;
    assert_true(file_read(&test.arena, expect_path, NYAN_FILE_LIMIT, &expect, &test.error));
    assert_true(expect.size > 0);
    test.database = nyan_load_path(main_path, &test.problems);
    test.view = nyan_view_new(test.database);

    char *lines = arena_string(&test.arena, expect.data), *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        perform(&test, line);

    nyan_view_free(test.view);
    nyan_free(test.database);
    nyan_problems_free(&test.problems);
    arena_free(&test.arena);
}

int main(void)
{
    glob_t folders;
    if (glob(SOURCE_DIR "/tests/nyan/cases/*", 0, NULL, &folders) != 0)
        return EXIT_FAILURE;
    Arena arena = {0};
    struct CMUnitTest *tests = ARENA_NEW(&arena, struct CMUnitTest, folders.gl_pathc);
    for (size_t i = 0; i < folders.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){basename(folders.gl_pathv[i]), run_case,
                                       .initial_state = folders.gl_pathv[i]};
    int failures = _cmocka_run_group_tests("cases", tests, folders.gl_pathc, NULL, NULL);
    arena_free(&arena);
    globfree(&folders);
    return failures;
}

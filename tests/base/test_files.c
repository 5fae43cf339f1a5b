#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void reading_names_what_is_wrong(void **fixture)
{
    Scratch *scratch = *fixture;
    Arena *arena = &scratch->arena;
    Bytes bytes;
    Error error;
    mkfifo(scratch_path(scratch, "pipe"), 0600);
    assert_refused(file_read(arena, scratch_path(scratch, "pipe"), 9, &bytes, &error), error,
                   "pipe: it is not a file");
    assert_refused(file_read(arena, scratch->folder, 9, &bytes, &error), error, "it is a folder");
    assert_refused(file_read(arena, scratch_path(scratch, "lost"), 9, &bytes, &error), error,
                   "lost: No such file");
    assert_refused(file_read(arena, scratch_write(scratch, "big", "four"), 3, &bytes, &error),
                   error, "larger than the limit");
}

static void replacing_keeps_links_and_permissions(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = scratch_write(scratch, "file", "old");
    chmod(path, 0600);
    assert_int_equal(symlink("file", scratch_path(scratch, "link")), 0);
    scratch_write(scratch, "link", "new");

    struct stat status;
    stat(path, &status);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_string_equal(scratch_read(scratch, "file").data, "new");
    assert_string_equal(scratch_listing(scratch), "file link");
}

static void a_link_to_a_file_that_is_not_there_yet_is_followed(void **fixture)
{
    Scratch *scratch = *fixture;
    Error error;
    scratch_write(scratch, "deep/other", "");
    assert_int_equal(symlink("deep/step", scratch_path(scratch, "link")) |
                         symlink("../file", scratch_path(scratch, "deep/step")) |
                         symlink("gone/file", scratch_path(scratch, "astray")) |
                         symlink("loop", scratch_path(scratch, "loop")),
                     0);
    scratch_write(scratch, "link", "new");
    assert_string_equal(scratch_read(scratch, "file").data, "new");
    assert_refused(file_replace(scratch_path(scratch, "astray"), (Bytes){"", 0}, &error), error,
                   "No such file");
    assert_refused(file_replace(scratch_path(scratch, "loop"), (Bytes){"", 0}, &error), error,
                   "links");
}

static void a_write_protected_file_is_neither_replaced_nor_removed(void **fixture)
{
    Scratch *scratch = *fixture;
    Error error;
    const char *path = scratch_write(scratch, "file", "old");
    write_protect(path);
    assert_refused(file_replace(path, (Bytes){"new", 3}, &error), error, "write-protected");
    assert_refused(file_remove(path, &error), error, "write-protected");
    assert_string_equal(scratch_read(scratch, "file").data, "old");
}

static void of_programs_that_expect_one_version_just_one_replaces_it(void **fixture)
{
    enum { PROGRAMS = 8 };
    Scratch *scratch = *fixture;
    const char *path = scratch_write(scratch, "file", "old");
    FileVersion version = file_version(path);
    fflush(NULL);
    for (int i = 0; i < PROGRAMS; i++) {
        Error error;
        if (!fork())
            _exit((int)file_replace_version(path, (Bytes){"new", 3}, version, &error));
    }
    int outcomes[WRITE_DONE + 1] = {0};
    for (int end; wait(&end) > 0;)
        outcomes[MIN(WEXITSTATUS(end), WRITE_DONE)]++;
    assert_int_equal(outcomes[WRITE_DONE], 1);
    assert_int_equal(outcomes[WRITE_FORESTALLED], PROGRAMS - 1);
    assert_string_equal(scratch_listing(scratch), "file");
}

static void a_failed_write_leaves_the_old_file_and_nothing_else(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = scratch_write(scratch, "file", "old");
    Error error;
    scratch_limit_file_size(4);
    bool written = file_replace(path, (Bytes){"too long", 8}, &error);
    scratch_limit_file_size(0);
    assert_refused(written, error, "cannot write");
    assert_refused(file_replace(scratch->folder, (Bytes){"", 0}, &error), error, "it is a folder");
    assert_string_equal(scratch_read(scratch, "file").data, "old");
    assert_string_equal(scratch_listing(scratch), "file");
}

static void folders_are_made_with_those_above_them(void **fixture)
{
    Scratch *scratch = *fixture;
    Error error;
    assert_done(file_make_folder(scratch_path(scratch, "a/b/c/"), &error), error);
    assert_true(file_exists(scratch_path(scratch, "a/b/c")));
    scratch_write(scratch, "file", "");
    assert_refused(file_make_folder(scratch_path(scratch, "file/under"), &error), error,
                   "cannot create");
}

TEST(user_files_go_under_an_absolute_xdg_data_home_or_else_under_home)
{
    Arena arena = {0};
    setenv("HOME", "/home/ione", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_string_equal(file_user_path(&arena, "saves"), "/data/fealty/saves");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_string_equal(file_user_path(&arena, "saves"), "/home/ione/.local/share/fealty/saves");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reading_names_what_is_wrong),
        SCRATCH_TEST(replacing_keeps_links_and_permissions),
        SCRATCH_TEST(a_link_to_a_file_that_is_not_there_yet_is_followed),
        SCRATCH_TEST(a_write_protected_file_is_neither_replaced_nor_removed),
        SCRATCH_TEST(of_programs_that_expect_one_version_just_one_replaces_it),
        SCRATCH_TEST(a_failed_write_leaves_the_old_file_and_nothing_else),
        SCRATCH_TEST(folders_are_made_with_those_above_them),
        cmocka_unit_test(user_files_go_under_an_absolute_xdg_data_home_or_else_under_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

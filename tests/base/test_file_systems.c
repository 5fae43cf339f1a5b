/* Replacing a file on a file system that refuses things. The linker sends these calls here. */
#include "support/scratch.h"

#include <errno.h>
#include <sys/stat.h>

static bool has_permissions = true;
static int sync_error;
static char steps[16];

static void note(char step)
{
    size_t length = strlen(steps);
    if (length + 1 < sizeof steps)
        steps[length] = step;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
int __real_fchmod(int file, mode_t mode), __wrap_fchmod(int file, mode_t mode);
int __real_rename(const char *from, const char *to),
    __wrap_rename(const char *from, const char *to);
int __wrap_fsync(int file);

int __wrap_fchmod(int file, mode_t mode)
{
    errno = EPERM;
    return has_permissions ? __real_fchmod(file, mode) : -1;
}

int __wrap_rename(const char *from, const char *to)
{
    note('r');
    return __real_rename(from, to);
}

int __wrap_fsync(int file)
{
    struct stat status;
    note(fstat(file, &status) == 0 && S_ISDIR(status.st_mode) ? 'd' : 'f');
    errno = sync_error;
    return sync_error ? -1 : 0;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static void the_file_is_synced_before_the_rename_and_the_folder_after(void **fixture)
{
    memset(steps, 0, sizeof steps);
    scratch_write(*fixture, "file", "new");
    assert_string_equal(steps, "frd");
}

static void a_refused_change_of_permissions_fails_nothing_and_opens_nothing(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = scratch_write(scratch, "file", "old");
    chmod(path, 0600);
    has_permissions = false;
    scratch_write(scratch, "file", "new");
    has_permissions = true;
    struct stat status;
    stat(path, &status);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_string_equal(scratch_read(scratch, "file").data, "new");
}

static void having_no_syncing_is_no_failure_but_a_failed_sync_is(void **fixture)
{
    Scratch *scratch = *fixture;
    Error error;
    sync_error = EINVAL;
    const char *path = scratch_write(scratch, "file", "old");
    sync_error = EIO;
    bool written = file_replace(path, (Bytes){"new", 3}, &error);
    sync_error = 0;
    assert_refused(written, error, "cannot write");
    assert_string_equal(scratch_read(scratch, "file").data, "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_file_is_synced_before_the_rename_and_the_folder_after),
        SCRATCH_TEST(a_refused_change_of_permissions_fails_nothing_and_opens_nothing),
        SCRATCH_TEST(having_no_syncing_is_no_failure_but_a_failed_sync_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

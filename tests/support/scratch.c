#include "support/scratch.h"

#include "base/memory.h"
#include "base/text.h"

#include <dirent.h>
#include <ftw.h>
#include <libgen.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

Scratch *scratch_new(void)
{
    Scratch *scratch = NEW(Scratch, 1);
    scratch->folder = mkdtemp(arena_string(&scratch->arena, P_tmpdir "/fealty-test-XXXXXX"));
    assert_non_null(scratch->folder);
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scratch_free(Scratch *scratch)
{
    nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(&scratch->arena);
    free(scratch);
}

int scratch_set_up(void **fixture)
{
    *fixture = scratch_new();
    return 0;
}

int scratch_tear_down(void **fixture)
{
    scratch_free(*fixture);
    return 0;
}

void scratch_hold_user_data(Scratch *scratch)
{
    assert_int_equal(setenv("XDG_DATA_HOME", scratch_path(scratch, "data"), true), 0);
}

const char *scratch_path(Scratch *scratch, const char *name)
{
    return arena_printf(&scratch->arena, "%s/%s", scratch->folder, name);
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text)
{
    return scratch_write_bytes(scratch, name, (Bytes){text, strlen(text)});
}

const char *scratch_write_bytes(Scratch *scratch, const char *name, Bytes bytes)
{
    const char *path = scratch_path(scratch, name);
    Error error;
    assert_done(file_make_folder(dirname(arena_string(&scratch->arena, path)), &error) &&
                    file_replace(path, bytes, &error),
                error);
    return path;
}

Bytes scratch_read(Scratch *scratch, const char *name)
{
    Bytes bytes = {""};
    Error error;
    assert_done(file_read(&scratch->arena, scratch_path(scratch, name), 1 << 30, &bytes, &error),
                error);
    return bytes;
}

const char *scratch_listing(Scratch *scratch)
{
    struct dirent **entries = NULL;
    int count = scandir(scratch->folder, &entries, NULL, alphasort);
    Text names = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (name[strspn(name, ".")])
            text_printf(&names, "%s%s", names.length ? " " : "", name);
        free(entries[i]);
    }
    free(entries);
    return text_finish(&names, &scratch->arena);
}

void assert_file_holds(Scratch *scratch, const char *name, Bytes bytes)
{
    Bytes found = scratch_read(scratch, name);
    if (found.size != bytes.size || memcmp(found.data, bytes.data, bytes.size) != 0)
        fail_msg("%s has changed", name);
}

/* The C library has this, and declares it nowhere. */
int capget(cap_user_header_t header, cap_user_data_t data),
    capset(cap_user_header_t header, cap_user_data_t data);

void write_protect(const char *path)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {0};
    assert_int_equal(chmod(path, 0444) | capget(&header, held), 0);
    held[0].effective &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
    held[0].permitted &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
    assert_int_equal(capset(&header, held) | prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
}

void scratch_limit_file_size(size_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

#include "app/widget_file.h"

#include "base/file.h"
#include "base/hash.h"

#include <fnmatch.h>
#include <string.h>

bool widget_file_check(const char *path, Error *error)
{
    const size_t largest = 64 << 20;
    /* A path, a role, a place and a size. */
    static const char pattern[] = "?* [a-z]* *[0-9],*[0-9] *[0-9]x[0-9]*";
    Arena arena = {0};
    Bytes file;
    bool is_list =
        file_is_blank(path) ||
        (file_read(&arena, path, largest, &file, error) && strlen(file.data) == file.size &&
         fnmatch(pattern, arena_substring(&arena, file.data, strcspn(file.data, "\n")), 0) == 0);
    arena_free(&arena);
    return is_list || FAIL(error,
                           "{path} is not a list of widgets, and is left as it is; give --widgets "
                           "a file of its own",
                           {"path", path});
}

bool widget_file_update(const char *path, const Ui *ui, uint64_t *written, Error *error)
{
    Text list = {0};
    ui_dump(ui, &list);
    uint64_t hash = hash_string(0, text_string(&list));
    bool done = hash == *written ||
                file_replace(path, (Bytes){text_string(&list), (size_t)list.length}, error);
    *written = hash;
    text_free(&list);
    return done;
}

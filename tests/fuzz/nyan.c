/* A libFuzzer target: loads any bytes as nyan, and then does all that can be done with the result.
 * A form feed starts a second file, so that imports are tried too. tools/fuzz runs it. */
#include "nyan/outline.h"
#include "nyan/survey.h"

#include <assert.h>
#include <string.h>

/* More would only spend the time on the same paths. */
enum { MOST_OBJECTS = 48 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_problems(const NyanProblems *problems)
{
    EACH(problem, problems->list)
        assert(problem->place.line >= 1 && problem->place.column >= 1 && problem->message[0]);
}

static void read_object(const NyanView *view, NyanObject object, Arena *arena)
{
    nyan_is_concrete(view, object);
    EACH(member, nyan_members(view, object, arena)) {
        NyanValue value;
        Error error;
        if (!nyan_get(view, object, *member, arena, &value, &error))
            continue;
        nyan_print(nyan_view_database(view), value, arena);
        assert(nyan_origins(view, object, *member, arena).count > 0);
    }
}

/* A patch that fails must change nothing. */
static void apply_patch(NyanView *view, NyanObject patch, Arena *arena)
{
    NyanView *before = nyan_view_copy(view);
    Error error;
    if (!nyan_apply(view, patch, &error))
        assert(nyan_differences(before, view, arena).count == 0);
    nyan_view_free(before);
}

static void exercise(const NyanDatabase *database, Arena *arena)
{
    NyanView *plain = nyan_view_new(database), *view = nyan_view_copy(plain);
    int count = MIN(nyan_object_count(database), MOST_OBJECTS);
    /* Twice, so that patches are also applied as others have changed them. */
    for (int pass = 0; pass < 2; pass++)
        for (NyanObject object = 1; object <= count; object++)
            if (nyan_is_patch(database, object))
                apply_patch(view, object, arena);
    for (NyanObject object = 1; object <= count; object++)
        read_object(view, object, arena);
    nyan_differences(plain, view, arena);
    nyan_find_uses(database, arena);
    nyan_view_free(view);
    nyan_view_free(plain);
}

/* As a save's mods are loaded. */
static void exercise_leniently(NyanFile first, NyanFile second, Arena *arena)
{
    static const NyanRename renames[] = {{"main.A", "main.B"}, {"main.B.a", "main.B.b"}};
    first.is_lenient = second.is_lenient = true;
    NyanProblems problems = {0};
    NyanDatabase *database = nyan_load_renamed(
        (NyanFile[]){first, second}, 2, (NyanRenames){renames, COUNT_OF(renames)}, &problems);
    if (database) {
        check_problems(nyan_dropped(database));
        nyan_digest(database);
        exercise(database, arena);
    }
    nyan_free(database);
    nyan_problems_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data, *split = memchr(text, '\f', size);
    size_t first = split ? (size_t)(split - text) : size;
    const NyanFile files[] = {
        {"main.nyan", .text = {text, first}},
        {"fleet/hulls.nyan", .text = {split ? split + 1 : "", split ? size - first - 1 : 0}},
    };
    Arena arena = {0};
    NyanProblems problems = {0};
    NyanDatabase *database = nyan_load(files, COUNT_OF(files), &problems);
    assert(!database == (problems.list.count > 0));
    if (database) {
        nyan_find_traps(database, &problems);
        exercise(database, &arena);
    }
    check_problems(&problems);
    exercise_leniently(files[0], files[1], &arena);

    NyanOutline outline;
    Error error;
    bool has_outline = nyan_outline(files[0], &arena, &outline, &error);
    assert(has_outline || !database);
    nyan_note_at(nyan_notes(files[0].text, &arena), 1);

    nyan_free(database);
    nyan_problems_free(&problems);
    arena_free(&arena);
    return 0;
}

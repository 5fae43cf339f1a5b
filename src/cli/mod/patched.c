#include "cli/mod/patched.h"

#include "cli/game.h"
#include "content/definition_kind.h"
#include "content/mod_patches.h"
#include "nyan/survey.h"

#include <string.h>

static void print_problem(NyanPlace place, const char *problem)
{
    Error line;
    nyan_locate(&line, place, problem);
    complain(line.message);
}

void print_warning(NyanPlace place, const char *problem)
{
    Error warning;
    FAIL(&warning, "warning: {problem}", {"problem", problem});
    print_problem(place, warning.message);
}

void print_left_out(const Mods *mods)
{
    EACH(file, mods->left_out)
        print_warning((NyanPlace){file->shown, 1, 1}, file->reason);
}

void print_notices(const Library *library)
{
    EACH(notice, library_notices(library))
        complain(*notice);
}

const char *mod_of_object(Arena *arena, const NyanDatabase *database, NyanObject object)
{
    const char *name = nyan_object_name(database, object);
    return arena_substring(arena, name, strcspn(name, "."));
}

const char *definition_kind_of(const NyanView *view, NyanObject object)
{
    DefinitionKind kind = definition_kind_of_object(view, object);
    return kind == DEF_COUNT || nyan_is_patch(nyan_view_database(view), object)
               ? NULL
               : definition_kind_name(kind);
}

void call_refuse_problems(Call *call, const NyanProblems *problems)
{
    int count = problems->list.count;
    if (count == 1) {
        nyan_problems_to_error(problems, &call->error);
        return;
    }
    EACH(problem, problems->list)
        print_problem(problem->place, problem->message);
    FAIL(&call->error,
         count >= NYAN_PROBLEM_LIMIT ? PLURAL("{count} error, and there may be more",
                                              "{count} errors, and there may be more")
                                     : PLURAL("{count} error", "{count} errors"),
         with_count(count));
}

static bool load(PatchedMods *patched, Call *call)
{
    NyanProblems problems = {0};
    patched->database = mods_load(&patched->mods, &problems);
    if (!patched->database)
        call_refuse_problems(call, &problems);
    nyan_problems_free(&problems);
    return patched->database;
}

bool patched_mods_open(PatchedMods *patched, Call *call, Paths chosen)
{
    *patched = (PatchedMods){0};
    if (!load_order_plan(&call->arena, call_base_folder(call), chosen, &patched->order,
                         &call->error) ||
        !load_order_read(patched->order, &patched->mods, &call->error))
        return false;
    /* First, since it may be why a name is unknown. */
    print_left_out(&patched->mods);
    if (!load(patched, call))
        return false;
    patched->view = nyan_view_new(patched->database);
    return mod_patches_apply(
        patched->view, (Paths){patched->mods.names.items, patched->mods.names.count}, &call->error);
}

void patched_mods_free(PatchedMods *patched)
{
    nyan_view_free(patched->view);
    nyan_free(patched->database);
    mods_free(&patched->mods);
}

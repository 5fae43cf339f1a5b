#include "nyan/trial.h"

NyanFile trial_file(const char *path, const char *text)
{
    return (NyanFile){path, path, {text, strlen(text)}};
}

Trial trial_load_files(const NyanFile *files, int count)
{
    Trial trial = {0};
    trial.database = nyan_load(files, count, &trial.problems);
    trial.view = trial.database ? nyan_view_new(trial.database) : NULL;
    return trial;
}

Trial trial_load_path(const char *path)
{
    Trial trial = {0};
    trial.database = nyan_load_path(path, &trial.problems);
    trial.view = trial.database ? nyan_view_new(trial.database) : NULL;
    return trial;
}

Trial trial_load(const char *text)
{
    NyanFile file = trial_file("m.nyan", text);
    return trial_load_files(&file, 1);
}

void trial_free(Trial *trial)
{
    nyan_view_free(trial->view);
    nyan_free(trial->database);
    nyan_problems_free(&trial->problems);
    arena_free(&trial->arena);
}

NyanObject trial_object(Trial *trial, const char *name)
{
    if (!trial->database)
        fail_msg("%s", trial_problems(trial));
    NyanObject object = nyan_find(trial->database, name);
    if (!object)
        object = nyan_find(trial->database, arena_printf(&trial->arena, "m.%s", name));
    if (!object)
        fail_msg("there is no object %s", name);
    return object;
}

const char *trial_get(Trial *trial, const char *object, const char *member)
{
    NyanValue value;
    Error error;
    if (!nyan_get(trial->view, trial_object(trial, object), member, &trial->arena, &value, &error))
        return arena_string(&trial->arena, error.message);
    return nyan_print(trial->database, value, &trial->arena);
}

const char *trial_apply(Trial *trial, const char *patch)
{
    Error error;
    bool applied = nyan_apply(trial->view, trial_object(trial, patch), &error);
    return applied ? "" : arena_string(&trial->arena, error.message);
}

const char *trial_problems(Trial *trial)
{
    Error error;
    nyan_problems_to_error(&trial->problems, &error);
    return arena_string(&trial->arena, error.message);
}

void assert_problems(const char *text, const char *problems)
{
    Trial trial = trial_load(text);
    assert_string_equal(trial_problems(&trial), problems);
    assert_int_equal(trial.database == NULL, problems[0] != '\0');
    trial_free(&trial);
}

#include "nyan/nyan.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/lines.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct Session {
    const NyanDatabase *database;
    NyanView *view;
    Arena arena;
} Session;

static NyanObject find_object(const Session *session, const char *name, Error *error)
{
    NyanObject object = nyan_find(session->database, name);
    Suggestion near = {.typed = name};
    for (NyanObject other = 1; !object && other <= nyan_object_count(session->database); other++)
        suggestion_consider(&near, nyan_object_name(session->database, other));
    if (near.best)
        FAIL(error, "there is no object {typed}; did you mean {object}?", {"typed", name},
             {"object", near.best});
    else if (!object)
        FAIL(error, "there is no object {typed}; write its full name, such as main.Ship",
             {"typed", name});
    return object;
}

/* The object is the longest start of the path that names one; the rest is a member, which may be
 * qualified. */
static bool get(Session *session, const char *path, Error *error)
{
    char *name = arena_string(&session->arena, path), *dot;
    NyanObject object = 0;
    while (!object && (dot = strrchr(name, '.'))) {
        *dot = '\0';
        object = nyan_find(session->database, name);
    }
    if (!object) {
        const char *member = strrchr(path, '.');
        if (!member)
            return FAIL(error, "write: get OBJECT.MEMBER");
        return find_object(session, arena_substring(&session->arena, path, (size_t)(member - path)),
                           error);
    }
    NyanValue value;
    if (!nyan_get(session->view, object, path + strlen(name) + 1, &session->arena, &value, error))
        return false;
    puts(unicode_printable(&session->arena, nyan_print(session->database, value, &session->arena)));
    return true;
}

static bool obey(Session *session, const char *line, Error *error)
{
    const char *verb = line_take_word(&session->arena, &line);
    if (!verb[0] || verb[0] == '#')
        return true;
    if (strcasecmp(verb, "get") == 0)
        return get(session, line, error);
    if (strcasecmp(verb, "apply") != 0)
        return FAIL(error, "a line is either \"apply PATCH\" or \"get OBJECT.MEMBER\"");
    NyanObject patch = find_object(session, line, error);
    return patch && nyan_apply(session->view, patch, error);
}

static Status run(Call *call)
{
    NyanProblems problems = {0};
    NyanDatabase *database = nyan_load_path(call->operands.items[0], &problems);
    if (!database)
        nyan_problems_to_error(&problems, &call->error);
    nyan_problems_free(&problems);
    if (!database)
        return STATUS_REFUSED;

    Session session = {database, nyan_view_new(database)};
    bool obeyed = true;
    const char *line;
    LineReader input = {0};
    for (int number = 1; obeyed && (line = line_read(&input, &session.arena)); number++) {
        obeyed = (line_check(line, &call->error) && obey(&session, line, &call->error)) ||
                 FAIL(&call->error, "line {line} of the input: {cause}",
                      with_number("line", number), {"cause", call->error.message});
        arena_reset(&session.arena);
    }
    arena_free(&session.arena);
    nyan_view_free(session.view);
    nyan_free(database);
    return obeyed ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_nyan = {
    .name = "nyan",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .summary = N_("Loads a nyan file, and answers questions about it."),
    .details = N_("It reads lines of \"apply PATCH\" and \"get OBJECT.MEMBER\" from standard "
                  "input, and prints each value on a line."),
    .example = VERBATIM("nyan main.nyan <<< 'get main.Frigate.hull'"),
    .run = run,
    .is_for_programs = call_always,
};

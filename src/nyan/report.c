#include "nyan/report.h"

#include "base/text.h"

#include <string.h>

/* Kept free in an Error for the line that counts the problems left out. */
enum { ROOM_FOR_COUNT = 32 };

bool nyan_report(Report *report, Spot spot, const char *format, ...)
{
    if (nyan_report_is_full(report))
        return false;
    va_list arguments;
    va_start(arguments, format);
    ARRAY_PUSH(&report->findings,
               (Finding){spot, arena_vprintf(&report->arena, format, arguments)});
    va_end(arguments);
    return false;
}

bool nyan_report_is_full(const Report *report)
{
    return report->findings.count >= NYAN_PROBLEM_LIMIT;
}

const char *nyan_offer(Arena *arena, const char *name)
{
    return name ? arena_printf(arena, "; did you mean '%s'?", name) : "";
}

static int compare_findings(const void *left, const void *right)
{
    const Finding *a = left, *b = right;
    if (a->spot.file != b->spot.file)
        return COMPARE(a->spot.file, b->spot.file);
    if (a->spot.line != b->spot.line)
        return COMPARE(a->spot.line, b->spot.line);
    if (a->spot.column != b->spot.column)
        return COMPARE(a->spot.column, b->spot.column);
    return strcmp(a->message, b->message);
}

void nyan_report_finish(Report *report, const NyanDatabase *database, NyanProblems *problems)
{
    ARRAY_SORT(&report->findings, compare_findings);
    EACH(finding, report->findings) {
        NyanProblem problem = {nyan_place(database, finding->spot),
                               arena_string(&problems->arena, finding->message)};
        problem.place.file = arena_string(&problems->arena, problem.place.file);
        ARRAY_PUSH(&problems->list, problem);
    }
    ARRAY_FREE(&report->findings);
    arena_free(&report->arena);
}

bool nyan_problems_to_error(const NyanProblems *problems, Error *error)
{
    Text lines = {0};
    int shown = 0, length = 0;
    while (shown < problems->list.count) {
        const NyanProblem *problem = &problems->list.items[shown];
        text_printf(&lines, "%s%s:%d:%d: %s", shown ? "\n" : "", problem->place.file,
                    problem->place.line, problem->place.column, problem->message);
        if (shown && lines.length + ROOM_FOR_COUNT > (int)sizeof error->message)
            break;
        length = lines.length;
        shown++;
    }
    if (shown < problems->list.count)
        error_set(error, "%.*s\nand %d more", length, text_string(&lines),
                  problems->list.count - shown);
    else
        error_set(error, "%s", text_string(&lines));
    text_free(&lines);
    return false;
}

void nyan_problems_free(NyanProblems *problems)
{
    ARRAY_FREE(&problems->list);
    arena_free(&problems->arena);
}

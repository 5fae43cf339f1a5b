#include "nyan/report.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* Kept free in an Error for the line that counts the problems left out. */
enum { ROOM_FOR_COUNT = 64 };

bool nyan_report_text(Report *report, Spot spot, const char *text)
{
    if (!nyan_report_is_full(report))
        ARRAY_PUSH(&report->findings, (Finding){spot, arena_string(&report->arena, text)});
    return false;
}

bool nyan_report(Report *report, Spot spot, Message message)
{
    return nyan_report_near(report, spot, NULL, message);
}

static const char *with_offer(Arena *arena, const char *meant, Message message)
{
    const char *fault = message_format(arena, message);
    return meant ? MESSAGE(arena, "{fault}; did you mean '{name}'?", {"fault", fault},
                           {"name", meant})
                 : fault;
}

bool nyan_report_near(Report *report, Spot spot, const char *meant, Message message)
{
    Arena scratch = {0};
    nyan_report_text(report, spot, with_offer(&scratch, meant, message));
    arena_free(&scratch);
    return false;
}

bool nyan_report_is_full(const Report *report)
{
    return report->findings.count >= NYAN_PROBLEM_LIMIT;
}

void nyan_fail_near(Error *error, const char *meant, Message message)
{
    Arena scratch = {0};
    snprintf(error->message, sizeof error->message, "%s", with_offer(&scratch, meant, message));
    arena_free(&scratch);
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
    Error rest = {0};
    if (shown < problems->list.count)
        FAIL(&rest, PLURAL("and {count} more", "and {count} more"),
             with_count(problems->list.count - shown));
    snprintf(error->message, sizeof error->message, "%.*s%s%.*s", length, text_string(&lines),
             rest.message[0] ? "\n" : "", ROOM_FOR_COUNT, rest.message);
    text_free(&lines);
    return false;
}

void nyan_problems_free(NyanProblems *problems)
{
    ARRAY_FREE(&problems->list);
    arena_free(&problems->arena);
}

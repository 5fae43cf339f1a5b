#include "prose/lesson.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/court/person.h"
#include "rules/names.h"
#include "rules/realm/scenario.h"

#include <stdio.h>

/* The words of terminal play that show what the window's button would. */
static const char *words_to_type(Teller teller, const Teaching *teaching)
{
    static const char *const verbs[Venue_COUNT] = {
        [VENUE_PLANET] = "look",       [VENUE_WHY] = "why",         [VENUE_CHARACTER] = "meet",
        [VENUE_HOUSE] = "house",       [VENUE_PROJECT] = "look",    [VENUE_MATTER] = "matters",
        [VENUE_PROJECTS] = "works",    [VENUE_COUNCIL] = "council", [VENUE_FORCES] = "forces",
        [VENUE_TREASURY] = "treasury", [VENUE_DIET] = "diet",
    };
    const char *verb = verbs[teaching->venue];
    Link subject = teaching->subject;
    if (!subject.n)
        return verb;
    if (subject.table == TABLE_EVENT)
        return arena_printf(teller.arena, "%s %d", verb, subject.n);
    return arena_printf(teller.arena, "%s %s", verb,
                        row_name(teller.arena, &teller.snapshot->state, subject.table, subject.n));
}

void report_lesson(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Teaching teaching = teaching_of_month(teller);
    if (!teaching.lesson)
        return;
    printf("\n%s \u00B7 %s\n", teaching.lesson->name, teaching.byline);
    print_phrase(teller, "  ", teaching.text);
    EACH(persona, teaching.lesson->faces) {
        CharacterId id = casting_of(state, *persona).character;
        if (id.n)
            printf("  * %s: %s\n", persona_get(state->content, *persona)->name,
                   character_style(teller.arena, state, id));
    }
    print_phrase(teller, "  > ", teaching.task);
    if (teaching.direction)
        printf("    %s\n", MESSAGE(teller.arena, "Type: {command}",
                                   {"command", words_to_type(teller, &teaching)}));
}

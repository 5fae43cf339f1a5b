#include "prose/scenario/lesson.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/court/character.h"
#include "rules/names.h"
#include "rules/scenario/scenario.h"

#include <stdio.h>

/* The words of terminal play that show what the window's button would. */
static const char *words_to_type(Teller teller, const ToldLesson *told)
{
    static const char *const verbs[Venue_COUNT] = {
        [VENUE_PLANET] = "look",       [VENUE_WHY] = "why",         [VENUE_CHARACTER] = "meet",
        [VENUE_HOUSE] = "house",       [VENUE_PROJECT] = "look",    [VENUE_MATTER] = "matters",
        [VENUE_PROJECTS] = "works",    [VENUE_COUNCIL] = "council", [VENUE_FORCES] = "forces",
        [VENUE_TREASURY] = "treasury", [VENUE_DIET] = "diet",       [VENUE_OFFER] = "house",
        [VENUE_RESEARCH] = "research", [VENUE_MOTION] = "laws",     [VENUE_AIMS] = "aims",
        [VENUE_POLICIES] = "policies",
    };
    const char *verb = verbs[told->venue];
    Link subject = told->subject;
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
    ToldLesson told = told_of_month(teller);
    if (!told.lesson)
        return;
    printf("\n%s \u00B7 %s\n", told.lesson->name, told.byline);
    print_phrase(teller, "  ", told.text);
    EACH(persona, told.lesson->faces) {
        CharacterId id = casting_of(state, *persona).character;
        if (id.n)
            printf("  * %s: %s\n", persona_get(state->content, *persona)->name,
                   character_style(teller.arena, state, id));
    }
    print_phrase(teller, "  > ", told.task);
    if (told.direction)
        printf("    %s\n",
               MESSAGE(teller.arena, "Type: {command}", {"command", words_to_type(teller, &told)}));
}

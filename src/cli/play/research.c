#include "cli/play/reports.h"

#include "base/text.h"
#include "cli/play/print.h"
#include "prose/figure.h"
#include "prose/research.h"
#include "rules/realm/research.h"

#include <stdio.h>

static void report_discovery(Teller teller, const Syllabus *syllabus, DiscoveryId id)
{
    Arena *arena = teller.arena;
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    const Discovery *discovery = discovery_get(content, id);
    const Approach *approach = &syllabus->approaches[id.n];
    Text terms = {0};
    text_printf(&terms, "%s. %s science, %s",
                consequences_text(arena, discovery_consequences(arena, content, id)),
                figure_text(arena, approach->total, UNIT_CROWNS),
                research_eta(teller, approach->total));
    if (approach->before.n)
        text_printf(&terms, ", by way of %s", discovery_get(content, approach->before)->key);
    Phrase resentment = discovery_resentment(teller, id);
    if (resentment.count)
        text_printf(&terms, ". It would upset %s", phrase_plain(arena, resentment));
    printf("    > research %s\n", discovery->key);
    print_wrapped("        ", arena_printf(arena, "%s.", text_finish(&terms, arena)));
}

static void report_discoveries(Teller teller, HouseId house)
{
    const char *made = house_discoveries_text(teller, house);
    if (made[0])
        print_wrapped("Discovered: ", made);
}

void report_science(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Content *content = content_for(state, viewer);
    Syllabus syllabus;
    syllabus_draw(&syllabus, state, viewer);
    EACH_CHOICE(Branch, branch) {
        puts(branch_name(branch));
        EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
            if (discovery_get(content, id)->branch == branch &&
                syllabus_first_step(&syllabus, id).n)
                report_discovery(teller, &syllabus, id);
    }
    report_discoveries(teller, viewer);
    printf("You have %s science in hand, and gain %s a month.\n",
           figure_text(teller.arena, house_get(state, viewer)->insight, UNIT_CROWNS),
           figure_text(teller.arena, house_research(state, viewer, NULL), UNIT_NUMBER));
    print_wrapped("", research_status(teller));
}

void report_tradition(Teller teller, HouseId house)
{
    const State *state = &teller.snapshot->state;
    TraditionId id = house_get(state, house)->tradition;
    const Tradition *tradition = tradition_get(state->content, id);
    print_wrapped("",
                  arena_printf(teller.arena, "%s. %s", tradition->name, tradition->description));
    EACH(line, tradition_consequences(teller.arena, state->content, id))
        print_wrapped("  * ", line->text);
    report_discoveries(teller, house);
}

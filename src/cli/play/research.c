#include "cli/play/reports.h"

#include "cli/play/print.h"
#include "prose/figure.h"
#include "prose/realm/research.h"
#include "rules/realm/research.h"

#include <stdio.h>

static void report_discovery(Teller teller, const ResearchPaths *paths, DiscoveryId id)
{
    Arena *arena = teller.arena;
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    const Discovery *discovery = discovery_get(content, id);
    const Approach *approach = &paths->approaches[id.n];
    Placeholder science = {"science", figure_text(arena, approach->total, UNIT_CROWNS)};
    Placeholder when = {"when", research_eta(teller, approach->total)};
    const char *terms = SENTENCES(
        arena,
        with_full_stop(arena, consequences_text(arena, discovery_consequences(arena, content, id))),
        approach->before.n
            ? MESSAGE(arena, "{science} science, by way of {discovery}. Ready {when}.", science,
                      when, {"discovery", discovery_get(content, approach->before)->key})
            : MESSAGE(arena, "{science} science. Ready {when}.", science, when));
    Phrase resentment = discovery_resentment(teller, id);
    if (resentment.count)
        terms = SENTENCES(arena, terms,
                          MESSAGE(arena, "It would upset {houses}.",
                                  {"houses", phrase_plain(arena, resentment)}));
    printf(VERBATIM("    > research %s\n"), discovery->key);
    print_wrapped("        ", terms);
}

static void report_discoveries(Teller teller, HouseId house)
{
    const char *made = house_discoveries_text(teller, house);
    if (made[0])
        print_labelled(teller, 0, _("Discovered:"), made);
}

void report_science(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Content *content = content_for(state, viewer);
    ResearchPaths paths;
    research_paths_draw(&paths, state, viewer);
    EACH_CHOICE(Branch, branch) {
        puts(branch_name(branch));
        EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
            if (discovery_get(content, id)->branch == branch &&
                research_paths_first_step(&paths, id).n)
                report_discovery(teller, &paths, id);
    }
    report_discoveries(teller, viewer);
    puts(MESSAGE(
        teller.arena, "You have {science} science in hand, and gain {rate} a month.",
        {"science", figure_text(teller.arena, house_get(state, viewer)->insight, UNIT_CROWNS)},
        {"rate", figure_text(teller.arena, house_research(state, viewer, NULL), UNIT_NUMBER)}));
    print_wrapped("", research_status(teller));
}

void report_tradition(Teller teller, HouseId house)
{
    const State *state = &teller.snapshot->state;
    TraditionId id = house_get(state, house)->tradition;
    const Tradition *tradition = tradition_get(state->content, id);
    print_wrapped("", SENTENCES(teller.arena, with_full_stop(teller.arena, tradition->name),
                                tradition->description));
    EACH(line, tradition_consequences(teller.arena, state->content, id))
        print_wrapped("  * ", line->text);
    report_discoveries(teller, house);
}

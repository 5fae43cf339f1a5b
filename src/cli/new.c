#include "cli/commands.h"
#include "cosmos/place.h"
#include "prose/figure.h"
#include "rules/orders/naming.h"

#include <inttypes.h>
#include <stdio.h>

/* The choices that name something in the content. */
static bool read_choices(Call *call, const Content *content, Setup *setup)
{
    const char *tradition = call_text(call, "tradition"), *place = call_text(call, "place");
    setup->placed = place;
    if (place && !place_parse(content, place, &setup->place, &call->error))
        return false;
    if (tradition)
        setup->tradition.n =
            definition_find(content, DEF_TRADITION, "tradition", tradition, &call->error);
    return !tradition || setup->tradition.n;
}

static Status found(Call *call, Library *library, Setup *setup)
{
    if (!read_choices(call, library_content(library), setup)) {
        library_free(library);
        return STATUS_MISUSED;
    }
    Campaign *campaign = campaign_found(library, setup);
    Status status = call_save(call, campaign);
    if (status == STATUS_DONE) {
        const Snapshot *view = campaign_view(campaign, 1);
        printf("%s rules %s among %s. The seed is %" PRId64 ".\n",
               character_style(&call->arena, &view->state,
                               house_get(&view->state, view->viewer)->head),
               figure_count(&call->arena, house_domain(&view->state, view->viewer).count, "world"),
               figure_count(&call->arena, setup->systems, "system"), setup->seed);
    }
    campaign_free(campaign);
    return status;
}

static Status run(Call *call)
{
    Setup setup = setup_standard(setup_fresh_seed());
    if (!call_setup(call, &setup))
        return STATUS_MISUSED;
    if (file_exists(call->operands.items[0]) && !call_has(call, "force")) {
        error_set(&call->error,
                  "%s exists already; choose another name, or overwrite it with --force",
                  call->operands.items[0]);
        return STATUS_REFUSED;
    }
    Library *library = call_open_library(call);
    return library ? found(call, library, &setup) : STATUS_REFUSED;
}

const Command command_new = {
    "new",
    "SAVE",
    1,
    1,
    "Founds a game.",
    "new reign.fealty --seed 7 --systems 60 --length 60 --name Corvane",
    {
        {"seed", "N", "the same seed gives the same game (default: a fresh one)"},
        {"systems", "N", "from 20 to 20000 (default: 150)"},
        {"rivals", "N", "rival realms, up to one for 10 systems (default: one for 50)"},
        {"seats", "N", "people who take turns, from 1 to 8 (default: 1)"},
        {"length", "MONTHS", "from 36 to 12000, or 0 for endless (default: 240)"},
        {"name", "HOUSE", "the first seat's House"},
        {"tradition", "NAME", "that House's tradition (default: one is dealt)"},
        {"place", "WHERE", "a neighbourhood such as rim, or a sector X,Y,Z (default: orion_spur)"},
        {"mod", "DIR", "loads a mod, which then travels in the save; may be repeated"},
        {"force", NULL, "overwrites SAVE"},
    },
    run,
};

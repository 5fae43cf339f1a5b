#include "cli/commands.h"
#include "cli/meter.h"
#include "prose/figure.h"

#include <stdio.h>

static void print_audit(Arena *arena, const Audit *audit)
{
    puts(MESSAGE(
        arena,
        PLURAL(
            "The save is whole, and replaying {count} month of its journal gives the same game.",
            "The save is whole, and replaying {count} months of its journal gives the same game."),
        with_count(audit->months)));
    EACH(lost, audit->lost)
        puts(MESSAGE(
            arena, "From {first} to {last} it was played under other rules, and no longer replays.",
            {"first", figure_date(arena, lost->from)}, {"last", figure_date(arena, lost->to)}));
}

static Status verify(Call *call, Campaign *campaign)
{
    Audit audit;
    Meter meter = {_("Replaying")};
    bool sound = campaign_audit(campaign, meter_progress(&meter), &audit, &call->error);
    meter_clear(&meter);
    if (sound)
        print_audit(&call->arena, &audit);
    else
        FAIL(&call->error, "{path} loads, but is not sound: {cause}",
             {"path", call->operands.items[0]}, {"cause", call->error.message});
    ARRAY_FREE(&audit.lost);
    return sound ? STATUS_DONE : STATUS_REFUSED;
}

static Status run(Call *call)
{
    return call_with_campaign(call, verify);
}

const Command command_verify = {
    .name = "verify",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Checks a save's integrity and invariants, and replays its journal."),
    .example = VERBATIM("verify reign.fealty"),
    .run = run,
};

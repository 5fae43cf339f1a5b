#include "base/text.h"
#include "cli/commands.h"

#include <stdio.h>

static Status give(Call *call, Campaign *campaign)
{
    Text replies = {0};
    Status status = STATUS_DONE;
    for (int i = 1; i < call->operands.count && status == STATUS_DONE; i++) {
        const char *text = call->operands.items[i], *reply;
        if (obey_text(campaign, text, &call->arena, &reply, &call->error)) {
            text_printf(&replies, "%s\n", reply);
        } else {
            FAIL(&call->error,
                 "\"{order}\" is refused: {cause}\nNothing was changed. To list legal orders: "
                 "fealty-cli orders {path}",
                 {"order", arena_printf(&call->arena, "%.200s", text)},
                 {"cause", call->error.message}, {"path", call->operands.items[0]});
            status = STATUS_REFUSED;
        }
    }
    if (status == STATUS_DONE)
        status = call_save(call, campaign);
    if (status == STATUS_DONE)
        fputs(text_string(&replies), stdout);
    text_free(&replies);
    return status;
}

static Status run(Call *call)
{
    return call_with_campaign(call, give);
}

const Command command_order = {
    .name = "order",
    .operands = "SAVE TEXT...",
    .least = 2,
    .most = ANY_NUMBER,
    .summary = N_("Gives orders for the seat to move, all or none."),
    .details = N_("Each is one argument. \"end\" ends the seat's turn."),
    .example = VERBATIM("order reign.fealty \"issue festival on New Terra\" end"),
    .run = run,
};

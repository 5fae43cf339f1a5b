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
            Error cause = call->error;
            error_set(&call->error,
                      "\"%.200s\" is refused: %s\nNothing was changed. To list legal orders: "
                      "fealty-cli orders %s",
                      text, cause.message, call->operands.items[0]);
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
    "order",
    "SAVE TEXT...",
    2,
    ANY_NUMBER,
    "Gives orders for the seat to move, all or none.\nEach is one argument. \"end\" ends the "
    "seat's turn.",
    "order reign.fealty \"issue festival on New Terra\" end",
    .run = run,
};

#include "cli/html/report.h"
#include "base/unicode.h"
#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

/* An old report may be replaced unasked. Anything else may be a save that was named by mistake. */
static bool may_write_page(Call *call, const char *out)
{
    if (strcmp(file_resolve(&call->arena, out),
               file_resolve(&call->arena, call->operands.items[0])) == 0)
        return FAIL(&call->error, "{path} is the save itself; give the page another name",
                    {"path", out});
    return file_begins_with(out, HTML_OPENING) || call_may_write(call, out);
}

static Status write_page(Call *call, Teller teller)
{
    const char *out = call_text(call, "out");
    if (!may_write_page(call, out) || !file_replace(out, html_make(teller), &call->error))
        return STATUS_REFUSED;
    puts(MESSAGE(&call->arena, "Wrote {path}. Open it in any browser.",
                 {"path", unicode_printable(&call->arena, out)}));
    return STATUS_DONE;
}

static Status run(Call *call)
{
    if (call_has(call, "out"))
        return call_with_snapshot(call, write_page);
    FAIL(&call->error, "name the page with --out FILE.html");
    return STATUS_MISUSED;
}

const Command command_report = {
    .name = "report",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Writes one web page of the game: map, fealty, charts and chronicle."),
    .details = N_("The page is whole in itself, so it can be sent to anyone."),
    .example = VERBATIM("report reign.fealty --out reign.html"),
    .options =
        {
            {"out", "FILE", N_("the page to write (required)")},
            SEAT_OPTIONS,
            {"force", NULL, N_("overwrites FILE, even if it is not a page")},
        },
    .run = run,
};

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/page/page.h"

#include <stdio.h>
#include <string.h>

/* An old report may be replaced unasked. Anything else may be a save that was named by mistake. */
static bool may_write_page(Call *call, const char *out)
{
    if (strcmp(file_resolve(&call->arena, out),
               file_resolve(&call->arena, call->operands.items[0])) == 0)
        return error_set(&call->error, "%s is the save itself; give the page another name", out);
    return file_begins_with(out, PAGE_OPENING) || call_may_write(call, out);
}

static Status write_page(Call *call, Teller teller)
{
    const char *out = call_text(call, "out");
    if (!may_write_page(call, out) || !file_replace(out, page_make(teller), &call->error))
        return STATUS_REFUSED;
    printf("Wrote %s. Open it in any browser.\n", unicode_printable(&call->arena, out));
    return STATUS_DONE;
}

static Status run(Call *call)
{
    if (call_has(call, "out"))
        return call_with_view(call, write_page);
    error_set(&call->error, "name the page with --out FILE.html");
    return STATUS_MISUSED;
}

const Command command_report = {
    "report",
    "SAVE",
    1,
    1,
    "Writes one web page of the game: map, fealty, charts and chronicle.\n"
    "The page is whole in itself, so it can be sent to anyone.",
    "report reign.fealty --out reign.html",
    {
        {"out", "FILE", "the page to write (required)"},
        VIEW_OPTIONS,
        {"force", NULL, "overwrites FILE, even if it is not a page"},
    },
    run,
};

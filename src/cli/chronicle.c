#include "base/whole_number.h"
#include "cli/commands.h"
#include "prose/event.h"
#include "prose/figure.h"

#include <stdio.h>

static void print_events(Teller teller, Events events, Format format, const char *later_lines)
{
    Sheet sheet = {"id month kind cause_id text"};
    EACH(found, events) {
        const Event *event = *found;
        const char *text = phrase_plain(teller.arena, event_phrase(teller, event));
        if (format == FORMAT_TEXT) {
            printf("%s#%-5d %-15s %s\n", found == events.items ? "" : later_lines, event->id.n,
                   figure_date(teller.arena, event->month), text);
            continue;
        }
        sheet_number(&sheet, "%d", event->id.n);
        sheet_number(&sheet, "%d", event->month);
        sheet_text(&sheet, CHOICE_KEY_OF(EventKind, event->kind));
        sheet_number(&sheet, "%.0d", MAX(event->cause.n, 0));
        sheet_text(&sheet, text);
    }
    if (format != FORMAT_TEXT)
        sheet_print(&sheet, format);
}

void print_chronicle(Teller teller, int since, Format format)
{
    EventSpan all = event_all(&teller.snapshot->state);
    const Event **events = ARENA_NEW(teller.arena, const Event *, all.count);
    int count = 0;
    EACH(event, all)
        if (event->month >= since)
            events[count++] = event;
    print_events(teller, (Events){events, count}, format, "");
}

bool print_causes(Teller teller, const char *event_id, Format format, Error *error)
{
    int64_t id;
    if (!whole_number_parse("an event's id", event_id + (event_id[0] == '#'), 1, INT32_MAX, &id,
                            error))
        return false;
    const Event *event = event_find(&teller.snapshot->state, (EventId){(int32_t)id});
    if (!event)
        return error_set(error, "you know of no event #%d; the chronicle lists their ids", (int)id);
    print_events(teller, event_chain(teller, event), format, "  because of ");
    return true;
}

static Status tell_all(Call *call, Teller teller)
{
    print_chronicle(teller, 0, call_format(call));
    return STATUS_DONE;
}

static Status run_chronicle(Call *call)
{
    return call_with_view(call, tell_all);
}

const Command command_chronicle = {
    "chronicle",
    "SAVE",
    1,
    1,
    "Tells what has happened.",
    "chronicle reign.fealty --all",
    {VIEW_OPTIONS, JSON_OPTION, CSV_OPTION},
    run_chronicle,
};

static Status tell_why(Call *call, Teller teller)
{
    return print_causes(teller, call->operands.items[1], call_format(call), &call->error)
               ? STATUS_DONE
               : STATUS_REFUSED;
}

static Status run_why(Call *call)
{
    return call_with_view(call, tell_why);
}

const Command command_why = {
    "why",
    "SAVE EVENT_ID",
    2,
    2,
    "Follows one event back through its causes.",
    "why reign.fealty 212",
    {VIEW_OPTIONS, JSON_OPTION, CSV_OPTION},
    run_why,
};

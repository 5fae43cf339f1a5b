#include "base/whole_number.h"
#include "cli/commands.h"
#include "cli/play/print.h"
#include "prose/event.h"
#include "prose/figure.h"

#include <stdio.h>

static const char *event_line(Teller teller, const Event *event)
{
    return arena_printf(teller.arena, "#%-5d %s %s", event->id.n,
                        padded(teller.arena, figure_date(teller.arena, event->month), 15),
                        phrase_plain(teller.arena, event_phrase(teller, event)));
}

static void print_sheet(Teller teller, Events events, Format format)
{
    Sheet sheet = {.keys = COLUMNS("id", "month", "kind", "cause_id", "text")};
    EACH(found, events) {
        const Event *event = *found;
        sheet_number(&sheet, "%d", event->id.n);
        sheet_number(&sheet, "%d", event->month);
        sheet_text(&sheet, CHOICE_KEY_OF(EventKind, event->kind));
        sheet_number(&sheet, "%.0d", MAX(event->cause.n, 0));
        sheet_text(&sheet, phrase_plain(teller.arena, event_phrase(teller, event)));
    }
    sheet_print(&sheet, format);
}

/* In a chain, each event is the cause of the one before. */
static void print_events(Teller teller, Events events, Format format, bool is_chain)
{
    if (format != FORMAT_TEXT) {
        print_sheet(teller, events, format);
        return;
    }
    EACH(event, events) {
        const char *line = event_line(teller, *event);
        if (is_chain && event != events.items)
            /* Translators: {event} is its number, its date, and a sentence. */
            printf("  %s\n", MESSAGE(teller.arena, "because of {event}", {"event", line}));
        else
            puts(line);
    }
}

void print_chronicle(Teller teller, int since, Format format)
{
    EventSpan all = event_all(&teller.snapshot->state);
    const Event **events = ARENA_NEW(teller.arena, const Event *, all.count);
    int count = 0;
    EACH(event, all)
        if (event->month >= since)
            events[count++] = event;
    print_events(teller, (Events){events, count}, format, false);
}

bool print_causes(Teller teller, const char *event_id, Format format, Error *error)
{
    int64_t id;
    if (!whole_number_parse(_("an event's id"), event_id + (event_id[0] == '#'), 1, INT32_MAX, &id,
                            error))
        return false;
    const Event *event = event_find(&teller.snapshot->state, (EventId){(int32_t)id});
    if (!event)
        return FAIL(error, "you know of no event #{id}; the chronicle lists their ids",
                    with_number("id", id));
    print_events(teller, event_chain(teller, event), format, true);
    return true;
}

static Status tell_all(Call *call, Teller teller)
{
    print_chronicle(teller, 0, call_format(call));
    return STATUS_DONE;
}

static Status run_chronicle(Call *call)
{
    return call_with_snapshot(call, tell_all);
}

const Command command_chronicle = {
    .name = "chronicle",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Tells what has happened."),
    .example = VERBATIM("chronicle reign.fealty --all"),
    .options = {SEAT_OPTIONS, JSON_OPTION, CSV_OPTION},
    .run = run_chronicle,
};

static Status tell_why(Call *call, Teller teller)
{
    return print_causes(teller, call->operands.items[1], call_format(call), &call->error)
               ? STATUS_DONE
               : STATUS_REFUSED;
}

static Status run_why(Call *call)
{
    return call_with_snapshot(call, tell_why);
}

const Command command_why = {
    .name = "why",
    .operands = "SAVE EVENT_ID",
    .least = 2,
    .most = 2,
    .summary = N_("Follows one event back through its causes."),
    .example = VERBATIM("why reign.fealty 212"),
    .options = {SEAT_OPTIONS, JSON_OPTION, CSV_OPTION},
    .run = run_why,
};

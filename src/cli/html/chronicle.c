#include "cli/html/markup.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/highlights.h"

enum { TURNING_POINTS = 12, SECRETS = 6, EVENT_LIMIT = 3000 };

static void write_event(HtmlReport *report, const Event *event, bool with_cause)
{
    const Event *cause = with_cause ? event_find(report->state, event->cause) : NULL;
    html_printf(report, "<li class=\"%s\"><time>%s</time><p>%s",
                html_mood_class(event_mood(report->teller.snapshot, event)),
                html_date(report, event->month),
                html_phrase(report, event_phrase(report->teller, event)));
    if (cause)
        html_printf(report, "<small>%s</small>",
                    html_phrase(report, PHRASE(report->teller, "The cause, in {date}: {event}",
                                               {"date", figure_date(report->arena, cause->month)},
                                               with_phrase(report->teller, "event",
                                                           event_phrase(report->teller, cause)))));
    html_printf(report, "</p></li>\n");
}

static void write_card(HtmlReport *report, const char *title, Events events)
{
    if (!events.count)
        return;
    html_printf(report, "<div class=\"card turning\"><h3>%s</h3><ol>\n",
                html_escape(report, title));
    EACH(event, events)
        write_event(report, *event, true);
    html_printf(report, "</ol></div>\n");
}

static Events at_least(HtmlReport *report, Prominence least)
{
    EventSpan all = event_all(report->state);
    const Event **events = ARENA_NEW(report->arena, const Event *, all.count);
    int count = 0;
    EACH(event, all)
        if (event_prominence(report->teller.snapshot, event) >= least)
            events[count++] = event;
    return (Events){events, count};
}

/* A long game keeps to its major events, and a very long one to the latest of those. */
static Events choose_news(HtmlReport *report)
{
    Events news = at_least(report, PROMINENCE_ROUTINE);
    if (news.count > EVENT_LIMIT)
        news = at_least(report, PROMINENCE_MAJOR);
    int dropped = MAX(news.count - EVENT_LIMIT, 0);
    return (Events){news.items + dropped, news.count - dropped};
}

static void write_year(HtmlReport *report, Events events, const Frequencies *frequencies, bool open)
{
    html_printf(
        report, "<details%s><summary><b>%d</b><span>%s</span>%s</summary><ol>\n",
        open ? " open" : "", FIRST_YEAR + events.items[0]->month / 12,
        html_phrase(report,
                    event_phrase(report->teller, event_most_striking(report->teller.snapshot,
                                                                     events, frequencies))),
        html_escape(report, MESSAGE(report->arena, PLURAL("{count} event", "{count} events"),
                                    with_count(events.count))));
    EACH(event, events)
        write_event(report, *event, false);
    html_printf(report, "</ol></details>\n");
}

void html_write_chronicle(HtmlReport *report)
{
    html_section_begin(
        report, "chronicle", _("The chronicle"),
        _("What shaped the reign, and then each year, which opens to give all its news."));
    Frequencies frequencies = event_frequencies(report->state);
    write_card(report, _("Turning points"),
               events_turning_points(report->teller, 0, TURNING_POINTS));
    write_card(report, _("What was hidden"), events_hidden(report->teller, SECRETS));
    Events news = choose_news(report);
    for (int first = 0, end = 0; first < news.count; first = end) {
        while (end < news.count && news.items[end]->month / 12 == news.items[first]->month / 12)
            end++;
        write_year(report, (Events){news.items + first, end - first}, &frequencies,
                   end - first == news.count);
    }
    html_section_end(report);
}

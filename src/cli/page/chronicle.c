#include "cli/page/markup.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/highlights.h"

enum { TURNING_POINTS = 12, SECRETS = 6, EVENT_LIMIT = 3000 };

static void write_event(Page *page, const Event *event, bool with_cause)
{
    const Event *cause = with_cause ? event_find(page->state, event->cause) : NULL;
    page_printf(page, "<li class=\"%s\"><time>%s</time><p>%s",
                page_mood_class(event_mood(page->teller.snapshot, event)),
                page_date(page, event->month),
                page_phrase(page, event_phrase(page->teller, event)));
    if (cause)
        page_printf(page, "<small>%s</small>",
                    page_phrase(page, PHRASE(page->teller, "The cause, in {date}: {event}",
                                             {"date", figure_date(page->arena, cause->month)},
                                             with_phrase(page->teller, "event",
                                                         event_phrase(page->teller, cause)))));
    page_printf(page, "</p></li>\n");
}

static void write_card(Page *page, const char *title, Events events)
{
    if (!events.count)
        return;
    page_printf(page, "<div class=\"card turning\"><h3>%s</h3><ol>\n", page_escape(page, title));
    EACH(event, events)
        write_event(page, *event, true);
    page_printf(page, "</ol></div>\n");
}

static Events at_least(Page *page, Prominence least)
{
    EventSpan all = event_all(page->state);
    const Event **events = ARENA_NEW(page->arena, const Event *, all.count);
    int count = 0;
    EACH(event, all)
        if (event_prominence(page->teller.snapshot, event) >= least)
            events[count++] = event;
    return (Events){events, count};
}

/* A long game keeps to its major events, and a very long one to the latest of those. */
static Events choose_news(Page *page)
{
    Events news = at_least(page, PROMINENCE_ROUTINE);
    if (news.count > EVENT_LIMIT)
        news = at_least(page, PROMINENCE_MAJOR);
    int dropped = MAX(news.count - EVENT_LIMIT, 0);
    return (Events){news.items + dropped, news.count - dropped};
}

static void write_year(Page *page, Events events, const Frequencies *frequencies, bool open)
{
    page_printf(
        page, "<details%s><summary><b>%d</b><span>%s</span>%s</summary><ol>\n", open ? " open" : "",
        FIRST_YEAR + events.items[0]->month / 12,
        page_phrase(page, event_phrase(page->teller, event_most_striking(page->teller.snapshot,
                                                                         events, frequencies))),
        page_escape(page, MESSAGE(page->arena, PLURAL("{count} event", "{count} events"),
                                  with_count(events.count))));
    EACH(event, events)
        write_event(page, *event, false);
    page_printf(page, "</ol></details>\n");
}

void page_write_chronicle(Page *page)
{
    page_section_begin(
        page, "chronicle", _("The chronicle"),
        _("What shaped the reign, and then each year, which opens to give all its news."));
    Frequencies frequencies = event_frequencies(page->state);
    write_card(page, _("Turning points"), events_turning_points(page->teller, 0, TURNING_POINTS));
    write_card(page, _("What was hidden"), events_hidden(page->teller, SECRETS));
    Events news = choose_news(page);
    for (int first = 0, end = 0; first < news.count; first = end) {
        while (end < news.count && news.items[end]->month / 12 == news.items[first]->month / 12)
            end++;
        write_year(page, (Events){news.items + first, end - first}, &frequencies,
                   end - first == news.count);
    }
    page_section_end(page);
}

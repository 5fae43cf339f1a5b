/* Prose as the toolkit's markup, and the small widgets that are mostly words. */
#pragma once

#include "prose/effect.h"
#include "prose/figure.h"
#include "screens/screen.h"

/* A message as markup: its names are links, and all but with_markup() stays text. */
#define MARKUP(screen, ...) markup_format((screen), MESSAGE_OF(__VA_ARGS__))
const char *markup_format(Screen *screen, Message message);

/* For what ui_toned(), ui_link() or a function below has made. */
static inline Placeholder with_markup(const char *name, const char *markup)
{
    return (Placeholder){name, markup, .is_markup = true};
}

/* Markup in which names are links, and stay text whatever they hold. */
const char *markup_phrase(Screen *screen, Phrase phrase);
const char *markup_row(Screen *screen, TableId table, int32_t n);

/* Each in the colour of its mood. */
const char *markup_consequences(Screen *screen, Consequences consequences);

/* " Why?" as a link to an event's causes, or nothing if the event is not known. */
const char *markup_why(Screen *screen, EventId event);

UiTone tone_of_mood(Mood mood);

/* A change to put beside a figure; NULL if it rounds to nothing. */
const char *trend_note(Screen *screen, Fixed change, Unit unit);

/* The same for people: "+1.2 million". */
const char *people_change(Screen *screen, int64_t change);

/* A label or a reason, with a full stop. */
const char *as_sentence(Screen *screen, const char *statement);

/* "Empress Ione", where the House is plain to see. */
const char *title_and_name(const Screen *screen, CharacterId id);

/* For a column in a table of constants, whose words are only marked. */
UiColumn column_translated(UiColumn column);

/* A share as a meter takes it. */
float share_fraction(Fixed part, Fixed whole);

/* Closes a list that was cut short. Nothing unless some were left out. */
void more_line(Screen *screen, int left_out);

/* The same as a link, which shows those too while `*is_open`. */
void more_toggle(Screen *screen, const char *name, int left_out, bool *is_open);

/* An event with links to its battle and its cause. */
const char *markup_event(Screen *screen, const Event *event);

/* One event, with a dot for its mood and a link to its cause. */
void event_line(Screen *screen, const Event *event, UiStyle style, bool dated);

/* A paragraph, with a link to its cause if that is known. */
void phrase_line(Screen *screen, UiStyle style, UiTone tone, Phrase phrase, EventId cause);

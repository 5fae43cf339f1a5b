#include "screens/parts/words.h"

#include "rules/names.h"

#include <string.h>

const char *markup_phrase(Screen *screen, Phrase phrase)
{
    Text text = {0};
    EACH(run, phrase)
        text_append(&text, run->link.n ? ui_link(screen->ui, link_pack(run->link), run->text)
                                       : ui_escape(screen->ui, run->text));
    return text_finish(&text, screen->arena);
}

const char *markup_format(Screen *screen, Message message)
{
    Text text = {0};
    EACH(piece, message_fill(screen->arena, message_choose(message), message.placeholders))
        text_append(&text, piece->from && piece->from->is_markup
                               ? piece->text
                               : markup_phrase(screen, phrase_of_piece(screen->arena, *piece)));
    return text_finish(&text, screen->arena);
}

const char *markup_row(Screen *screen, TableId table, int32_t n)
{
    return ui_link(screen->ui, link_pack((Link){table, n}),
                   row_name(screen->arena, screen->state, table, n));
}

const char *markup_consequences(Screen *screen, Consequences consequences)
{
    Text text = {0};
    EACH(consequence, consequences)
        text_printf(&text, "%s%s", text.length ? "\u00A0\u00B7 " : "",
                    ui_toned(screen->ui,
                             consequence->mood ? tone_of_mood(consequence->mood) : UI_PLAIN,
                             consequence->text));
    return text_finish(&text, screen->arena);
}

const char *markup_why(Screen *screen, EventId event)
{
    if (!event_find(screen->state, event))
        return "";
    return ui_format(screen->ui, " %s",
                     ui_link(screen->ui, link_pack((Link){TABLE_EVENT, event.n}), _("Why?")));
}

UiTone tone_of_mood(Mood mood)
{
    static const UiTone tones[] = {
        [MOOD_PLAIN] = UI_QUIET, [MOOD_GOOD] = UI_GOOD, [MOOD_BAD] = UI_BAD};
    return tones[mood];
}

const char *trend_note(Screen *screen, Fixed change, Unit unit)
{
    const char *note = figure_change(screen->arena, change, unit);
    return IS_KNOWN(change) && strcmp(note, "0") != 0 ? note : NULL;
}

const char *people_change(Screen *screen, int64_t change)
{
    return ui_format(screen->ui, "%s%s", change > 0 ? "+" : "",
                     figure_people(screen->arena, change));
}

const char *as_sentence(Screen *screen, const char *statement)
{
    /* Translators: ends a label or a reason that stands as a sentence. */
    return MESSAGE(screen->arena, "{statement}.", {"statement", statement});
}

const char *title_and_name(const Screen *screen, CharacterId id)
{
    return MESSAGE(screen->arena, "{title} {character.bare}",
                   {"title", character_title(screen->state, id)},
                   with_character(screen->teller, "character", id));
}

UiColumn column_translated(UiColumn column)
{
    column.title = _(column.title);
    column.tooltip = column.tooltip ? _(column.tooltip) : NULL;
    return column;
}

float share_fraction(Fixed part, Fixed whole)
{
    return (float)fixed_to_double(fixed_div(part, whole));
}

void more_line(Screen *screen, int left_out)
{
    if (left_out > 0)
        ui_label(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(screen->arena, PLURAL("and {count} more", "and {count} more"),
                         with_count(left_out)));
}

void more_toggle(Screen *screen, const char *name, int left_out, bool *is_open)
{
    if (left_out > 0 &&
        ui_button(screen->ui,
                  (UiButton){*is_open ? _("Show fewer")
                                      : MESSAGE(screen->arena,
                                                PLURAL("Show {count} more", "Show {count} more"),
                                                with_count(left_out)),
                             name, .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        *is_open = !*is_open;
}

static const char *markup_report(Screen *screen, BattleId battle)
{
    if (!battle.n)
        return "";
    const char *link =
        ui_link(screen->ui, link_pack((Link){TABLE_BATTLE, battle.n}), C_("of a battle", "Report"));
    return ui_format(screen->ui, " %s", as_sentence(screen, link));
}

const char *markup_event(Screen *screen, const Event *event)
{
    return ui_format(screen->ui, "%s%s%s",
                     markup_phrase(screen, event_phrase(screen->teller, event)),
                     markup_report(screen, EVENT_ARGUMENT(event, BattleId)),
                     event_has_cause(screen->state, event) ? markup_why(screen, event->id) : "");
}

void event_line(Screen *screen, const Event *event, UiStyle style, bool dated)
{
    Ui *ui = screen->ui;
    Mood mood = event_mood(screen->teller.snapshot, event);

    const char *date =
        dated ? ui_format(ui, "{quiet|%s:} ", figure_date(screen->arena, event->month)) : "";

    ui_row_begin(
        ui, (UiBox){"event", (uint64_t)event->id.n, .gap = UI_SPACE_XS, .align = UI_ALIGN_START});
    ui_text(ui,
            (UiText){NULL, style, tone_of_mood(mood), .align = UI_ALIGN_CENTER,
                     .width = UI_FIXED(UI_SPACE_M)},
            "%s",
            mood == MOOD_PLAIN  ? "\u2022"
            : mood == MOOD_GOOD ? "+"
                                : "!");
    ui_text(ui, (UiText){.style = style, .width = UI_GROW, .wrap = true, .markup = true}, "%s%s",
            date, markup_event(screen, event));
    ui_end(ui);
}

void phrase_line(Screen *screen, UiStyle style, UiTone tone, Phrase phrase, EventId cause)
{
    ui_rich_text(screen->ui, style, tone, "%s%s", markup_phrase(screen, phrase),
                 markup_why(screen, cause));
}

#include "screens/realm/advice.h"

#include "prose/motive.h"
#include "prose/orders/order.h"
#include "prose/realm/advice.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"

/* The most gains and costs that a card of the panel has room for. */
enum { EFFECTS_SHOWN = 3 };

static const char *markup_terms(Screen *screen, const Order *order, bool in_full)
{
    Consequences effects = order_consequences(screen->teller, order);
    Fixed crowns = order_price(screen->state, order).crowns;
    int left_out = in_full ? 0 : MAX(effects.count - EFFECTS_SHOWN, 0);
    effects.count -= left_out;
    return LABELS(screen->arena, markup_consequences(screen, effects), left_out ? "\u2026" : NULL,
                  crowns ? MARKUP(screen, PLURAL("costs {count} crown", "costs {count} crowns"),
                                  with_count(fixed_round(crowns)))
                         : NULL);
}

static void build_speaker(Screen *screen, const Advice *advice)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .align = UI_ALIGN_START});
    portrait_button(screen, advice->minister, UI_PICTURE_LARGE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_HAIR});
    ui_paragraph(ui, UI_SPEECH, UI_PLAIN, "%s", advice_speech(screen->teller, advice));
    ui_text(ui, (UiText){"minister", UI_CAPTION, UI_QUIET}, "%s",
            minister_text(screen->teller, advice->minister));
    ui_tooltip(ui, "%s",
               _("The more skill a minister has, the better the advice. One who thinks "
                 "little of you may shade it, which your agents can find out."));
    ui_end(ui);
    ui_end(ui);
}

static void build_advice(Screen *screen, int place, bool in_full)
{
    Ui *ui = screen->ui;
    const Advice *advice = &screen->desk->digest.council.items[place];
    const char *terms = markup_terms(screen, &advice->order, in_full);
    ui_card_begin(ui, (UiBox){ui_format(ui, VERBATIM("counsel %d"), place + 1),
                              .padding = UI_PAD(UI_SPACE_S), .gap = UI_SPACE_HAIR});
    if (advice->minister.n)
        build_speaker(screen, advice);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_text(ui, (UiText){.width = UI_GROW, .wrap = true, .markup = true}, "%s",
            markup_phrase(screen, order_phrase(screen->teller, &advice->order)));
    explained_order_button(screen, (UiButton){_("Do it"), "follow"}, advice->order);
    ui_end(ui);
    if (in_full || !terms[0] || !advice->minister.n)
        phrase_line(screen, UI_CAPTION, UI_QUIET,
                    motive_phrase(screen->teller, &advice->order, advice->motive), (EventId){0});
    if (terms[0])
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", terms);
    if (advice->is_shaded)
        phrase_line(screen, UI_CAPTION, UI_BAD, advice_suspicion(screen->teller, advice),
                    (EventId){0});
    ui_end(ui);
}

static void build_consultation(Screen *screen, int most, bool in_full)
{
    const Consultation *said = &screen->desk->digest.council;
    if (said->peril.kind)
        phrase_line(screen, UI_CAPTION, UI_BAD, peril_phrase(screen->teller, &said->peril),
                    (EventId){0});
    if (said->peril.odds)
        ui_meter(screen->ui, (float)fixed_to_double(said->peril.odds), UI_BAD);
    for (int i = 0; i < MIN(said->count, most); i++)
        build_advice(screen, i, in_full);
    if (!said->count)
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s", no_advice_text(screen->teller));
}

void advice_panel(Screen *screen, bool is_crowded)
{
    Ui *ui = screen->ui;
    const Consultation *said = &screen->desk->digest.council;
    int room = screen_is_tall(screen) && (!is_crowded || consultation_is_divided(said)) ? 2 : 1;
    ui_panel_begin(ui, (UiBox){"advisers"});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    ui_label(ui, UI_HEADING, UI_PLAIN, "%s", consultation_title(said));
    if (said->count > room && ui_button(ui, (UiButton){MESSAGE(screen->arena, "Hear all {count}",
                                                               with_count(said->count)),
                                                       "all_advice", .kind = UI_BUTTON_LINK}))
        desk_ask(screen->desk, DIALOG_ADVICE, 0);
    ui_end(ui);
    build_consultation(screen, room, false);
    if (said->count && !said->items[0].minister.n &&
        ui_button(ui, (UiButton){_("Name ministers, for bolder advice"), "council",
                                 .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_COUNCIL});
    ui_end(ui);
}

bool advice_dialog(Screen *screen)
{
    ui_dialog_begin(
        screen->ui,
        (UiDialog){"advice", consultation_title(&screen->desk->digest.council), UI_PANEL_PAGE});
    build_consultation(screen, ADVICE_LIMIT, true);
    return close_button(screen->ui, _("Close"));
}

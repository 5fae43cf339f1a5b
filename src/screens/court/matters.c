#include "screens/court/matters.h"

#include "prose/court/character.h"
#include "prose/court/matter.h"
#include "prose/orders/order.h"
#include "prose/realm/deal.h"
#include "rules/court/matter.h"
#include "rules/court/opinion.h"
#include "screens/court/dialogs.h"

#include "prose/realm/feud.h"
#include "screens/parts/art.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"

#include <math.h>

static const MatterKind *kind_of(const Screen *screen, const Matter *matter)
{
    return matter_kind_get(content_for(screen->state, screen->viewer), matter->kind);
}

/* Of several, only the first is told in full, so that the rest of the briefing stays in view. */
static void build_matter_card(Screen *screen, const Matter *matter, bool in_full)
{
    Ui *ui = screen->ui;
    const MatterKind *kind = kind_of(screen, matter);
    int months = matter->due - state_game(screen->state)->month;
    ui_card_begin(ui, (UiBox){"matter", (uint64_t)matter->kind.n});
    portrait_heading(screen, matter->character, kind->name,
                     character_style(screen->arena, screen->state, matter->character));
    if (in_full)
        phrase_line(screen, UI_CAPTION, UI_PLAIN, matter_phrase(screen->teller, matter, kind->text),
                    event_if_explicable(screen->state, matter->cause));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    ui_text(ui, (UiText){"due", UI_CAPTION, months > 1 ? UI_QUIET : UI_BAD}, "%s",
            months > 1 ? MESSAGE(screen->arena,
                                 PLURAL("Waits for {count} month", "Waits for {count} months"),
                                 with_count(months))
                       : _("Will wait no longer"));
    ui_tooltip(ui, "%s", phrase_plain(screen->arena, matter_warning(screen->teller, matter)));
    if (ui_button(ui, (UiButton){C_("verb", "Answer"), .name = "answer", .icon = UI_ICON_FORWARD}))
        desk_ask(screen->desk, DIALOG_MATTER, matter->kind.n);
    ui_end(ui);
    ui_end(ui);
}

static void build_offer_card(Screen *screen, const Offer *offer)
{
    Ui *ui = screen->ui;
    CharacterId head = house_get(screen->state, offer->proposer)->head;
    Deal deal = offer_deal(offer);
    ui_card_begin(ui, (UiBox){"offer", (uint64_t)offer->proposer.n,
                              .label = house_get(screen->state, offer->proposer)->name.text});
    portrait_heading(screen, head, manner_name(offer->manner),
                     character_style(screen->arena, screen->state, head));
    phrase_line(screen, UI_BODY, UI_PLAIN, offer_phrase(screen->teller, &deal),
                event_if_explicable(screen->state, offer->cause));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", offer_warning(screen->teller, offer));
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){C_("verb", "Counter"), .name = "counter", .kind = UI_BUTTON_LINK,
                                 .tooltip = _("Opens these terms, to change and send back.")}))
        desk_draft_deal(screen->desk, deal_turned(&deal));
    order_button(
        screen,
        (UiButton){_("Decline"), .name = "decline", .tooltip = _("They will take it amiss.")},
        ORDER(screen->viewer, decline, .other = offer->proposer));
    order_button(screen,
                 (UiButton){_("Accept"), .name = "accept",
                            .tooltip = _("It is carried out when the month ends.")},
                 ORDER(screen->viewer, accept, .other = offer->proposer));
    ui_end(ui);
    ui_end(ui);
}

static void build_writ_card(Screen *screen, const Writ *writ)
{
    Ui *ui = screen->ui;
    CharacterId head = house_get(screen->state, writ->issuer)->head;
    Order defiance = ORDER(screen->viewer, defy, .other = writ->issuer);
    ui_card_begin(ui, (UiBox){"writ", (uint64_t)writ->issuer.n,
                              .label = house_get(screen->state, writ->issuer)->name.text});
    portrait_heading(screen, head, _("A writ"),
                     character_style(screen->arena, screen->state, head));
    phrase_line(screen, UI_BODY, UI_BAD, writ_phrase(screen->teller, writ),
                event_if_explicable(screen->state, writ->cause));
    ui_rich_text(
        ui, UI_CAPTION, UI_QUIET, "%s",
        MARKUP(screen, "If you defy it: {effects}",
               with_markup("effects", markup_consequences(
                                          screen, order_consequences(screen->teller, &defiance)))));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("If ignored: you submit"));
    ui_actions_begin(ui);
    order_button(screen, (UiButton){_("Submit"), .name = "submit"},
                 ORDER(screen->viewer, comply, .other = writ->issuer));
    order_button(screen, (UiButton){_("Defy"), .name = "defy"}, defiance);
    ui_end(ui);
    ui_end(ui);
}

int matter_cards(Screen *screen)
{
    MatterSpan matters = matters_waiting(screen->teller);
    OfferSpan offers = offers_waiting(screen->teller);
    WritSpan writs = writs_waiting(screen->teller);
    int count = matters.count + offers.count + writs.count;
    if (count)
        ui_heading(screen->ui, "%s \u00B7 %d", _("Matters before you"), count);
    EACH(writ, writs)
        build_writ_card(screen, writ);
    EACH(matter, matters)
        build_matter_card(screen, matter, matter == matters.items);
    EACH(offer, offers)
        build_offer_card(screen, offer);
    return count;
}

static bool build_answer(Screen *screen, const Matter *matter, int number)
{
    Ui *ui = screen->ui;
    const Answer *answer = &kind_of(screen, matter)->answers.items[number - 1];
    Order order = matter_answer(matter, answer);
    const char *objection = order_objection(screen, &order);
    const char *effects = markup_consequences(screen, order_consequences(screen->teller, &order));
    Price price = order_price(screen->state, &order);

    ui_card_begin(ui, (UiBox){ui_format(ui, VERBATIM("answer %d"), number)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_HAIR});
    phrase_line(screen, UI_STRONG, objection ? UI_QUIET : UI_PLAIN,
                matter_phrase(screen->teller, matter, answer->text), (EventId){0});
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s%s%s",
                 MARKUP(screen, "Costs {price}", {"price", price_text(screen->arena, price)}),
                 effects[0] ? "\u00A0\u00B7 " : "", effects);
    if (objection)
        ui_paragraph(ui, UI_CAPTION, UI_BAD, "%s", as_sentence(screen, objection));
    ui_end(ui);
    bool chosen = order_button(screen, (UiButton){_("Choose"), .name = "choose"}, order);
    ui_end(ui);
    ui_end(ui);
    return chosen;
}

static void build_petitioner(Screen *screen, const Matter *matter)
{
    const float widest = 1.5F;
    Ui *ui = screen->ui;
    Fixed opinion = character_opinion(screen->state, matter->character, screen->viewer, NULL);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L, .align = UI_ALIGN_START});
    portrait(screen, matter->character, UI_PICTURE_HERO);
    ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_S});
    page_title(screen,
               ui_format(ui, "%s \u00B7 %s \u00B7 %s",
                         markup_row(screen, TABLE_CHARACTER, matter->character.n),
                         markup_phrase(screen, character_duty(screen->teller, matter->character)),
                         ui_toned(ui, tone_of_mood(opinion_mood(opinion)), opinion_name(opinion))),
               kind_of(screen, matter)->name, NULL);
    phrase_line(screen, UI_BODY, UI_PLAIN,
                matter_phrase(screen->teller, matter, kind_of(screen, matter)->text),
                event_if_explicable(screen->state, matter->cause));
    ui_end(ui);
    const Art *picture = &kind_of(screen, matter)->picture;
    if (picture->aspect > 0)
        ui_collage(ui, art_collage(picture, 0, fminf((float)picture->aspect, widest)),
                   UI_PICTURE_HERO);
    ui_end(ui);
}

bool matter_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    const Matter *matter =
        matter_find(screen->state, screen->viewer, (MatterKindId){screen->desk->dialog_subject});
    ui_dialog_begin(ui, (UiDialog){"hearing", .width = UI_PANEL_PAGE});
    if (!matter || !matter->open)
        return true;

    bool done = false;
    build_petitioner(screen, matter);
    for (int number = 1; number <= kind_of(screen, matter)->answers.count; number++)
        done |= build_answer(screen, matter, number);

    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    ui_column_begin(ui, (UiBox){"ignored", .width = UI_GROW});
    phrase_line(screen, UI_BODY, UI_QUIET, matter_warning(screen->teller, matter), (EventId){0});
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                 markup_consequences(screen, matter_consequences(screen->teller, matter)));
    ui_end(ui);
    done |= ui_button(ui, (UiButton){_("Later"), .name = "later"});
    ui_end(ui);
    return done;
}

#include "screens/parts/orders.h"

#include "prose/breakdown.h"
#include "prose/order.h"
#include "rules/realm/project.h"
#include "rules/worlds/edict.h"
#include "screens/parts/causes.h"
#include "screens/parts/words.h"

static const char *objection_text(Screen *screen, const Order *order, Refusal refusal)
{
    return refusal.kind
               ? phrase_plain(screen->arena, refusal_phrase(screen->teller, order, refusal))
               : NULL;
}

const char *order_objection(Screen *screen, const Order *order)
{
    return objection_text(screen, order, order_check(screen->state, order));
}

bool order_button(Screen *screen, UiButton button, Order order)
{
    Price price = order_price(screen->state, &order);
    button.cost = price.points;
    button.disabled = order_objection(screen, &order);
    if (!button.tooltip && !button.disabled)
        button.tooltip = ui_format(screen->ui, "Costs %s.", price_text(screen->arena, price));
    if (!ui_button(screen->ui, button))
        return false;
    *screen->request = (Request){REQUEST_ORDER, order};
    return true;
}

void offer_begin(Screen *screen, Offer offer, const char *objection)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui,
                 (UiBox){offer.name, .padding = UI_PAD_XY(0, UI_SPACE_HAIR), .gap = UI_SPACE_M});
    ui_column_begin(ui, (UiBox){"about", .width = UI_GROW});
    ui_label(ui, UI_BODY, objection ? UI_QUIET : UI_PLAIN, "%s", offer.name);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", objection ? objection : offer.caption);
    ui_end(ui);
    if (ui_tooltip_begin(ui)) {
        ui_label(ui, UI_STRONG, UI_PLAIN, "%s", offer.name);
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s", offer.help);
        ui_paragraph(ui, UI_BODY, UI_GOLD, "%s", offer.effects);
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", offer.caption);
        ui_tooltip_end(ui);
    }
}

void offer_order(Screen *screen, Offer offer, Order order)
{
    /* A lack of points would say the same on every row, and hide the terms. */
    Refusal refusal = order_check(screen->state, &order);
    offer_begin(screen, offer,
                refusal.kind == REFUSAL_POINTS ? NULL : objection_text(screen, &order, refusal));
    order_button(screen, (UiButton){offer.verb}, order);
    ui_end(screen->ui);
}

void offer_edict(Screen *screen, EdictKindId id, PlanetId planet)
{
    const Content *content = content_for(screen->state, screen->viewer);
    const EdictKind *kind = edict_kind_get(content, id);
    Order order = {screen->viewer, ORDER_ISSUE, planet, .edict = id};
    offer_order(screen,
                (Offer){kind->name, issue_terms_text(screen->teller, &order), kind->description,
                        effects_summary(screen->arena, content, kind->effects, kind->outcomes),
                        "Issue"},
                order);
}

void offer_project(Screen *screen, ProjectKindId id, PlanetId planet)
{
    const Content *content = content_for(screen->state, screen->viewer);
    const ProjectKind *kind = project_kind_get(content, id);
    Order order = {screen->viewer, ORDER_COMMISSION, planet, .project = id};
    const char *objection = objection_text(
        screen, &order, project_site_check(screen->state, screen->viewer, id, planet));
    offer_begin(screen,
                (Offer){kind->name, price_text(screen->arena, order_price(screen->state, &order)),
                        kind->description,
                        effects_summary(screen->arena, content, (Effects){0}, kind->outcomes)},
                objection);
    if (ui_button(screen->ui, (UiButton){"Staff", .icon = UI_ICON_FORWARD, .disabled = objection}))
        desk_draft_project(screen->desk, screen->viewer, id, planet);
    ui_end(screen->ui);
}

void edict_card(Screen *screen, const Edict *edict)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, edict->house);
    const EdictKind *kind = edict_kind_get(content, edict->kind);
    bool preparing = edict->status == EDICT_PREPARING;
    Fixed whole =
        preparing ? edict_terms(screen->state, edict->house, edict->kind, edict->planet).preparation
                  : FIXED(kind->duration);
    float left = (float)fixed_to_double(fixed_div(edict->left, whole));

    ui_card_begin(ui, (UiBox){ui_format(ui, "Running: %s", kind->name), (uint64_t)edict->planet.n});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    ui_text(ui, (UiText){"name"}, "%s", kind->name);
    ui_tooltip(ui, "%s", effects_summary(screen->arena, content, kind->effects, kind->outcomes));
    order_button(screen,
                 (UiButton){"Cancel", .kind = UI_BUTTON_LINK,
                            .tooltip = "Frees its ADM. Crowns are not returned."},
                 (Order){screen->viewer, ORDER_CANCEL, edict->planet, .edict = edict->kind});
    ui_end(ui);
    ui_meter(ui, preparing ? 1 - left : left, preparing ? UI_GOLD : UI_GOOD);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s%s", edict_status_text(screen->teller, edict),
                 SAME(edict->house, screen->viewer)
                     ? ""
                     : markup_fill(screen, " \u00B7 by {house}", (Blanks){.house = edict->house}));
    ui_end(ui);
}

void project_card(Screen *screen, ProjectId id)
{
    Ui *ui = screen->ui;
    const Project *project = project_get(screen->state, id);
    ui_card_begin(ui, (UiBox){"project", (uint64_t)id.n});
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s on %s",
                 ui_escape(ui, project_kind_get(screen->state->content, project->kind)->name),
                 markup_row(screen, TABLE_PLANET, project->planet.n));
    if (!IS_KNOWN(project->done)) {
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "For %s",
                     markup_row(screen, TABLE_HOUSE, project->house.n));
        ui_end(ui);
        return;
    }
    ui_meter(ui, (float)fixed_to_double(fixed_div(project->done, project->work)), UI_GOLD);
    ui_text(ui, (UiText){"time", UI_CAPTION, UI_QUIET}, "%s left",
            figure_count(screen->arena, project_months_left(screen->state, id), "month"));
    if (ui_tooltip_begin(ui)) {
        Breakdown why = {0};
        Fixed pace =
            team_pace(screen->state, project->house, project_staff(screen->state, id), &why);
        ui_label(ui, UI_STRONG, UI_PLAIN, "%s ADM a month",
                 figure_text(screen->arena, pace, UNIT_NUMBER));
        causes_rows(screen, &why, STAT_ADM);
        ARRAY_FREE(&why);
        ui_tooltip_end(ui);
    }
    ui_end(ui);
}

void intent_card(Screen *screen, const Order *intent)
{
    Ui *ui = screen->ui;
    OrderSpan intents = house_intents(screen->state, screen->viewer);
    UiSurface pending = UI_SURFACE_CARD;
    pending.dashed = true;
    pending.border = ui_fade(UI_COLOR_GOLD, 0.6F);
    ui_card_begin(ui, (UiBox){"ordered", (uint64_t)(intent - intents.items), .surface = pending});
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s",
                 markup_phrase(screen, order_phrase(screen->teller, intent)));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    ui_label(ui, UI_CAPTION, UI_QUIET, "At the month\u2019s end");
    if (intent == &intents.items[intents.count - 1] &&
        ui_button(ui, (UiButton){"Undo", .kind = UI_BUTTON_LINK}))
        screen->request->kind = REQUEST_UNDO;
    ui_end(ui);
    ui_end(ui);
}

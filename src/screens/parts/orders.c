#include "screens/parts/orders.h"
#include "screens/parts/articles.h"

#include "base/hash.h"
#include "prose/orders/order.h"
#include "prose/orders/refusal.h"
#include "prose/worlds/edict.h"
#include "prose/worlds/options.h"
#include "rules/court/character.h"
#include "rules/orders/text.h"
#include "rules/worlds/edict.h"
#include "screens/parts/words.h"

static const char *objection_text(Screen *screen, const Order *order, Refusal refusal)
{
    return refusal.kind
               ? phrase_plain(screen->arena, refusal_phrase(screen->teller, order, refusal))
               : NULL;
}

const char *order_objection(Screen *screen, const Order *order)
{
    if (screen->inspection)
        return ONLY_LOOKING;
    return objection_text(screen, order, order_check(screen->state, order));
}

bool order_button(Screen *screen, UiButton button, Order order)
{
    Price price = order_price(screen->state, &order);
    button.cost = price.points;
    button.disabled = order_objection(screen, &order);
    UiResponse response;
    button.response = &response;
    if (!button.tooltip && !button.disabled)
        button.tooltip =
            MESSAGE(screen->arena, "Costs {price}.", {"price", price_text(screen->arena, price)});
    if (!button.disabled)
        button.tooltip =
            ui_format(screen->ui, "%s %s", button.tooltip,
                      MESSAGE(screen->arena, "Right-click, or press {key}, for a forecast.",
                              {"key", shortcut_key_name(screen->ui, SHORTCUT_FORECAST)}));
    bool clicked = ui_button(screen->ui, button);
    if (!button.disabled &&
        (response.right_clicked || ((response.hovered || response.focused) &&
                                    shortcut_pressed(screen->ui, SHORTCUT_FORECAST))))
        *screen->request = (Request){REQUEST_FORECAST, order};
    if (!clicked)
        return false;
    *screen->request = (Request){REQUEST_ORDER, order};
    return true;
}

bool explained_order_button(Screen *screen, UiButton button, Order order)
{
    bool clicked = order_button(screen, button, order);
    if (ui_tooltip_begin(screen->ui)) {
        phrase_line(screen, UI_STRONG, UI_PLAIN, order_phrase(screen->teller, &order),
                    (EventId){0});
        ui_rich_text(screen->ui, UI_BODY, UI_QUIET, "%s",
                     markup_consequences(screen, order_consequences(screen->teller, &order)));
        ui_tooltip_end(screen->ui);
    }
    return clicked;
}

int intent_number(const Screen *screen, const Order *intent)
{
    return intent ? (int)(intent - house_intents(screen->state, screen->viewer).items) + 1 : 0;
}

void forecast_button(Screen *screen, UiButtonKind kind, Order order)
{
    if (ui_button(screen->ui,
                  (UiButton){_("What would it do to you?"), "forecast", .kind = kind,
                             .width = UI_FIT, .disabled = screen->inspection ? ONLY_LOOKING : NULL,
                             .tooltip = _("A forecast of a year with it, and without")}))
        *screen->request = (Request){REQUEST_FORECAST, order};
}

static void explain_offer(Screen *screen, Proposal offer)
{
    Ui *ui = screen->ui;
    if (!ui_tooltip_begin(ui))
        return;
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s", offer.name);
    ui_paragraph(ui, UI_BODY, UI_QUIET, "%s", offer.help);
    if (offer.effects)
        ui_rich_text(ui, UI_BODY, UI_QUIET, "%s", offer.effects);
    if (offer.terms[0])
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", offer.terms);
    article_reference(screen, offer.article);
    ui_tooltip_end(ui);
}

static void build_about(Screen *screen, Proposal offer, const char *objection)
{
    Ui *ui = screen->ui;
    ui_column_begin(ui, (UiBox){"about", .width = UI_GROW});
    ui_label(ui, UI_BODY, objection ? UI_QUIET : UI_PLAIN, "%s", offer.name);
    if (offer.effects && offer.effects[0] && !objection)
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", offer.effects);
    if (objection || offer.terms[0])
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", objection ? objection : offer.terms);
    ui_end(ui);
    explain_offer(screen, offer);
}

/* Tells apart the widgets of several orders, wherever they stand and in any language. */
static uint64_t order_key(Screen *screen, const Order *order)
{
    return hash_string(0, order_write(screen->arena, screen->state, order, NAMING_IDS));
}

static void offer_begin(Screen *screen, Proposal offer, const Order *order, const char *objection)
{
    ui_row_begin(screen->ui, (UiBox){"proposal", order_key(screen, order), .label = offer.name,
                                     .padding = UI_PAD_XY(0, UI_SPACE_HAIR), .gap = UI_SPACE_M});
    build_about(screen, offer, objection);
}

/* A lack of points would say the same on every row, and hide the terms. */
static const char *standing_objection(Screen *screen, const Order *order)
{
    Refusal refusal = order_check(screen->state, order);
    return refusal.kind == REFUSAL_POINTS ? NULL : objection_text(screen, order, refusal);
}

void offer_order(Screen *screen, Proposal offer, Order order)
{
    offer_begin(screen, offer, &order, standing_objection(screen, &order));
    order_button(screen, (UiButton){offer.verb, .name = "order"}, order);
    ui_end(screen->ui);
}

void offer_plain_order(Screen *screen, const char *name, Order order)
{
    Price price = order_price(screen->state, &order);
    offer_order(screen,
                (Proposal){name, price.crowns ? figure_crowns(screen->arena, price.crowns) : "",
                           phrase_plain(screen->arena, order_phrase(screen->teller, &order)),
                           markup_consequences(screen, order_consequences(screen->teller, &order)),
                           C_("verb", "Order")},
                order);
}

static void build_designation_picker(Screen *screen, Order order)
{
    const Content *content = content_for(screen->state, screen->viewer);
    int count = content_count(content, DEF_DESIGNATION), chosen = order.issue.designation.n - 1;
    const char **labels = ARENA_NEW(screen->arena, const char *, count);
    const char **reasons = ARENA_NEW(screen->arena, const char *, count);
    const char **tooltips = ARENA_NEW(screen->arena, const char *, count);
    for (int i = 0; i < count; i++) {
        order.issue.designation.n = i + 1;
        labels[i] = designation_get(content, order.issue.designation)->name;
        tooltips[i] = designation_get(content, order.issue.designation)->description;
        Refusal refusal = option_check(screen->state, &order);
        reasons[i] = refusal.kind == REFUSAL_ADM ? NULL : objection_text(screen, &order, refusal);
    }
    if (ui_drop_down(screen->ui, (UiChoice){"designation", labels, count, reasons, tooltips},
                     &chosen)) {
        order.issue.designation.n = chosen + 1;
        screen->desk->picked =
            (DesignationPick){order.issue.edict, order.issue.planet, order.issue.designation};
    }
}

static Proposal edict_offer(Screen *screen, const Order *order)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, screen->viewer);
    const EdictKind *kind = edict_kind_get(content, order->issue.edict);
    const char *terms = issue_terms_text(screen->teller, order), *help = kind->description;
    const char *loan = issue_loan_text(screen->teller, order);
    if (order->issue.designation.n)
        help = ui_format(ui, "%s %s", help,
                         designation_get(content, order->issue.designation)->description);
    if (edict_earns_goodwill(kind))
        help = ui_format(ui, "%s %s", help, goodwill_text());
    return (Proposal){kind->name,
                      loan[0] ? ui_format(ui, "%s \u00B7 %s", terms, loan) : terms,
                      help,
                      markup_consequences(screen, order_consequences(screen->teller, order)),
                      C_("verb", "Issue"),
                      article_of(DEF_EDICT_KIND, order->issue.edict.n)};
}

static void offer_designation(Screen *screen, Order order)
{
    Ui *ui = screen->ui;
    const DesignationPick *picked = &screen->desk->picked;
    uint64_t key = order_key(screen, &order);
    if (SAME(picked->edict, order.issue.edict) && SAME(picked->planet, order.issue.planet))
        order.issue.designation = picked->designation;
    Proposal offer = edict_offer(screen, &order);
    ui_column_begin(
        ui, (UiBox){"proposal", key, .label = offer.name, .padding = UI_PAD_XY(0, UI_SPACE_HAIR)});
    build_about(screen, offer, standing_objection(screen, &order));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .justify = UI_ALIGN_SPREAD});
    build_designation_picker(screen, order);
    order_button(screen, (UiButton){offer.verb, .name = "order"}, order);
    ui_end(ui);
    ui_end(ui);
}

void offer_edict(Screen *screen, EdictKindId id, PlanetId planet)
{
    Order order = ORDER(screen->viewer, issue, .edict = id, .planet = planet);
    offer_order(screen, edict_offer(screen, &order), order);
}

static Proposal project_offer(Screen *screen, const Order *order)
{
    const ProjectKind *kind =
        project_kind_get(content_for(screen->state, screen->viewer), order->commission.project);
    return (Proposal){kind->name,
                      ui_format(screen->ui, "%s \u00B7 %s", _("A project"),
                                price_text(screen->arena, order_price(screen->state, order))),
                      kind->description,
                      markup_consequences(screen, order_consequences(screen->teller, order)),
                      C_("verb", "Staff"),
                      article_of(DEF_PROJECT_KIND, order->commission.project.n)};
}

static void project_button(Screen *screen, const char *label, const Order *order)
{
    const char *objection = objection_text(screen, order, option_check(screen->state, order));
    if (ui_button(screen->ui, (UiButton){label, .name = "staff", .key = order_key(screen, order),
                                         .icon = UI_ICON_FORWARD, .disabled = objection}))
        desk_draft_project(screen->desk, screen->viewer, order->commission.project,
                           order->commission.planet);
}

static void offer_project(Screen *screen, const Order *order)
{
    Proposal offer = project_offer(screen, order);
    offer_begin(screen, offer, order,
                objection_text(screen, order, option_check(screen->state, order)));
    project_button(screen, offer.verb, order);
    ui_end(screen->ui);
}

void offer_option(Screen *screen, const Order *option)
{
    if (option->kind == ORDER_COMMISSION)
        offer_project(screen, option);
    else if (option->issue.designation.n)
        offer_designation(screen, *option);
    else
        offer_edict(screen, option->issue.edict, option->issue.planet);
}

int offer_topic(Screen *screen, PlanetId planet, Topic topic)
{
    const Content *content = content_for(screen->state, screen->viewer);
    int count = 0;
    EACH(option, planet_options(screen->teller, planet))
        if (option->kind == ORDER_ISSUE &&
            edict_kind_get(content, option->issue.edict)->topic == topic) {
            offer_option(screen, option);
            count++;
        }
    return count;
}

void option_button(Screen *screen, const Order *option)
{
    bool is_project = option->kind == ORDER_COMMISSION;
    Proposal offer = is_project ? project_offer(screen, option) : edict_offer(screen, option);
    if (is_project)
        project_button(screen, offer.name, option);
    else
        order_button(screen,
                     (UiButton){edict_title(screen->arena, screen->state->content,
                                            option->issue.edict, option->issue.designation),
                                .name = "issue", .key = order_key(screen, option)},
                     *option);
    explain_offer(screen, offer);
}

static Proposal action_offer(Screen *screen, const Order *order)
{
    const Action *action =
        action_get(content_for(screen->state, screen->viewer), order->act.action);
    return (Proposal){
        .name = action->name,
        .terms = action->crowns ? figure_crowns(screen->arena, action->crowns) : "",
        .help = action->description,
        .effects = markup_consequences(screen, order_consequences(screen->teller, order)),
        .verb = _("Do it"),
        .article = article_of(DEF_ACTION, order->act.action.n),
    };
}

void offer_action(Screen *screen, const Order *order)
{
    offer_order(screen, action_offer(screen, order), *order);
}

void action_button(Screen *screen, const Order *order)
{
    Proposal offer = action_offer(screen, order);
    order_button(screen, (UiButton){offer.name, .name = "act", .key = order_key(screen, order)},
                 *order);
    explain_offer(screen, offer);
}

static bool can_visit(const Screen *screen, PlanetId planet)
{
    const House *house = house_get(screen->state, screen->viewer);
    return planet_reach(screen->state, screen->viewer, planet) == REACH_DOMAIN &&
           !character_is_at(screen->state, house->head, planet);
}

static Proposal visit_offer(Screen *screen, PlanetId planet)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    int months = travel_months(screen->state, screen->viewer, planet);
    Fixed in_person = content_for(screen->state, screen->viewer)->government.in_person;
    Proposal offer = {
        .name = _("Hold court here"),
        .terms = MESSAGE(arena, PLURAL("{count} month of travel", "{count} months of travel"),
                         with_count(months)),
        .help = _("You stay until you travel on."),
        .effects = ui_toned(ui, UI_GOOD,
                            MESSAGE(arena, "Edicts cost {share} of their crowns",
                                    {"share", figure_text(arena, in_person, UNIT_SHARE)})),
        .verb = C_("verb", "Travel"),
    };
    if (house_get(screen->state, screen->viewer)->liege.n)
        return offer;

    Fixed presence = content_at(screen->state, planet)->people.presence;
    const char *support =
        MESSAGE(arena, "Support {change}", {"change", figure_change(arena, presence, UNIT_SHARE)});
    offer.effects = ui_format(ui, "%s \u00B7 %s", ui_toned(ui, UI_GOOD, support), offer.effects);
    offer.help = ui_format(ui, "%s %s", offer.help,
                           _("A world that sees its sovereign does not feel neglected."));
    return offer;
}

void offer_visit(Screen *screen, PlanetId planet)
{
    if (can_visit(screen, planet))
        offer_order(screen, visit_offer(screen, planet),
                    ORDER(screen->viewer, travel, .planet = planet));
}

void visit_button(Screen *screen, PlanetId planet)
{
    if (!can_visit(screen, planet))
        return;
    Proposal offer = visit_offer(screen, planet);
    order_button(screen, (UiButton){offer.name, .name = "travel"},
                 ORDER(screen->viewer, travel, .planet = planet));
    explain_offer(screen, offer);
}

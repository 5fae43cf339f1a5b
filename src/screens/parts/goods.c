#include "screens/parts/goods.h"

#include "prose/names.h"
#include "prose/realm/partner.h"
#include "prose/worlds/supply.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

/* White, so that a tint gives the colour. */
#define EMBLEM(shapes)                                                                    \
    "<svg xmlns='http://www.w3.org/2000/svg' width='24' height='24' viewBox='0 0 24 24' " \
    "fill='#fff'>" shapes "</svg>"
#define FACE(opacity, path) "<path opacity='" #opacity "' d='" path "'/>"

static const struct {
    Color color;
    const char *emblem;
} looks[Good_COUNT] = {
    /* An ear of wheat, a bolt, bricks, a girder's end and a cut stone. */
    [GOOD_FOOD] = {0x9CCB6BFF,
                   EMBLEM(FACE(1, "M12 1q3.2 3.6 0 7.4q-3.2-3.8 0-7.4zM11.3 9h1.4v14h-1.4z"
                                  "M11.4 12.5q-5.4 0-5.9-5.7q5.4.4 5.9 5.7z"
                                  "M11.4 18.5q-5.4 0-5.9-5.7q5.4.4 5.9 5.7z")
                              FACE(.75, "M12.6 12.5q5.4 0 5.9-5.7q-5.4.4-5.9 5.7z"
                                        "M12.6 18.5q5.4 0 5.9-5.7q-5.4.4-5.9 5.7z"))},
    [GOOD_ENERGY] = {0xE8C95CFF, EMBLEM(FACE(1, "M14.5 1L4 14h6.5l2.5-4.5z")
                                            FACE(.75, "M9 23L20 9.5h-7L10.5 14z"))},
    [GOOD_BASIC] = {0xC99B74FF, EMBLEM(FACE(1, "M7.3 4h9.4v5H7.3zM2 10h9.5v5H2zM7.3 16h9.4v5H7.3z")
                                           FACE(.7, "M12.5 10H22v5h-9.5zM2 16h4.3v5H2z"
                                                    "M17.7 16H22v5h-4.3z"))},
    [GOOD_HEAVY] = {0x93B4DCFF,
                    EMBLEM(FACE(1, "M2 7h14v3h-5v9h5v3H2v-3h5v-9H2z")
                               FACE(.75, "M2.6 6.3L8 2h14l-5.8 4.3z") FACE(
                                   .5, "M16.7 6.9L22 2.9v2.8l-5.3 4zM16.7 19l5.3-4.3v3L16.7 22z"
                                       "M11.7 10.7h4.8L18 9.6v7.3l-1.7 1.4h-4.6z"))},
    [GOOD_RARE] = {0xC9A0F2FF,
                   EMBLEM(FACE(1, "M8.4 9L12 3.6L15.6 9zM8.3 10h7.4L12 21.5z")
                              FACE(.7, "M1.5 9l4.7-6H11L7.2 9zM22.5 9l-4.7-6H13l3.8 6z")
                                  FACE(.5, "M1.6 10h5.6l3.5 10.8zM22.4 10h-5.6l-3.5 10.8z"))},
};

Color good_color(Good good)
{
    return looks[good].color;
}

void good_emblem(Ui *ui, Good good, float height)
{
    ui_picture(ui, (UiPicture){looks[good].emblem, .height = height, .tint = looks[good].color});
}

void sufficiency_tooltip(Screen *screen, const Sufficiency *sufficiency)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Supply *supply = &sufficiency->supply;
    const struct {
        const char *label;
        Fixed change;
    } flows[] = {{C_("of a good", "Made"), supply->made},
                 {_("Needed by people and industry"), -supply->needed},
                 {_("Drawn for ships and great works"), -supply->drawn}};
    if (!ui_tooltip_begin(ui))
        return;
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s \u00B7 %s", good_name(sufficiency->good),
             plenty_name(sufficiency->plenty));
    phrase_line(screen, UI_BODY, UI_QUIET, sufficiency_phrase(screen->teller, sufficiency),
                (EventId){0});
    ui_divider(ui);
    for (int i = 0; i < COUNT_OF(flows); i++)
        if (flows[i].change)
            ui_value_row(ui, flows[i].label, ui_tone_of_change(flows[i].change), "%s",
                         figure_change(arena, flows[i].change, UNIT_NUMBER));
    ui_value_row(ui, _("Balance last month"), ui_tone_of_change(sufficiency->balance), "%s",
                 figure_change(arena, sufficiency->balance, UNIT_NUMBER));
    ui_divider(ui);
    ui_value_row(ui, _("In store"), UI_PLAIN, "%s", figure_text(arena, supply->stock, UNIT_NUMBER));
    if (sufficiency->inbound)
        ui_value_row(ui, _("On its way from outside"), UI_PLAIN, "%s",
                     figure_text(arena, sufficiency->inbound, UNIT_NUMBER));
    if (supply->spoiled)
        ui_value_row(ui, _("Lost from full stores"), UI_PLAIN, "%s",
                     figure_text(arena, supply->spoiled, UNIT_NUMBER));
    if (desk_page(screen->desk).kind != PAGE_GOODS)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     shortcut_hint(ui, SHORTCUT_GOODS, _("Click for its prices, and who has it")));
    ui_tooltip_end(ui);
}

void price_tooltip(Screen *screen, PlanetId hub, Good good)
{
    Ui *ui = screen->ui;
    const Market *market = hub_market(screen->state, hub);
    if (!market || !ui_tooltip_begin(ui))
        return;
    Breakdown why = {0};
    Fixed target = market_price_target(screen->state, market, good, &why);
    ui_paragraph(ui, UI_STRONG, UI_PLAIN, "%s",
                 MESSAGE(screen->arena, "{good} at {planet}: heading for {price} crowns",
                         {"good", good_name(good)}, with_planet(screen->teller, "planet", hub),
                         {"price", figure_text(screen->arena, target, UNIT_NUMBER)}));
    causes_rows(screen, &why, UNIT_NUMBER, MOOD_PLAIN);
    ARRAY_FREE(&why);
    ui_divider(ui);
    ui_paragraph(
        ui, UI_CAPTION, UI_QUIET, "%s",
        _("When there is too little to go round, the hub that pays most is served first."));
    ui_tooltip_end(ui);
}

void price_figure(Screen *screen, PlanetId hub, Good good)
{
    const Market *market = hub_market(screen->state, hub);
    Fixed price = planet_price(screen->state, hub, good),
          change = market ? market_price_target(screen->state, market, good, NULL) - price : 0;
    bool moves = llabs(change) > fixed_mul(price, PERCENT(5));
    ui_label(screen->ui, UI_BODY, UI_PLAIN, "%s", figure_text(screen->arena, price, UNIT_NUMBER));
    ui_icon(screen->ui,
            !moves       ? UI_ICON_NONE
            : change > 0 ? UI_ICON_UP
                         : UI_ICON_DOWN,
            UI_COLOR_QUIET);
}

void exposure_meters(Screen *screen, const Exposure *exposure)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    EACH_CHOICE(Good, good) {
        Fixed wanted = exposure->readiness.wanted[good], gap = exposure->readiness.gap[good];
        if (!good_is_vital(good) || !wanted)
            continue;
        ui_row_begin(ui, (UiBox){"store", good, .label = good_label(good), .gap = UI_SPACE_S});
        good_emblem(ui, good, UI_PICTURE_SMALL);
        ui_text(ui, (UiText){.style = UI_CAPTION, .width = UI_FIT_BETWEEN(UI_PICTURE_LARGE, 0)},
                "%s", good_label(good));
        ui_meter(ui, share_fraction(wanted - gap, wanted), gap ? UI_BAD : UI_GOOD);
        ui_text(ui,
                (UiText){"held", UI_CAPTION, gap ? UI_BAD : UI_QUIET, .align = UI_ALIGN_END,
                         .width = UI_FIT_BETWEEN(UI_COLUMN_WIDE, 0)},
                "%s",
                gap ? MESSAGE(arena, PLURAL("{held} of {count} month", "{held} of {count} months"),
                              {"held", figure_text(arena, wanted - gap, UNIT_NUMBER)},
                              with_figure(arena, wanted, UNIT_NUMBER))
                    : C_("in store", "enough"));
        ui_end(ui);
        ui_tooltip(ui, "%s",
                   _("What it has in store, of the months of its needs that the Gale would take."));
    }
}

void exposure_buttons(Screen *screen, const Exposure *exposure)
{
    Ui *ui = screen->ui;
    Options remedies = exposure_remedies(screen->teller, exposure);
    ui_row_begin(ui, (UiBox){"provisions", .padding = {.top = UI_SPACE_XS}, .gap = UI_SPACE_S,
                             .wrap = true});
    EACH(remedy, remedies)
        option_button(screen, remedy);
    ui_end(ui);
    if (!remedies.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("Nothing more can be ordered there. It needs a seller, and an open way."));
}

/* A tug of war: the longer side gains more by the trade, and so has more to lose. */
static void build_leverage(Screen *screen, const Partner *partner)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const char *verdict = partner_leverage_text(partner);
    if (!verdict)
        return;
    const Dependence *dependence = &partner->dependence;
    const UiPortion sides[] = {{NULL, (float)fixed_to_double(dependence->own), UI_COLOR_GOLD},
                               {NULL, (float)fixed_to_double(dependence->theirs), UI_COLOR_EDGE}};
    ui_column_begin(ui, (UiBox){"leverage"});
    ui_stacked_bar(ui, sides, COUNT_OF(sides));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    ui_label(ui, UI_CAPTION, UI_GOLD, "%s",
             MESSAGE(arena, "You gain {crowns}",
                     {"crowns", figure_text(arena, dependence->own, UNIT_CROWNS)}));
    ui_text(ui, (UiText){"verdict", UI_CAPTION}, "%s", verdict);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             MESSAGE(arena, "It gains {crowns}",
                     {"crowns", figure_text(arena, dependence->theirs, UNIT_CROWNS)}));
    ui_end(ui);
    ui_end(ui);
    ui_tooltip(ui, "%s",
               _("What free trade is worth to each side, in crowns a month. Goods that a House "
                 "lacks count for far more than their price, and the side that gains more must pay "
                 "for trade rights."));
}

/* Returns whether there was any. */
static bool build_cargo(Screen *screen, const char *name, const char *label, const char *meaning,
                        const Fixed amounts[Good_COUNT])
{
    Ui *ui = screen->ui;
    const char *goods = goods_text(screen->arena, amounts);
    if (!goods[0])
        return false;
    ui_row_begin(ui, (UiBox){name, .label = label, .gap = UI_SPACE_S, .align = UI_ALIGN_START});
    ui_text(ui, (UiText){.tone = UI_QUIET, .width = UI_FIT_BETWEEN(UI_COLUMN_WIDE, 0)}, "%s",
            label);
    ui_row_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_S, .wrap = true});
    EACH_CHOICE(Good, good)
        if (amounts[good]) {
            ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XS, .align = UI_ALIGN_CENTER});
            good_emblem(ui, good, UI_PICTURE_SMALL);
            ui_label(ui, UI_BODY, UI_PLAIN, "%s",
                     MESSAGE(screen->arena, "{amount} {good.lower}",
                             {"amount", figure_text(screen->arena, amounts[good], UNIT_NUMBER)},
                             {"good", good_label(good)}));
            ui_end(ui);
        }
    ui_end(ui);
    ui_end(ui);
    ui_tooltip(ui, "%s", meaning);
    return true;
}

void partner_lines(Screen *screen, const Partner *partner)
{
    Mood mood = partner_mood(partner);
    phrase_line(screen, UI_CAPTION, mood ? tone_of_mood(mood) : UI_PLAIN,
                partner_terms_phrase(screen->teller, partner), partner->barrier.cause);
    const char *goods = partner_goods_text(screen->teller, partner);
    bool sells =
             build_cargo(screen, "bought", _("It has for you"), goods, partner->dependence.bought),
         buys = build_cargo(screen, "sold", _("You have for it"), goods, partner->dependence.sold);
    if (!sells && !buys)
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                     _("Neither has within reach what the other lacks."));
    build_leverage(screen, partner);
}

void draft_trade_rights(Screen *screen, HouseId other)
{
    desk_draft_deal(screen->desk, rights_deal(screen->viewer, other));
}

void partner_buttons(Screen *screen, const Partner *partner)
{
    static const char *const liftings[TradeTerms_COUNT] = {
        [TERMS_TARIFF] = N_("Lift the tariff"), [TERMS_EMBARGO] = N_("Lift the embargo")};
    Ui *ui = screen->ui;
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_TRADE && SAME(intent->trade.other, partner->house)) {
            intent_card(screen, intent);
            return;
        }
    ui_row_begin(
        ui, (UiBox){"terms", .padding = {.top = UI_SPACE_XS}, .gap = UI_SPACE_S, .wrap = true});
    if (partner_wants_rights(screen->state, screen->viewer, partner) &&
        ui_button(ui, (UiButton){partner->rights_until ? _("Renew rights") : _("Seek rights"),
                                 "rights", .icon = UI_ICON_FORWARD,
                                 .tooltip = _("Drafts an offer of trade rights, which also end any "
                                              "tariff or embargo between you.")}))
        draft_trade_rights(screen, partner->house);
    EACH_CHOICE(TradeTerms, terms)
        if (terms != partner->ours)
            explained_order_button(
                screen,
                (UiButton){terms ? trade_terms_name(terms) : _(liftings[partner->ours]),
                           CHOICE_KEY_OF(TradeTerms, terms)},
                ORDER(screen->viewer, trade, .other = partner->house, .terms = terms));
    ui_end(ui);
}

#include "screens/realm/factions.h"

#include "prose/breakdown.h"
#include "prose/court/character.h"
#include "prose/realm/faction.h"
#include "rules/realm/league.h"
#include "rules/realm/strife.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/realm/fortunes.h"

enum { MEMBERS_SHOWN = 8 };

static bool is_member(const Term *term)
{
    return term->kind == TERM_OWN_FORCES || term->kind == TERM_REBEL || term->kind == TERM_ALLY;
}

/* What is left of an attack when its members' own forces are taken away. */
static Fixed strength_of_the_rest(const Breakdown *why, Fixed attack)
{
    EACH(term, *why)
        if (is_member(term) && term->amount > 0)
            attack -= term->amount;
    return MAX(attack, 0);
}

/* Each member's strength in its own colour, over the defence in gold, on one scale. */
static void build_balance(Screen *screen, const Breakdown *why, Fixed attack, Fixed defence)
{
    UiPortion *portions = ARENA_NEW(screen->arena, UiPortion, why->count + 2);
    int count = 0;
    Fixed most = MAX(attack, defence);
    EACH(term, *why)
        if (is_member(term) && term->amount > 0)
            portions[count++] =
                (UiPortion){phrase_plain(screen->arena, term_label(screen->teller, term)),
                            share_fraction(term->amount, most),
                            heraldry_arms(screen->state, (HouseId){term->subject}).color};
    portions[count++] =
        (UiPortion){_("Levies and the rest"),
                    share_fraction(strength_of_the_rest(why, attack), most), UI_COLOR_BAD};
    portions[count++] = (UiPortion){.amount = share_fraction(most - attack, most)};
    ui_stacked_bar(screen->ui, portions, count);
    ui_meter(screen->ui, share_fraction(defence, most), UI_GOLD);
}

static void build_members(Screen *screen, const Breakdown *why, Fixed attack)
{
    Ui *ui = screen->ui;
    int count = 0;
    ui_row_begin(ui, (UiBox){"members", .gap = UI_SPACE_M, .wrap = true});
    EACH(term, *why) {
        if (!is_member(term) || count++ >= MEMBERS_SHOWN)
            continue;
        ui_row_begin(
            ui, (UiBox){"member", (uint64_t)term->subject, .width = UI_FIT, .gap = UI_SPACE_XS});
        heraldry_shield(screen, (HouseId){term->subject}, UI_PICTURE_SMALL);
        ui_text(ui, (UiText){.style = UI_CAPTION, UI_QUIET, .markup = true}, "%s %s",
                ui_link(ui, link_pack((Link){TABLE_HOUSE, term->subject}),
                        house_get(screen->state, (HouseId){term->subject})->name.text),
                figure_text(screen->arena, term->amount, UNIT_CROWNS));
        ui_end(ui);
    }
    Fixed rest = strength_of_the_rest(why, attack);
    if (rest >= FIXED_ONE) {
        const char *label = MESSAGE(screen->arena, "Levies and the rest {strength}",
                                    {"strength", figure_text(screen->arena, rest, UNIT_CROWNS)});
        ui_row_begin(ui, (UiBox){"rest", .width = UI_FIT, .gap = UI_SPACE_XS});
        ui_icon(ui, UI_ICON_DOT, UI_COLOR_BAD);
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", label);
        ui_end(ui);
    }
    ui_end(ui);
    more_line(screen, count - MEMBERS_SHOWN);
}

static void build_strength(Screen *screen, const char *label, Fixed strength, const Breakdown *why)
{
    ui_stat(screen->ui, (UiStat){label, figure_text(screen->arena, strength, UNIT_CROWNS)});
    if (ui_tooltip_begin(screen->ui)) {
        causes_rows(screen, why, UNIT_CROWNS, MOOD_PLAIN);
        ui_tooltip_end(screen->ui);
    }
}

static void build_figures(Screen *screen, const Faction *faction)
{
    Ui *ui = screen->ui;
    const Strife *strife = &faction->strife;
    Breakdown attackers = {0}, defenders = {0};
    Fixed attack = strife_attack(screen->state, strife, &attackers),
          defence = strife_defence(screen->state, strife, &defenders), odds = faction->odds;
    ui_row_begin(ui,
                 (UiBox){"figures", .gap = UI_SPACE_M, .justify = UI_ALIGN_SPREAD, .wrap = true});
    ui_stat(ui, (UiStat){_("Demands"), faction_demand(screen->teller, faction), .tone = UI_GOLD});
    ui_stat(ui, (UiStat){C_("of a faction", "Strikes"), faction_date(screen->teller, faction),
                         .tone = faction->declared ? UI_BAD : UI_PLAIN});
    build_strength(screen, _("Strength"), attack, &attackers);
    build_strength(screen, _("Defence"), defence, &defenders);
    ui_stat(ui, (UiStat){_("Its chance"), figure_text(screen->arena, odds, UNIT_SHARE),
                         .tone = odds >= PERCENT(25) ? UI_BAD : UI_PLAIN});
    ui_end(ui);
    build_balance(screen, &attackers, attack, defence);
    build_members(screen, &attackers, attack);
    ARRAY_FREE(&attackers);
    ARRAY_FREE(&defenders);
}

static void build_faction(Screen *screen, const Faction *faction)
{
    Ui *ui = screen->ui;
    const Strife *strife = &faction->strife;
    CharacterId head = house_get(screen->state, strife->house)->head;
    const char *title = faction_title(screen->teller, faction);
    ui_card_begin(ui, (UiBox){"faction", (uint64_t)strife->foe.n << 32 | (uint32_t)strife->house.n,
                              .label = title, .gap = UI_SPACE_S});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    portrait_button(screen, head, UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", title);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", character_style(screen->arena, screen->state, head));
    ui_end(ui);
    if (!SAME(strife->house, screen->viewer) &&
        ui_button(ui, (UiButton){_("Treat"), .name = "offer", .icon = UI_ICON_FORWARD,
                                 .tooltip = _("Opens an offer to its leader.")}))
        desk_open(screen->desk, (Page){PAGE_OFFER, strife->house.n});
    ui_end(ui);
    build_figures(screen, faction);
    phrase_line(screen, UI_CAPTION, UI_PLAIN, faction_outlook(screen->teller, faction),
                strife->cause);
    if (faction->declared && SAME(strife->foe, screen->viewer) && strife->aim != AIM_THRONE &&
        strife_is_revolt(screen->state, strife))
        offer_plain_order(screen, _("Concede"), ORDER(screen->viewer, concede, ));
    ui_end(ui);
}

static void build_against(Screen *screen, HouseId house)
{
    Ui *ui = screen->ui;
    bool own = SAME(house, screen->viewer);
    Factions factions = house_factions(screen->state, house);
    Phrase waverers = waverers_phrase(screen->teller, house);
    ui_heading(ui, "%s \u00B7 %d", own ? _("Against you") : _("Against your liege"),
               factions.count);
    EACH(faction, factions)
        build_faction(screen, faction);
    if (waverers.count)
        phrase_line(screen, UI_CAPTION, UI_QUIET, waverers, (EventId){0});
    else if (!factions.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("Nobody. Vassals whose loyalty fails band into a league, and a claimant to "
                       "the throne would stand here."));
    ARRAY_FREE(&factions);
}

void factions_panel(Screen *screen)
{
    Ui *ui = screen->ui;
    HouseId liege = house_get(screen->state, screen->viewer)->liege;
    ui_panel_begin(ui, (UiBox){"factions", .width = {UI_SIZE_SHARE, 3, .max = UI_PANEL_PAGE},
                               .gap = UI_SPACE_S});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .wrap = true});
    page_title(screen, NULL, _("Factions"), NULL);
    houses_switch(screen);
    ui_end(ui);
    build_against(screen, screen->viewer);
    if (liege.n)
        build_against(screen, liege);
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_CONCEDE)
            intent_card(screen, intent);
    realms_chart(screen);
    ui_end(ui);
}

#include "screens/war/forces.h"

#include "prose/realm/strife.h"
#include "prose/war/battle.h"
#include "prose/war/force.h"
#include "rules/war/muster.h"
#include "rules/war/siege.h"
#include "rules/worlds/distance.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/forces.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/play/map_voyage.h"

enum { LISTED = 12 };

static const char *side_caption(Screen *screen, Duty duty, Fixed strength, bool in_full)
{
    const char *full = duty == DUTY_FOR ? N_("Attacks with a strength of {strength}")
                                        : N_("Defends with a strength of {strength}");
    const char *brief =
        duty == DUTY_FOR ? N_("Attacks with {strength}") : N_("Defends with {strength}");
    return MESSAGE(screen->arena, in_full ? full : brief,
                   {"strength", figure_text(screen->arena, strength, UNIT_CROWNS)});
}

static void build_side(Screen *screen, const Strife *strife, Duty duty, bool with_causes)
{
    Ui *ui = screen->ui;
    HouseId house = strife_leader(screen->state, strife, duty);
    Breakdown why = {0};
    Fixed strength =
        (duty == DUTY_FOR ? strife_attack : strife_defence)(screen->state, strife, &why);
    ui_card_begin(ui, (UiBox){duty == DUTY_FOR ? "attack" : "defence", .width = UI_SHARE(1)});
    heraldry_heading(screen, house, house_get(screen->state, house)->name.text,
                     side_caption(screen, duty, strength, with_causes));
    if (with_causes)
        causes_rows(screen, &why, UNIT_CROWNS, MOOD_PLAIN);
    ui_end(ui);
    if (!with_causes && ui_tooltip_begin(ui)) {
        causes_rows(screen, &why, UNIT_CROWNS, MOOD_PLAIN);
        ui_tooltip_end(ui);
    }
    ARRAY_FREE(&why);
}

void strife_sides(Screen *screen, const Strife *strife, bool with_causes)
{
    ui_row_begin(screen->ui, (UiBox){.gap = UI_SPACE_M, .align = UI_ALIGN_START});
    build_side(screen, strife, DUTY_FOR, with_causes);
    build_side(screen, strife, DUTY_AGAINST, with_causes);
    ui_end(screen->ui);
}

static void build_siege(Screen *screen, const Strife *strife)
{
    Ui *ui = screen->ui;
    ui_value_row(ui, _("Way of siege"), UI_PLAIN, "%s", siege_name(strife->siege));
    ui_tooltip(ui, "%s", siege_meaning(strife->siege));
    if (!house_besieges(screen->state, screen->viewer, strife))
        return;
    EACH_CHOICE(Siege, siege)
        if (siege != strife->siege)
            offer_order(screen,
                        (Proposal){siege_name(siege), siege_meaning(siege),
                                   _("It takes effect when the month ends."),
                                   .verb = C_("verb", "Order")},
                        ORDER(screen->viewer, besiege, .siege = siege));
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_BESIEGE)
            intent_card(screen, intent);
}

/* The House with which the viewer could make peace, or none. */
static HouseId enemy_in(const Screen *screen, const Strife *strife)
{
    if (SAME(strife->house, screen->viewer))
        return strife->foe;
    bool defends = SAME(strife->foe, screen->viewer) ||
                   SAME(strife_leader(screen->state, strife, DUTY_AGAINST), screen->viewer);
    return defends ? strife->house : (HouseId){0};
}

static void build_war(Screen *screen, const Strife *strife)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    PlanetId objective = strife_objective(state, strife);
    HouseId enemy = enemy_in(screen, strife);
    ui_column_begin(ui, (UiBox){"war", (uint64_t)strife->foe.n << 32 | (uint32_t)strife->house.n,
                                .gap = UI_SPACE_XS});
    phrase_line(screen, UI_BODY, UI_PLAIN, strife_phrase(screen->teller, strife), strife->cause);
    strife_sides(screen, strife, false);
    if (objective.n && planet_get(state, objective)->holder.n &&
        colony_at(state, objective)->besieger.n) {
        Fixed held = planet_occupation(state, objective);
        ui_value_row(ui, _("Occupied"), UI_PLAIN, "%s",
                     figure_text(screen->arena, held, UNIT_SHARE));
        ui_tooltip(
            ui, "%s",
            MESSAGE(screen->arena,
                    "The share of it that is in the besiegers\u2019 hands. It falls at {share}.",
                    {"share", figure_text(screen->arena, content_at(state, objective)->war.falls_at,
                                          UNIT_SHARE)}));
    }
    build_siege(screen, strife);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .wrap = true});
    if (enemy.n &&
        ui_button(
            ui, (UiButton){_("Offer peace"), .name = "peace", .icon = UI_ICON_FORWARD,
                           .tooltip = _("Opens an offer of a truce, to which you may add terms.")}))
        offer_draft(screen, enemy, (Clause){.kind = CLAUSE_TRUCE});
    if (objective.n &&
        ui_button(ui, (UiButton){_("Show on the map"), .name = "show", .kind = UI_BUTTON_LINK}))
        map_voyage_pick_open(screen, (ForceId){0}, body_get(state, objective)->system);
    ui_end(ui);
    ui_end(ui);
}

void wars_tab(Screen *screen)
{
    Ui *ui = screen->ui;
    int own = 0, others = 0;
    EACH(strife, strife_all(screen->state))
        if (strife_touches_realm(screen, strife)) {
            if (own++)
                ui_divider(ui);
            build_war(screen, strife);
        }
    if (!own)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     _("Your realm is at peace. To weigh an attack, click a foreign star in the "
                       "map\u2019s military mode."));
    EACH(strife, strife_all(screen->state))
        if (!strife_touches_realm(screen, strife) && others < LISTED) {
            if (!others++)
                ui_heading(ui, "%s", _("Elsewhere"));
            phrase_line(screen, UI_CAPTION, UI_PLAIN, strife_phrase(screen->teller, strife),
                        strife->cause);
        }
}

typedef struct Sighted {
    ForceId force;
    Fixed distance; /* squared, from the viewer's capital */
} Sighted;

static int by_distance(const void *left, const void *right)
{
    const Sighted *a = left, *b = right;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : COMPARE(a->force.n, b->force.n);
}

void pirates_tab(Screen *screen)
{
    const State *state = screen->state;
    ForceIds pirates = house_forces(state, (HouseId){0});
    PlanetId capital = house_get(state, screen->viewer)->capital;
    Sighted *sighted = ARENA_NEW(screen->arena, Sighted, pirates.count);
    int count = 0;
    EACH(id, pirates) {
        SystemId system = force_get(state, *id)->system;
        if (IS_KNOWN(system.n))
            sighted[count++] = (Sighted){
                *id, capital.n
                         ? system_distance_squared(state, body_get(state, capital)->system, system)
                         : 0};
    }
    array_sort(sighted, count, sizeof *sighted, by_distance);
    for (int i = 0; i < MIN(count, LISTED); i++)
        force_line(screen, sighted[i].force, true);
    ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s %s",
                 count ? _("The nearest come first.") : _("None is in sight."),
                 _("Clouds and unfound havens hide them. A Force that hunts goes after those that "
                   "it can see."));
}

static bool touches_realm(const Screen *screen, const Battle *battle)
{
    HouseId sovereign = house_sovereign(screen->state, screen->viewer);
    return house_commands(screen->state, sovereign, battle->house[SIDE_ATTACK]) ||
           house_commands(screen->state, sovereign, battle->house[SIDE_DEFENCE]);
}

void battles_tab(Screen *screen)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    int count = 0;
    for (BattleId id = {state_count(state, TABLE_BATTLE)}; id.n && count < LISTED; id.n--) {
        const Battle *battle = battle_get(state, id);
        if (!touches_realm(screen, battle))
            continue;
        count++;
        ui_card_begin(ui, (UiBox){"battle", (uint64_t)id.n});
        ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
        ui_text(ui, (UiText){"report", .width = UI_GROW, .markup = true}, "%s",
                ui_link(ui, link_pack((Link){TABLE_BATTLE, id.n}),
                        battle_title(screen->arena, state, battle)));
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", figure_date(screen->arena, battle->month));
        ui_end(ui);
        phrase_line(screen, UI_CAPTION, UI_QUIET, battle_verdict(screen->teller, id), (EventId){0});
        ui_end(ui);
    }
    if (!count)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     _("Your realm has fought no battle. A design can be tried in one on its "
                       "engineering page."));
}

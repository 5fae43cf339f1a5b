#include "screens/worlds/planet/audience.h"

#include "prose/court/character.h"
#include "prose/names.h"
#include "prose/worlds/edict.h"
#include "prose/worlds/trouble.h"
#include "prose/worlds/viceroy.h"
#include "rules/worlds/trouble.h"
#include "screens/court/actions.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"

#include <string.h>

void replace_button(Screen *screen, PlanetId id, UiButtonKind kind)
{
    if (!SAME(planet_get(screen->state, id)->holder, screen->viewer))
        return;
    /* Whoever is chosen, only these can stand in the way. */
    Order order = ORDER(screen->viewer, appoint, .planet = id);
    Price price = order_price(screen->state, &order);
    const char *objection = price.points > house_get(screen->state, screen->viewer)->points
                                ? _("You have no action points left")
                                : NULL;
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_APPOINT && SAME(intent->appoint.planet, id))
            objection = _("You have named a viceroy this month");
    if (screen->inspection)
        objection = ONLY_LOOKING;
    if (ui_button(screen->ui,
                  (UiButton){_("Replace"), .name = "replace", .kind = kind, .disabled = objection,
                             .tooltip = _("Appoint another viceroy")}))
        desk_ask(screen->desk, DIALOG_APPOINT, id.n);
}

static void build_measure(Screen *screen, PlanetId id, const Character *viceroy)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const House *house = house_get(screen->state, viceroy->house);
    ui_heading(ui, "%s", viceroy->woman ? _("The measure of her") : _("The measure of him"));
    EACH_CHOICE(Skill, skill)
        ui_value_row(ui, skill_name(skill), UI_PLAIN, "%s",
                     MESSAGE(arena, "{skill} of {highest}",
                             with_number("skill", viceroy->skill[skill]),
                             with_number("highest", HIGHEST_SKILL)));
    ui_value_row(
        ui, _("Own support"), UI_PLAIN, "%s",
        MESSAGE(
            arena, "{own}, to the throne\u2019s {throne}",
            {"own", figure_text(arena, colony_at(screen->state, id)->viceroy_support, UNIT_SHARE)},
            {"throne", figure_text(arena, planet_get(screen->state, id)->support, UNIT_SHARE)}));
    causes_tooltip(screen, STAT_VICEROY_SUPPORT_TARGET, id.n, NULL);
    causes_stat_row(screen, STAT_PACE, id.n);
    causes_stat_row(screen, STAT_OPINION, planet_get(screen->state, id)->viceroy.n);
    if (house->liege.n) {
        ui_value_row(ui, MESSAGE(arena, "House {name}", {"name", house->name.text}),
                     tone_of_mood(stance_mood(house->stance)), "%s", stance_name(house->stance));
        causes_tooltip(screen, STAT_LOYALTY_TARGET, viceroy->house.n, NULL);
    }
}

static void build_report(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Trouble trouble = planet_trouble(screen->state, id);
    const char *answer = viceroy_doing(screen->teller, id, trouble);
    const char *work = viceroy_doing(screen->teller, id, TROUBLE_NONE);
    ui_heading(ui, "%s", _("The government"));
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s",
                 markup_phrase(screen, trouble_report(screen->teller, id, trouble).cause));
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s %s", answer, strcmp(answer, work) != 0 ? work : "");
    ui_paragraph(ui, UI_BODY, UI_QUIET, "%s", viceroy_temper(screen->teller, id));
    ui_rich_text(ui, UI_BODY, UI_BAD, "%s",
                 markup_phrase(screen, issue_risk_phrase(screen->teller, id)));
    EACH(edict, planet_edicts(screen->state, id))
        if (edict->by_viceroy)
            edict_card(screen, edict);
}

bool audience_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    PlanetId id = {screen->desk->dialog_subject};
    CharacterId viceroy = planet_get(screen->state, id)->viceroy;
    ui_dialog_begin(ui, (UiDialog){"audience", .width = UI_PANEL_PAGE});
    if (!viceroy.n || !teller_sees_affairs(screen->teller, id))
        return true;

    const Character *character = character_get(screen->state, viceroy);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    portrait(screen, viceroy, UI_PICTURE_PORTRAIT);
    page_title(screen,
               MARKUP(screen, "An audience on {planet}",
                      {"planet", planet_get(screen->state, id)->name.text}),
               character_style(screen->arena, screen->state, viceroy),
               ui_escape(ui, character_sketch(screen->arena, screen->state, viceroy)));
    ui_end(ui);
    ui_card_begin(ui, (UiBox){"greeting"});
    ui_paragraph(ui, UI_NAME, UI_PLAIN, "%s", viceroy_greeting(screen->teller, id));
    ui_end(ui);

    ui_spread_begin(ui);
    ui_leaf_begin(ui, "report");
    build_report(screen, id);
    ui_end(ui);
    ui_leaf_begin(ui, "measure");
    build_measure(screen, id, character);
    ui_end(ui);
    ui_end(ui);
    character_action_buttons(screen, viceroy);

    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){_("Life and traits"), .name = "life"}))
        screen_follow(screen, (Link){TABLE_CHARACTER, viceroy.n});
    replace_button(screen, id, UI_BUTTON_NORMAL);
    bool closed = ui_button(ui, (UiButton){_("Close"), .name = "close"});
    ui_end(ui);
    return closed;
}

#include "screens/war/forces.h"

#include "prose/court/character.h"
#include "prose/war/force.h"
#include "prose/war/yards.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/names.h"
#include "rules/war/force.h"
#include "rules/worlds/materials.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/forces.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/play/map_voyage.h"

#include <string.h>

enum { CANDIDATES_SHOWN = 10 };

static void build_figures(Screen *screen, ForceId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Force *force = force_get(screen->state, id);
    const Content *content = content_for(screen->state, force->house);
    ui_row_begin(ui, (UiBox){"figures", .padding = UI_PAD_XY(0, UI_SPACE_XS), .gap = UI_SPACE_M,
                             .justify = UI_ALIGN_SPREAD});
    ui_stat(ui, (UiStat){_("Strength"), figure_text(arena, force_strength(force), UNIT_CROWNS),
                         .large = true});
    force_strength_tooltip(screen, force);
    ui_stat(ui, (UiStat){_("Hull"), figure_text(arena, FIXED_ONE - force->damage, UNIT_SHARE),
                         .tone = force->damage ? UI_BAD : UI_PLAIN, .large = true});
    ui_tooltip(ui, "%s",
               MESSAGE(arena,
                       "Battles, storms and hazards wear it. At a world of its realm, {share} is "
                       "mended each month.",
                       {"share", figure_text(arena, content->war.repair, UNIT_SHARE)}));
    ui_stat(ui, (UiStat){_("Speed"), figure_text(arena, force->speed, UNIT_CROWNS),
                         C_("light years, beside a figure", "ly a month"), .large = true});
    ui_tooltip(
        ui, "%s",
        MESSAGE(arena,
                "Light years a month in still water: {speed} at ordinary thrust, \u00D7 {factor} "
                "for its engines on the route of its withdrawal.",
                {"speed", figure_text(arena, content->war.sail_speed, UNIT_CROWNS)},
                {"factor", figure_text(arena, fixed_div(force->speed, content->war.sail_speed),
                                       UNIT_NUMBER)}));
    if (force->house.n) {
        ui_stat(ui, (UiStat){_("Upkeep"),
                             figure_text(arena, force_upkeep(screen->state, id), UNIT_CROWNS),
                             C_("beside a figure", "a month"), .large = true});
        ui_tooltip(
            ui, "%s",
            MESSAGE(arena,
                    PLURAL("{count} ship, at {crowns} crowns. Unpaid, it loses {share} of its hull "
                           "a month.",
                           "{count} ships, at {crowns} crowns each. Unpaid, they lose {share} of "
                           "their hull a month."),
                    with_count(force->ships),
                    {"crowns", figure_text(arena, ship_design_get(content, force->design)->upkeep,
                                           UNIT_NUMBER)},
                    {"share", figure_text(arena, content->war.rot, UNIT_SHARE)}));
    }
    ui_end(ui);
}

static int command_of(const State *state, CharacterId id)
{
    return character_get(state, id)->skill[SKILL_COMMAND];
}

static void build_commander(Screen *screen, const Force *force)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    ui_heading(ui, "%s", _("Commander"));
    if (!force->commander.n) {
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("None. A skilled one adds to the harm that it does."));
        return;
    }
    int skill = command_of(state, force->commander);
    Fixed factor = command_factor(&content_for(state, force->house)->war, skill);
    ui_row_begin(ui, (UiBox){"commander", .gap = UI_SPACE_M});
    portrait_button(screen, force->commander, UI_PICTURE_LARGE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_text(ui, (UiText){.markup = true}, "%s",
            markup_row(screen, TABLE_CHARACTER, force->commander.n));
    const char *effect = MESSAGE(screen->arena, "Command {skill}: harm done \u00D7 {factor}.",
                                 with_number("skill", skill),
                                 {"factor", figure_text(screen->arena, factor, UNIT_NUMBER)});
    bool in_person = SAME(force->house, screen->viewer) && force_bears_ruler(state, force);
    ui_paragraph(
        ui, UI_CAPTION, UI_QUIET, "%s",
        SENTENCES(screen->arena, effect, in_person ? _("You fight its battles in person.") : NULL));
    ui_end(ui);
    ui_end(ui);
}

/* The ruler, and then the ablest of those who are free. Returns how many there are. */
static int list_candidates(const Screen *screen, CharacterId candidates[CANDIDATES_SHOWN])
{
    const State *state = screen->state;
    int count = 0;
    candidates[count++] = house_get(state, screen->viewer)->head;
    EACH(house, house_jurisdiction(state, screen->viewer))
        EACH(id, house_members(state, *house)) {
            int at = count;
            while (at > 1 && command_of(state, *id) > command_of(state, candidates[at - 1]))
                at--;
            if (at == CANDIDATES_SHOWN || SAME(*id, candidates[0]) ||
                character_office_check(state, screen->viewer, *id).kind)
                continue;
            count = MIN(count + 1, CANDIDATES_SHOWN);
            memmove(candidates + at + 1, candidates + at,
                    sizeof *candidates * (size_t)(count - at - 1));
            candidates[at] = *id;
        }
    return count;
}

static const char *candidate_label(Screen *screen, CharacterId id, bool is_ruler)
{
    Placeholder skill = with_number("skill", command_of(screen->state, id));
    return is_ruler ? MESSAGE(screen->arena, "Yourself \u00B7 command {skill}", skill)
                    : MESSAGE(screen->arena, "{character} \u00B7 command {skill}",
                              with_character(screen->teller, "character", id), skill);
}

static const char *candidate_help(Screen *screen, CharacterId id, bool is_ruler)
{
    if (is_ruler)
        return _(
            "You sail with it, and fight its battles round by round. You may die in a defeat.");
    Fixed opinion = character_opinion(screen->state, id, screen->viewer, NULL);
    return MESSAGE(
        screen->arena,
        "{traits}. Toward you: {opinion}. One of a rebel House may take the ships over to it.",
        {"traits", character_sketch(screen->arena, screen->state, id)},
        {"opinion", figure_text(screen->arena, opinion, UNIT_SHARE)});
}

static void build_appointment(Screen *screen, ForceId id)
{
    Ui *ui = screen->ui;
    CharacterId candidates[CANDIDATES_SHOWN], *pick = &screen->desk->fitting.commander;
    const char *labels[CANDIDATES_SHOWN], *tooltips[CANDIDATES_SHOWN];
    int count = list_candidates(screen, candidates), chosen = count > 1;
    for (int i = 0; i < count; i++) {
        labels[i] = candidate_label(screen, candidates[i], i == 0);
        tooltips[i] = candidate_help(screen, candidates[i], i == 0);
        chosen = SAME(candidates[i], *pick) ? i : chosen;
    }
    ui_row_begin(ui, (UiBox){"appointment", .gap = UI_SPACE_S});
    if (ui_drop_down(ui,
                     (UiChoice){"candidate", labels, count, .tooltips = tooltips, .width = UI_GROW},
                     &chosen))
        *pick = candidates[chosen];
    Order order = ORDER(screen->viewer, command, .force = id, .character = candidates[chosen]);
    order_button(screen, (UiButton){_("Appoint"), .name = "appoint"}, order);
    ui_end(ui);
}

static void build_mission(Screen *screen, ForceId id)
{
    Ui *ui = screen->ui;
    SystemId *station = &screen->desk->fitting.station;
    ui_heading(ui, "%s", _("Mission"));
    ui_row_begin(ui, (UiBox){"stationing", .gap = UI_SPACE_S});
    system_picker(screen, station);
    order_button(screen, (UiButton){C_("verb", "Station"), .name = "station"},
                 ORDER(screen->viewer, station, .force = id, .system = *station));
    order_button(screen, (UiButton){_("Hunt pirates"), .name = "hunt"},
                 ORDER(screen->viewer, hunt, .force = id));
    ui_end(ui);
    voyage_row(screen, _("Voyage"), force_voyager(force_get(screen->state, id)), *station);
}

static void build_plan(Screen *screen, ForceId id)
{
    static const char *const meanings[Stage_COUNT] = {
        [STAGE_APPROACH] = N_("The first rounds, while the fleets close."),
        [STAGE_EXCHANGE] = N_("The battle proper, until one side breaks."),
        [STAGE_WITHDRAWAL] =
            N_("Flight under fire, if it is beaten. This route also sets its speed on a voyage.")};
    Ui *ui = screen->ui;
    const Force *force = force_get(screen->state, id);
    Ship ship = force_ship(screen->state, force);
    Order order = ORDER(screen->viewer, plan, .force = id);
    memcpy(order.plan.plan, force->plan, sizeof order.plan.plan);
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_PLAN && SAME(intent->plan.force, id))
            memcpy(order.plan.plan, intent->plan.plan, sizeof order.plan.plan);
    const char *labels[ROUTE_LIMIT + 1];
    for (int route = 0; route <= ship.routes; route++)
        labels[route] =
            ui_format(ui, "%d \u00B7 %s", route,
                      route_name(screen->arena, content_for(screen->state, force->house),
                                 &ship.layout, route));

    ui_heading(ui, "%s", _("Battle plan"));
    const char *objection = order_objection(screen, &order);
    float label_width = UI_COLUMN_MEDIUM;
    EACH_CHOICE(Stage, stage)
        label_width = MAX(label_width, ui_text_size(ui, UI_BODY, stage_name(stage)).x);
    EACH_CHOICE(Stage, stage) {
        ui_row_begin(ui, (UiBox){CHOICE_KEY_OF(Stage, stage), .gap = UI_SPACE_S,
                                 .label = stage_name(stage)});
        ui_text(ui, (UiText){"stage", .tone = UI_QUIET, .width = UI_FIXED(label_width)}, "%s",
                stage_name(stage));
        ui_tooltip(ui, "%s", _(meanings[stage]));
        if (ui_drop_down(ui,
                         (UiChoice){"route", labels, ship.routes + 1, .disabled = objection,
                                    .width = UI_GROW},
                         &order.plan.plan[stage]))
            *screen->request = (Request){REQUEST_ORDER, order};
        ui_end(ui);
    }
}

static void build_launches(Screen *screen, ForceId id)
{
    Ui *ui = screen->ui;
    ui_text(ui, (UiText){"launches", UI_CAPTION, UI_QUIET, .wrap = true}, "%s",
            launches_text(screen->teller, id));
    if (!ui_tooltip_begin(ui))
        return;
    Breakdown why = {0};
    Fixed pace = force_launches(screen->state, id, &why);
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s",
             MESSAGE(screen->arena, "Ships worth {crowns} a month",
                     {"crowns", figure_crowns(screen->arena, pace)}));
    causes_rows(screen, &why, UNIT_CROWNS, MOOD_GOOD);
    ARRAY_FREE(&why);
    ui_tooltip_end(ui);
}

static void build_yards(Screen *screen, ForceId id)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, screen->viewer);
    const Force *force = force_get(screen->state, id);
    ShipDesignId *design = &screen->desk->fitting.design;
    ui_heading(ui, "%s", _("Yards"));
    build_launches(screen, id);
    ui_row_begin(ui, (UiBox){"refitting", .gap = UI_SPACE_S});
    design_picker(screen, design);
    order_button(screen, (UiButton){C_("verb", "Refit"), .name = "refit"},
                 ORDER(screen->viewer, refit, .force = id, .design = *design));
    ui_tooltip(
        ui, "%s",
        MESSAGE(
            screen->arena,
            PLURAL(
                "To your present layout of that design. It lies in the yards for {count} month.",
                "To your present layout of that design. It lies in the yards for {count} months."),
            with_count(content->war.refit_months)));
    ui_end(ui);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .wrap = true});
    /* Translators: more ships. */
    const char *enlarge = MESSAGE(screen->arena, PLURAL("Build {count} more", "Build {count} more"),
                                  with_count(content->war.batch));
    explained_order_button(screen, (UiButton){enlarge, .name = "enlarge"},
                           ORDER(screen->viewer, enlarge, .force = id));
    order_button(screen, (UiButton){_("Disband"), .name = "disband"},
                 ORDER(screen->viewer, disband, .force = id));
    if (ui_button(ui, (UiButton){_("Engineering"), .name = "engineering", .icon = UI_ICON_FORWARD,
                                 .tooltip = _("The modules, conduits and routes of its design.")}))
        desk_open(screen->desk, (Page){PAGE_ENGINEERING, force->design.n});
    ui_end(ui);
}

static void build_orders(Screen *screen, ForceId id)
{
    const Force *force = force_get(screen->state, id);
    Fitting *fitting = &screen->desk->fitting;
    if (!SAME(fitting->force, id))
        *fitting = (Fitting){.force = id, .station = force->station, .design = force->design};
    build_appointment(screen, id);
    build_mission(screen, id);
    build_plan(screen, id);
    build_yards(screen, id);
    int count = 0;
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (SAME(ORDER_ARGUMENT(intent, ForceId), id)) {
            if (!count++)
                ui_heading(screen->ui, "%s", _("Its orders this month"));
            intent_card(screen, intent);
        }
}

void force_sheet(Screen *screen, ForceId id)
{
    Ui *ui = screen->ui;
    const Force *force = force_get(screen->state, id);
    const char *owner =
        force->house.n
            ? MARKUP(screen, "House {name}",
                     with_markup("name", markup_row(screen, TABLE_HOUSE, force->house.n)))
            : MARKUP(screen, "Pirates");
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    page_title(screen,
               ui_format(ui, "%s \u00B7 %s", owner,
                         ui_escape(ui, force_makeup(screen->arena, screen->state, force))),
               row_name(screen->arena, screen->state, TABLE_FORCE, id.n),
               markup_phrase(screen, force_doing(screen->teller, id)));
    ui_collage(ui, force_picture(screen->state, force->house), UI_PICTURE_FACE);
    ui_end(ui);
    if (force_is_gone(force))
        return;
    build_figures(screen, id);
    if (IS_KNOWN(force->system.n) &&
        ui_button(ui, (UiButton){_("Show on the map"), .name = "show", .kind = UI_BUTTON_LINK,
                                 .width = UI_FIT}))
        map_voyage_pick_open(screen, id, force->system);
    if (force->house.n)
        build_commander(screen, force);
    if (SAME(force->house, screen->viewer))
        build_orders(screen, id);
}

#include "screens/parts/cards.h"
#include "screens/parts/articles.h"

#include "prose/court/character.h"
#include "prose/orders/order.h"
#include "prose/worlds/edict.h"
#include "rules/realm/project.h"
#include "rules/worlds/edict.h"
#include "screens/parts/causes.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

/* Its status, what is lent for it, and whose it is unless it is the viewer's. */
static const char *markup_edict_caption(Screen *screen, const Edict *edict)
{
    const char *loan = loan_text(screen->teller, edict->lender, edict->lent);
    Text text = {0};
    text_append(&text, edict_status_text(screen->teller, edict));
    if (loan[0])
        text_printf(&text, " \u00B7 %s", ui_escape(screen->ui, loan));
    if (edict->by_viceroy)
        /* Translators: of an edict that the viceroy issued unasked. */
        text_printf(&text, " \u00B7 %s", MARKUP(screen, "the viceroy\u2019s own"));
    else if (!SAME(edict->house, screen->viewer))
        text_printf(
            /* Translators: of an edict, and who issued it. */
            &text, " \u00B7 %s",
            MARKUP(screen, "by {house}", with_house(screen->teller, "house", edict->house)));
    return text_finish(&text, screen->arena);
}

static void build_cancel(Screen *screen, const Edict *edict)
{
    UiButton button = {
        edict->by_viceroy ? _("Overturn") : C_("an edict", "Cancel"), .name = "cancel",
        .kind = UI_BUTTON_LINK,
        .tooltip =
            edict->by_viceroy
                ? _("Ends it. The viceroy will start no other for a while.")
                : _("Returns its ADM to the worlds that supplied it. Crowns are not returned.")};
    order_button(screen, button,
                 ORDER(screen->viewer, cancel, .edict = edict->kind, .planet = edict->planet));
}

void edict_card(Screen *screen, const Edict *edict)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, edict->house);
    const EdictKind *kind = edict_kind_get(content, edict->kind);
    bool preparing = edict->status == EDICT_PREPARING;
    float left = share_fraction(
        edict->left,
        preparing ? edict_terms(screen->state, edict->house, edict->kind, edict->planet).preparation
                  : FIXED(kind->duration));

    ui_column_begin(
        ui, (UiBox){"edict", (uint64_t)edict->planet.n << 32 | (uint32_t)edict->kind.n,
                    .label = MESSAGE(screen->arena, "Running: {edict}", {"edict", kind->name}),
                    .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_XS), .surface = UI_SURFACE_CARD});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_text(ui, (UiText){"name", .width = UI_GROW}, "%s",
            edict_title(screen->arena, content, edict->kind, edict->designation));
    if (ui_tooltip_begin(ui)) {
        Order issued = ORDER(edict->house, issue, .edict = edict->kind, .planet = edict->planet,
                             .designation = edict->designation);
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s", kind->description);
        ui_rich_text(ui, UI_BODY, UI_QUIET, "%s",
                     markup_consequences(screen, order_consequences(screen->teller, &issued)));
        article_reference(screen, article_of(DEF_EDICT_KIND, edict->kind.n));
        ui_tooltip_end(ui);
    }
    ui_row_begin(ui, (UiBox){.width = UI_FIXED(UI_COLUMN_NARROW)});
    ui_meter(ui, preparing ? 1 - left : left, preparing ? UI_GOLD : UI_GOOD);
    ui_end(ui);
    if (house_commands(screen->state, screen->viewer, edict->house))
        build_cancel(screen, edict);
    ui_end(ui);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", markup_edict_caption(screen, edict));
    ui_end(ui);
}

static bool audits(const Action *action)
{
    return outcomes_include(action->outcomes, CHANGE_AUDIT);
}

/* An audit of any member looks into the whole team. */
static void build_audit(Screen *screen, Team team)
{
    const Content *content = content_for(screen->state, screen->viewer);
    EACH(intent, house_intents(screen->state, screen->viewer))
        for (int i = 0; i < team.count && intent->kind == ORDER_ACT; i++)
            if (SAME(intent->act.character, team.members[i]) &&
                audits(action_get(content, intent->act.action)))
                return;
    for (int i = 0; i < team.count; i++)
        EACH(option, character_options(screen->teller, team.members[i]))
            if (audits(action_get(content, option->act.action))) {
                action_button(screen, option);
                return;
            }
}

static void build_team(Screen *screen, ProjectId id)
{
    Ui *ui = screen->ui;
    const Project *project = project_get(screen->state, id);
    Team team = project_staff(screen->state, id);
    const char **names = ARENA_NEW(screen->arena, const char *, team.count);
    for (int i = 0; i < team.count; i++)
        names[i] = markup_row(screen, TABLE_CHARACTER, team.members[i].n);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", words_and(screen->arena, names, team.count));
    if (!project->shortfall)
        return;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD, .wrap = true});
    ui_text(ui, (UiText){"shortfall", UI_CAPTION, UI_BAD}, "%s",
            MESSAGE(screen->arena, "{adm} ADM short",
                    {"adm", figure_text(screen->arena, project->shortfall, UNIT_NUMBER)}));
    ui_tooltip(ui, "%s",
               _("Work that should have been done, and was not. Someone on the team has been "
                 "skimming or obstructing."));
    build_audit(screen, team);
    ui_end(ui);
}

static void build_changes(Screen *screen, ProjectId id)
{
    Ui *ui = screen->ui;
    const Project *project = project_get(screen->state, id);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .justify = UI_ALIGN_END, .wrap = true});
    if (ui_button(ui, (UiButton){_("Change the team"), .name = "restaff", .kind = UI_BUTTON_LINK}))
        desk_restaff_project(screen->desk, screen->state, id);
    order_button(
        screen,
        (UiButton){
            C_("a project", "Halt"), .name = "halt", .kind = UI_BUTTON_LINK,
            .tooltip = MESSAGE(
                screen->arena, "Ends it. The work is lost, and you have back {crowns}.",
                {"crowns", figure_crowns(screen->arena, project_refund(screen->state, id))})},
        ORDER(screen->viewer, halt, .project = project->kind, .planet = project->planet));
    ui_end(ui);
}

void project_reward(Screen *screen, const Order *commission)
{
    ui_rich_text(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 MARKUP(screen, "Its reward: {effects}",
                        with_markup("effects",
                                    markup_consequences(
                                        screen, order_consequences(screen->teller, commission)))));
}

void project_card(Screen *screen, ProjectId id)
{
    Ui *ui = screen->ui;
    const Project *project = project_get(screen->state, id);
    ui_card_begin(ui, (UiBox){"project", (uint64_t)id.n});
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s",
                 MARKUP(screen, "{project} on {planet}",
                        {"project", project_kind_get(screen->state->content, project->kind)->name},
                        with_planet(screen->teller, "planet", project->planet)));
    if (!IS_KNOWN(project->done)) {
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                     MARKUP(screen, "For {house.bare}",
                            with_house(screen->teller, "house", project->house)));
        ui_end(ui);
        return;
    }
    ui_meter(ui, share_fraction(project->done, project->work), UI_GOLD);
    ui_text(ui, (UiText){"time", UI_CAPTION, UI_QUIET}, "%s",
            MESSAGE(screen->arena, PLURAL("{count} month left", "{count} months left"),
                    with_count(project_months_left(screen->state, id))));
    if (ui_tooltip_begin(ui)) {
        Breakdown why = {0};
        Fixed pace = project_pace(screen->state, id, project_staff(screen->state, id), &why);
        ui_label(ui, UI_STRONG, UI_PLAIN, "%s",
                 MESSAGE(screen->arena, "{adm} ADM a month",
                         {"adm", figure_text(screen->arena, pace, UNIT_NUMBER)}));
        causes_rows(screen, &why, UNIT_NUMBER, MOOD_GOOD);
        ARRAY_FREE(&why);
        ui_tooltip_end(ui);
    }
    project_reward(screen, &ORDER(project->house, commission, .project = project->kind,
                                  .planet = project->planet));
    build_team(screen, id);
    if (SAME(project->house, screen->viewer) && project->status == PROJECT_RUNNING)
        build_changes(screen, id);
    ui_end(ui);
}

void intent_card(Screen *screen, const Order *intent)
{
    Ui *ui = screen->ui;
    int number = intent_number(screen, intent);
    UiSurface pending = UI_SURFACE_CARD;
    pending.dashed = true;
    pending.border = ui_fade(UI_COLOR_GOLD, 0.6F);
    ui_card_begin(ui, (UiBox){"ordered", (uint64_t)number, .surface = pending});
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s",
                 markup_phrase(screen, order_phrase(screen->teller, intent)));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", _("At the month\u2019s end"));
    if (ui_button(ui, (UiButton){_("Undo"), .name = "undo", .kind = UI_BUTTON_LINK}))
        *screen->request = (Request){REQUEST_UNDO, .number = number};
    ui_end(ui);
    ui_end(ui);
}

static bool is_on_topics(const Screen *screen, EdictKindId kind, unsigned topics)
{
    return kind.n && topics >> edict_kind_get(screen->state->content, kind)->topic & 1;
}

/* `topics` has a bit for each. */
static void edicts_under_way(Screen *screen, PlanetId planet, unsigned topics)
{
    const State *state = screen->state;
    SystemId system = body_get(state, planet)->system;
    bool at_home = planet_reach(state, screen->viewer, planet) == REACH_DOMAIN;
    EACH(intent, house_intents(state, screen->viewer))
        if (SAME(ORDER_ARGUMENT(intent, PlanetId), planet) &&
            is_on_topics(screen, ORDER_ARGUMENT(intent, EdictKindId), topics))
            intent_card(screen, intent);
    /* An edict that is carried out from elsewhere covers a whole system. */
    EACH(edict, edict_all(state)) {
        bool covers = !at_home && !SAME(edict->source, edict->planet) &&
                      SAME(body_get(state, edict->planet)->system, system);
        if ((covers || SAME(edict->planet, planet)) && is_on_topics(screen, edict->kind, topics))
            edict_card(screen, edict);
    }
}

void topic_under_way(Screen *screen, PlanetId planet, Topic topic)
{
    edicts_under_way(screen, planet, 1U << topic);
}

void provisions_under_way(Screen *screen, PlanetId planet, Good good)
{
    const State *state = screen->state;
    EACH(intent, house_intents(state, screen->viewer))
        if (intent->kind == ORDER_ISSUE && SAME(intent->issue.planet, planet) &&
            order_provides(state, intent, good))
            intent_card(screen, intent);
    EACH(edict, planet_edicts(state, planet))
        if (SAME(edict->planet, planet) &&
            order_provides(state, &ORDER(screen->viewer, issue, .edict = edict->kind), good))
            edict_card(screen, edict);
}

void work_under_way(Screen *screen, PlanetId planet)
{
    const State *state = screen->state;
    EACH(intent, house_intents(state, screen->viewer))
        if (SAME(ORDER_ARGUMENT(intent, PlanetId), planet) &&
            !ORDER_ARGUMENT(intent, EdictKindId).n)
            intent_card(screen, intent);
    edicts_under_way(screen, planet, ~0U);
    EACH_ID(ProjectId, project, state_ids(state, TABLE_PROJECT))
        if (project_get(state, project)->status == PROJECT_RUNNING &&
            SAME(project_get(state, project)->planet, planet))
            project_card(screen, project);
}

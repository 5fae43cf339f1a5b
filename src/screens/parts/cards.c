#include "screens/parts/cards.h"
#include "screens/parts/articles.h"

#include "prose/court/person.h"
#include "prose/order.h"
#include "rules/realm/project.h"
#include "rules/worlds/edict.h"
#include "screens/parts/causes.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

static const char *edict_author(Screen *screen, const Edict *edict)
{
    if (edict->by_viceroy)
        return " \u00B7 the viceroy\u2019s own";
    return SAME(edict->house, screen->viewer)
               ? ""
               : markup_fill(screen, " \u00B7 by {house}", (Blanks){.house = edict->house});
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
    const char *loan = loan_text(screen->teller, edict->lender, edict->lent);

    ui_column_begin(ui, (UiBox){ui_format(ui, "Running: %s", kind->name), (uint64_t)edict->planet.n,
                                .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_XS),
                                .surface = UI_SURFACE_CARD});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_text(ui, (UiText){"name", .width = UI_GROW}, "%s",
            edict_title(screen->arena, content, edict->kind, edict->designation));
    if (ui_tooltip_begin(ui)) {
        Order issued = {edict->house, ORDER_ISSUE, edict->planet, .edict = edict->kind,
                        .designation = edict->designation};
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
        order_button(
            screen,
            (UiButton){edict->by_viceroy ? "Overturn" : "Cancel", .kind = UI_BUTTON_LINK,
                       .tooltip = edict->by_viceroy
                                      ? "Ends it. The viceroy will start no other for a while."
                                      : "Returns its ADM to the worlds that supplied it. Crowns "
                                        "are not returned."},
            (Order){screen->viewer, ORDER_CANCEL, edict->planet, .edict = edict->kind});
    ui_end(ui);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s%s%s%s", edict_status_text(screen->teller, edict),
                 loan[0] ? " \u00B7 " : "", ui_escape(ui, loan), edict_author(screen, edict));
    ui_end(ui);
}

static bool audits(const Action *action)
{
    EACH(outcome, action->outcomes)
        if (outcome->change == CHANGE_AUDIT)
            return true;
    return false;
}

/* An audit of any member looks into the whole team. */
static void build_audit(Screen *screen, Team team)
{
    const Content *content = content_for(screen->state, screen->viewer);
    EACH(intent, house_intents(screen->state, screen->viewer))
        for (int i = 0; i < team.count && intent->action.n; i++)
            if (SAME(intent->character, team.members[i]) &&
                audits(action_get(content, intent->action)))
                return;
    for (int i = 0; i < team.count; i++)
        EACH(option, character_options(screen->teller, team.members[i]))
            if (audits(action_get(content, option->action))) {
                action_button(screen, option);
                return;
            }
}

static void build_team(Screen *screen, ProjectId id)
{
    Ui *ui = screen->ui;
    const Project *project = project_get(screen->state, id);
    Team team = project_staff(screen->state, id);
    const char *names = "";
    for (int i = 0; i < team.count; i++)
        names = ui_format(ui, "%s%s%s", names, i ? ", " : "",
                          markup_row(screen, TABLE_CHARACTER, team.members[i].n));
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", names);
    if (!project->shortfall)
        return;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD, .wrap = true});
    ui_text(ui, (UiText){"shortfall", UI_CAPTION, UI_BAD}, "%s ADM short",
            figure_text(screen->arena, project->shortfall, UNIT_NUMBER));
    ui_tooltip(ui, "Work that should have been done, and was not. Someone on the team has been "
                   "skimming or obstructing.");
    build_audit(screen, team);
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
    ui_meter(ui, share_fraction(project->done, project->work), UI_GOLD);
    ui_text(ui, (UiText){"time", UI_CAPTION, UI_QUIET}, "%s left",
            figure_count(screen->arena, project_months_left(screen->state, id), "month"));
    if (ui_tooltip_begin(ui)) {
        Breakdown why = {0};
        Fixed pace =
            team_pace(screen->state, project->house, project_staff(screen->state, id), &why);
        ui_label(ui, UI_STRONG, UI_PLAIN, "%s ADM a month",
                 figure_text(screen->arena, pace, UNIT_NUMBER));
        causes_rows(screen, &why, UNIT_NUMBER, MOOD_GOOD);
        ARRAY_FREE(&why);
        ui_tooltip_end(ui);
    }
    build_team(screen, id);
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
    bool latest = intent == &intents.items[intents.count - 1];
    if (ui_button(ui,
                  (UiButton){
                      "Undo", .kind = UI_BUTTON_LINK,
                      .disabled =
                          latest
                              ? NULL
                              : "Undo your later orders first, since they may depend on this one"}))
        screen->request->kind = REQUEST_UNDO;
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
        if (SAME(intent->planet, planet) && is_on_topics(screen, intent->edict, topics))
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

void work_under_way(Screen *screen, PlanetId planet)
{
    const State *state = screen->state;
    EACH(intent, house_intents(state, screen->viewer))
        if (SAME(intent->planet, planet) && !intent->edict.n)
            intent_card(screen, intent);
    edicts_under_way(screen, planet, ~0U);
    EACH_ID(ProjectId, project, state_ids(state, TABLE_PROJECT))
        if (project_get(state, project)->status == PROJECT_RUNNING &&
            SAME(project_get(state, project)->planet, planet))
            project_card(screen, project);
}

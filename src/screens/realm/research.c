#include "prose/realm/research.h"
#include "prose/alteration.h"
#include "screens/pages.h"
#include "screens/parts/causes.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/realm/discoveries.h"

enum { HOUSES_NAMED = 5 };

static void build_status(Screen *screen, const ResearchPaths *paths)
{
    Ui *ui = screen->ui;
    Fixed insight = house_get(screen->state, screen->viewer)->insight;
    DiscoveryId study = research_paths_first_step(paths, house_goal(screen->state, screen->viewer));
    ui_row_begin(ui, (UiBox){"status", .gap = UI_SPACE_XL});
    ui_label(ui, UI_TITLE, UI_PLAIN, "%s", _("Research"));
    ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_XS});
    ui_text(ui, (UiText){"plan", .tone = study.n ? UI_PLAIN : UI_GOLD, .wrap = true}, "%s",
            research_status(screen->teller));
    if (study.n)
        ui_meter(ui, MIN(share_fraction(insight, paths->approaches[study.n].total), 1), UI_GOLD);
    ui_end(ui);
    ui_stat(ui, (UiStat){_("Science"), figure_text(screen->arena, insight, UNIT_CROWNS),
                         trend_note(screen, house_research(screen->state, screen->viewer, NULL),
                                    UNIT_NUMBER),
                         .note_tone = UI_GOOD});
    causes_tooltip(screen, STAT_RESEARCH, screen->viewer.n,
                   _("For more, give your own worlds more scholars by a designation, or commission "
                     "an academy. "
                     "Science in hand is never lost, even if you change your goal."));
    ui_end(ui);
}

/* What something newly unlocked would itself do. */
static void build_unlocked(Screen *screen, const Content *content, DefinitionRef subject)
{
    const Order as_edict = ORDER(screen->viewer, issue, .edict = {subject.n},
                                 .planet = house_get(screen->state, screen->viewer)->capital);
    Consequences lines = {0};
    if (subject.kind == DEF_EDICT_KIND && as_edict.issue.planet.n)
        lines = order_consequences(screen->teller, &as_edict);
    else if (subject.kind == DEF_PROJECT_KIND)
        lines = outcomes_consequences(
            screen->teller, project_kind_get(content, (ProjectKindId){subject.n})->outcomes,
            (CharacterId){0}, (PlanetId){0});
    else if (subject.kind == DEF_STRUCTURE)
        lines = effects_consequences(screen->arena,
                                     structure_get(content, (StructureId){subject.n})->effects);
    else if (subject.kind == DEF_DESIGNATION)
        lines = designation_consequences(
            screen->arena, designation_get(content, (DesignationId){subject.n}), false);
    ui_column_begin(screen->ui, (UiBox){.padding = {.left = UI_SPACE_M}});
    ui_rich_text(screen->ui, UI_CAPTION, UI_QUIET, "%s %s",
                 ui_escape(screen->ui, content_lockable(content, subject).description),
                 markup_consequences(screen, lines));
    ui_end(screen->ui);
}

static void build_effects(Screen *screen, const Content *content, const Discovery *discovery)
{
    ui_column_begin(screen->ui, (UiBox){"effects", .gap = UI_SPACE_XS});
    ui_heading(screen->ui, "%s", _("What it does"));
    EACH(alteration, discovery->patches) {
        Consequence line = alteration_consequence(screen->arena, content, alteration);
        bool leads_on = alteration_unlocks(alteration, DEF_DISCOVERY);
        ui_paragraph(screen->ui, UI_BODY,
                     leads_on    ? UI_QUIET
                     : line.mood ? tone_of_mood(line.mood)
                                 : UI_PLAIN,
                     "%s", line.text);
        if (!leads_on && alteration_unlocks(alteration, alteration->subject.kind))
            build_unlocked(screen, content, alteration->subject);
    }
    ui_end(screen->ui);
}

static void build_opposition(Screen *screen, const Content *content, DiscoveryId id)
{
    Ui *ui = screen->ui;
    const char *opponents = discovery_opponents(screen->arena, content, id);
    if (!opponents[0])
        return;
    Phrase resentment = discovery_resentment(screen->teller, id);
    ui_heading(ui, "%s", _("Whom it upsets"));
    const char *loss =
        MESSAGE(screen->arena, "Loyalty\u00A0{change}",
                {"change", figure_change(screen->arena, content->research.offence, UNIT_SHARE)});
    if (resentment.count)
        ui_text(ui, (UiText){"upset", .wrap = true, .markup = true}, "%s",
                /* Translators: "Loyalty −5 from House Varga and House Oru." */
                MARKUP(screen, "{loyalty} from {houses}.",
                       with_markup("loyalty", ui_toned(ui, UI_BAD, loss)),
                       with_phrase(screen->teller, "houses", resentment)));
    else
        ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s",
                     _("Nobody who is bound to you, as things stand."));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(screen->arena,
                         "Resented by: {opponents}. Resentment fades over some years.",
                         {"opponents", opponents}));
}

/* The discoveries that must come first, of which `last` is the last. */
static const char *way_text(Screen *screen, const ResearchPaths *paths, DiscoveryId last)
{
    const char *name = discovery_get(screen->state->content, last)->name;
    DiscoveryId before = paths->approaches[last.n].before;
    if (!before.n)
        return name;
    return MESSAGE(screen->arena, "{discoveries}, then {discovery}",
                   {"discoveries", way_text(screen, paths, before)}, {"discovery", name});
}

static void build_cost(Screen *screen, const ResearchPaths *paths, DiscoveryId id)
{
    Ui *ui = screen->ui;
    const Approach *approach = &paths->approaches[id.n];
    Breakdown why = {0};
    Fixed cost = discovery_cost(screen->state, screen->viewer, id, &why);
    ui_value_row(ui, _("Cost"), UI_PLAIN, "%s",
                 MESSAGE(screen->arena, PLURAL("{count} science", "{count} science"),
                         with_count(fixed_round(cost))));
    if (ui_tooltip_begin(ui)) {
        causes_rows(screen, &why, UNIT_CROWNS, MOOD_BAD);
        ui_tooltip_end(ui);
    }
    ARRAY_FREE(&why);
    if (!research_paths_first_step(paths, id).n)
        return;
    ui_value_row(ui, _("Ready"), UI_PLAIN, "%s", research_eta(screen->teller, approach->total));
    if (approach->before.n)
        ui_text(ui, (UiText){"way", UI_CAPTION, UI_QUIET, .wrap = true}, "%s",
                MESSAGE(screen->arena, "First: {discoveries}.",
                        {"discoveries", way_text(screen, paths, approach->before)}));
}

static void build_knowers(Screen *screen, DiscoveryId id)
{
    const char *names[HOUSES_NAMED + 1];
    int count = 0;
    EACH(finding, finding_all(screen->state))
        if (SAME(finding->discovery, id) && !SAME(finding->house, screen->viewer) &&
            count++ < HOUSES_NAMED)
            names[count - 1] = markup_row(screen, TABLE_HOUSE, finding->house.n);
    if (!count)
        return;
    if (count > HOUSES_NAMED)
        /* Translators: the last in a list of Houses. */
        names[HOUSES_NAMED] = MARKUP(screen, PLURAL("{count} more", "{count} more"),
                                     with_count(count - HOUSES_NAMED));
    ui_heading(screen->ui, "%s", _("Who else has it"));
    ui_rich_text(screen->ui, UI_BODY, UI_PLAIN, "%s",
                 words_and(screen->arena, names, MIN(count, COUNT_OF(names))));
}

static void build_discovery(Screen *screen, const ResearchPaths *paths, DiscoveryId id)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, screen->viewer);
    const Discovery *discovery = discovery_get(content, id);
    const Finding *finding = finding_find(screen->state, screen->viewer, id);
    ui_panel_begin(
        ui, (UiBox){"about",
                    .width = UI_FIXED(screen_is_wide(screen) ? UI_PANEL_WIDE : UI_PANEL_MEDIUM)});
    page_title(screen, branch_name(discovery->branch), discovery->name,
               ui_escape(ui, discovery->description));
    if (finding) {
        ui_value_row(ui, _("Discovered"), UI_GOOD, "%s",
                     figure_date(screen->arena, finding->month));
    } else {
        build_cost(screen, paths, id);
        if (SAME(house_goal(screen->state, screen->viewer), id))
            ui_label(ui, UI_STRONG, UI_GOLD, "%s", _("This is your scholars\u2019 goal."));
        else
            order_button(
                screen,
                (UiButton){_("Make this the goal"), .name = "study", .kind = UI_BUTTON_PRIMARY},
                ORDER(screen->viewer, research, .discovery = id));
    }
    build_effects(screen, content, discovery);
    if (!finding)
        build_opposition(screen, content, id);
    build_knowers(screen, id);
    ui_end(ui);
}

/* Until one is picked: the goal, or what the advisers would study, or the first. */
static DiscoveryId shown_discovery(const Screen *screen)
{
    DiscoveryId shown = screen->desk->discovery.n ? screen->desk->discovery
                                                  : house_goal(screen->state, screen->viewer);
    EACH(advice, screen->desk->digest.council)
        if (!shown.n)
            shown = ORDER_ARGUMENT(&advice->order, DiscoveryId);
    return (DiscoveryId){MAX(shown.n, 1)};
}

void page_research(Screen *screen)
{
    Ui *ui = screen->ui;
    ResearchPaths paths;
    research_paths_draw(&paths, screen->state, screen->viewer);
    DiscoveryId shown = shown_discovery(screen);
    ui_panel_begin(
        ui, (UiBox){"discoveries", .width = UI_GROW_BETWEEN(0, UI_PANEL_PAGE + UI_PANEL_BROAD)});
    build_status(screen, &paths);
    ui_scroll_begin(ui, (UiBox){"branches", .padding = {.top = UI_SPACE_M}});
    DiscoveryId clicked = discoveries_diagram(screen, &paths, shown);
    ui_end(ui);
    ui_end(ui);
    if (clicked.n)
        shown = screen->desk->discovery = clicked;
    build_discovery(screen, &paths, shown);
}

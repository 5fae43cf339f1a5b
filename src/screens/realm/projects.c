#include "prose/figure.h"
#include "rules/realm/project.h"
#include "rules/worlds/people.h"
#include "screens/pages.h"
#include "screens/parts/articles.h"
#include "screens/parts/cards.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"

enum { PROJECTS_SHOWN = 40 };
enum { WORLD, BIO, PEOPLE, CROWDING };

static void build_running(Screen *screen)
{
    Ui *ui = screen->ui;
    int shown = 0;
    ui_panel_begin(ui, (UiBox){"running", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    page_title(screen, NULL, _("Projects"), NULL);
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_COMMISSION) {
            intent_card(screen, intent);
            shown++;
        }
    EACH(house, house_jurisdiction(screen->state, screen->viewer)) {
        ProjectIds projects = house_projects(screen->state, *house);
        if (projects.count && shown < PROJECTS_SHOWN)
            ui_heading(ui, "%s", with_house(screen->teller, "house", *house).text);
        for (int i = 0; i < projects.count && shown < PROJECTS_SHOWN; i++, shown++)
            project_card(screen, projects.items[i]);
    }
    if (!shown)
        ui_paragraph(
            ui, UI_BODY, UI_QUIET, "%s",
            _("None is under way. Choose a work and a world, and then the people to do it."));
    ui_end(ui);
}

static ProjectKindId chosen_kind(const Screen *screen)
{
    return (ProjectKindId){screen->desk->project_tab + 1};
}

static bool is_possible(const void *context, int row)
{
    const Screen *screen = context;
    return !project_site_check(screen->state, screen->viewer, chosen_kind(screen),
                               (PlanetId){row + 1})
                .kind;
}

static UiCellValue cell_value(const void *context, int row, int column)
{
    const Screen *screen = context;
    PlanetId id = {row + 1};
    const Planet *planet = planet_get(screen->state, id);
    const UiCellValue values[] = {[WORLD] = {.text = planet->name.text},
                                  [BIO] = {planet->bio},
                                  [PEOPLE] = {planet->population}};
    return column == CROWDING
               ? (UiCellValue){planet->holder.n ? planet_crowding(screen->state, id) : 0}
               : values[column];
}

static void build_sites(Screen *screen, const ProjectKind *kind)
{
    const UiColumn columns[] = {
        [WORLD] = {_("World")},
        [BIO] = {_("Bio"), UI_COLUMN_NARROW, true},
        [PEOPLE] = {_("Millions"), UI_COLUMN_MEDIUM, true},
        [CROWDING] = {_("Crowding"), UI_COLUMN_WIDE, true},
    };
    UiTable *table = ui_table_begin(
        screen->ui,
        (UiTableOptions){
            kind->key, columns, kind->unsettled ? BIO + 1 : COUNT_OF(columns),
            state_count(screen->state, TABLE_PLANET), cell_value, is_possible, .context = screen,
            .revision = screen->desk->digest.revision,
            .sort_column = 1 + (kind->unsettled ? BIO : PEOPLE),
            .empty = _("No world that you know of suits it. Survey more systems from the map.")});
    for (int row; ui_table_next_row(table, &row);) {
        const Planet *planet = planet_get(screen->state, (PlanetId){row + 1});
        ui_table_cell(table);
        if (planet->holder.n)
            heraldry_shield(screen, planet->holder, UI_PICTURE_SMALL);
        ui_label(screen->ui, UI_BODY, UI_PLAIN, "%s", planet->name.text);
        ui_label(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 planet_type_get(screen->state->content, planet->type)->name);
        ui_table_text(table, UI_PLAIN, "%d", planet->bio);
        if (kind->unsettled)
            continue;
        ui_table_text(table, UI_PLAIN, "%s",
                      figure_text(screen->arena, millions(planet->population), UNIT_CROWNS));
        ui_table_text(
            table, UI_PLAIN, "%s",
            figure_text(screen->arena, cell_value(screen, row, CROWDING).number, UNIT_SHARE));
    }
    int clicked = ui_table_end(table).clicked;
    if (clicked >= 0)
        desk_draft_project(screen->desk, screen->viewer, chosen_kind(screen),
                           (PlanetId){clicked + 1});
}

void page_projects(Screen *screen)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, screen->viewer);
    build_running(screen);

    ui_panel_begin(ui, (UiBox){"new", .width = UI_FIXED(UI_PANEL_BROAD)});
    ui_heading(ui, "%s", _("Begin a project"));
    ui_row_begin(ui, (UiBox){"kind", .gap = UI_SPACE_S, .wrap = true});
    EACH_UNLOCKED(ProjectKindId, id, content, DEF_PROJECT_KIND)
        if (ui_button(ui,
                      (UiButton){project_kind_get(content, id)->name, .name = "project",
                                 .key = (uint64_t)id.n, .selected = SAME(id, chosen_kind(screen))}))
            screen->desk->project_tab = id.n - 1;
    ui_end(ui);
    const ProjectKind *kind = project_kind_get(content, chosen_kind(screen));
    ui_paragraph(ui, UI_BODY, UI_QUIET, "%s %s", kind->description,
                 MESSAGE(screen->arena,
                         PLURAL("It costs {count} crown, less what its team pledges.",
                                "It costs {count} crowns, less what its team pledges."),
                         with_count(fixed_round(kind->crowns))));
    definition_tooltip(screen, DEF_PROJECT_KIND, chosen_kind(screen).n);
    project_reward(screen, &ORDER(screen->viewer, commission, .project = chosen_kind(screen)));
    ui_heading(ui, "%s", _("Choose where"));
    build_sites(screen, kind);
    ui_end(ui);
    globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}

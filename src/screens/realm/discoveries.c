#include "screens/realm/discoveries.h"

#include "prose/realm/research.h"
#include "screens/parts/articles.h"
#include "screens/parts/words.h"

enum { COLUMNS = 4, WIRE_ROOM = 40 };

/* The boxes are keyed by discovery, so that the wires can find them. */
static const char CARD[] = "discovery";

typedef struct Diagram {
    Screen *screen;
    const Content *content;
    const ResearchPaths *paths;
    DiscoveryId shown, goal, clicked;
    int columns[DISCOVERY_LIMIT + 1];
} Diagram;

/* Each stands to the right of all that lead to it. This follows the mods' content and not the
 * House's, so that nothing moves during a game. */
static void assign_columns(Diagram *diagram)
{
    const Content *content = diagram->screen->state->content;
    for (int column = 0; column < COLUMNS - 1; column++)
        EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
            EACH(alteration, discovery_get(content, id)->patches)
                if (diagram->columns[id.n] >= column &&
                    alteration_unlocks(alteration, DEF_DISCOVERY))
                    diagram->columns[alteration->subject.n] = column + 1;
}

static bool is_on_way(const Diagram *diagram, DiscoveryId id, DiscoveryId end)
{
    for (DiscoveryId step = end; step.n; step = diagram->paths->approaches[step.n].before)
        if (SAME(step, id))
            return true;
    return false;
}

static Color wire_color(const Diagram *diagram, DiscoveryId from, DiscoveryId to)
{
    const Approach *approaches = diagram->paths->approaches;
    bool cheapest = SAME(approaches[to.n].before, from);
    if (cheapest && is_on_way(diagram, to, diagram->shown))
        return UI_COLOR_BRIGHT;
    if (cheapest && is_on_way(diagram, to, diagram->goal))
        return UI_COLOR_GOLD;
    if (SAME(from, diagram->shown) || SAME(to, diagram->shown))
        return UI_COLOR_LINK;
    return approaches[from.n].found ? ui_fade(UI_COLOR_GOOD, 0.5F) : UI_COLOR_EDGE;
}

static UiWiring wiring_of(const Diagram *diagram)
{
    const Content *content = diagram->content;
    int room = 0, count = 0;
    EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
        room += discovery_get(content, id)->patches.count;
    UiWire *wires = ARENA_NEW(diagram->screen->arena, UiWire, room);
    for (int plain = 1; plain >= 0; plain--)
        EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
            EACH(alteration, discovery_get(content, id)->patches) {
                if (!alteration_unlocks(alteration, DEF_DISCOVERY))
                    continue;
                Color color = wire_color(diagram, id, (DiscoveryId){alteration->subject.n});
                if ((color == UI_COLOR_EDGE) == plain)
                    wires[count++] =
                        (UiWire){(uint64_t)id.n, (uint64_t)alteration->subject.n, color};
            }
    return (UiWiring){CARD, content_count(content, DEF_DISCOVERY), {wires, count}};
}

static void explain_card(Screen *screen, const Content *content, DiscoveryId id)
{
    if (!ui_tooltip_begin(screen->ui))
        return;
    ui_label(screen->ui, UI_STRONG, UI_PLAIN, "%s", discovery_get(content, id)->name);
    EACH(line, discovery_consequences(screen->arena, content, id))
        ui_paragraph(screen->ui, UI_BODY, tone_of_mood(line->mood), "%s", line->text);
    article_reference(screen, article_of(DEF_DISCOVERY, id.n));
    ui_tooltip_end(screen->ui);
}

static void build_card(Diagram *diagram, DiscoveryId id)
{
    Screen *screen = diagram->screen;
    Ui *ui = screen->ui;
    const Discovery *discovery = discovery_get(diagram->content, id);
    const Approach *approach = &diagram->paths->approaches[id.n];
    bool planned = is_on_way(diagram, id, diagram->goal),
         open = !approach->found && !discovery->locked;
    UiSurface surface = open || planned ? UI_SURFACE_CONTROL : UI_SURFACE_PANEL;
    surface.radius = UI_CORNER;
    surface.border = approach->found ? ui_fade(UI_COLOR_GOOD, 0.6F)
                     : planned       ? UI_COLOR_GOLD
                                     : surface.border;

    UiResponse response = ui_row_begin(
        ui, (UiBox){CARD, (uint64_t)id.n, .height = UI_FIXED(UI_ROW_COMPACT),
                    .padding = UI_PAD_XY(UI_SPACE_S, 0), .gap = UI_SPACE_XS, .surface = surface,
                    .clickable = true, .selected = SAME(id, diagram->shown)});
    ui_text(ui,
            (UiText){discovery->key, UI_CONTROL,
                     approach->found   ? UI_GOOD
                     : open || planned ? UI_PLAIN
                                       : UI_QUIET,
                     .width = UI_GROW},
            "%s", discovery->name);
    int months = house_months_to_afford(screen->state, screen->viewer, approach->total);
    if ((open || planned) && months > 0)
        ui_label(ui, UI_CAPTION, planned ? UI_GOLD : UI_QUIET, "%s",
                 /* Translators: months, in as few letters as can be. */
                 MESSAGE(screen->arena, PLURAL("{count} mo", "{count} mo"), with_count(months)));
    ui_end(ui);
    explain_card(screen, diagram->content, id);
    if (response.clicked)
        diagram->clicked = id;
}

static void build_branch(Diagram *diagram, Branch branch)
{
    Ui *ui = diagram->screen->ui;
    ui_row_begin(ui, (UiBox){CHOICE_KEY_OF(Branch, branch)});
    ui_text(ui, (UiText){.style = UI_HEADING, .width = UI_FIXED(UI_COLUMN_MEDIUM)}, "%s",
            branch_name(branch));
    for (int column = 0; column < COLUMNS; column++) {
        if (column)
            ui_space(ui, WIRE_ROOM);
        ui_column_begin(ui, (UiBox){.width = UI_SHARE(1), .gap = UI_SPACE_XS});
        EACH_DEF(DiscoveryId, id, diagram->content, DEF_DISCOVERY)
            if (discovery_get(diagram->content, id)->branch == branch &&
                diagram->columns[id.n] == column)
                build_card(diagram, id);
        ui_end(ui);
    }
    ui_end(ui);
}

DiscoveryId discoveries_diagram(Screen *screen, const ResearchPaths *paths, DiscoveryId shown)
{
    Diagram diagram = {screen, content_for(screen->state, screen->viewer), paths, shown,
                       house_goal(screen->state, screen->viewer)};
    assign_columns(&diagram);
    ui_wiring_begin(screen->ui, (UiBox){"diagram", .gap = UI_SPACE_M}, wiring_of(&diagram));
    EACH_CHOICE(Branch, branch)
        build_branch(&diagram, branch);
    ui_end(screen->ui);
    return diagram.clicked;
}

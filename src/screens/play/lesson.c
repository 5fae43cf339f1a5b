#include "screens/play/lesson.h"

#include "prose/scenario/lesson.h"
#include "rules/scenario/scenario.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"

void lesson_show(Desk *desk)
{
    desk->lesson_hidden = false;
    desk->map_mode = MAP_FEALTY;
    desk_open(desk, (Page){PAGE_MAP});
}

static void follow(Screen *screen, const ToldLesson *told)
{
    static const PageKind pages[Venue_COUNT] = {
        [VENUE_PROJECTS] = PAGE_PROJECTS, [VENUE_COUNCIL] = PAGE_COUNCIL,
        [VENUE_FORCES] = PAGE_FORCES,     [VENUE_TREASURY] = PAGE_TREASURY,
        [VENUE_DIET] = PAGE_DIET,         [VENUE_RESEARCH] = PAGE_RESEARCH,
        [VENUE_MOTION] = PAGE_DIET,
    };
    static const DialogKind dialogs[Venue_COUNT] = {[VENUE_MOTION] = DIALOG_MOTION,
                                                    [VENUE_AIMS] = DIALOG_AIMS,
                                                    [VENUE_POLICIES] = DIALOG_POLICIES};
    Desk *desk = screen->desk;
    if (told->venue == VENUE_PROJECT) {
        desk_draft_project(desk, screen->viewer, told->lesson->project,
                           (PlanetId){told->subject.n});
    } else if (told->venue == VENUE_MATTER) {
        desk_ask(desk, DIALOG_MATTER, told->matter.n);
    } else if (told->venue == VENUE_OFFER) {
        desk_open(desk, (Page){PAGE_OFFER, told->subject.n});
    } else if (told->subject.n) {
        screen_follow(screen, told->subject);
    } else {
        desk_open(desk, (Page){pages[told->venue]});
        desk_ask(desk, dialogs[told->venue], 0);
    }
}

static void build_faces(Screen *screen, PersonaIds faces)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){"faces", .gap = UI_SPACE_S});
    EACH(persona, faces) {
        CharacterId id = casting_of(screen->state, *persona).character;
        if (!id.n)
            continue;
        const char *part = persona_get(screen->state->content, *persona)->name;
        ui_row_begin(ui, (UiBox){"face", (uint64_t)persona->n, .label = part, .width = UI_GROW,
                                 .padding = UI_PAD(UI_SPACE_S), .gap = UI_SPACE_M,
                                 .surface = UI_SURFACE_CARD});
        portrait_button(screen, id, UI_PICTURE_FACE);
        ui_column_begin(ui, (UiBox){.width = UI_GROW});
        ui_label(ui, UI_CAPTION, UI_GOLD, "%s", part);
        ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s", markup_row(screen, TABLE_CHARACTER, id.n));
        ui_end(ui);
        ui_end(ui);
    }
    ui_end(ui);
}

static void build_heading(Screen *screen, const ToldLesson *told, bool is_open)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    if (told->adviser.n)
        portrait_button(screen, told->adviser, is_open ? UI_PICTURE_FACE : UI_PICTURE_LARGE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", told->byline);
    ui_text(ui, (UiText){"name", UI_NAME, UI_GOLD}, "%s", told->lesson->name);
    ui_end(ui);
    if (ui_button(ui, (UiButton){is_open ? _("Hide") : _("Show"), "fold", .kind = UI_BUTTON_LINK}))
        screen->desk->lesson_hidden = is_open;
    ui_end(ui);
}

void lesson_panel(Screen *screen)
{
    Ui *ui = screen->ui;
    ToldLesson told = told_of_month(screen->teller);
    if (!told.lesson || screen->desk->map_mode != MAP_FEALTY)
        return;
    bool is_open = !screen->desk->lesson_hidden;
    ui_panel_begin(ui, (UiBox){"lesson", .width = UI_FIT_BETWEEN(UI_PANEL_MEDIUM, UI_PANEL_PAGE),
                               .gap = UI_SPACE_S});
    build_heading(screen, &told, is_open);
    if (is_open) {
        phrase_line(screen, UI_BODY, UI_PLAIN, told.text, (EventId){0});
        if (told.lesson->faces.count)
            build_faces(screen, told.lesson->faces);
        ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
        ui_column_begin(ui, (UiBox){"task", .width = UI_GROW});
        phrase_line(screen, UI_STRONG, UI_PLAIN, told.task, (EventId){0});
        ui_end(ui);
        if (told.direction &&
            ui_button(ui, (UiButton){told.direction, "follow", .icon = UI_ICON_FORWARD}))
            follow(screen, &told);
        ui_end(ui);
    }
    ui_end(ui);
}

bool lesson_strip(Screen *screen)
{
    Ui *ui = screen->ui;
    ToldLesson told = told_of_month(screen->teller);
    if (!told.lesson)
        return false;
    UiResponse response = ui_strip_begin(
        ui, (UiBox){"reminder", .width = UI_FIT_BETWEEN(0, UI_PANEL_MEDIUM + UI_SPACE_XL),
                    .clickable = true});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    if (told.adviser.n)
        portrait(screen, told.adviser, UI_PICTURE_LARGE);
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s", phrase_plain(screen->arena, told.task));
    ui_end(ui);
    ui_end(ui);
    ui_tooltip(ui, "%s",
               MESSAGE(screen->arena, "Back to the map, and the whole of \u201C{lesson}\u201D",
                       {"lesson", told.lesson->name}));
    if (response.clicked)
        lesson_show(screen->desk);
    return true;
}

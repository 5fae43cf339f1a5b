#include "screens/menus/house_choice.h"

#include "prose/realm/research.h"
#include "scene/color.h"
#include "scene/title.h"
#include "screens/menus/sheet.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"
#include "ui/rect.h"

HouseForm house_form_new(void)
{
    HouseForm form = {.tradition = {1}, .is_imperial = true, .globe = globe_camera_new((Rect){0})};
    form.globe.light = (Direction){-0.66F, 0.4F, -0.636F};
    return form;
}

/* As the first other House of a tradition might. */
static Arms typical_arms(const Library *library, TraditionId id)
{
    const Content *content = library_tradition(library, id);
    return (Arms){content, color_from_rgb(content->style.colors.items[0], 1),
                  content->style.emblems.items[0]};
}

static Arms arms_of(const HouseForm *form, const Library *library)
{
    const Founding *founding = &library_content(library)->founding;
    Arms arms = typical_arms(library, form->tradition);
    if (form->is_imperial)
        arms = (Arms){arms.content, color_from_rgb(founding->imperial_color, 1),
                      founding->imperial_emblem};
    arms.emblem = form->emblem.n ? form->emblem : arms.emblem;
    return arms;
}

void house_section(Ui *ui, HouseForm *form, const Library *library, Request *request)
{
    const Content *content = library_content(library);
    const Tradition *tradition = tradition_get(content, form->tradition);
    ui_heading(ui, "%s", _("Your House \u00B7 its name, tradition and emblem"));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_collage(ui, heraldry_collage(arms_of(form, library)), UI_PICTURE_FACE);
    ui_text_field(ui,
                  (UiTextField){"house", form->name, sizeof form->name,
                                form->is_imperial ? content->founding.imperial_name : _("A name")});
    if (ui_button(ui, (UiButton){tradition->name, "tradition", .icon = UI_ICON_FORWARD,
                                 .width = UI_FIXED(UI_COLUMN_BROAD),
                                 .tooltip = tradition->description}))
        request->kind = REQUEST_OPEN_TRADITIONS;
    ui_end(ui);
}

static void build_list(Ui *ui, HouseForm *form, const Library *library)
{
    const Content *content = library_content(library);
    ui_panel_begin(ui, (UiBox){"traditions", .width = UI_FIXED(UI_PANEL_NARROW), .height = UI_GROW,
                               .gap = UI_SPACE_XS});
    ui_heading(ui, "%s", _("Traditions"));
    EACH_DEF(TraditionId, id, content, DEF_TRADITION) {
        const char *name = tradition_get(content, id)->name;
        UiBox row = {"choice",          (uint64_t)id.n,
                     .label = name,     .padding = UI_PAD(UI_SPACE_S),
                     .gap = UI_SPACE_M, .surface = {.radius = UI_CORNER},
                     .clickable = true, .selected = SAME(id, form->tradition)};
        if (ui_row_begin(ui, row).clicked && !row.selected) {
            form->tradition = id;
            form->emblem = (EmblemId){0};
        }
        ui_collage(ui, heraldry_collage(typical_arms(library, id)), UI_PICTURE_LARGE);
        ui_label(ui, UI_NAME, UI_PLAIN, "%s", name);
        ui_end(ui);
    }
    ui_end(ui);
}

static void build_emblem(Ui *ui, HouseForm *form, Arms borne, EmblemId id)
{
    const char *name = emblem_get(borne.content, id)->name;
    UiBox box = {"emblem",
                 (uint64_t)id.n,
                 .label = name,
                 .padding = UI_PAD(UI_SPACE_S),
                 .surface = {.radius = UI_CORNER},
                 .clickable = true,
                 .selected = SAME(id, borne.emblem),
                 .tooltip = name};
    if (ui_row_begin(ui, box).clicked)
        form->emblem = id;
    ui_collage(ui, heraldry_collage((Arms){borne.content, borne.color, id}), UI_PICTURE_FACE);
    ui_end(ui);
}

static void build_emblems(Ui *ui, HouseForm *form, const Library *library)
{
    Arms arms = arms_of(form, library);
    EmblemId imperial = library_content(library)->founding.imperial_emblem;
    ui_heading(ui, "%s", _("Your emblem"));
    ui_row_begin(ui, (UiBox){"emblems", .gap = UI_SPACE_XS, .wrap = true});
    build_emblem(ui, form, arms, imperial);
    EACH(id, arms.content->style.emblems)
        if (!SAME(*id, imperial))
            build_emblem(ui, form, arms, *id);
    ui_end(ui);
}

static void build_ways(Ui *ui, const Content *content, TraditionId id)
{
    ui_heading(ui, "%s", _("Their ways"));
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", tradition_get(content, id)->description);
    ui_space(ui, UI_SPACE_XS);
    EACH(line, tradition_consequences(ui_arena(ui), content, id))
        ui_paragraph(ui, UI_CAPTION, tone_of_mood(line->mood), "%s", line->text);
}

static void build_details(Ui *ui, HouseForm *form, const Library *library, Request *request)
{
    const Tradition *tradition = tradition_get(library_content(library), form->tradition);
    Arms arms = arms_of(form, library);
    ui_panel_begin(ui, (UiBox){"tradition", .width = UI_FIXED(UI_PANEL_WIDE), .height = UI_GROW,
                               .padding = UI_PAD(UI_SPACE_XL), .gap = UI_SPACE_M});
    ui_label(ui, UI_TITLE, UI_PLAIN, "%s", tradition->name);
    ui_scroll_begin(ui, (UiBox){"details", .height = UI_GROW, .gap = UI_SPACE_XS});
    ui_row_begin(ui, (UiBox){.padding = UI_PAD_XY(0, UI_SPACE_S), .justify = UI_ALIGN_SPREAD});
    ui_collage(ui, heraldry_collage(arms), UI_PICTURE_PORTRAIT);
    ui_collage(ui, heraldry_ship(arms), UI_PICTURE_PORTRAIT);
    ui_collage(ui, heraldry_station(arms), UI_PICTURE_PORTRAIT);
    ui_end(ui);
    build_emblems(ui, form, library);
    build_ways(ui, library_content(library), form->tradition);
    ui_end(ui);
    ui_actions_begin(ui);
    if (ui_button(
            ui, (UiButton){_("Done"), "done", .kind = UI_BUTTON_PRIMARY, .hotkey = UI_KEY_ENTER}) ||
        ui_hotkey(ui, UI_KEY_ESCAPE))
        request->kind = REQUEST_CLOSE;
    ui_end(ui);
    ui_end(ui);
}

static void build_night(Ui *ui, HouseForm *form, const Style *style, Backdrop *backdrop)
{
    Globe globe = title_home_globe();
    globe_set_style(&globe, style);
    globe.surface.cloud = 0;
    globe.surface.sea_level = 0.3F;
    globe.moon_count = 0;

    ui_column_begin(ui, (UiBox){.width = UI_GROW, .height = UI_GROW, .gap = UI_SPACE_S});
    UiCanvas canvas = ui_canvas_begin(ui, (UiBox){"globe"});
    form->globe.rect = canvas.rect;
    if (canvas.dragging)
        globe_camera_drag(&form->globe, &globe, canvas.drag);
    if (!rect_is_empty(canvas.rect))
        backdrop->globes[backdrop->globe_count++] = (PlacedGlobe){globe, form->globe};
    ui_end(ui);
    ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .align = UI_ALIGN_CENTER}, "%s",
            _("One of their worlds, by night"));
    ui_end(ui);
}

void screen_traditions(Ui *ui, HouseForm *form, const Library *library, Backdrop *backdrop,
                       Request *request)
{
    backdrop->kind = BACKDROP_SKY;
    menu_page_begin(ui);
    build_list(ui, form, library);
    build_details(ui, form, library, request);
    build_night(ui, form, &library_tradition(library, form->tradition)->style, backdrop);
    menu_page_end(ui);
}

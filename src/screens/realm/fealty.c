#include "screens/pages.h"
#include "screens/parts/globe.h"
#include "screens/parts/heraldry.h"

#include "prose/court/character.h"
#include "prose/realm/bond.h"
#include "screens/parts/heading.h"
#include "screens/parts/words.h"

/* A huge map has too many Houses for one page. The table has them all. */
enum { HOUSES_SHOWN = 150 };

static void build_house(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    const House *house = house_get(screen->state, id);
    UiResponse row =
        ui_row_begin(ui, (UiBox){"house", (uint64_t)id.n, .label = house->name.text,
                                 .padding = UI_PAD_XY(UI_SPACE_S, UI_SPACE_XS), .gap = UI_SPACE_S,
                                 .surface = UI_SURFACE_CARD, .clickable = true,
                                 .selected = SAME(id, screen->viewer)});
    heraldry_shield(screen, id, UI_PICTURE_MEDIUM);
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", house->name.text);
    ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .width = UI_GROW}, "%s",
            title_and_name(screen, house->head));
    ui_text(ui, (UiText){.align = UI_ALIGN_END, .width = UI_FIT_BETWEEN(UI_COLUMN_MEDIUM, 0)}, "%s",
            MESSAGE(screen->arena, PLURAL("{count} world", "{count} worlds"),
                    with_count(house_holdings(screen->state, id).count)));
    ui_text(ui, (UiText){.align = UI_ALIGN_END, .width = UI_FIT_BETWEEN(UI_COLUMN_MEDIUM, 0)}, "%s",
            MESSAGE(screen->arena, "Power {power}",
                    {"power", figure_text(screen->arena, house->power, UNIT_CROWNS)}));
    ui_text(ui,
            (UiText){.tone = house->liege.n ? tone_of_mood(stance_mood(house->stance)) : UI_GOLD,
                     .align = UI_ALIGN_END,
                     .width = UI_FIT_BETWEEN(UI_COLUMN_WIDE, 0)},
            "%s", house->liege.n ? stance_name(house->stance) : C_("of a House", "Sovereign"));
    ui_end(ui);
    if (house->liege.n)
        ui_tooltip(ui, "%s", as_sentence(screen, oath_text(screen->arena, house)));
    if (row.clicked)
        screen_follow(screen, (Link){TABLE_HOUSE, id.n});
}

/* Returns how many more Houses there is room for. */
static int build_branch(Screen *screen, HouseId id, int room)
{
    Ui *ui = screen->ui;
    HouseIds vassals = house_vassals(screen->state, id);
    if (room <= 0)
        return 0;
    build_house(screen, id);
    room--;
    if (!vassals.count)
        return room;

    ui_row_begin(ui, (UiBox){.padding = {.left = UI_SPACE_L}, .gap = UI_SPACE_M});
    ui_divider(ui);
    ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_XS});
    EACH(vassal, vassals)
        room = build_branch(screen, *vassal, room);
    ui_end(ui);
    ui_end(ui);
    return room;
}

void page_fealty(Screen *screen)
{
    Ui *ui = screen->ui;
    HouseId own = house_sovereign(screen->state, screen->viewer);
    ui_panel_begin(ui, (UiBox){"tree", .width = UI_FIXED(UI_PANEL_PAGE + UI_COLUMN_WIDE)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    page_title(screen, NULL, _("Fealty"), NULL);
    houses_switch(screen);
    ui_end(ui);

    ui_scroll_begin(ui, (UiBox){"realms", .gap = UI_SPACE_XS});
    ui_heading(ui, "%s", _("Your realm"));
    int room = build_branch(screen, own, HOUSES_SHOWN);
    if (room && state_sovereigns(screen->state).count > 1)
        ui_heading(ui, "%s", _("Other realms"));
    EACH(sovereign, state_sovereigns(screen->state))
        if (!SAME(*sovereign, own))
            room = build_branch(screen, *sovereign, room);
    if (state_count(screen->state, TABLE_HOUSE) > HOUSES_SHOWN)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("The table has the rest."));
    ui_end(ui);
    ui_end(ui);
    globe_stage(screen, house_get(screen->state, own)->capital);
}

#include "screens/screen.h"

Screen screen_begin(Ui *ui, const Snapshot *snapshot, Desk *desk, Request *request,
                    Backdrop *backdrop)
{
    return (Screen){
        ui,      ui_arena(ui), {ui_arena(ui), snapshot}, &snapshot->state, snapshot->viewer, desk,
        request, backdrop};
}

void screen_follow(Screen *screen, Link link)
{
    static const PageKind pages[TABLE_COUNT] = {
        [TABLE_SYSTEM] = PAGE_SYSTEM, [TABLE_PLANET] = PAGE_PLANET,
        [TABLE_HOUSE] = PAGE_HOUSE,   [TABLE_CHARACTER] = PAGE_CHARACTER,
        [TABLE_FORCE] = PAGE_FORCES,  [TABLE_BATTLE] = PAGE_BATTLE,
        [TABLE_MOTION] = PAGE_DIET,
    };
    if (link.table == TABLE_EVENT) {
        desk_ask(screen->desk, DIALOG_WHY, link.n);
    } else if (link.table == TABLE_CONSTELLATION) {
        screen->desk->constellation.n = link.n;
        screen->desk->constellation_framed = false;
        desk_open(screen->desk, (Page){PAGE_MAP});
    } else if (link.table == LINK_TO_ARTICLE) {
        screen->desk->encyclopedia.query[0] = '\0';
        desk_open(screen->desk, (Page){PAGE_ENCYCLOPEDIA, link.n});
    } else {
        desk_open(screen->desk, (Page){pages[link.table], link.n});
    }
}

uint64_t link_pack(Link link)
{
    return (uint64_t)link.table << 32 | (uint32_t)link.n;
}

Link link_unpack(uint64_t value)
{
    return (Link){(TableId)(value >> 32), (int32_t)(uint32_t)value};
}

bool screen_is_wide(const Screen *screen)
{
    return ui_window(screen->ui).width >= 2 * UI_PANEL_PAGE;
}

bool screen_is_tall(const Screen *screen)
{
    return ui_window(screen->ui).height > UI_PANEL_PAGE;
}

#include "screens/play/play.h"

#include "screens/pages.h"
#include "screens/play/bars.h"
#include "screens/play/dialogs.h"
#include "screens/play/inspector.h"
#include "screens/play/map_scene.h"

static void build_page(Screen *screen, Page page)
{
    switch (page.kind) {
    case PAGE_MAP:
        page_map(screen);
        break;
    case PAGE_WORLDS:
        page_worlds(screen);
        break;
    case PAGE_HOUSES:
        page_houses(screen);
        break;
    case PAGE_COURT:
        page_court(screen);
        break;
    case PAGE_PROJECTS:
        page_projects(screen);
        break;
    case PAGE_RESEARCH:
        page_research(screen);
        break;
    case PAGE_FORCES:
        page_forces(screen, (ForceId){page.subject});
        break;
    case PAGE_ENGINEERING:
        page_engineering(screen, (ShipDesignId){page.subject});
        break;
    case PAGE_BATTLE:
        page_battle(screen, (BattleId){page.subject});
        break;
    case PAGE_TREASURY:
        page_treasury(screen);
        break;
    case PAGE_GOODS:
        page_goods(screen);
        break;
    case PAGE_DIET:
        page_diet(screen);
        break;
    case PAGE_LEAGUE:
        page_league(screen);
        break;
    case PAGE_CHRONICLE:
        page_chronicle(screen);
        break;
    case PAGE_CHARTS:
        page_charts(screen);
        break;
    case PAGE_ENCYCLOPEDIA:
        page_encyclopedia(screen, (ArticleId){page.subject});
        break;
    case PAGE_SYSTEM:
        page_system(screen, (SystemId){page.subject});
        break;
    case PAGE_PLANET:
        page_planet(screen, (PlanetId){page.subject});
        break;
    case PAGE_HOUSE:
        page_house(screen, (HouseId){page.subject});
        break;
    case PAGE_CHARACTER:
        page_character(screen, (CharacterId){page.subject});
        break;
    case PAGE_FEALTY:
        page_fealty(screen);
        break;
    case PAGE_COUNCIL:
        page_council(screen);
        break;
    case PAGE_OFFER:
        page_offer(screen, (HouseId){page.subject});
        break;
    case PAGE_PROJECT:
        page_project(screen);
        break;
    }
}

void screen_play(Screen *screen)
{
    Ui *ui = screen->ui;
    uint64_t link;
    if (ui_link_followed(ui, &link))
        screen_follow(screen, link_unpack(link));

    Page page = desk_page(screen->desk);
    screen->window = ui_canvas_begin(ui, (UiBox){"play"});
    if (page.kind == PAGE_MAP)
        map_scene(screen);
    top_bar(screen, page);
    ui_column_begin(ui,
                    (UiBox){.height = UI_GROW, .padding = UI_PAD(UI_SPACE_L), .gap = UI_SPACE_L});
    /* Keyed by its subject, so that each page keeps a scroll position of its own. The
     * encyclopedia's list stays where it is. */
    int32_t key = page.kind == PAGE_ENCYCLOPEDIA ? 0 : page.subject;
    ui_row_begin(ui, (UiBox){CHOICE_KEY_OF(PageKind, page.kind), (uint64_t)key, .height = UI_GROW,
                             .gap = UI_SPACE_L, .align = UI_ALIGN_START});
    build_page(screen, page);
    ui_end(ui);
    if (screen->inspection)
        inspector_bar(screen, page);
    else
        bottom_bars(screen, page);
    ui_end(ui);
    ui_end(ui);
    play_dialog(screen);
}

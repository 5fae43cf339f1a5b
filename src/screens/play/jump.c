#include "screens/play/jump.h"

#include "base/spelling.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/portrait.h"

#include <string.h>

enum { MATCHES_SHOWN = 10 };

/* A page is no row, so a link to one names the game's own table and its place here, from 1. */
static const struct {
    const char *name, *aliases; /* the second is NULL for none */
    PageKind page;
    MapMode mode;
} destinations[] = {
    {N_("Encyclopedia"), NC_("other words that find a page", "help manual rules"),
     PAGE_ENCYCLOPEDIA},
    {N_("Map"), NC_("other words that find a page", "briefing news advice matters aims policies"),
     PAGE_MAP, MAP_FEALTY},
    {N_("Worlds"), NC_("other words that find a page", "planets"), PAGE_WORLDS},
    {N_("Houses"), NC_("other words that find a page", "vassals diplomacy"), PAGE_HOUSES},
    {N_("Court"), NC_("other words that find a page", "people characters"), PAGE_COURT},
    {N_("Council"),
     NC_("other words that find a page", "ministers governors prisoners evidence promises"),
     PAGE_COUNCIL},
    {N_("Diet"), NC_("other words that find a page", "votes victory laws motions crown"),
     PAGE_DIET},

    {N_("Research"), NC_("other words that find a page", "science discoveries"), PAGE_RESEARCH},
    {N_("Forces"), NC_("other words that find a page", "fleets muster wars battles pirates"),
     PAGE_FORCES},
    {N_("Treasury"), NC_("other words that find a page", "crowns money ledger"), PAGE_TREASURY},
    {N_("Goods"),
     NC_("other words that find a page", "prices lodes tariffs embargoes charters stores shortage"),
     PAGE_GOODS},
    {N_("Projects"), NC_("other words that find a page", "works colony"), PAGE_PROJECTS},
    {N_("Chronicle"), NC_("other words that find a page", "history events"), PAGE_CHRONICLE},
    {N_("Charts"), NC_("other words that find a page", "graphs"), PAGE_CHARTS},
    {N_("Fealty tree"), NC_("other words that find a page", "oaths"), PAGE_FEALTY},
    {N_("Factions"),
     NC_("other words that find a page", "league pretender feuds claims plans servants"),
     PAGE_LEAGUE},
    {N_("Engineering"), NC_("other words that find a page", "ships designs routes"),
     PAGE_ENGINEERING},
    {N_("Support map"), NULL, PAGE_MAP, MAP_SUPPORT},
    {N_("Trade map"), NC_("other words that find a page", "hubs convoys"), PAGE_MAP, MAP_TRADE},
    {N_("Drift map"), NC_("other words that find a page", "weather storms"), PAGE_MAP, MAP_DRIFT},
    {N_("Survey map"), NC_("other words that find a page", "explore"), PAGE_MAP, MAP_SURVEY},
    {N_("Military map"), NULL, PAGE_MAP, MAP_MILITARY},
};

static Findables findable_pages(Arena *arena)
{
    Findable *pages = ARENA_NEW(arena, Findable, COUNT_OF(destinations));
    for (int i = 0; i < COUNT_OF(destinations); i++) {
        const char *aliases = destinations[i].aliases;
        pages[i] = (Findable){{TABLE_GAME, i + 1},
                              PRECEDENCE_CHIEF,
                              spelling_plain(arena, _(destinations[i].name)),
                              aliases ? spelling_plain(arena, _(aliases)) : NULL};
    }
    return (Findables){pages, COUNT_OF(destinations)};
}

/* Until something is typed, the first pages. */
static Links matches_of(Screen *screen, const char *query)
{
    const Snapshot *snapshot = screen->teller.snapshot;
    const Findables lists[] = {findable_pages(screen->arena), desk_rows(screen->desk, snapshot),
                               desk_articles(screen->desk, snapshot)};
    if (query[strspn(query, " ")])
        return search_among(screen->arena, lists, COUNT_OF(lists), query, MATCHES_SHOWN);
    Link *links = ARENA_NEW(screen->arena, Link, MATCHES_SHOWN);
    for (int i = 0; i < MATCHES_SHOWN; i++)
        links[i] = lists[0].items[i].link;
    return (Links){links, MATCHES_SHOWN};
}

static void jump_to(Screen *screen, Link link)
{
    if (link.table != TABLE_GAME) {
        screen_follow(screen, link);
        return;
    }
    Desk *desk = screen->desk;
    desk_open(desk, (Page){destinations[link.n - 1].page});
    if (destinations[link.n - 1].page == PAGE_MAP) {
        desk->map_mode = (int)destinations[link.n - 1].mode;
        desk->chosen = (PlanetId){0};
    }
}

static void build_badge(Screen *screen, Link link)
{
    HouseId house = {link.table == TABLE_HOUSE ? link.n : 0};
    if (link.table == TABLE_PLANET)
        house = planet_get(screen->state, (PlanetId){link.n})->holder;
    else if (link.table == TABLE_FORCE)
        house = force_get(screen->state, (ForceId){link.n})->house;
    ui_row_begin(screen->ui,
                 (UiBox){.width = UI_FIXED(UI_PICTURE_MEDIUM), .justify = UI_ALIGN_CENTER});
    if (house.n)
        heraldry_shield(screen, house, UI_PICTURE_MEDIUM);
    else if (link.table == TABLE_CHARACTER)
        portrait(screen, (CharacterId){link.n}, UI_PICTURE_MEDIUM);
    else if (link.table == TABLE_GAME)
        ui_icon(screen->ui, UI_ICON_FORWARD, UI_COLOR_QUIET);
    else if (link.table == TABLE_CONSTELLATION)
        ui_icon(screen->ui, UI_ICON_HOLLOW_DIAMOND, UI_COLOR_GOLD);
    else if (link.table == LINK_TO_ARTICLE)
        ui_label(screen->ui, UI_NAME, UI_GOLD, "\u00A7");
    else
        ui_icon(screen->ui, UI_ICON_DOT,
                link.table == TABLE_SYSTEM ? UI_COLOR_PARCHMENT : UI_COLOR_DISABLED);
    ui_end(screen->ui);
}

/* True if it is clicked. */
static bool build_match(Screen *screen, Link link, bool chosen)
{
    Ui *ui = screen->ui;
    bool is_page = link.table == TABLE_GAME;
    const char *name = is_page ? _(destinations[link.n - 1].name) : link_name(screen->teller, link);
    UiResponse response = ui_row_begin(
        ui, (UiBox){"match", link_pack(link), .label = name, .height = UI_FIXED(UI_ROW_HEIGHT),
                    .padding = UI_PAD_XY(UI_SPACE_S, 0), .gap = UI_SPACE_M,
                    .surface = {.radius = UI_CORNER}, .clickable = true, .selected = chosen});
    build_badge(screen, link);
    ui_text(ui, (UiText){.width = UI_GROW}, "%s", name);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             is_page ? _("Page") : link_caption(screen->teller, link));
    ui_end(ui);
    return response.clicked;
}

void jump_button(Screen *screen)
{
    Ui *ui = screen->ui;
    if (shortcut_button(ui, SHORTCUT_FIND,
                        (UiButton){.name = "find",
                                   .kind = UI_BUTTON_BARE,
                                   .icon = UI_ICON_SEARCH,
                                   .tooltip = _("Find any world, House, person or article")}) ||
        shortcut_pressed(ui, SHORTCUT_FIND_TOO)) {
        screen->desk->jump = (Jump){0};
        screen->desk->dialog = DIALOG_JUMP;
    }
    if (shortcut_pressed(ui, SHORTCUT_ENCYCLOPEDIA))
        desk_open(screen->desk, (Page){PAGE_ENCYCLOPEDIA});
}

bool jump_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    Jump *jump = &screen->desk->jump;
    ui_dialog_begin(ui, (UiDialog){"jump", .width = UI_PANEL_BROAD});
    UiEdit edit =
        ui_text_field(ui, (UiTextField){"query", jump->query, sizeof jump->query,
                                        _("A world, House, person, Force, page or article"),
                                        .autofocus = true, .steps = true});
    /* The key that opened the dialog may arrive again, as text. */
    if (strcmp(jump->query, "/") == 0)
        jump->query[0] = '\0';
    Links matches = matches_of(screen, jump->query);
    jump->chosen = edit.changed || !matches.count
                       ? 0
                       : (jump->chosen + edit.step + matches.count) % matches.count;

    int picked = edit.submitted && matches.count ? jump->chosen : -1;
    /* Of one height, so that the field stays where it is as one types. */
    ui_column_begin(ui, (UiBox){"matches", .height = UI_FIXED(MATCHES_SHOWN * UI_ROW_HEIGHT)});
    for (int i = 0; i < matches.count; i++)
        if (build_match(screen, matches.items[i], i == jump->chosen))
            picked = i;
    if (!matches.count)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     _("You know of nothing by that name. Try fewer letters."));
    ui_end(ui);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             _("Up and Down choose, Enter opens, and Escape closes."));
    if (picked >= 0)
        jump_to(screen, matches.items[picked]);
    return picked >= 0;
}

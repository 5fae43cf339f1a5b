#include "screens/desk.h"

#include "ai/team.h"
#include "rules/realm/project.h"

#include <string.h>

DEFINE_CHOICES(PageKind, PAGE_CHOICES);

Page desk_page(const Desk *desk)
{
    return desk->history[desk->at];
}

static void tidy(Desk *desk)
{
    desk->dialog = DIALOG_NONE;
    desk->search[0] = '\0';
    desk->chronicle_page = 0;
}

void desk_open(Desk *desk, Page page)
{
    tidy(desk);
    if (page.kind == desk_page(desk).kind && page.subject == desk_page(desk).subject)
        return;
    if (desk->at == HISTORY_LENGTH - 1)
        memmove(desk->history, desk->history + 1, sizeof(Page) * (size_t)desk->at--);
    desk->newest = ++desk->at;
    desk->history[desk->at] = page;
}

void desk_ask(Desk *desk, DialogKind dialog, int32_t subject)
{
    desk->dialog = dialog;
    desk->dialog_subject = subject;
    if (dialog == DIALOG_APPOINT || dialog == DIALOG_ENTRUST)
        desk->search[0] = '\0';
}

bool desk_can_step(const Desk *desk, int step)
{
    return desk->at + step >= 0 && desk->at + step <= desk->newest;
}

void desk_step(Desk *desk, int step)
{
    tidy(desk);
    if (desk_can_step(desk, step))
        desk->at += step;
}

void desk_draft_project(Desk *desk, HouseId house, ProjectKindId kind, PlanetId planet)
{
    desk->draft = (Order){house, ORDER_COMMISSION, planet, .project = kind};
    desk->free_candidates = true;
    desk->only_house = (HouseId){0};
    desk_open(desk, (Page){PAGE_PROJECT});
}

/* The first project that could be begun anywhere, with a team that has one seat left. */
static void draft_example(Desk *desk, const Snapshot *snapshot, PlanetId fallback)
{
    const State *state = &snapshot->state;
    ProjectKindId chosen = {1};
    PlanetId site = {0};
    EACH_UNLOCKED(ProjectKindId, kind, content_for(state, snapshot->viewer), DEF_PROJECT_KIND)
        EACH_ID(PlanetId, planet, state_ids(state, TABLE_PLANET))
            if (!site.n && !project_site_check(state, snapshot->viewer, kind, planet).kind) {
                chosen = kind;
                site = planet;
            }
    desk_draft_project(desk, snapshot->viewer, chosen, site.n ? site : fallback);
    team_suggest(snapshot, &desk->draft);
    desk->draft.contributor[TeamSeat_COUNT - 1] = (CharacterId){0};
}

void desk_open_example(Desk *desk, const Snapshot *snapshot, PageKind kind)
{
    const State *state = &snapshot->state;
    HouseIds vassals = house_vassals(state, snapshot->viewer);
    HouseId house = vassals.count ? vassals.items[0] : snapshot->viewer;
    PlanetId capital = house_get(state, snapshot->viewer)->capital;
    PlanetId planet = capital.n ? capital : (PlanetId){1};
    const int32_t subjects[PageKind_COUNT] = {
        [PAGE_SYSTEM] = body_get(state, planet)->system.n,
        [PAGE_PLANET] = planet.n,
        [PAGE_HOUSE] = house.n,
        [PAGE_OFFER] = house.n,
        [PAGE_CHARACTER] = house_get(state, house)->head.n,
    };
    if (kind == PAGE_PROJECT)
        draft_example(desk, snapshot, planet);
    else
        desk_open(desk, (Page){kind, subjects[kind]});
}

static const char *const mode_names[MAP_MODE_COUNT] = {
    [MAP_FEALTY] = "map", [MAP_DRIFT] = "drift", [MAP_MILITARY] = "military"};

void desk_list_names(Text *names)
{
    EACH_CHOICE(PageKind, page)
        text_printf(names, "%s\n", CHOICE_KEY_OF(PageKind, page));
    for (int mode = MAP_FEALTY + 1; mode < MAP_MODE_COUNT; mode++)
        if (mode_names[mode])
            text_printf(names, "%s\n", mode_names[mode]);
}

bool desk_open_named(Desk *desk, const Snapshot *snapshot, const char *name)
{
    int page = choices_find(&choices_PageKind, name);
    for (int mode = 0; mode < MAP_MODE_COUNT; mode++)
        if (mode_names[mode] && strcmp(mode_names[mode], name) == 0) {
            desk->map_mode = mode;
            page = PAGE_MAP;
        }
    if (page >= 0)
        desk_open_example(desk, snapshot, (PageKind)page);
    return page >= 0;
}

static Page page_within(Page page, const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    switch (page.kind) {
    case PAGE_CHARACTER:
        return page.subject <= state_count(state, TABLE_CHARACTER) ? page : (Page){PAGE_COURT};
    case PAGE_FORCES:
    case PAGE_BATTLE:
    case PAGE_ENGINEERING:
        return (Page){page.kind};
    case PAGE_OFFER:
        return (Page){PAGE_HOUSE, page.subject};
    case PAGE_PROJECT:
        return (Page){PAGE_PROJECTS};
    default:
        return page;
    }
}

void desk_carry(Desk *desk, const Snapshot *snapshot)
{
    Desk kept = {.history = {page_within(desk_page(desk), snapshot)},
                 .map_mode = desk->map_mode,
                 .camera = desk->camera,
                 .camera_placed = desk->camera_placed,
                 .globe = desk->globe,
                 .globe_planet = desk->globe_planet,
                 .planet_tab = desk->planet_tab,
                 .worlds_tab = desk->worlds_tab,
                 .treasury_tab = desk->treasury_tab,
                 .chronicle_tab = desk->chronicle_tab,
                 .war_tab = desk->war_tab,
                 .owner = snapshot->viewer,
                 .ending_seen = desk->ending_seen};
    desk_free(desk);
    *desk = kept;
}

void desk_digest(Desk *desk, const Snapshot *snapshot, uint64_t revision, Palette palette)
{
    Digest *digest = &desk->digest;
    if (digest->revision == revision && (int)digest->map_mode == desk->map_mode &&
        digest->palette == palette)
        return;
    arena_reset(&digest->arena);
    Teller teller = {&digest->arena, snapshot};
    digest->revision = revision;
    digest->map_mode = (MapMode)desk->map_mode;
    digest->palette = palette;
    digest->map = known_map(&digest->arena, snapshot, digest->map_mode, palette);
    digest->overlay = 0;
    digest->pennants = (Pennants){0};
    digest->articles = digest->rows = (Findables){0};
    digest->alerts = briefing_alerts(teller);
    digest->news = events_of_month(teller);
    counsel_take(snapshot, &digest->counsel);
}

Findables desk_articles(Desk *desk, const Snapshot *snapshot)
{
    Digest *digest = &desk->digest;
    if (!digest->articles.count)
        digest->articles = findable_articles((Teller){&digest->arena, snapshot});
    return digest->articles;
}

Findables desk_rows(Desk *desk, const Snapshot *snapshot)
{
    Digest *digest = &desk->digest;
    if (!digest->rows.count)
        digest->rows = findable_rows((Teller){&digest->arena, snapshot});
    return digest->rows;
}

bool desk_advance(Desk *desk, float seconds)
{
    armoury_advance(&desk->armoury, seconds);
    if (desk->globe_planet.n)
        globe_view_advance(&desk->globe, seconds);
    if (desk_page(desk).kind == PAGE_SYSTEM)
        return orrery_camera_advance(&desk->orrery_camera, seconds);
    return desk->camera_placed && map_camera_advance(&desk->camera, seconds);
}

bool desk_cut(Desk *desk, float seconds)
{
    bool jumps = desk_advance(desk, 0) || desk->globe.zoom != desk->globe.wanted_zoom;
    armoury_cut(&desk->armoury, seconds);
    desk->globe.zoom = desk->globe.wanted_zoom;
    orrery_camera_settle(&desk->orrery_camera);
    map_camera_settle(&desk->camera);
    return jumps;
}

bool desk_is_lively(const Desk *desk)
{
    return desk_page(desk).kind == PAGE_ENGINEERING || desk_page(desk).kind == PAGE_BATTLE;
}

void desk_free(Desk *desk)
{
    armoury_free(&desk->armoury);
    arena_free(&desk->digest.arena);
    ARRAY_FREE(&desk->digest.counsel);
    drift_chart_free(&desk->drift);
    text_free(&desk->region_chart.svg);
    *desk = (Desk){0};
}

#include "screens/desk.h"

#include "ai/council.h"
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
    desk->draft = ORDER(house, commission, .project = kind, .planet = planet);
    desk->free_candidates = true;
    desk->only_house = (HouseId){0};
    desk_open(desk, (Page){PAGE_PROJECT});
}

void desk_restaff_project(Desk *desk, const State *state, ProjectId id)
{
    const Project *project = project_get(state, id);
    Team team = project_staff(state, id);
    desk_draft_project(desk, project->house, project->kind, project->planet);
    desk->draft.kind = ORDER_RESTAFF;
    desk->draft.restaff.character = team.members[0];
    for (int i = 1; i < team.count; i++)
        desk->draft.restaff.contributor[i - 1] = team.members[i];
}

void desk_draft_deal(Desk *desk, Deal deal)
{
    desk->deal = deal;
    desk_open(desk, (Page){PAGE_OFFER, deal.other.n});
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
    case PAGE_DIET:
        return (Page){page.kind};
    case PAGE_OFFER:
        return (Page){PAGE_HOUSE, page.subject};
    case PAGE_PROJECT:
        return (Page){PAGE_PROJECTS};
    case PAGE_MAP:
    case PAGE_WORLDS:
    case PAGE_HOUSES:
    case PAGE_COURT:
    case PAGE_PROJECTS:
    case PAGE_RESEARCH:
    case PAGE_TREASURY:
    case PAGE_GOODS:
    case PAGE_CHRONICLE:
    case PAGE_SYSTEM:
    case PAGE_PLANET:
    case PAGE_HOUSE:
    case PAGE_FEALTY:
    case PAGE_COUNCIL:
    case PAGE_LEAGUE:
    case PAGE_CHARTS:
    case PAGE_ENCYCLOPEDIA:
        break;
    }
    return page;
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
                 .goods_tab = desk->goods_tab,
                 .good = desk->good,
                 .owner = snapshot->viewer,
                 .ending_seen = desk->ending_seen};
    desk_free(desk);
    *desk = kept;
}

Teller desk_teller(Desk *desk, const Snapshot *snapshot)
{
    return (Teller){&desk->digest.arena, snapshot};
}

void desk_digest(Desk *desk, const Snapshot *snapshot, uint64_t revision, Palette palette)
{
    Digest *digest = &desk->digest;
    if (digest->revision == revision && (int)digest->map_mode == desk->map_mode &&
        digest->palette == palette)
        return;
    arena_reset(&digest->arena);
    Teller teller = desk_teller(desk, snapshot);
    digest->revision = revision;
    digest->map_mode = (MapMode)desk->map_mode;
    digest->palette = palette;
    digest->map = known_map(&digest->arena, snapshot, digest->map_mode, palette);
    digest->overlay = 0;
    digest->ship_counts = (ShipCounts){0};
    digest->articles = digest->rows = (Findables){0};
    digest->alerts = briefing_alerts(teller);
    digest->news = events_of_month(teller);
    digest->watches = houses_to_watch(teller);
    digest->council = council_consult(snapshot);
    digest->diet = (DietDigest){0};
    digest->goods = (GoodsDigest){0};
}

Findables desk_articles(Desk *desk, const Snapshot *snapshot)
{
    Digest *digest = &desk->digest;
    if (!digest->articles.count)
        digest->articles = findable_articles(desk_teller(desk, snapshot));
    return digest->articles;
}

Findables desk_rows(Desk *desk, const Snapshot *snapshot)
{
    Digest *digest = &desk->digest;
    if (!digest->rows.count)
        digest->rows = findable_rows(desk_teller(desk, snapshot));
    return digest->rows;
}

bool desk_advance(Desk *desk, float seconds)
{
    war_pages_advance(&desk->war_pages, seconds);
    if (desk->globe_planet.n)
        globe_camera_advance(&desk->globe, seconds);
    if (desk_page(desk).kind == PAGE_SYSTEM)
        return orrery_camera_advance(&desk->orrery_camera, seconds);
    return desk->camera_placed && map_camera_advance(&desk->camera, seconds);
}

bool desk_cut(Desk *desk, float seconds)
{
    bool jumps = desk_advance(desk, 0) || desk->globe.zoom != desk->globe.wanted_zoom;
    war_pages_cut(&desk->war_pages, seconds);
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
    war_pages_free(&desk->war_pages);
    arena_free(&desk->digest.arena);

    drift_chart_free(&desk->drift);
    text_free(&desk->region_chart.svg);
    *desk = (Desk){0};
}

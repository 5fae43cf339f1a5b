#include "screens/examples.h"

#include "ai/team.h"
#include "rules/realm/project.h"
#include "rules/worlds/frontier.h"
#include "screens/desk.h"
#include "screens/worlds/goods/panels.h"
#include <string.h>

/* The first project that could be begun anywhere, with a team that has one place left. */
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
    team_suggest(&snapshot->state, &desk->draft);
    desk->draft.commission.contributor[TeamPlace_COUNT - 1] = (CharacterId){0};
}

static Good scarcest_good(const State *state, HouseId house)
{
    Good scarcest = GOOD_FOOD;
    EACH_CHOICE(Good, good)
        if (house_lack(state, house, good) > house_lack(state, house, scarcest))
            scarcest = good;
    return scarcest;
}

/* Opens a kind of page on a subject that shows it well. */
static void open_example(Desk *desk, const Snapshot *snapshot, PageKind kind)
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
    if (kind == PAGE_GOODS)
        desk->good = scarcest_good(state, snapshot->viewer);
    if (kind == PAGE_OFFER && !SAME(house, snapshot->viewer))
        desk_draft_deal(desk, (Deal){snapshot->viewer,
                                     house,
                                     {{.kind = CLAUSE_SPOILS, .crowns = FIXED(1000)},
                                      {.kind = CLAUSE_LEVY, .asked = true, .share = FIXED_ONE}},
                                     2});
    else if (kind == PAGE_PROJECT)
        draft_example(desk, snapshot, planet);
    else
        desk_open(desk, (Page){kind, subjects[kind]});
}

/* Those that are no page of their own. */
static const struct {
    const char *name;
    Page page;
    MapMode mode;
    DialogKind dialog;
    GoodsTab goods_tab;
} views[] = {
    {"trade", .mode = MAP_TRADE},
    {"survey", .mode = MAP_SURVEY},
    {"drift", .mode = MAP_DRIFT},
    {"military", .mode = MAP_MILITARY},
    {"crown", {PAGE_DIET, VOTE_FOR_THE_CROWN}},
    {"readiness", {PAGE_GOODS}, .goods_tab = GOODS_GALE},
    {"chokepoints", {PAGE_GOODS}, .goods_tab = GOODS_WAYS},
    {"motion", {PAGE_DIET}, .dialog = DIALOG_MOTION},
    {"aims", .dialog = DIALOG_AIMS},
    {"advice", .dialog = DIALOG_ADVICE},
    {"policies", .dialog = DIALOG_POLICIES},
};

/* One with a find if any is known, and else the most promising. */
static PlanetId best_empty_world(const State *state)
{
    PlanetId best = {1};
    Fixed most = -1;
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET)) {
        const Planet *planet = planet_get(state, id);
        if (planet->holder.n || !IS_KNOWN(planet->bio))
            continue;
        Fixed promise =
            planet_prospects(state, id, NULL) + (planet_mystery(state, id) ? AMOUNT_LIMIT : 0);
        best = promise > most ? id : best;
        most = MAX(most, promise);
    }
    return best;
}

void desk_list_names(Text *names)
{
    EACH_CHOICE(PageKind, page)
        text_printf(names, "%s\n", CHOICE_KEY_OF(PageKind, page));
    for (int i = 0; i < COUNT_OF(views); i++)
        text_printf(names, "%s\n", views[i].name);
    text_printf(names, "%s\n", "frontier");
}

bool desk_open_named(Desk *desk, const Snapshot *snapshot, const char *name)
{
    for (int i = 0; i < COUNT_OF(views); i++)
        if (strcmp(views[i].name, name) == 0) {
            desk->map_mode = (int)views[i].mode;
            desk->goods_tab = (int)views[i].goods_tab;
            desk_open(desk, views[i].page);
            desk_ask(desk, views[i].dialog, 0);
            return true;
        }
    if (strcmp(name, "frontier") == 0) {
        desk_open(desk, (Page){PAGE_PLANET, best_empty_world(&snapshot->state).n});
        return true;
    }
    int page = choices_find(&choices_PageKind, name);
    if (page == PAGE_MAP)
        desk->map_mode = MAP_FEALTY;
    if (page >= 0)
        open_example(desk, snapshot, (PageKind)page);
    return page >= 0;
}

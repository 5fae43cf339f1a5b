#include "app/tour.h"

static const struct {
    const char *screen;
    const char *clicks[20];
} tours[] = {
    {"map",
     {"mode/Support", "mode/Trade", "mode/Drift", "mode/Survey", "mode/Military", "mode/Fealty",
      "Menu", "Save game", "save/Cancel", "Menu", "menu/help", "help/Close"}},
    {"planet",
     {"tab/Regions", "tab/People", "tab/Economy", "tab/Production", "tab/Construction",
      "tab/Military", "tab/Intel", "tab/Chronicle", "tab/Orbit", "topic/Money", "topic/Government",
      "topic/Projects", "government/viceroy", "audience/Replace", "appoint/Cancel"}},
    {"drift", {"months ahead"}},
    {"forces", {"topic/Wars", "topic/Pirates", "topic/Battles", "topic/Designs", "topic/Muster"}},
    {"treasury", {"tier/Provinces", "tier/Worlds"}},
    {"goods", {"stores/food", "stores/heavy", "topic/Charters", "topic/Houses"}},
    {"frontier", {"tab/Intel", "tab/Orbit"}},
    {"worlds", {"scope/Foreign", "scope/Unsettled", "scope/Your domain"}},
    {"projects", {"kind/Raise the cities", "kind/Reform the law", "kind/Found a colony"}},
    {"research", {"discovery/dreadnoughts", "discovery/assemblies", "discovery/rejuvenation"}},
    {"engineering",
     {"routes/Route 2", "With its charge spent", "tool/Conduits", "ship/A1", "tool/Move",
      "tool/Mark", "Revert", "tab/Trial fight", "Fight a round", "Again", "tab/Figures"}},
    {"project", {"Free", "No feuds", "Suggest a team"}},
    {"houses", {"view/Fealty tree", "view/Table"}},
    {"court", {"view/Council", "Explore/entrust", "entrust/Cancel"}},
    {"setup", {"Design the ruler", "ruler/Done", "Seats and hot-seat", "table/Done"}},
    {"settings", {"scale", "300%", "scale", "Automatic", "list/undo", "rebind/Cancel"}},
    {"traditions", {"traditions/Anchorites", "emblems/Bell", "traditions/Savants"}},
    {"encyclopedia", {"articles/Loyalty and stances", "top/find", "matches/Encyclopedia"}},
    {"chronicle", {"scope/Turning points", "scope/Everything"}},
};

const char *const *tour_clicks(const char *screen)
{
    static const char *const none[] = {NULL};
    for (int i = 0; i < COUNT_OF(tours); i++)
        if (strcmp(tours[i].screen, screen) == 0)
            return tours[i].clicks;
    return none;
}

void tour_at_every_size(Sitting *sitting, void (*visit)(Sitting *sitting, const char *screen))
{
    static const UiFrame windows[] = {{1280, 720, 1}, {1920, 1080, 1}, {1280, 720, 2}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        script_resize(sitting->script, windows[i].width, windows[i].height, windows[i].scale);
        sitting_visit_screens(sitting, visit);
    }
}

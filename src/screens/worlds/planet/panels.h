/* The parts of a planet's page. */
#pragma once

#include "screens/screen.h"

typedef enum PlanetTab {
    TAB_ORBIT,
    TAB_REGIONS,
    TAB_PEOPLE,
    TAB_ECONOMY,
    TAB_PRODUCTION,
    TAB_CONSTRUCTION,
    TAB_MILITARY,
    TAB_INTEL,
    TAB_CHRONICLE,
    TAB_COUNT,
} PlanetTab;

/* The two panels that are always in view. */
void astrography_panel(Screen *screen, PlanetId id);
void government_panel(Screen *screen, PlanetId id);

/* What a survey turned up there, if anything: its sign and odds, or its lasting effects. */
void find_card(Screen *screen, PlanetId id);

/* What a colony would yield on an empty world, once it has been surveyed. */
void venture_section(Screen *screen, PlanetId id);

/* Work under way, and all that could be ordered, by topic. */
void edicts_section(Screen *screen, PlanetId id);

/* Takes the spare room of the open column for the globe, ringed by what is in orbit if `ringed`. */
void orbit_stage(Screen *screen, PlanetId id, bool ringed);

/* The flat map of a scanned planet. Returns whether it was clicked. */
bool region_map(Screen *screen, PlanetId id, float height);

/* The rows of last month's census, for a tooltip or a tab. */
void census_rows(Screen *screen, PlanetId id);

/* Where a convoy is from and when it is due, after these words for what it carries. */
void convoy_line(Screen *screen, const Convoy *convoy, const char *cargo);

/* The contents of the tabs. The regions need a scan, the military a settled world, and those from
 * people to construction one whose affairs the viewer sees. */
void tab_regions(Screen *screen, PlanetId id);
void tab_people(Screen *screen, PlanetId id);
void tab_economy(Screen *screen, PlanetId id);
void tab_production(Screen *screen, PlanetId id);
void tab_construction(Screen *screen, PlanetId id);
void tab_military(Screen *screen, PlanetId id);
void tab_intel(Screen *screen, PlanetId id);
void tab_chronicle(Screen *screen, PlanetId id);

/* The latest events of a planet that are at least so prominent. Returns how many it told. */
int planet_story(Screen *screen, PlanetId id, Prominence least, int most);

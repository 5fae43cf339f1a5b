#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

enum { EVENTS_SHOWN = 80 };

int planet_story(Screen *screen, PlanetId id, Prominence least, int most)
{
    Events story = events_of_planet(screen->teller, id, least, most);
    EACH(event, story)
        event_line(screen, *event, UI_CAPTION, true);
    return story.count;
}

void tab_chronicle(Screen *screen, PlanetId id)
{
    Events story = events_of_planet(screen->teller, id, PROMINENCE_MINOR, EVENTS_SHOWN);
    for (int i = 0; i < story.count; i++) {
        if (!i || story.items[i]->month / 12 != story.items[i - 1]->month / 12)
            ui_heading(screen->ui, "%d", FIRST_YEAR + story.items[i]->month / 12);
        event_line(screen, story.items[i], UI_BODY, true);
    }
    if (!story.count)
        ui_paragraph(
            screen->ui, UI_BODY, UI_QUIET, "%s",
            _("Nothing that you know of has happened here. An order would begin its story."));
}

#include "screens/play/map_legend.h"

#include "screens/parts/goods.h"
#include "screens/play/map_overlay.h"
#include "screens/play/map_trade.h"
#include "screens/play/map_voyage.h"

/* White, so that a tint gives the colour. */
#define SIGN(shapes)                                                                               \
    "<svg xmlns='http://www.w3.org/2000/svg' width='18' height='18' viewBox='-9 -9 18 18'>" shapes \
    "</svg>"
#define STROKE(width, path) \
    "<path d='" path "' fill='none' stroke='#fff' stroke-width='" #width "'/>"
#define RING(radius, more) "<circle r='" #radius "' fill='none' stroke='#fff' " more "/>"

void map_legend(Screen *screen)
{
    static const char streaks[] = SIGN(STROKE(1.4, "M-8-1Q0-7 8-5M-8 6Q0 0 8 2")),
                      dashes[] = SIGN(STROKE(3, "M-9 0h7M2 0h7")),
                      haven[] =
                          SIGN(RING(7, "stroke-width='1.4'") STROKE(2, "M-3.5-3.5l7 7m0-7l-7 7"));
    static const char girder[] = SIGN("<path d='M-6-6H6v3H2v6H6v3H-6v-3h4v-6h-4z' fill='#fff'/>"),
                      gem[] = SIGN("<path d='M-4-5H4L7-1L0 7L-7-1z' fill='#fff'/>"),
                      jaws[] = SIGN(STROKE(2, "M-8-5L-3 0L-8 5M8-5L3 0L8 5"));
    const char *lode_meaning =
        N_("One of the few worlds that are rich in that ore. Prospecting finds more.");
    const struct {
        MapMode mode;
        Color color;
        const char *label, *svg, *meaning;
    } keys[] = {
        {MAP_TRADE, COLOR_WAY, N_("Your convoys"), dashes,
         N_("The lanes by which your worlds are supplied. The more cargo is on its way, the "
            "thicker.")},
        {MAP_TRADE, COLOR_HUB, N_("Hub"),
         SIGN(STROKE(1.5, "M0-7.5l6.5 3.75v7.5L0 7.5l-6.5-3.75v-7.5z")),
         N_("It has a market, and takes a toll on what passes.")},
        {MAP_TRADE, COLOR_CHOKEPOINT, N_("Chokepoint"), jaws,
         N_("Another House holds it, and much of your supply must pass.")},
        {MAP_TRADE, UI_COLOR_BAD, N_("Held up"), jaws,
         N_("A storm, a blockade or a closed way lets few of your convoys by.")},
        {MAP_TRADE, good_color(GOOD_HEAVY), N_("Heavy lode"), girder, lode_meaning},
        {MAP_TRADE, good_color(GOOD_RARE), N_("Rare lode"), gem, lode_meaning},
        {MAP_SURVEY, COLOR_FIND, NC_("of a survey", "Find"),
         SIGN("<path d='M0-9L2.3-2.3L9 0L2.3 2.3L0 9L-2.3 2.3L-9 0L-2.3-2.3z' fill='#fff'/>"),
         N_("Something that a survey turned up waits there for an expedition.")},
        {MAP_SURVEY, good_color(GOOD_HEAVY), N_("Heavy lode"), girder, lode_meaning},
        {MAP_SURVEY, good_color(GOOD_RARE), N_("Rare lode"), gem, lode_meaning},
        {MAP_DRIFT, DRIFT_SWIFT_COLOR | 0xFF, NC_("of the Drift", "Current"), streaks,
         N_("It runs from high pressure to low, and is swifter where the streaks are longer and "
            "brighter. Ships gain speed with it, and lose as much against it.")},
        {MAP_DRIFT, 0x8FA3CCFF, N_("Cloud"),
         SIGN("<path d='M-5 5a3.5 3.5 0 0 1 0-7a5 5 0 0 1 9.5-.5a3.7 3.7 0 0 1 .5 7.5z' "
              "fill='#fff'/>"),
         N_("Ships in it are hidden from other Houses.")},
        {MAP_DRIFT, 0xB48CFFFF, N_("Storm"),
         SIGN("<path d='M2-8l-8 9h5l-1 7l8-10h-5z' fill='#fff'/>"),
         N_("No ship can enter. Those caught in it are damaged, and convoys are fewer.")},
        {MAP_DRIFT, COLOR_HAZARD, N_("Hazard"),
         SIGN("<path d='M0-7L8 7H-8ZM-.9-2V2.5H.9V-2ZM-.9 3.5V5.3H.9V3.5Z' fill='#fff' "
              "fill-rule='evenodd'/>"),
         N_("A nebula, dust or a dead star, which damages passing ships. Pilots go round it if "
            "they can.")},
        {MAP_DRIFT, UI_COLOR_BAD, N_("Haven"), haven, N_("A den of pirates that has been found.")},
        {MAP_DRIFT, COLOR_OUT, N_("Way out"), dashes,
         N_("The quickest safe way to the chosen star.")},
        {MAP_DRIFT, COLOR_HOME, N_("Way home"), dashes,
         N_("The currents may favour other lanes on the way back.")},
        {MAP_MILITARY, UI_COLOR_TEXT, N_("Force"),
         SIGN("<path d='M0-8L7 6L0 2.5L-7 6z' fill='#fff'/>"),
         N_("In its House\u2019s colour, with the number of its ships. Those in cloud are "
            "hidden.")},
        {MAP_MILITARY, UI_COLOR_BAD, N_("Pirates"), SIGN(STROKE(2.5, "M-5-5l10 10m0-10l-10 10")),
         N_("They seize convoys, and flee a stronger Force.")},
        {MAP_MILITARY, UI_COLOR_BAD, N_("Haven"), haven,
         N_("A den of pirates that has been found.")},
        {MAP_MILITARY, UI_COLOR_BAD, N_("Objective"),
         SIGN(RING(6, "stroke-width='1.3'") STROKE(1.5, "M0-9v6M0 9v-6M-9 0h6M9 0h-6")),
         N_("The world that a war is, or will be, fought over.")},
        {MAP_MILITARY, UI_COLOR_BAD, N_("Siege"),
         SIGN(RING(6.5, "stroke-width='3' stroke-dasharray='3.5 1.6'")),
         N_("The besiegers hold its orbit.")},
        {MAP_MILITARY, COLOR_COURSE, N_("Your courses"), dashes,
         N_("Where your Forces are bound. The way to the chosen star is in gold.")},
    };
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){map_has_voyage_pick(screen->desk) ? "legend" : "signs",
                             .gap = UI_SPACE_S, .wrap = true});
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if ((int)keys[i].mode != screen->desk->map_mode)
            continue;
        ui_row_begin(ui,
                     (UiBox){"sign", (uint64_t)i, .label = _(keys[i].label), .gap = UI_SPACE_XS});
        ui_picture(ui, (UiPicture){keys[i].svg, .height = UI_PICTURE_SMALL, .tint = keys[i].color});
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", _(keys[i].label));
        ui_end(ui);
        ui_tooltip(ui, "%s", _(keys[i].meaning));
    }
    ui_end(ui);
}

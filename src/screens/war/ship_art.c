#include "screens/war/ship_art.h"

#define SVG(view, shapes) \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" view "'>" shapes "</svg>"
#define SOLID(color, path) "<path fill='" color "' d='" path "'/>"
#define LINE(color, width, path)                                                  \
    "<path fill='none' stroke='" color "' stroke-width='" width "' d='" path "' " \
    "stroke-linecap='round' stroke-linejoin='round'/>"

/* Shapes above the keel, and the same below it. */
#define BOTH_SIDES(shapes) shapes "<g transform='scale(1 -1)'>" shapes "</g>"

#define MODULE(outline, solid) \
    SVG("-16 -16 32 32", LINE("#fff", "1.9", outline) SOLID("#fff", solid))

const char *module_picture(Role role)
{
    static const char *const pictures[Role_COUNT] = {
        [ROLE_REACTOR] = MODULE("M-14 0A14 14 0 1 0 14 0A14 14 0 1 0-14 0Z",
                                "M-2.4 0A2.4 2.4 0 1 0 2.4 0A2.4 2.4 0 1 0-2.4 0Z"
                                "M-2 3.5L-5.5 9.5A11 11 0 0 0 5.5 9.5L2 3.5Z"
                                "M-4 0H-11A11 11 0 0 1-5.5-9.5L-2-3.5Z"
                                "M4 0H11A11 11 0 0 0 5.5-9.5L2-3.5Z"),
        [ROLE_CAPACITOR] = MODULE("M-8-11H8V14H-8ZM-3-14H3", "M2-7L-4.5 3H-.5L-2 10L4.5 0H.5Z"),
        [ROLE_ENGINE] = MODULE("M14-5H9Q6-10 0-11V11Q6 10 9 5H14ZM9-5V5",
                               "M-3-8L-12-6L-8-3L-16 0L-8 3L-12 6L-3 8Z"),
        [ROLE_SHIELD] = MODULE("M0-14Q6-10 12-10Q13 8 0 14Q-13 8-12-10Q-6-10 0-14Z",
                               "M0-9Q4-7 8-6.5Q8 5 0 9.5Z"),
        [ROLE_GUN] = MODULE("M-14 12H8M0-3L12-11M3 1L15-7", "M-12 9V5A9 9 0 0 1 6 5V9Z"),
        [ROLE_MISSILES] = MODULE("M13-13Q13-5 8 0L0 8L-8 0L0-8Q5-13 13-13ZM-8 8L-13 13",
                                 "M-8 0L-15 0L-9-6H-2ZM0 8V15L6 9V2ZM13-13Q13-8 11-4L4-11Q8-13 "
                                 "13-13Z"),
        [ROLE_LIFE_SUPPORT] = MODULE("M13-13Q15 11-3 11Q-11 10-11 2Q-10-11 13-13ZM-13 14Q-6 1 5-5",
                                     "M13-13Q15 11-3 11Q-7 11-9 8Q-2-2 13-13Z"),
        [ROLE_ENGINEERING] =
            MODULE("M6-14A8.5 8.5 0 0 0-2-3L-13 8A3.5 3.5 0 0 0-8 13L3 2A8.5 8.5 0 0 "
                   "0 14-6L9-2L4-4L2-9Z",
                   "M-11 9L-4 2L-2 4L-9 11Z"),
    };
    return pictures[role];
}

/* A cell is 100 wide, and the decks lie from (0, -250) to (700, 250). */
#define HULL_VIEW "-110 -310 1000 620"
#define FLANK "M-46 0V-238L-20-270H670C760-270 830-110 886 0"

static const char HULL[] = SVG(
    HULL_VIEW,
    BOTH_SIDES(SOLID("#1d2742", "M10-270L-40-308H70L230-270ZM430-270L450-286H560L610-270Z")
                   LINE("#46557c", "2", "M10-270L-40-308H70L230-270M430-270L450-286H560L610-270")
                       SOLID("#2b3654", "M-46-190L-72-204V-96L-46-110ZM-46-44L-72-58V1H-46Z")
                           SOLID("#1a233b", FLANK "V1H-46Z")
                               SOLID("#222d4b", "M716-226C770-190 820-80 858 0V1H716Z")
                                   LINE("#6b7ba6", "2.5", FLANK)
                                       LINE("#3a4768", "1.5",
                                            "M-46-150H-12M-46-50H-12M716-120H798M716-226V0M790-"
                                            "134V0")) "<rect x='-8' y='-256' width='716' "
                                                      "height='512' rx='14' fill='#0f1526' "
                                                      "stroke='#2b3654' "
                                                      "stroke-width='2'/>");

static const char PROW[] =
    SVG("720 -170 160 340", BOTH_SIDES(SOLID("#fff", "M736-160L846 0H826L736-126Z")
                                           SOLID("#999", "M736-92L800 0H788L736-72Z")));

static const char WAKE[] =
    SVG("-110 -210 38 420",
        "<linearGradient id='w' gradientUnits='userSpaceOnUse' x1='-110' x2='-72' y1='0' y2='0'>"
        "<stop stop-color='#fff' stop-opacity='0'/><stop offset='1' stop-color='#fff'/>"
        "</linearGradient>" SOLID("url(#w)", "M-72-198Q-102-190-110-150Q-102-110-72-102Z"
                                             "M-72-52Q-102-42-110 0Q-102 42-72 52Z"
                                             "M-72 198Q-102 190-110 150Q-102 110-72 102Z"));

/* The share of the hull's view that a smaller view takes. */
static Rect within_hull(Rect view)
{
    return (Rect){(view.x + 110) / 1000, (view.y + 310) / 620, view.width / 1000,
                  view.height / 620};
}

UiCircuit hull_circuit(Color trim, float thrust)
{
    return (UiCircuit){
        .columns = DECK_LENGTH,
        .rows = DECKS,
        .layers = {{HULL},
                   {PROW, .tint = trim, .place = within_hull((Rect){720, -170, 160, 340})},
                   {WAKE, .tint = ui_fade(UI_COLOR_LINK, thrust * 0.6F),
                    .place = within_hull((Rect){-110, -210, 38, 420})}},
        .margins = {1.1F, 0.6F, 1.9F, 0.6F},
    };
}

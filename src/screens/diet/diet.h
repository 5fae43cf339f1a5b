/* The parts of the Diet's page. */
#pragma once

#include "screens/screen.h"

/* From the desk's digest. */
const Debate *screen_debate(Screen *screen, MotionId id);
const Race *screen_race(Screen *screen);

/* The motion that the page shows; none for the vote on the crown. */
MotionId shown_motion(const Screen *screen);

/* One House's seats. */
typedef struct Delegation {
    HouseId house; /* may be none */
    UiBench seats;
} Delegation;

/* Opens the chamber, with the Heads of the greatest Houses round it. What is built next stands in
 * its well, until ui_end(). `picked` gets the House that was clicked, if one was. */
UiHemicycle benches_begin(Screen *screen, const Delegation *benches, int count, HouseId *picked);

/* Opens a card for a House that could be won, with its Head over a caption in markup. */
void waverer_begin(Screen *screen, HouseId house, const char *caption);

/* Of a motion: who is for and against it, down a panel; its chamber; and what can be done. */
void debate_sides(Screen *screen, MotionId id);
void debate_chamber(Screen *screen, MotionId id);
void debate_lobby(Screen *screen, MotionId id);

/* The same for the vote on the crown; and the candidates with the viewer's road, down a panel. */
void race_course(Screen *screen);
void race_chamber(Screen *screen);
void race_lobby(Screen *screen);
void race_standings(Screen *screen);

void laws_in_force(Screen *screen);

/* The button that defies a decision or, for one that is defied, obeys it. */
void defiance_button(Screen *screen, MotionId id, UiButtonKind kind);

/* Each builds a dialog up to its end, and returns whether it is done with. */
bool motion_dialog(Screen *screen);
bool voter_dialog(Screen *screen);

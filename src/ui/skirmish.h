/* Two lines of small pictures, one above the other, that trade fire and fall away. */
#pragma once

#include "ui/picture.h"

enum { UI_RANK_LIMIT = 24 };

/* Its shares are from 0 to 1. */
typedef struct UiRank {
    UiCutout picture;
    int count;      /* past UI_RANK_LIMIT, both ranks are thinned alike */
    float standing; /* the share of them that is left */
    float halo;     /* how brightly each is ringed */
    float fire;     /* how thickly it shoots */
    float retreat;  /* how far it has drawn off */
    Color color;    /* of its halos and shots */
} UiRank;

typedef struct UiSkirmish {
    const char *name;
    UiRank upper, lower;
    UiSize height;
    float seconds; /* moves the shots */
} UiSkirmish;

/* It takes the width that it is given. */
void ui_skirmish(Ui *ui, UiSkirmish skirmish);

/* The screens before, between and after games. */
#pragma once

#include "content/manifest.h"
#include "model/setup.h"
#include "screens/menus/house_choice.h"
#include "screens/menus/mods.h"
#include "screens/menus/place.h"
#include "screens/menus/ruler.h"
#include "screens/menus/settings.h"
#include "screens/menus/table_choice.h"
#include "screens/screen.h"

/* A save as the menus show it. */
typedef struct SaveCard {
    const char *path, *title;
    const char *detail; /* its House and date, or why it cannot be loaded */
    bool damaged;
    const char *written; /* when, and with several seats, whose they are */
    Bitmap thumbnail;    /* empty if it has none */
} SaveCard;

/* Newest first. */
typedef SPAN(SaveCard) SaveCards;

void screen_title(Ui *ui, Manifests scenarios, SaveCards saves, Request *request);

/* With a game `in_play`, each save can be compared with it. */
void screen_saves(Ui *ui, SaveCards saves, bool in_play, Request *request);

/* A new game as it is being chosen. Free its `place` when done. */
typedef struct SetupForm {
    char seed[24], systems[8];
    int length, rivals, difficulty;
    TableForm table;
    HouseForm house;
    PlacePicker place;
    RulerForm ruler;
} SetupForm;

SetupForm setup_form_new(const Content *content, int64_t seed);

/* Carries its choices over to other content. What that lacks goes back to the default. */
void setup_form_carry(SetupForm *form, const Content *from, const Content *to);

bool setup_form_read(const SetupForm *form, const Content *content, Setup *setup, Error *error);

/* Behind it is the sky of the place that is chosen. */
void screen_setup(Ui *ui, SetupForm *form, const Library *library, const ModMenu *mods,
                  Backdrop *backdrop, Request *request);

/* Shows nothing but what it is given, which is public. */
void screen_curtain(Ui *ui, int seat, const char *house, int month, Request *request);

void screen_ending(Screen *screen);

/* The screens before, between and after games. */
#pragma once

#include "content/manifest.h"
#include "model/setup.h"
#include "screens/menus/house_choice.h"
#include "screens/menus/mods.h"
#include "screens/menus/place.h"
#include "screens/menus/ruler.h"
#include "screens/menus/saves.h"
#include "screens/menus/settings.h"
#include "screens/menus/table_choice.h"
#include "screens/screen.h"

/* `latest` is what Continue opens, or NULL. */
void screen_title(Ui *ui, Manifests scenarios, const SaveCard *latest, bool has_saves,
                  Request *request);

/* A new game as it is being chosen. Free its `place` when done. */
typedef struct SetupForm {
    char seed[48], systems[24];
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

/* Shows nothing but what it is given, which is public. `file` is as in a Screen. */
void screen_curtain(Ui *ui, int seat, const char *house, int month, const char *file,
                    Request *request);

void screen_ending(Screen *screen);

#include "screens/diet/diet.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"

#include <math.h>

enum { FACES_SHOWN = 14, RIM = UI_PICTURE_FACE + UI_SPACE_XL + UI_SPACE_XS };

typedef struct Face {
    int bench;
    Point at;
    float width;
} Face;

static bool has_room(const Face *faces, int count, Face face)
{
    for (int i = 0; i < count; i++)
        if (fabsf(faces[i].at.x - face.at.x) < (faces[i].width + face.width) / 2 &&
            fabsf(faces[i].at.y - face.at.y) < RIM - UI_SPACE_S)
            return false;
    return true;
}

typedef struct Place {
    int bench, seats, first;
} Place;

static int most_seats_first(const void *left, const void *right)
{
    const Place *a = left, *b = right;
    return a->seats != b->seats ? COMPARE(b->seats, a->seats) : COMPARE(a->bench, b->bench);
}

/* Each stands behind the middle of its bench, unless a greater House's is in the way. */
static int place_faces(Screen *screen, UiHemicycle hemicycle, const Delegation *benches, int count,
                       Face faces[FACES_SHOWN])
{
    Place *places = ARENA_NEW(screen->arena, Place, count);
    int seats = 0, placed = 0;
    for (int i = 0; i < count; seats += benches[i++].seats.seats)
        places[i] = (Place){i, benches[i].seats.seats, seats};
    array_sort(places, count, sizeof *places, most_seats_first);
    for (const Place *place = places; place < places + count && placed < FACES_SHOWN; place++) {
        float share = ((float)place->first + (float)place->seats / 2) / (float)MAX(seats, 1);
        Point at = ui_hemicycle_rim(hemicycle, share, RIM / 2.0F);
        at.y = MIN(at.y, hemicycle.centre.y - RIM / 2.0F);
        HouseId house = benches[place->bench].house;
        if (!house.n || !place->seats)
            continue;
        float name =
            ui_text_size(screen->ui, UI_CAPTION, house_get(screen->state, house)->name.text).x;
        Face face = {place->bench, at,
                     CLAMP(name + UI_SPACE_XS, UI_COLUMN_NARROW, RIM + UI_SPACE_XS)};
        if (has_room(faces, placed, face))
            faces[placed++] = face;
    }
    return placed;
}

static UiResponse build_face(Screen *screen, HouseId id, Point at)
{
    const House *house = house_get(screen->state, id);
    UiResponse response = ui_column_begin(
        screen->ui, (UiBox){"face", (uint64_t)id.n, .label = house->name.text,
                            .width = UI_FIT_BETWEEN(0, RIM), .align = UI_ALIGN_CENTER,
                            .anchor = UI_CENTER, .floating = true, .at = at, .clickable = true});
    portrait(screen, house->head, UI_PICTURE_FACE);
    ui_label(screen->ui, UI_CAPTION, SAME(id, screen->viewer) ? UI_GOLD : UI_PLAIN, "%s",
             house->name.text);
    ui_end(screen->ui);
    return response;
}

UiHemicycle benches_begin(Screen *screen, const Delegation *benches, int count, HouseId *picked)
{
    UiBench *seats = ARENA_NEW(screen->arena, UiBench, count);
    for (int i = 0; i < count; i++)
        seats[i] = benches[i].seats;
    UiHemicycle hemicycle = ui_hemicycle_begin(screen->ui, "chamber", seats, count, RIM);
    Face faces[FACES_SHOWN];
    for (int i = 0, placed = place_faces(screen, hemicycle, benches, count, faces); i < placed;
         i++) {
        UiResponse response = build_face(screen, benches[faces[i].bench].house, faces[i].at);
        if (response.hovered || response.clicked)
            hemicycle.pointed = faces[i].bench;
        hemicycle.clicked |= response.clicked;
    }
    if (hemicycle.pointed >= 0)
        seats[hemicycle.pointed].is_lit = true;
    *picked = hemicycle.clicked ? benches[hemicycle.pointed].house : (HouseId){0};
    return hemicycle;
}

void waverer_begin(Screen *screen, HouseId house, const char *caption)
{
    Ui *ui = screen->ui;
    CharacterId head = house_get(screen->state, house)->head;
    ui_card_begin(ui, (UiBox){"waverer", (uint64_t)house.n,
                              .label = house_get(screen->state, house)->name.text,
                              .width = UI_SHARE(1), .height = UI_GROW});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .align = UI_ALIGN_START});
    portrait_button(screen, head, UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", house_get(screen->state, house)->name.text);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", caption);
    ui_end(ui);
    ui_end(ui);
}

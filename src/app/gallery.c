#include "app/gallery.h"

#include "base/file.h"
#include "scene/specimen.h"
#include "ui/rect.h"

typedef struct Gallery {
    Renderer *renderer;
    Frame frame;
    Rect window;
    Cosmos cosmos;
    const char *folder;
    Starfield stars;
    Arena arena;
} Gallery;

static bool hang(Gallery *gallery, const Backdrop *backdrop, const char *kind, const char *key,
                 Error *error)
{
    starfield_aim(&gallery->stars, gallery->cosmos, backdrop->sky.aim);
    starfield_finish(&gallery->stars);
    if (!renderer_begin(gallery->renderer, gallery->frame, error))
        return false;
    renderer_draw_scenery(gallery->renderer, (Scenery){backdrop}, &gallery->stars);
    return renderer_write_png(
        gallery->renderer,
        arena_printf(&gallery->arena, "%s/%s-%s.png", gallery->folder, kind, key), error);
}

static bool hang_planet(Gallery *gallery, PlanetTypeId type, Error *error)
{
    GalaxyPlace place;
    Globe globe = specimen_planet(gallery->cosmos, type, &place);
    float margin = 0.04f * MIN(gallery->window.width, gallery->window.height);
    Backdrop backdrop = {
        .sky = sky_camera_scenic(gallery->cosmos, place, gallery->window),
        .globes = {{globe, globe_camera_of(&globe, rect_inflate(gallery->window, -margin))}},
        .globe_count = 1};
    backdrop.sky.dimming = 0.5f;
    return hang(gallery, &backdrop, "planet", planet_type_get(gallery->cosmos.content, type)->key,
                error);
}

static bool hang_star(Gallery *gallery, StarClassId star_class, Error *error)
{
    GalaxyPlace place;
    Orrery *orrery = ARENA_NEW(&gallery->arena, Orrery, 1);
    specimen_star(orrery, gallery->cosmos, star_class, &place);
    Backdrop backdrop = {BACKDROP_ORRERY,
                         sky_camera_scenic(gallery->cosmos, place, gallery->window),
                         .orrery = orrery};
    backdrop.sky.dimming = 0.5f;
    OrreryCamera camera = orrery_camera_new(orrery, turn_forward(backdrop.sky.eye.turn), 0);
    orrery_camera_approach(&camera, orrery, 0);
    orrery_camera_settle(&camera);
    backdrop.orrery_moment = orrery_camera_moment(&camera, orrery, gallery->window);
    return hang(gallery, &backdrop, "star",
                star_class_get(gallery->cosmos.content, star_class)->key, error);
}

bool gallery_write(Renderer *renderer, Frame frame, Cosmos cosmos, const char *folder, Error *error)
{
    Gallery gallery = {renderer,
                       frame,
                       {0, 0, frame.width / frame.scale, frame.height / frame.scale},
                       cosmos,
                       folder};
    bool sound = file_make_folder(folder, error);
    EACH_DEF(PlanetTypeId, type, cosmos.content, DEF_PLANET_TYPE)
        sound = sound && hang_planet(&gallery, type, error);
    EACH_DEF(StarClassId, star_class, cosmos.content, DEF_STAR_CLASS)
        sound = sound && hang_star(&gallery, star_class, error);
    starfield_clear(&gallery.stars);
    arena_free(&gallery.arena);
    return sound;
}

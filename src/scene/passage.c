#include "scene/passage.h"

#include <cglm/util.h>

static const float duration = 0.7f;

/* Points: the radius of a whole system on the map. */
static const float system_on_map = 9;

typedef enum Depth { DEPTH_NONE, DEPTH_MAP, DEPTH_SYSTEM, DEPTH_PLANET } Depth;

static Depth depth_of(const Backdrop *backdrop)
{
    if (backdrop->kind == BACKDROP_MAP)
        return DEPTH_MAP;
    if (!backdrop->system)
        return DEPTH_NONE;
    return backdrop->kind == BACKDROP_ORRERY ? DEPTH_SYSTEM
           : backdrop->globe_count           ? DEPTH_PLANET
                                             : DEPTH_NONE;
}

static bool holds(const Backdrop *outer, const Backdrop *inner)
{
    Depth depth = depth_of(outer);
    return depth && depth < depth_of(inner) &&
           (depth == DEPTH_MAP ||
            (outer->system == inner->system && inner->body < outer->orrery->count));
}

/* Where the inner backdrop's subject is in the outer. */
static Disc disc_from_without(const Backdrop *outer, const Backdrop *inner)
{
    if (outer->kind == BACKDROP_ORRERY)
        return orrery_disc(outer->orrery, &outer->orrery_view, inner->body);
    MapSpot spot =
        map_camera_project(outer->camera, outer->map->systems.items[inner->system - 1].place);
    return (Disc){spot.point, spot.zoom > 0 ? system_on_map / (inner->body ? 4 : 1) : 0};
}

static Disc disc_from_within(const Backdrop *inner)
{
    if (inner->kind == BACKDROP_ORRERY) {
        const Eye *eye = &inner->orrery_view.eye;
        Sighting star = eye_sight(eye, (vec3s){0});
        return (Disc){star.point, star.scale * inner->orrery->reach};
    }
    GlobePose pose = globe_view_pose(&inner->globes[0].view, &inner->globes[0].globe);
    return (Disc){pose.centre, pose.radius};
}

static Point carried(Point point, Disc from, Disc to)
{
    float scale = to.radius / from.radius;
    return (Point){to.centre.x + (point.x - from.centre.x) * scale,
                   to.centre.y + (point.y - from.centre.y) * scale};
}

/* Moves and enlarges a backdrop's subject so that one disc becomes the other. */
static void carry(Passage *passage, Backdrop *backdrop, Disc from, Disc to)
{
    float scale = to.radius / from.radius;
    if (backdrop->kind == BACKDROP_MAP) {
        passage->camera =
            map_camera_magnified(backdrop->camera, from.centre, to.centre, sqrtf(scale));
        backdrop->camera = &passage->camera;
        backdrop->marks = (MapMarks){-1, -1};
    } else if (backdrop->kind == BACKDROP_ORRERY) {
        Eye *eye = &backdrop->orrery_view.eye;
        eye->centre = carried(eye->centre, from, to);
        eye->focal *= scale;
    } else {
        Rect *rect = &backdrop->globes[0].view.rect;
        Point corner = carried((Point){rect->x, rect->y}, from, to);
        *rect = (Rect){corner.x, corner.y, rect->width * scale, rect->height * scale};
        backdrop->globe_count = 1;
    }
}

/* `share` is from 0, all outside, to 1, all inside. */
static Scenery blend(Passage *passage, const Backdrop *outer, const Backdrop *inner, float share)
{
    Disc small = disc_from_without(outer, inner), large = disc_from_within(inner);
    if (small.radius <= 0 || large.radius <= 0)
        return (Scenery){&passage->shown};
    Disc now = {{glm_lerp(small.centre.x, large.centre.x, share),
                 glm_lerp(small.centre.y, large.centre.y, share)},
                small.radius * powf(large.radius / small.radius, share)};
    passage->before = *inner;
    carry(passage, &passage->before, large, now);

    /* The one sky gives way to the other through darkness, so that only one is ever painted. */
    const float darkest = 0.6f;
    if (share >= darkest) {
        passage->behind = (Backdrop){.sky = inner->sky};
        return (Scenery){&passage->behind, (1 - share) / (1 - darkest), &passage->before};
    }
    passage->behind = *outer;
    passage->behind.orrery_view.hidden = inner->body;
    carry(passage, &passage->behind, small, now);
    return (Scenery){&passage->behind, share / darkest, &passage->before};
}

static bool is_same_page(const Backdrop *a, const Backdrop *b)
{
    return depth_of(a) == depth_of(b) && a->system == b->system && a->body == b->body;
}

bool passage_is_under_way(const Passage *passage, const Backdrop *backdrop)
{
    const Backdrop *shown = &passage->shown;
    return is_same_page(shown, backdrop) ? passage->remaining > 0
                                         : holds(shown, backdrop) || holds(backdrop, shown);
}

Scenery passage_show(Passage *passage, const Backdrop *backdrop)
{
    const Backdrop *shown = &passage->shown, *left = &passage->left;
    if (!is_same_page(shown, backdrop)) {
        passage->remaining = passage_is_under_way(passage, backdrop) ? duration : 0;
        passage->left = *shown;
    }
    passage->shown = *backdrop;
    if (passage->remaining <= 0)
        return (Scenery){shown};
    float gone = glm_smoothstep(0, duration, duration - passage->remaining);
    return depth_of(left) < depth_of(shown) ? blend(passage, left, shown, gone)
                                            : blend(passage, shown, left, 1 - gone);
}

bool passage_advance(Passage *passage, float seconds)
{
    passage->remaining = fmaxf(passage->remaining - seconds, 0);
    return passage->remaining > 0;
}

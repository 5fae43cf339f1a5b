#include "scene/transition.h"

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
        return orrery_disc(outer->orrery, &outer->orrery_moment, inner->body);
    MapSpot spot =
        map_camera_project(outer->camera, outer->map->systems.items[inner->system - 1].place);
    return (Disc){spot.point, spot.zoom > 0 ? system_on_map / (inner->body ? 4 : 1) : 0};
}

static Disc disc_from_within(const Backdrop *inner)
{
    if (inner->kind == BACKDROP_ORRERY) {
        const Eye *eye = &inner->orrery_moment.eye;
        Sighting star = eye_sight(eye, (vec3s){0});
        return (Disc){star.point, star.scale * inner->orrery->reach};
    }
    GlobePose pose = globe_camera_pose(&inner->globes[0].camera, &inner->globes[0].globe);
    return (Disc){pose.centre, pose.radius};
}

static Point carried(Point point, Disc from, Disc to)
{
    float scale = to.radius / from.radius;
    return (Point){to.centre.x + (point.x - from.centre.x) * scale,
                   to.centre.y + (point.y - from.centre.y) * scale};
}

/* Moves and enlarges a backdrop's subject so that one disc becomes the other. */
static void carry(Transition *transition, Backdrop *backdrop, Disc from, Disc to)
{
    float scale = to.radius / from.radius;
    if (backdrop->kind == BACKDROP_MAP) {
        transition->camera =
            map_camera_magnified(backdrop->camera, from.centre, to.centre, sqrtf(scale));
        backdrop->camera = &transition->camera;
        backdrop->marks = (MapMarks){-1, -1};
    } else if (backdrop->kind == BACKDROP_ORRERY) {
        Eye *eye = &backdrop->orrery_moment.eye;
        eye->centre = carried(eye->centre, from, to);
        eye->focal *= scale;
    } else {
        Rect *rect = &backdrop->globes[0].camera.rect;
        Point corner = carried((Point){rect->x, rect->y}, from, to);
        *rect = (Rect){corner.x, corner.y, rect->width * scale, rect->height * scale};
        backdrop->globe_count = 1;
    }
}

/* `share` is from 0, all outside, to 1, all inside. */
static Scenery blend(Transition *transition, const Backdrop *outer, const Backdrop *inner,
                     float share)
{
    Disc small = disc_from_without(outer, inner), large = disc_from_within(inner);
    if (small.radius <= 0 || large.radius <= 0)
        return (Scenery){&transition->shown};
    Disc now = {{glm_lerp(small.centre.x, large.centre.x, share),
                 glm_lerp(small.centre.y, large.centre.y, share)},
                small.radius * powf(large.radius / small.radius, share)};
    transition->before = *inner;
    carry(transition, &transition->before, large, now);

    /* The one sky gives way to the other through darkness, so that only one is ever painted. */
    const float darkest = 0.6f;
    if (share >= darkest) {
        transition->behind = (Backdrop){.sky = inner->sky};
        return (Scenery){&transition->behind, (1 - share) / (1 - darkest), &transition->before};
    }
    transition->behind = *outer;
    transition->behind.orrery_moment.hidden = inner->body;
    carry(transition, &transition->behind, small, now);
    return (Scenery){&transition->behind, share / darkest, &transition->before};
}

static bool is_same_page(const Backdrop *a, const Backdrop *b)
{
    return depth_of(a) == depth_of(b) && a->system == b->system && a->body == b->body;
}

bool transition_is_under_way(const Transition *transition, const Backdrop *backdrop)
{
    const Backdrop *shown = &transition->shown;
    return is_same_page(shown, backdrop) ? transition->remaining > 0
                                         : holds(shown, backdrop) || holds(backdrop, shown);
}

Scenery transition_show(Transition *transition, const Backdrop *backdrop)
{
    const Backdrop *shown = &transition->shown, *left = &transition->left;
    if (!is_same_page(shown, backdrop)) {
        transition->remaining = transition_is_under_way(transition, backdrop) ? duration : 0;
        transition->left = *shown;
    }
    transition->shown = *backdrop;
    if (transition->remaining <= 0)
        return (Scenery){shown};
    float gone = glm_smoothstep(0, duration, duration - transition->remaining);
    return depth_of(left) < depth_of(shown) ? blend(transition, left, shown, gone)
                                            : blend(transition, shown, left, 1 - gone);
}

bool transition_advance(Transition *transition, float seconds)
{
    transition->remaining = fmaxf(transition->remaining - seconds, 0);
    return transition->remaining > 0;
}

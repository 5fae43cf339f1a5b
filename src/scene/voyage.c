#include "scene/voyage.h"

#include "cosmos/names.h"

#include <cglm/struct.h>

/* An orrery's units to the light year: systems are drawn far larger than they are. */
static const float units_a_light_year = 60;

/* Light years: within this a system is drawn, and over about this a flight gathers speed. */
static const float system_reach = 1.5f, first_step = 0.02f;

/* Seconds: for which a moving star leaves a streak, and between searches for the nearest star. */
static const float exposure = 0.035f, between_soundings = 0.25f;

Name voyage_star_name(Cosmos cosmos, Location location)
{
    const ObservedSystem *observed = location_observed(cosmos.content, location);
    if (observed)
        return name_from(observed->name);
    Namer namer = {0};
    Name name = name_from(
        namer_coin(&namer, cosmos.content, location_dice(cosmos, location, "star name", 0)));
    namer_free(&namer);
    return name;
}

static void moor_at_star(Port *port, Cosmos cosmos, Location location)
{
    port->place = galaxy_place_of(cosmos, location);
    port->has_star = true;
    port->name = voyage_star_name(cosmos, location);
    planetary_generate(&port->system, cosmos, location, 0);
    orrery_build_in_full(&port->orrery, cosmos, &port->system);
}

/* An orrery of nothing still gives the camera a plane to turn in. */
static void moor_in_space(Port *port, GalaxyPlace place)
{
    *port = (Port){place, .orrery = {.plane = glms_mat3_identity(), .reach = 1}};
    port->orrery.bodies[0].radius = 0.1f;
}

static float gap_to_sector(GalaxyPlace place, SectorAt at)
{
    vec3s offset = galaxy_place_offset(place, galaxy_place_of_sector(at));
    return glms_vec3_norm(
        glms_vec3_maxv(glms_vec3_subs(glms_vec3_abs(offset), SECTOR_CELLS / 2.0f), GLMS_VEC3_ZERO));
}

/* The star of the place's own cell is nearer than any other. One that cannot be within `best` is
 * not looked at closely. */
static float gap_to_star(Cosmos cosmos, GalaxyPlace place, Location star, float best)
{
    const float cell_diagonal = 1.74f;
    if (floor(place.x) == star.x && floor(place.y) == star.y && floor(place.z) == star.z)
        return 0;
    float to_corner =
        glms_vec3_norm(galaxy_place_offset(place, (GalaxyPlace){star.x, star.y, star.z}));
    return to_corner > best + cell_diagonal
               ? to_corner
               : glms_vec3_norm(galaxy_place_offset(place, galaxy_place_of(cosmos, star)));
}

static bool find_nearest(Cosmos cosmos, GalaxyPlace place, Location *nearest)
{
    enum { OUT = VOYAGE_SEARCH / SECTOR_CELLS, SIDE = 2 * OUT + 1, ALL = SIDE * SIDE * SIDE };
    SectorAt middle = galaxy_place_sector(place);
    Sector sector = {0};
    float best = VOYAGE_SEARCH;
    /* The place's own sector comes first, and nearly always rules out the rest. */
    for (int turn = 0; turn < ALL; turn++) {
        int i = (turn + ALL / 2) % ALL;
        SectorAt at = {middle.x + i / (SIDE * SIDE) - OUT, middle.y + i / SIDE % SIDE - OUT,
                       middle.z + i % SIDE - OUT};
        if (gap_to_sector(place, at) >= best)
            continue;
        sector_generate(&sector, cosmos, at);
        EACH(location, sector.locations) {
            float distance = gap_to_star(cosmos, place, *location, best);
            if (distance < best) {
                best = distance;
                *nearest = *location;
            }
        }
    }
    sector_free(&sector);
    return best < VOYAGE_SEARCH;
}

static void moor_near(Port *port, Cosmos cosmos, GalaxyPlace place)
{
    Location nearest;
    if (find_nearest(cosmos, place, &nearest))
        moor_at_star(port, cosmos, nearest);
    else
        moor_in_space(port, place);
}

static vec3s coreward(GalaxyPlace place)
{
    return galaxy_place_offset(place, (GalaxyPlace){-1, 0, 0});
}

void voyage_begin(Voyage *voyage, Cosmos cosmos, SectorAt sector)
{
    enum { TRIES = 24 };
    *voyage = (Voyage){cosmos, .rect = {0, 0, 1, 1}};
    moor_near(&voyage->port, cosmos, galaxy_place_of_sector(sector));

    Sector stars = {0};
    sector_generate(&stars, cosmos, sector);
    int tries = 0, best = 0;
    EACH(location, stars.locations) {
        if (location->star_class.n != cosmos_galaxy(cosmos)->home_star.n ||
            location_observed(cosmos.content, *location) || tries++ >= TRIES)
            continue;
        Planetary system;
        planetary_generate(&system, cosmos, *location, 0);
        int merit = 20 * system.count + planetary_best_bio(&system);
        if (merit > best)
            moor_at_star(&voyage->port, cosmos, *location);
        best = MAX(best, merit);
    }
    sector_free(&stars);
    voyage->camera = orrery_camera_new(
        &voyage->port.orrery, glms_vec3_rotate(coreward(voyage->port.place), 0.5f, GLMS_ZUP), 0);
}

/* Where a moment's eye is, which may be some way from the star that it looks at. */
static GalaxyPlace place_of_eye(const Voyage *voyage, const VoyageMoment *now)
{
    if (voyage->is_free || voyage_is_flying(voyage) || !now->orrery)
        return now->sky.place;
    vec3s aside = glms_vec3_divs(now->moment.eye.position, units_a_light_year);
    GalaxyPlace star = voyage->port.place;
    return (GalaxyPlace){star.x + aside.x, star.y + aside.y, star.z + aside.z};
}

/* The present place becomes the origin, even in the midst of another flight. */
static void cast_off(Voyage *voyage)
{
    VoyageMoment now = voyage_moment(voyage);
    voyage->departure = now.moment;
    if (voyage_is_flying(voyage) || voyage->is_free)
        moor_in_space(&voyage->origin, now.sky.place);
    else
        voyage->origin = voyage->port;
    voyage->is_free = false;
}

static vec3s course_of(const Voyage *voyage)
{
    return galaxy_place_offset(voyage->origin.place, voyage->port.place);
}

static void face(OrreryCamera *camera, vec3s forward)
{
    vec3s back = glms_vec3_normalize(glms_vec3_negate(forward));
    camera->wanted.yaw = atan2f(back.y, back.x);
    camera->wanted.pitch = asinf(glm_clamp(back.z, -0.997f, 0.997f));
    orrery_camera_settle(camera);
}

static void set_sail(Voyage *voyage)
{
    const Port *port = &voyage->port;
    float distance = glms_vec3_norm(course_of(voyage));
    voyage->elapsed = 0;
    voyage->duration = distance > 0 ? 3 + 1.1f * log10f(1 + distance) : 0;
    voyage->camera = orrery_camera_new(&port->orrery, course_of(voyage), 0);
    /* With nothing there to look at, it turns to the galaxy. */
    if (!port->has_star)
        face(&voyage->camera, coreward(port->place));
}

void voyage_fly_to_star(Voyage *voyage, Location location)
{
    cast_off(voyage);
    moor_at_star(&voyage->port, voyage->cosmos, location);
    set_sail(voyage);
}

void voyage_fly_near(Voyage *voyage, GalaxyPlace place)
{
    cast_off(voyage);
    moor_near(&voyage->port, voyage->cosmos, place);
    set_sail(voyage);
}

void voyage_fly_to_place(Voyage *voyage, GalaxyPlace place)
{
    cast_off(voyage);
    moor_in_space(&voyage->port, place);
    set_sail(voyage);
    Location nearest;
    if (find_nearest(voyage->cosmos, place, &nearest))
        face(&voyage->camera, galaxy_place_offset(place, galaxy_place_of(voyage->cosmos, nearest)));
    voyage->helm = (Helm){
        place, orrery_camera_moment(&voyage->camera, &voyage->port.orrery, voyage->rect).eye.turn};
    voyage->is_free = true;
    voyage->unsounded = between_soundings;
}

void voyage_take_helm(Voyage *voyage)
{
    VoyageMoment now = voyage_moment(voyage);
    voyage->helm = (Helm){place_of_eye(voyage, &now), now.moment.eye.turn};
    voyage->elapsed = voyage->duration;
    voyage->is_free = true;
    voyage->unsounded = between_soundings;
    voyage_cruise(voyage, 0);
}

bool voyage_is_steered(const Voyage *voyage)
{
    return voyage->is_free && !voyage_is_flying(voyage);
}

bool voyage_cruise(Voyage *voyage, float seconds)
{
    if (!voyage_is_steered(voyage))
        return false;
    helm_advance(&voyage->helm, seconds);
    bool is_under_way = helm_speed(&voyage->helm) != 0;
    voyage->unsounded += is_under_way ? seconds : 0;
    if (voyage->unsounded >= between_soundings || (!is_under_way && voyage->unsounded > 0)) {
        voyage->unsounded = 0;
        moor_near(&voyage->port, voyage->cosmos, voyage->helm.place);
        voyage->camera.focus = 0;
        return true;
    }
    return is_under_way;
}

bool voyage_advance(Voyage *voyage, float seconds)
{
    voyage->elapsed = fminf(voyage->elapsed + seconds, voyage->duration);
    bool is_under_way = voyage_cruise(voyage, seconds);
    return orrery_camera_advance(&voyage->camera, seconds) || is_under_way ||
           voyage_is_flying(voyage);
}

bool voyage_cut(Voyage *voyage)
{
    bool was_moving = voyage_advance(voyage, 0);
    voyage->elapsed = voyage->duration;
    orrery_camera_settle(&voyage->camera);
    return was_moving;
}

bool voyage_is_flying(const Voyage *voyage)
{
    return voyage->elapsed < voyage->duration;
}

/* Speed grows with distance from the nearer end, so that every scale, from a system's to the
 * galaxy's, takes about as long to pass. */
static GalaxyPlace place_at(const Voyage *voyage, double progress)
{
    GalaxyPlace from = voyage->origin.place, to = voyage->port.place;
    double steepness = log(2 + glms_vec3_norm(course_of(voyage)) / first_step) / 2;
    double share = 0.5 + tanh(steepness * (2 * progress - 1)) / tanh(steepness) / 2;
    return (GalaxyPlace){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                         from.z + (to.z - from.z) * share};
}

/* It turns from how it lay to face along its course, and then to how it will lie. With no star
 * ahead, it looks back at the galaxy all the way. */
static mat3s turn_at(const Voyage *voyage, mat3s last, float progress)
{
    mat3s first = voyage->departure.eye.turn;
    if (!voyage->port.has_star)
        return turn_between(first, last, glm_smoothstep(0, 0.5f, progress));
    vec3s up = turn_up(turn_between(first, last, glm_smoothstep(0.1f, 0.9f, progress)));
    mat3s ahead = turn_looking(course_of(voyage), up);
    return progress < 0.5f ? turn_between(first, ahead, glm_smoothstep(0, 0.35f, progress))
                           : turn_between(ahead, last, glm_smoothstep(0.65f, 1, progress));
}

/* Returns the light years to the port. */
static float look_from_helm(const Voyage *voyage, VoyageMoment *seen)
{
    const Helm *helm = &voyage->helm;
    vec3s gone = galaxy_place_offset(voyage->port.place, helm->place);
    seen->sky.place = seen->sky.aim = helm->place;
    seen->sky.motion = helm_motion(helm, exposure);
    seen->moment.eye.position = glms_vec3_scale(gone, units_a_light_year);
    seen->moment.eye.turn = helm->turn;
    return glms_vec3_norm(gone);
}

VoyageMoment voyage_moment(const Voyage *voyage)
{
    const Port *near = &voyage->port;
    VoyageMoment seen = {{voyage->cosmos, near->place, near->place, .dimming = 0.15f},
                         .moment =
                             orrery_camera_moment(&voyage->camera, &near->orrery, voyage->rect)};
    float distance = 0;
    if (voyage_is_flying(voyage)) {
        float progress = voyage->elapsed / voyage->duration;
        Eye eye = seen.moment.eye;
        eye.turn = turn_at(voyage, eye.turn, progress);
        if (progress < 0.5f) {
            near = &voyage->origin;
            seen.moment = voyage->departure;
        }
        seen.sky.place = place_at(voyage, progress);
        seen.sky.motion = galaxy_place_offset(
            place_at(voyage, fmaxf(progress - exposure / voyage->duration, 0)), seen.sky.place);
        vec3s gone = galaxy_place_offset(near->place, seen.sky.place);
        distance = glms_vec3_norm(gone);
        eye.position = glms_vec3_muladds(gone, units_a_light_year, seen.moment.eye.position);
        /* Coming in, it swings round the system, and so keeps that in the middle. */
        if (near == &voyage->port)
            eye.position =
                glms_vec3_scale(turn_forward(eye.turn), -glms_vec3_norm(seen.moment.eye.position) -
                                                            distance * units_a_light_year);
        seen.moment.eye = eye;
        if (distance < STARFIELD_REACH)
            seen.sky.aim = near->place;
    } else if (voyage->is_free) {
        distance = look_from_helm(voyage, &seen);
    }
    seen.sky.eye = seen.moment.eye;
    seen.orrery = near->has_star && distance < system_reach ? &near->orrery : NULL;
    return seen;
}

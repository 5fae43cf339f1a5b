#include "screens/worlds/planet/tiles.h"

#include "base/dice.h"
#include "rules/worlds/building.h"
#include "scene/color.h"
#include "screens/worlds/planet/industries.h"
#include "ui/theme.h"

#include <math.h>

/* A tile is PITCH units across, which is enough for whole numbers to serve. */
enum {
    COLUMNS = 64,
    ROWS = COLUMNS / TILES_ASPECT,
    PITCH = 20,
    CORNERS = 7,
    TILE_COUNT = COLUMNS * ROWS
};
enum { WIDTH = COLUMNS * PITCH, HEIGHT = ROWS * PITCH };

static const float TURN = 2 * (float)M_PI;
static const Color SHALLOWS = 0x58b8c8ffU, ASH = 0x1c1412ffU, EMBER = 0xc8562cffU;

/* What is needed to say which region a place lies in. */
typedef struct Terra {
    const State *state;
    IdRange regions;
    float centres[REGION_LIMIT][3];
    float phase; /* of the waves that bend the borders */
} Terra;

static void bearing_of(Point place, float bearing[3])
{
    float north = (0.5F - place.y) * TURN / 2, east = place.x * TURN;
    bearing[0] = cosf(north) * cosf(east);
    bearing[1] = cosf(north) * sinf(east);
    bearing[2] = sinf(north);
}

Point tiles_place_of(const State *state, RegionId region)
{
    const Region *row = region_get(state, region);
    return (Point){(float)(row->longitude + 180) / 360, (float)(90 - row->latitude) / 180};
}

static Terra terra_of(const State *state, PlanetId planet)
{
    Terra terra = {state, planet_regions(state, planet), .phase = (float)(planet.n % 97)};
    EACH_ID(RegionId, region, terra.regions)
        bearing_of(tiles_place_of(state, region), terra.centres[region.n - terra.regions.first]);
    return terra;
}

/* From about -1 to 1, and smooth over the whole sphere. */
static float ripple(const Terra *terra, const float at[3], int axis, float frequency)
{
    float phase = terra->phase + (float)axis * 2.4F;
    return sinf(frequency * at[(axis + 1) % 3] + phase) *
           cosf(frequency * 0.8F * at[(axis + 2) % 3] + 1.7F * phase);
}

/* How near a place is to each region's centre, once the borders have been bent. */
static void nearness_at(const Terra *terra, Point place, float nearness[REGION_LIMIT])
{
    float at[3], bent[3];
    bearing_of(place, at);
    for (int axis = 0; axis < 3; axis++)
        bent[axis] =
            at[axis] + 0.17F * ripple(terra, at, axis, 4.5F) + 0.08F * ripple(terra, at, axis, 11);
    for (int i = 0; i < terra->regions.count; i++)
        nearness[i] = bent[0] * terra->centres[i][0] + bent[1] * terra->centres[i][1] +
                      bent[2] * terra->centres[i][2];
}

static const Terrain *terrain_at(const Terra *terra, int index)
{
    RegionId region = {terra->regions.first + index};
    return terrain_get(terra->state->content, region_get(terra->state, region)->terrain);
}

static bool is_sea(const Terrain *terrain)
{
    return terrain->look.elevation < 0;
}

typedef struct Ground {
    int region;     /* its index among the planet's */
    float interior; /* from 0 at the coast to 1 far from it */
    float border;   /* likewise, from the next region */
} Ground;

static Ground ground_at(const Terra *terra, Point place)
{
    float nearness[REGION_LIMIT] = {0};
    nearness_at(terra, place, nearness);
    Ground ground = {0, 1, 1};
    for (int i = 1; i < terra->regions.count; i++)
        if (nearness[i] > nearness[ground.region])
            ground.region = i;
    for (int i = 0; i < terra->regions.count; i++) {
        float lead = (nearness[ground.region] - nearness[i]) * 4;
        if (i != ground.region)
            ground.border = MIN(ground.border, lead);
        if (is_sea(terrain_at(terra, i)) != is_sea(terrain_at(terra, ground.region)))
            ground.interior = MIN(ground.interior, lead);
    }
    return ground;
}

RegionId tiles_region_at(const State *state, PlanetId planet, Point place)
{
    Terra terra = terra_of(state, planet);
    return (RegionId){terra.regions.first + ground_at(&terra, place).region};
}

static float swing(Dice *dice)
{
    return 2 * (float)dice_unit(dice) - 1;
}

static Color lit(Color color, float light)
{
    return color_mix(color, light > 0 ? UI_COLOR_BRIGHT : UI_COLOR_GROUND, fabsf(light));
}

static Color tile_color(const Terra *terra, Point place, Ground ground, Dice *dice)
{
    const Terrain *terrain = terrain_at(terra, ground.region);
    Color color = color_from_rgb(terrain->look.color, 1);
    float at[3];
    bearing_of(place, at);
    if (is_sea(terrain))
        return lit(color_mix(color, SHALLOWS, MAX(0.55F - 1.5F * ground.interior, 0)),
                   0.02F * swing(dice) - 0.12F - 0.38F * ground.interior);
    color = color_mix(color, color_from_rgb(terrain->look.ground, 1),
                      0.55F + 0.25F * ripple(terra, at, 0, 9));
    /* Neighbours of one terrain differ a little, and high ground catches the light. */
    color =
        lit(color, -0.06F * (float)(ground.region % 4) - 0.08F + 0.08F * ripple(terra, at, 1, 6));
    return lit(color, (0.025F + 0.07F * (float)terrain->look.relief) * swing(dice) -
                          0.2F * MAX(1 - 5 * ground.border, 0));
}

/* Draws a shape, given as the rest of a path from a point, and again across the seam if near it. */
static void draw_wrapped(Text *svg, Point at, const char *shape, Color color)
{
    for (int turn = -1; turn <= 1; turn++) {
        float x = at.x + (float)(turn * WIDTH);
        if (x > -3 * PITCH && x < WIDTH + 3 * PITCH)
            text_printf(svg, "<path d='M%d %d%s' fill='#%06x'/>", (int)x, (int)at.y, shape,
                        color >> 8);
    }
}

static Point tile_centre(int tile, Dice *dice)
{
    int row = tile / COLUMNS, column = tile % COLUMNS;
    float x = (float)column + (row % 2 ? 0.75F : 0.25F) + 0.2F * swing(dice);
    float y = (float)row + 0.5F + 0.2F * swing(dice);
    return (Point){x * PITCH, y * PITCH};
}

/* Each is far larger than its share of the map, so that no gap shows between them. */
static void draw_tile(Text *svg, const Terra *terra, int tile, Dice *dice)
{
    Point at = tile_centre(tile, dice), place = {at.x / WIDTH, at.y / HEIGHT};
    Text shape = {0};
    float start = TURN * (float)dice_unit(dice);
    int x = 0, y = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        float reach = PITCH * (1.05F + 0.2F * swing(dice)),
              angle = start + TURN * (float)corner / CORNERS;
        int next_x = (int)(reach * cosf(angle)), next_y = (int)(reach * sinf(angle));
        text_printf(&shape, "%c%d %d", corner ? 'l' : 'm', next_x - x, next_y - y);
        x = next_x;
        y = next_y;
    }
    draw_wrapped(svg, at, text_string(&shape),
                 tile_color(terra, place, ground_at(terra, place), dice));
    text_free(&shape);
}

/* Peaks on rugged ground, and trees on living ground that is not flat. */
static void draw_relief(Text *svg, const Terra *terra, int tile, Dice *dice)
{
    Point at = tile_centre(tile, dice);
    Ground ground = ground_at(terra, (Point){at.x / WIDTH, at.y / HEIGHT});
    const Terrain *terrain = terrain_at(terra, ground.region);
    Color color = color_from_rgb(terrain->look.color, 1);
    if (is_sea(terrain) || ground.border < 0.15F ||
        dice_unit(dice) > 0.25 + terrain->look.relief / 4)
        return;
    if (terrain->look.relief >= 0.8) {
        draw_wrapped(svg, at, "m-15 9l15-24l15 24z", lit(color, -0.45F));
        draw_wrapped(svg, at, "m-15 9l15-24l-3 24z", lit(color, 0.3F));
    } else if (terrain->living && terrain->look.relief >= 0.25) {
        draw_wrapped(svg, at, "m-7 7l7-17l7 17z", lit(color, -0.55F));
    } else if (terrain->look.relief >= 0.25 && tile % 3 == 0) {
        draw_wrapped(svg, at, "m-11 3q11-12 22 0q-11-6-22 0z", lit(color, -0.4F));
    }
}

/* Craters over as much of a region as is in ruins, and hatching over one that is occupied. */
static void draw_war(Text *svg, const Terra *terra, int tile, Dice *dice)
{
    Point at = tile_centre(tile, dice);
    double luck = dice_unit(dice);
    Ground ground = ground_at(terra, (Point){at.x / WIDTH, at.y / HEIGHT});
    const District *district =
        region_district(terra->state, (RegionId){terra->regions.first + ground.region});
    if (!district)
        return;
    if (luck < fixed_to_double(district->ruin) * (0.3 + ground.border)) {
        draw_wrapped(svg, at, "m-15 0l5-10l11-3l12 6l2 11l-9 9l-14-2z", ASH);
        draw_wrapped(svg, at, "m-6 2l5-6l7 2l-3 6z", tile % 3 ? lit(ASH, 0.14F) : EMBER);
    }
    if (district->occupied && tile / COLUMNS % 2 == 0)
        draw_wrapped(svg, at, "m-12 12l20-26l4 3l-20 26z", UI_COLOR_BAD);
}

/* A dome for an outpost, and beyond that a lit block for each level, the tallest in the middle. */
static void draw_city(Text *svg, const State *state, const District *district)
{
    const int block = 11, storey = 6;
    Point place = tiles_place_of(state, district->region);
    int levels = (int)district->infrastructure, across = levels * block;
    Point at = {place.x * WIDTH, CLAMP(place.y * HEIGHT + block, 4 * PITCH, HEIGHT - PITCH)};
    if (levels <= INFRASTRUCTURE_OUTPOST) {
        draw_wrapped(svg, at, "m-14 3v-3a14 14 0 0 1 28 0v3z", UI_COLOR_GROUND);
        draw_wrapped(svg, at, "m-11 0a11 11 0 0 1 22 0z",
                     levels ? UI_COLOR_PARCHMENT : UI_COLOR_QUIET);
        return;
    }
    for (int outline = 3; outline >= 0; outline -= 3)
        for (int i = 0; i < levels; i++) {
            int height = storey * (2 + levels - abs(2 * i - levels + 1)) + i % 2 * storey / 2;
            Text shape = {0};
            text_printf(&shape, "m%d %dv%dh%dv%dz", i * block - across / 2 - outline, outline,
                        -height - 2 * outline, block - 2 + 2 * outline, height + 2 * outline);
            draw_wrapped(svg, at, text_string(&shape),
                         outline ? UI_COLOR_GROUND
                         : i % 2 ? UI_COLOR_GOLD
                                 : UI_COLOR_PARCHMENT);
            text_free(&shape);
        }
}

static void draw_sign(Text *svg, Point at, Profession profession)
{
    for (int turn = -1; turn <= 1; turn++)
        text_printf(svg, "<path transform='translate(%d %d) scale(1.4)' d='%s' fill='#%06x'/>",
                    (int)at.x + turn * WIDTH, (int)at.y, industry_shape(profession),
                    industry_color(profession) >> 8);
}

/* Beneath a settlement, on a dark plate, a sign for each industry that stands there. */
static void draw_industries(Text *svg, const State *state, const District *district)
{
    const int step = 26, drop = 30, radius = 15;
    int count = 0;
    EACH_CHOICE(Profession, profession)
        count += district->levels[profession] > 0;
    if (!count)
        return;
    int length = (count - 1) * step;
    Point place = tiles_place_of(state, district->region);
    Point at = {place.x * WIDTH - (float)length / 2,
                CLAMP(place.y * HEIGHT + drop, 4 * PITCH + step, HEIGHT - radius)};
    Text plate = {0};
    text_printf(&plate, "m0 %dh%da1 1 0 0 1 0 %dh%da1 1 0 0 1 0 %dz", -radius, length, 2 * radius,
                -length, -2 * radius);
    draw_wrapped(svg, at, text_string(&plate), UI_COLOR_GROUND);
    text_free(&plate);
    EACH_CHOICE(Profession, profession)
        if (district->levels[profession]) {
            draw_sign(svg, at, profession);
            at.x += (float)step;
        }
}

void tiles_draw(Text *svg, const State *state, PlanetId planet)
{
    Terra terra = terra_of(state, planet);
    Dice dice =
        dice_begin((uint64_t)state_game(state)->sky_seed, "tiles of a region map", 0, planet.n);
    int order[TILE_COUNT] = {0};
    for (int i = 0; i < TILE_COUNT; i++) {
        int other = dice_index(&dice, i + 1);
        order[i] = order[other];
        order[other] = i;
    }

    text_printf(svg,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d "
                "%d'><rect width='%d' height='%d' fill='#%06x'/>",
                WIDTH, HEIGHT, WIDTH, HEIGHT, WIDTH, HEIGHT, UI_COLOR_LINE >> 8);
    for (int i = 0; i < TILE_COUNT; i++)
        draw_tile(svg, &terra, order[i], &dice);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        draw_relief(svg, &terra, tile, &dice);
    bool is_harmed = false;
    EACH(district, planet_districts(state, planet))
        is_harmed |= district->ruin || district->occupied;
    for (int tile = 0; is_harmed && tile < TILE_COUNT; tile++)
        draw_war(svg, &terra, tile, &dice);
    EACH(district, planet_districts(state, planet))
        draw_city(svg, state, district);
    EACH(district, planet_districts(state, planet))
        draw_industries(svg, state, district);
    text_append(svg, "</svg>");
}

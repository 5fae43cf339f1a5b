// Where a House builds. Include world.glsl first.

// As base.figures.style.TownPlan explains them.
struct TownPlan {
    float density, wander;
    float cores, roads, villages, sprawl, rings, walls, spokes, grid, domes;
};

uniform TownPlan towns;

// 1 on lines that lie `pitch` apart along some measure, and 0 from `width` away.
float ruled(float measure, float pitch, float width)
{
    return ramp(width, 0.0, abs(fract(measure / pitch + 0.5) - 0.5) * pitch);
}

// What is built to a plan about a city. Lengths are in the spacing of cities, and a great city has
// more rings or walls than a small one.
float planned(vec3 point, Cell city, float width)
{
    vec3 east = east_at(point);
    vec2 place = vec2(dot(city.away, east), dot(city.away, cross(point, east)));
    float out_by = length(place), size = 0.4 - 0.22 * city.chance.x;
    float within = ramp(1.15 * size, 0.8 * size, out_by) * ramp(0.0, 0.06, city.edge);
    float rings = ruled(out_by, 0.13, width) * within;

    float turn = 3.0 * city.chance.y;
    vec2 turned = abs(place * mat2(cos(turn), sin(turn), -sin(turn), cos(turn)));
    float squarely = max(turned.x, turned.y);
    float walls = ruled(squarely, 0.14, width) * step(squarely, 0.14 * floor(size / 0.17) + 0.07);

    float bearing = atan(place.y, place.x + 1e-6) + turn;
    float spokes = ruled(bearing, 0.5236, width / max(out_by, 0.01)) * ramp(1.8 * size, 0.0, out_by);
    float dome = 0.7 * size;
    float domes = ramp(dome + width, dome, out_by) * (0.6 + 0.5 * ramp(dome - 2.0 * width, dome, out_by));
    vec2 block = sheet_place(point).xy * towns.density;
    float grid = max(ruled(block.x, 0.25, width), ruled(block.y, 0.25, width)) *
                 ramp(2.6 * size, 0.2, city.centre);
    return towns.rings * rings + towns.walls * walls + towns.spokes * spokes + towns.grid * grid +
           towns.domes * domes;
}

// How soon a place is lit as settlement grows: first cities, then the roads between, then the land.
// `heart` is 1 at the middle of a region.
float town_rank(vec3 point, vec3 wander, float heart)
{
    Cell city = cells(point * towns.density + wander * towns.wander);
    float width = 0.01 + 1.18 * towns.density * texel();
    float core = exp(-city.centre * (4.4 + 1.6 * city.chance.x));
    float road = ramp(width, 0.0, city.edge);
    float districts = fractal(point + 5.0, 7.0, 400.0, 0.86);
    float luck = 0.5 + 0.5 * scatter(key_of(vec3(gl_FragCoord.xy, 0.0))).x;
    float village = square(square(luck)) * (1.0 + 2.0 * core) * saturate(0.85 + 0.6 * districts);
    // Unevenly lit, or a plan would look printed on the ground.
    float plan = planned(point, city, width) * (0.6 + 0.5 * luck + 0.2 * districts);
    return 0.22 + 0.12 * heart + towns.cores * core + towns.roads * road + towns.sprawl * districts +
           towns.villages * village + plan;
}

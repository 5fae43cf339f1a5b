/* The Drift: a field of pressure that slides over the galactic plane, its currents, and the ways
 * through it. Anyone can work it out, for any month. */
#pragma once

#include "model/index.h"

/* It repeats after so many of its cells, either way. */
enum { DRIFT_PERIOD = 32 };

typedef struct Current {
    Fixed x, y;
} Current;

/* The field in one month. */
typedef struct Weather {
    const Drift *figures;
    uint64_t seed;
    int month;
    Fixed depth; /* by which a Gale lowers it everywhere */
} Weather;

Weather weather_in(const State *state, int month);

/* From about -1 to 1, at a place on the map. */
Fixed weather_pressure(const Weather *weather, Fixed x, Fixed y);

/* The sum over eight neighbours of their direction, times how much lower their pressure is. */
Current weather_current(const Weather *weather, Fixed x, Fixed y);

/* The share of its hull that a ship loses by passing a system, in any weather. */
Fixed system_hazard(const State *state, SystemId id);

bool sea_is_stormy(const State *state, SystemId system);
bool sea_is_clouded(const State *state, SystemId system);

/* What the current does to the speed of a ship that sails straight from one system to another, so
 * far away. */
Fixed drift_factor(const State *state, SystemId from, SystemId to, Fixed distance);

/* NULL if there is none between them. */
const Lane *lane_joining(const State *state, SystemId from, SystemId to);
Fixed lane_months(const State *state, const Lane *lane, Fixed speed);

/* The systems after the first, in order. Start it zeroed; it may be used again; ARRAY_FREE `stops`.
 */
typedef struct Course {
    ARRAY(SystemId) stops;
    Fixed months; /* in this month's weather, with a month's wait at each storm */
    Fixed hazard; /* in all */
} Course;

/* As a speed, it asks for the shortest way whatever the weather, with its light years for months.
 */
enum { STILL_WATER = 0 };

/* The quickest way along the lanes, counting storms and hazards as lost time, so that it goes round
 * them where it can. False if there is no way. */
bool course_plot(Course *course, const State *state, SystemId from, SystemId to, Fixed speed);

/* The whole months that this takes, at least one; MONTH_LIMIT if there is no way. */
int voyage_months(const State *state, SystemId from, SystemId to, Fixed speed);

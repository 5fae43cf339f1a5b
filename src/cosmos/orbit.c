#include "cosmos/orbit.h"

#include "base/array.h"
#include "cosmos/real.h"

double orbit_period(double distance, double mass)
{
    return 365.2569 * sqrt(distance * distance * distance / mass);
}

static void rotate(double *x, double *y, double angle)
{
    double turned = *x * real_cos(angle) - *y * real_sin(angle);
    *y = *x * real_sin(angle) + *y * real_cos(angle);
    *x = turned;
}

OrbitPoint orbit_position(const KeplerOrbit *orbit, double day)
{
    double e = orbit->eccentricity, mean = fmod(orbit->anomaly + 360 * day / orbit->period, 360);
    if (mean < 0)
        mean += 360;
    /* Newton's method on Kepler's equation converges from 180 degrees for any ellipse. */
    double eccentric = 180;
    for (int step = 0; step < 10; step++)
        eccentric -= (eccentric - e * real_sin(eccentric) * (180 / PI) - mean) /
                     (1 - e * real_cos(eccentric));

    OrbitPoint point = {orbit->distance * (real_cos(eccentric) - e),
                        orbit->distance * sqrt(1 - e * e) * real_sin(eccentric)};
    rotate(&point.x, &point.y, orbit->periapsis);
    rotate(&point.y, &point.z, orbit->inclination);
    rotate(&point.x, &point.y, orbit->node);
    return point;
}

double orbit_blagg(int n, double phase)
{
    static const struct {
        double amplitude, harmonic, lag;
    } terms[] = {{.396, 1, 27.4}, {.168, 2, 60.4}, {.062, 3, 28.1},
                 {.053, 4, 77.2}, {.009, 5, 22},   {.012, 7, 40.4}};
    double sum = 2.025 + .4594;
    for (int i = 0; i < COUNT_OF(terms); i++)
        sum += terms[i].amplitude * real_cos(terms[i].harmonic * (phase + n * 56.6 - terms[i].lag));
    return real_pow(1.7275, n) * sum;
}

HabitableZone orbit_habitable_zone(double luminosity, double temperature)
{
    double x = real_clamp(temperature, 2600, 7200) - 5780;
    double inner = 1.107 + x * (1.332e-4 + x * (1.580e-8 + x * (-8.308e-12 + x * -1.931e-15)));
    double outer = .356 + x * (6.171e-5 + x * (1.698e-9 + x * (-3.198e-12 + x * -5.575e-16)));
    return (HabitableZone){sqrt(luminosity / inner), sqrt(luminosity / outer)};
}

double orbit_frost_line(double luminosity)
{
    return 2.7 * sqrt(luminosity);
}

/* Two planets alone need 3.5 mutual Hill radii between them, and those in a row about 8. Giants are
 * found nearer than that, in resonance. The least ratio keeps ellipses from crossing. */
double orbit_least_ratio(double share)
{
    double hill = real_pow(share / 3, 1.0 / 3);
    double gap = real_clamp(.6, 4 * hill, 8 * hill);
    return fmax((2 + gap) / fmax(2 - gap, .1), 1.34);
}

#include "scene/sun.h"

#include "scene/color.h"

#include <cglm/util.h>
#include <string.h>

typedef struct KeyedFeatures {
    const char *key;
    SunFeatures features;
} KeyedFeatures;

/* What temperature and size do not tell. A mod's own classes and traits need no entry. */
static const KeyedFeatures class_features[] = {
    {"C", {.crust = 0.45f}}, {VERBATIM("Neutron"), {.beams = 1}},
    {"WR", {.winds = 0.6f}}, {"SP", {.halo = 1}},
    {"SP2", {.crust = 1}},
};

static const KeyedFeatures trait_features[] = {
    {"variable", {.pulse = 0.35f}},    {"highly_variable", {.pulse = 1}},
    {"nebula", {.nebula = 1}},         {"accretion_disc", {.disc = 1}},
    {"strong_winds", {.winds = 0.4f}}, {"nova", {.nebula = 0.5f, .flares = 0.6f}},
    {"flares", {.flares = 1}},
};

static void add_features(SunFeatures *sum, const KeyedFeatures *table, int count, const char *key)
{
    for (const KeyedFeatures *entry = table; entry < table + count; entry++) {
        if (strcmp(entry->key, key) != 0)
            continue;
        SunFeatures more = entry->features;
        *sum = (SunFeatures){fminf(sum->flares + more.flares, 1), fminf(sum->winds + more.winds, 1),
                             fmaxf(sum->pulse, more.pulse),       fmaxf(sum->disc, more.disc),
                             fmaxf(sum->nebula, more.nebula),     fmaxf(sum->beams, more.beams),
                             fmaxf(sum->halo, more.halo),         fmaxf(sum->crust, more.crust)};
    }
}

/* Cool stars boil and have spots; hot ones radiate, and are smooth. */
static Sun sun_by_physics(float kelvin, float radius, Dice *dice)
{
    float shine = glm_smoothstep(500, 2900, kelvin),
          boiling = 1 - glm_smoothstep(4000, 11000, kelvin);
    float swelling = glm_clamp_zo(log10f(fmaxf(radius, 1)) / 2.4f);
    float chance = (float)dice_unit(dice);
    float activity = shine * boiling * (1 - swelling) * (radius > 0.05f) *
                     (0.4f + 0.6f * (float)dice_unit(dice));
    return (Sun){
        .chance = chance,
        .color = color_of_star(kelvin),
        .is_hole = kelvin <= 0,
        .shine = shine,
        .cells = boiling * glm_lerp(0.3f * (1 - glm_smoothstep(2500, 6000, kelvin)), 1, swelling),
        .mottling = radius < 0.05f ? 0.1f : 0.3f + 0.7f * boiling,
        .spots = activity,
        .corona = shine * shine * glm_lerp(1, 0.65f, boiling),
        .features.flares = 0.45f * activity,
    };
}

Sun sun_of(Cosmos cosmos, Location location, const Star *star)
{
    Dice dice = location_dice(cosmos, location, "look of a star", 0);
    Sun sun = sun_by_physics(star->temperature, star->radius, &dice);
    add_features(&sun.features, class_features, COUNT_OF(class_features),
                 star_class_get(cosmos.content, star->star_class)->key);
    for (int i = 0; i < STAR_TRAITS; i++)
        if (star->traits[i].n)
            add_features(&sun.features, trait_features, COUNT_OF(trait_features),
                         star_trait_get(cosmos.content, star->traits[i])->key);
    return sun;
}

Sun sun_of_companion(Cosmos cosmos, Location location, const Star *companion, int number)
{
    Dice dice = location_dice(cosmos, location, "look of a companion", number);
    return sun_by_physics(companion->temperature, companion->radius, &dice);
}

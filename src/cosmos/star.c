#include "cosmos/star.h"

#include "cosmos/draw.h"
#include "cosmos/real.h"

#include <string.h>
#include <strings.h>

enum { SUN_KELVIN = 5772, SUN_LIFETIME = 10 /* billion years */ };

#define USUAL_DISC .02 /* of its star's mass */

static double knots_at(Knots knots, double subclass)
{
    const Knot *low = knots.items, *last = &knots.items[knots.count - 1];
    while (low < last && low[1].subclass <= subclass)
        low++;
    if (low == last || subclass <= low->subclass)
        return low->value;
    return real_blend(low->value, low[1].value,
                      (subclass - low->subclass) / (low[1].subclass - low->subclass));
}

static int first_subclass(const StarSeries *series)
{
    return series->temperature.items[0].subclass;
}

static int last_subclass(const StarSeries *series)
{
    return series->temperature.items[series->temperature.count - 1].subclass;
}

static Name spectrum_of(const StarSeries *series, int subclass)
{
    Name spectrum = name_from(series->pattern);
    char *mark = strchr(spectrum.text, '#');
    if (mark)
        *mark = (char)('0' + subclass);
    return spectrum;
}

static double luminosity_of(const Star *star)
{
    return real_square(star->radius) * real_fourth_power(star->temperature / SUN_KELVIN);
}

/* `subclass` may lie between two whole ones, so that no two stars are quite alike. */
static Star star_of_series(StarClassId class, const StarSeries *series, double subclass)
{
    Star star = {class, spectrum_of(series, (int)subclass), knots_at(series->mass, subclass),
                 knots_at(series->radius, subclass),
                 .temperature = knots_at(series->temperature, subclass)};
    star.luminosity = luminosity_of(&star);
    return star;
}

bool star_typical(const Content *content, const char *spectrum, Star *star)
{
    EACH_DEF(StarClassId, class, content, DEF_STAR_CLASS)
        EACH(series, star_class_get(content, class)->series)
            for (int subclass = first_subclass(series); subclass <= last_subclass(series);
                 subclass++) {
                Name candidate = spectrum_of(series, subclass);
                if (strcasecmp(candidate.text, spectrum) == 0) {
                    *star = star_of_series(class, series, subclass);
                    return true;
                }
            }
    return false;
}

static const StarSeries *draw_series(const StarClass *class, ZoneId zone, Dice *dice)
{
    WeightedPick pick = {dice};
    for (int i = 0; i < class->series.count; i++) {
        const StarSeries *series = &class->series.items[i];
        weighted_pick_enter(
            &pick, i, fixed_mul(series->weight, odds_weight(series->favoured, zone.n, FIXED_ONE)));
    }
    return &class->series.items[pick.winner];
}

/* Billions of years on the main sequence. The heaviest stars all last a few million. */
static double lifetime(double mass)
{
    return SUN_LIFETIME * real_pow(mass, -2.5) + .003;
}

static double draw_subclass(const StarClass *class, const StarSeries *series, const Zone *zone,
                            Dice *dice)
{
    WeightedPick pick = {dice, .winner = last_subclass(series)};
    for (int subclass = first_subclass(series); subclass <= last_subclass(series); subclass++) {
        bool burnt_out = class->stage == STAR_DWARF && zone->age.low >= 1 &&
                         lifetime(knots_at(series->mass, subclass)) < zone->age.low;
        if (!burnt_out)
            weighted_pick_enter(&pick, subclass,
                                fixed_from_double(knots_at(series->frequency, subclass)));
    }
    return pick.winner + dice_unit(dice);
}

static void draw_age(Star *star, const StarClass *class, const StarSeries *series, const Zone *zone,
                     Dice dice)
{
    double oldest = fmin(zone->age.high, series->age.high);
    if (class->stage == STAR_DWARF)
        oldest = fmin(oldest, lifetime(star->mass));
    double youngest = fmax(zone->age.low, series->age.low);
    star->age = draw_even(&dice, youngest <= oldest ? youngest : oldest / 2, oldest);
    /* A giant has only just left the main sequence, so any heavier star of its age is dead. */
    if (class->stage == STAR_GIANT)
        star->mass = fmin(star->mass, real_pow(1.1 * SUN_LIFETIME / star->age, .4));
}

static void draw_disc(Star *star, Location location, const Zone *zone, Dice dice)
{
    /* Metals thin out with distance from the core. */
    double radius = sqrt(real_square(location.x) + real_square(location.y));
    double gradient = zone->age.low < 10 ? real_clamp((26000 - radius) * 1.5e-5, -.4, .2) : 0;
    star->metallicity = zone->metallicity + gradient + .5 * draw_bell(&dice);

    double decades = draw_bell(&dice);
    star->disc = star->mass * USUAL_DISC * real_pow(10, decades);
    star->material = (int)real_clamp(5.5 + 4.5 * decades + 3 * star->metallicity, 0, MOST_MATERIAL);
}

/* What erupts is a white dwarf that feeds on its neighbour, so there must have been time for one.
 */
static bool can_bear(Cosmos cosmos, const Star *star, const StarTrait *trait)
{
    StarClassId dwarf = cosmos_galaxy(cosmos)->nova_star;
    if (trait->erupts && dwarf.n &&
        star->age < star_class_get(cosmos.content, dwarf)->series.items[0].age.low)
        return false;
    return star->companions || !(trait->needs_companion || trait->erupts);
}

static void draw_traits(Star *star, Cosmos cosmos, Location location, const StarClass *class)
{
    int count = 0;
    EACH(entry, class->traits) {
        Dice dice = location_dice(cosmos, location, "star trait", entry->n);
        if (count < STAR_TRAITS && dice_chance(&dice, entry->weight) &&
            can_bear(cosmos, star, star_trait_get(cosmos.content, (StarTraitId){entry->n})))
            star->traits[count++].n = entry->n;
    }
}

static Star star_as_observed(const ObservedSystem *system)
{
    Star star = {.star_class = system->star_class,
                 .spectrum = name_from(system->spectrum),
                 .mass = system->mass,
                 .radius = system->radius,
                 .temperature = system->temperature,
                 .age = system->age,
                 .metallicity = system->metallicity,
                 .disc = system->mass * USUAL_DISC,
                 .material = system->material};
    star.luminosity = luminosity_of(&star);
    return star;
}

Star star_generate(Cosmos cosmos, Location location)
{
    const ObservedSystem *observed = location_observed(cosmos.content, location);
    if (observed)
        return star_as_observed(observed);
    const StarClass *class = star_class_get(cosmos.content, location.star_class);
    const Zone *zone = zone_get(cosmos.content, location.zone);
    Dice dice = location_dice(cosmos, location, "spectrum", 0);
    const StarSeries *series = draw_series(class, location.zone, &dice);
    Star star =
        star_of_series(location.star_class, series, draw_subclass(class, series, zone, &dice));
    if (!location.x && !location.y && !location.z) {
        /* A black hole's radius is in proportion to its mass. */
        star.radius *= cosmos_galaxy(cosmos)->heart_mass / star.mass;
        star.mass = cosmos_galaxy(cosmos)->heart_mass;
    }
    draw_age(&star, class, series, zone, location_dice(cosmos, location, "star age", 0));
    draw_disc(&star, location, zone, location_dice(cosmos, location, "disc", 0));

    dice = location_dice(cosmos, location, "companions", 0);
    if (dice_chance(&dice, class->multiplicity))
        star.companions = dice_chance(&dice, PERCENT(25)) ? 2 : 1;
    draw_traits(&star, cosmos, location, class);
    return star;
}

StarTrait star_influence(const Content *content, const Star *star)
{
    StarTrait sum = {.bio = 1, .air = 1};
    for (int i = 0; i < STAR_TRAITS && star->traits[i].n; i++) {
        const StarTrait *trait = star_trait_get(content, star->traits[i]);
        sum.bio *= trait->bio;
        sum.air *= trait->air;
        sum.erupts |= trait->erupts;
        EACH_CHOICE(Good, good)
            sum.richness[good] += trait->richness[good];
    }
    return sum;
}

/* The living star that is nearest to a mass, and could have been born with this one. */
static Star dwarf_beside(const Content *content, const Star *star, double mass)
{
    bool is_dead = star_class_get(content, star->star_class)->stage == STAR_REMNANT;
    Star nearest = *star;
    double least = INFINITY;
    EACH_DEF(StarClassId, id, content, DEF_STAR_CLASS) {
        const StarClass *class = star_class_get(content, id);
        if (!class->accompanies)
            continue;
        EACH(series, class->series)
            for (int subclass = last_subclass(series); subclass >= first_subclass(series);
                 subclass--) {
                double gap = fabs(knots_at(series->mass, subclass) - mass);
                if (gap >= least)
                    continue;
                Star dwarf = star_of_series(id, series, subclass);
                if (lifetime(dwarf.mass) > star->age &&
                    (is_dead || dwarf.luminosity <= star->luminosity)) {
                    nearest = dwarf;
                    least = gap;
                }
            }
    }
    return nearest;
}

/* Any ratio of masses is about as common as any other. A remnant's own mass tells little. */
static Star draw_companion(Cosmos cosmos, Location location, const Star *star, int number)
{
    const double heaviest_by_a_remnant = 1.2;
    Dice dice = location_dice(cosmos, location, "companion", number);
    StarClassId dwarf = cosmos_galaxy(cosmos)->nova_star;
    if (!number && dwarf.n && dwarf.n != star->star_class.n &&
        star_influence(cosmos.content, star).erupts) {
        const StarSeries *series = star_class_get(cosmos.content, dwarf)->series.items;
        int64_t subclass = dice_between(&dice, first_subclass(series), last_subclass(series));
        return star_of_series(dwarf, series, (double)subclass);
    }
    bool is_dead = star_class_get(cosmos.content, star->star_class)->stage == STAR_REMNANT;
    return dwarf_beside(cosmos.content, star,
                        draw_even(&dice, .1, 1) * (is_dead ? heaviest_by_a_remnant : star->mass));
}

void star_find_companions(Cosmos cosmos, Location location, const Star *star,
                          Star companions[MOST_COMPANIONS])
{
    for (int i = 0; i < star->companions; i++)
        companions[i] = draw_companion(cosmos, location, star, i);
}

SlotTypes star_fill_slots(Cosmos cosmos, Location location, const Star *star)
{
    Odds favours = location.zone.n ? zone_get(cosmos.content, location.zone)->favours : (Odds){0};
    SlotTypes slots = {0};
    EACH(rule, star_class_get(cosmos.content, star->star_class)->slots) {
        Dice dice = location_dice(cosmos, location, "slot", rule->slot);
        int chance = rule->chance + rule->per_material * star->material +
                     rule->per_companion * star->companions;
        if (!dice_chance(&dice, PERCENT(chance)))
            continue;
        WeightedPick pick = {&dice};
        EACH(type, rule->types)
            weighted_pick_enter(&pick, type->n,
                                fixed_mul(type->weight, odds_weight(favours, type->n, FIXED_ONE)));
        slots.types[rule->slot - 1].n = pick.winner;
    }
    return slots;
}

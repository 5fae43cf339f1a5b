#include "base/whole_number.h"
#include "cli/commands.h"
#include "cosmos/physics.h"
#include "cosmos/place.h"
#include "cosmos/star.h"
#include "rules/orders/naming.h"

#include <stdio.h>
#include <string.h>

enum { MOST_SYSTEMS_DRAWN = 200000 };

static bool require(Call *call, const char *option)
{
    return call_has(call, option) ||
           error_set(&call->error, "cosmos %s needs --%s", call->operands.items[0], option);
}

static bool read_whole(Call *call, const char *option, int least, int most, int *count)
{
    int64_t number = 0;
    bool read = require(call, option) && call_number(call, option, least, most, &number);
    *count = (int)number;
    return read;
}

/* Leaves `*number` alone if the option was not given. */
static bool read_real(Call *call, const char *option, double least, double most, double *number)
{
    const char *text = call_text(call, option);
    if (!text)
        return true;
    char *end;
    *number = strtod(text, &end);
    return (end > text && !*end && *number >= least && *number <= most) ||
           error_set(&call->error, "--%s is \"%s\", but must be a number from %.10g to %.10g",
                     option, text, least, most);
}

static bool read_sector(Call *call, SectorAt *at)
{
    static const char *const axes[] = {"X", "Y", "Z"};
    int64_t along[COUNT_OF(axes)];
    for (int i = 0; i < COUNT_OF(axes); i++)
        if (!whole_number_parse(axes[i], call->operands.items[i + 1], -SECTOR_LIMIT, SECTOR_LIMIT,
                                &along[i], &call->error))
            return false;
    *at = (SectorAt){(int32_t)along[0], (int32_t)along[1], (int32_t)along[2]};
    return true;
}

/* Prints a flat object and releases it. The generator's arithmetic is good to seven digits. */
static void print_record(Call *call, json_t *record)
{
    if (call_format(call) == FORMAT_JSON) {
        json_dumpf(record, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(7));
        putchar('\n');
    } else {
        Sheet sheet = {0};
        for (void *at = json_object_iter(record); at; at = json_object_iter_next(record, at)) {
            const char *key = json_object_iter_key(at);
            const json_t *value = json_object_iter_value(at);
            sheet.columns =
                sheet.columns ? arena_printf(&call->arena, "%s %s", sheet.columns, key) : key;
            if (json_is_number(value))
                sheet_number(&sheet, "%.7g", json_number_value(value));
            else
                sheet_text(&sheet, json_string_value(value));
        }
        sheet_print(&sheet, call_format(call));
    }
    json_decref(record);
}

static bool print_systems(Call *call, Cosmos cosmos)
{
    Star star = {0};
    int count;
    if (!require(call, "class") || !read_whole(call, "count", 1, MOST_SYSTEMS_DRAWN, &count) ||
        !read_whole(call, "material", 0, MOST_MATERIAL, &star.material) ||
        !read_whole(call, "companions", 0, MOST_COMPANIONS, &star.companions))
        return false;
    star.star_class.n = definition_find(cosmos.content, DEF_STAR_CLASS, "star class",
                                        call_text(call, "class"), &call->error);
    if (!star.star_class.n)
        return false;

    Sheet sheet = {"system slot type"};
    for (int system = 1; system <= count; system++) {
        SlotTypes slots = star_fill_slots(cosmos, (Location){.x = system}, &star);
        for (int i = 0; i < ORBIT_SLOTS; i++)
            if (slots.types[i].n) {
                sheet_number(&sheet, "%d", system);
                sheet_number(&sheet, "%d", i + 1);
                sheet_text(&sheet, planet_type_get(cosmos.content, slots.types[i])->key);
            }
    }
    sheet_print(&sheet, call_format(call));
    return true;
}

static bool print_star(Call *call, Cosmos cosmos)
{
    const char *typed = call->operands.items[1];
    Star star;
    if (!star_typical(cosmos.content, typed, &star))
        return error_set(&call->error,
                         "there is no spectral type \"%s\"; dwarfs run from O3V to M9V, and others "
                         "are written like K3III, M2I, T6 or DA4",
                         typed);
    print_record(call, json_pack("{ss ss sf sf sf sf}", "type", star.spectrum.text, "class",
                                 star_class_get(cosmos.content, star.star_class)->key,
                                 "temperature_k", star.temperature, "mass_sun", star.mass,
                                 "radius_sun", star.radius, "luminosity_sun", star.luminosity));
    return true;
}

static bool print_body(Call *call, Cosmos cosmos)
{
    (void)cosmos;
    BodyQuery query = {.albedo = -1, .core = -1};
    if (!require(call, "mass") || !require(call, "distance") || !require(call, "star-mass") ||
        !require(call, "luminosity") || !read_real(call, "mass", .0001, 25000, &query.mass) ||
        !read_real(call, "distance", .001, 100000, &query.distance) ||
        !read_real(call, "star-mass", .01, 300, &query.star_mass) ||
        !read_real(call, "luminosity", 0, 1e7, &query.luminosity) ||
        !read_real(call, "albedo", 0, 1, &query.albedo) ||
        !read_real(call, "core", 0, 1, &query.core))
        return false;
    TypicalBody body = physics_typical_body(query);
    print_record(call, json_pack("{sf sf sf sf}", "radius_earth", body.radius, "equilibrium_k",
                                 body.equilibrium, "surface_k", body.surface, "period_days",
                                 body.period));
    return true;
}

static bool print_sector(Call *call, Cosmos cosmos)
{
    SectorAt at;
    if (!read_sector(call, &at))
        return false;
    Sector sector = {0};
    sector_generate(&sector, cosmos, at);
    Sheet sheet = {"x y z class region"};
    EACH(location, sector.locations) {
        sheet_number(&sheet, "%d", location->x);
        sheet_number(&sheet, "%d", location->y);
        sheet_number(&sheet, "%d", location->z);
        sheet_text(&sheet, star_class_get(cosmos.content, location->star_class)->key);
        sheet_text(&sheet, zone_get(cosmos.content, location->zone)->key);
    }
    sheet_print(&sheet, call_format(call));
    sector_free(&sector);
    return true;
}

static bool print_place(Call *call, Cosmos cosmos)
{
    SectorAt at;
    if (!read_sector(call, &at))
        return false;
    PlaceSummary place = place_summary(cosmos, at);
    Error ignored;
    print_record(call,
                 json_pack("{ss ss si si sf sf sf sf}", "region",
                           zone_get(cosmos.content, place.zone)->key, "playable",
                           place_check(cosmos.content, at, &ignored) ? "yes" : "no", "from_core_ly",
                           place.from_core, "locations", place.locations, "age_gyr", place.age,
                           "metallicity", place.metallicity, "planets_per_star", place.planets,
                           "liveable_share", place.liveable));
    return true;
}

typedef struct Inquiry {
    const char *name, *operands;
    int operand_count;
    const char *options; /* those that it takes, with spaces between */
    bool (*print)(Call *call, Cosmos cosmos);
} Inquiry;

static const Inquiry inquiries[] = {
    {"systems", "", 0, "class count material companions seed mod", print_systems},
    {"star", " TYPE", 1, "mod", print_star},
    {"body", "", 0, "mass distance star-mass luminosity albedo core", print_body},
    {"sector", " X Y Z", 3, "seed mod", print_sector},
    {"place", " X Y Z", 3, "seed mod", print_place},
};

static bool check_usage(Call *call, const Inquiry *topic)
{
    if (call->operands.count != 1 + topic->operand_count)
        return error_set(&call->error, "write: fealty-cli cosmos %s%s", topic->name,
                         topic->operands);
    const char *taken = arena_printf(&call->arena, " %s csv json ", topic->options);
    EACH(given, call->given)
        if (!strstr(taken, arena_printf(&call->arena, " %s ", given->option)))
            return error_set(&call->error, "cosmos %s takes no --%s", topic->name, given->option);
    return true;
}

static Status run(Call *call)
{
    const Inquiry *topic = NULL;
    for (int i = 0; i < COUNT_OF(inquiries); i++)
        if (strcmp(call->operands.items[0], inquiries[i].name) == 0)
            topic = &inquiries[i];
    if (!topic) {
        error_set(&call->error,
                  "there is no topic \"%s\"; choose systems, star, body, sector or place",
                  call->operands.items[0]);
        return STATUS_MISUSED;
    }
    int64_t seed = 1;
    if (!check_usage(call, topic) || !call_number(call, "seed", 0, INT64_MAX, &seed))
        return STATUS_MISUSED;

    Library *library = call_open_library(call);
    if (!library)
        return STATUS_REFUSED;
    bool printed =
        topic->print(call, (Cosmos){library_content(library), cosmos_sky_seed((uint64_t)seed)});
    library_free(library);
    return printed ? STATUS_DONE : STATUS_MISUSED;
}

const Command command_cosmos = {
    "cosmos",
    "TOPIC [ARGUMENT]...",
    1,
    4,
    "Asks the generator of stars and planets.\n\n"
    "  systems        the planets drawn for --class, --count, --material and --companions\n"
    "  star TYPE      a typical star of a spectral type, such as G2V\n"
    "  body           a typical body of --mass, --distance, --star-mass and --luminosity\n"
    "  sector X Y Z   a sector's locations; each coordinate is from -1000 to 1000\n"
    "  place X Y Z    what a game set in that sector would be like",
    "cosmos sector 260 0 -1 --seed 7 --csv",
    {
        {"class", "C", "a star class, such as G or Neutron"},
        {"count", "N", "systems to draw, from 1 to 200000"},
        {"material", "P", "planetary material, from 0 to 10"},
        {"companions", "C", "companion stars, from 0 to 2"},
        {"mass", "EARTHS", "from 0.0001 to 25000"},
        {"distance", "AU", "from 0.001 to 100000"},
        {"star-mass", "SUNS", "from 0.01 to 300"},
        {"luminosity", "SUNS", "from 0 to 10000000"},
        {"albedo", "A", "Bond albedo, from 0 to 1 (default: a typical one)"},
        {"core", "SHARE", "iron's share of the mass, from 0 to 1, which makes it a rocky body"},
        {"seed", "N", "as for a new game (default: 1)"},
        MOD_OPTION,
        CSV_OPTION,
        JSON_OPTION,
    },
    run,
};

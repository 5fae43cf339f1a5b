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
    return call_has(call, option) || FAIL(&call->error, "cosmos {topic} needs --{option}",
                                          {"topic", call->operands.items[0]}, {"option", option});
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
           FAIL(&call->error,
                "--{option} is \"{typed}\", but must be a number from {least} to {most}",
                {"option", option}, {"typed", text},
                {"least", arena_printf(&call->arena, "%.10g", least)},
                {"most", arena_printf(&call->arena, "%.10g", most)});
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
static void print_record(Call *call, Paths headings, json_t *record)
{
    if (call_format(call) == FORMAT_JSON) {
        json_dumpf(record, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(7));
        putchar('\n');
    } else {
        const char **keys = ARENA_NEW(&call->arena, const char *, json_object_size(record));
        Sheet sheet = {.keys = {keys}, .headings = headings};
        for (void *at = json_object_iter(record); at; at = json_object_iter_next(record, at)) {
            const json_t *value = json_object_iter_value(at);
            keys[sheet.keys.count++] = json_object_iter_key(at);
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
    star.star_class.n = definition_find(cosmos.content, DEF_STAR_CLASS, VERBATIM("star class"),
                                        call_text(call, "class"), &call->error);
    if (!star.star_class.n)
        return false;

    Sheet sheet = {.keys = COLUMNS("system", "slot", "type"),
                   .headings = COLUMNS(_("System"), C_("orbit", "Slot"), _("Type"))};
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
        return FAIL(&call->error,
                    "there is no spectral type \"{typed}\"; dwarfs run from O3V to M9V, and others "
                    "are written like K3III, M2I, T6 or DA4",
                    {"typed", typed});
    Paths headings = COLUMNS(_("Type"), C_("of a star", "Class"), _("Temperature (K)"),
                             _("Mass (Suns)"), _("Radius (Suns)"), _("Luminosity (Suns)"));
    print_record(call, headings,
                 json_pack("{ss ss sf sf sf sf}", "type", star.spectrum.text, "class",
                           star_class_get(cosmos.content, star.star_class)->key, "temperature_k",
                           star.temperature, "mass_sun", star.mass, "radius_sun", star.radius,
                           "luminosity_sun", star.luminosity));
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
    Paths headings =
        COLUMNS(_("Radius (Earths)"), _("Equilibrium (K)"), _("Surface (K)"), _("Period (days)"));
    print_record(call, headings,
                 json_pack("{sf sf sf sf}", "radius_earth", body.radius, "equilibrium_k",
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
    Sheet sheet = {.keys = COLUMNS("x", "y", "z", "class", "region"),
                   .headings = COLUMNS("X", "Y", "Z", C_("of a star", "Class"), _("Region"))};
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
    Paths headings =
        COLUMNS(_("Region"), _("Playable"), _("From core (ly)"), _("Locations"), _("Age (Gyr)"),
                _("Metallicity"), _("Planets per star"), _("Liveable share"));
    print_record(call, headings,
                 json_pack("{ss ss si si sf sf sf sf}", "region",
                           zone_get(cosmos.content, place.zone)->key, "playable",
                           place_check(cosmos.content, at, &ignored) ? _("yes") : _("no"),
                           "from_core_ly", place.from_core, "locations", place.locations, "age_gyr",
                           place.age, "metallicity", place.metallicity, "planets_per_star",
                           place.planets, "liveable_share", place.liveable));
    return true;
}

typedef struct Inquiry {
    const char *name, *operands;
    const char *options; /* those that it takes, with spaces between */
    bool (*print)(Call *call, Cosmos cosmos);
    const char *help;
    int operand_count;
    bool is_for_programs;
} Inquiry;

static const Inquiry inquiries[] = {
    {.name = "systems",
     .operands = "",
     .options = VERBATIM("class count material companions seed mod"),
     .print = print_systems,
     .help = N_("the planets drawn for --class, --count, --material and --companions"),
     .is_for_programs = true},
    {.name = "star",
     .operands = " TYPE",
     .operand_count = 1,
     .options = "mod",
     .print = print_star,
     .help = N_("a typical star of a spectral type, such as G2V")},
    {.name = "body",
     .operands = "",
     .options = VERBATIM("mass distance star-mass luminosity albedo core"),
     .print = print_body,
     .help = N_("a typical body of --mass, --distance, --star-mass and --luminosity")},
    {.name = "sector",
     .operands = " X Y Z",
     .operand_count = 3,
     .options = VERBATIM("seed mod"),
     .print = print_sector,
     .help = N_("a sector's locations; each coordinate is from -1000 to 1000"),
     .is_for_programs = true},
    {.name = "place",
     .operands = " X Y Z",
     .operand_count = 3,
     .options = VERBATIM("seed mod"),
     .print = print_place,
     .help = N_("what a game set in that sector would be like")},
};

static const char *usage_of(Call *call, const Inquiry *topic)
{
    return arena_printf(&call->arena, "%s%s", topic->name, topic->operands);
}

static void list_topics(Call *call)
{
    const int width = 13;
    for (int i = 0; i < COUNT_OF(inquiries); i++)
        print_help_row(usage_of(call, &inquiries[i]), width, inquiries[i].help);
}

/* NULL if the first operand names none. */
static const Inquiry *topic_of(const Call *call)
{
    for (int i = 0; i < COUNT_OF(inquiries); i++)
        if (strcmp(call->operands.items[0], inquiries[i].name) == 0)
            return &inquiries[i];
    return NULL;
}

static bool is_for_programs(const Call *call)
{
    const Inquiry *topic = topic_of(call);
    return topic && topic->is_for_programs;
}

static bool check_usage(Call *call, const Inquiry *topic)
{
    if (call->operands.count != 1 + topic->operand_count)
        return FAIL(&call->error, "write: fealty-cli cosmos {topic}",
                    {"topic", usage_of(call, topic)});
    const char *taken = arena_printf(&call->arena, VERBATIM(" %s csv json "), topic->options);
    EACH(given, call->given)
        if (!strstr(taken, arena_printf(&call->arena, " %s ", given->option)))
            return FAIL(&call->error, "cosmos {topic} takes no --{option}", {"topic", topic->name},
                        {"option", given->option});
    return true;
}

static Status run(Call *call)
{
    const Inquiry *topic = topic_of(call);
    if (!topic) {
        FAIL(&call->error,
             /* Translators: the topics are typed, and stay English. */
             "there is no topic \"{typed}\"; choose systems, star, body, sector or place",
             {"typed", call->operands.items[0]});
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
    .name = "cosmos",
    .operands = "TOPIC [ARGUMENT]...",
    .least = 1,
    .most = 4,
    .summary = N_("Asks the generator of stars and planets."),
    .example = VERBATIM("cosmos sector 260 0 -1 --seed 7 --csv"),
    .options =
        {
            {"class", "C", N_("a star class, such as G or Neutron")},
            {"count", "N", N_("systems to draw, from 1 to 200000")},
            {"material", "P", N_("planetary material, from 0 to 10")},
            {"companions", "C", N_("companion stars, from 0 to 2")},
            {"mass", "EARTHS", N_("from 0.0001 to 25000")},
            {"distance", "AU", N_("from 0.001 to 100000")},
            {"star-mass", "SUNS", N_("from 0.01 to 300")},
            {"luminosity", "SUNS", N_("from 0 to 10000000")},
            {"albedo", "A", N_("Bond albedo, from 0 to 1 (default: a typical one)")},
            {"core", "SHARE",
             N_("iron's share of the mass, from 0 to 1, which makes it a rocky body")},
            {"seed", "N", N_("as for a new game (default: 1)")},
            MOD_OPTION,
            CSV_OPTION,
            JSON_OPTION,
        },
    .run = run,
    .list_topics = list_topics,
    .is_for_programs = is_for_programs,
};

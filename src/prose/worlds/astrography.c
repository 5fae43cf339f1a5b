#include "prose/worlds/astrography.h"

#include "base/dice.h"
#include "prose/figure.h"
#include "rules/worlds/constellation.h"

enum { FREEZING = 273 /* K */ };

typedef struct Subject {
    Arena *arena;
    const State *state;
    PlanetId id;
    const Planet *planet;
    const Body *body;
    const PlanetType *type;
} Subject;

/* Each choice has its own dice, so that a survey rewrites no sentence that it adds nothing to. */
static int choose(const Subject *subject, const char *purpose, int count)
{
    uint64_t seed = (uint64_t)state_game(subject->state)->sky_seed;
    Dice dice = dice_begin(seed, purpose, 0, subject->id.n);
    return dice_index(&dice, count);
}

/* In a unit of which there are at least two. */
static const char *span_of(Arena *arena, Fixed days)
{
    if (days < FIXED(3))
        return MESSAGE(arena, PLURAL("{count} hour", "{count} hours"),
                       with_count(MAX(fixed_round(days * 24), 2)));
    if (days < FIXED(1000))
        return MESSAGE(arena, PLURAL("{count} day", "{count} days"), with_count(fixed_round(days)));
    return MESSAGE(arena, PLURAL("{count} year", "{count} years"),
                   with_count(fixed_round(days / 365)));
}

/* The message for the figures below a bound. The last of a list has no bound. */
typedef struct Wording {
    Fixed below;
    const char *message;
} Wording;

static const char *worded(Fixed figure, const Wording *wording)
{
    while (wording->below && figure >= wording->below)
        wording++;
    return wording->message;
}

/* By radius. */
static const Wording planet_introductions[] = {
    /* Translators: here and below, {kind} is like "a frozen world", {star} like "a red dwarf", and
     * {period} like "40 days". */
    {PERCENT(42), N_("{planet} is {kind}, a third as wide as Old Earth, that takes {period} to "
                     "circle its sun, {star}.")},
    {PERCENT(60), N_("{kind.upper}, half as wide as Old Earth, {planet} takes {period} to go round "
                     "its sun, {star}.")},
    {PERCENT(82), N_("{planet} takes {period} to go round its sun, {star}: it is {kind}, rather "
                     "smaller than Old Earth.")},
    {PERCENT(95), N_("{planet} is {kind}, a little smaller than Old Earth, that takes {period} to "
                     "circle its sun, {star}.")},
    {PERCENT(106), N_("{kind.upper}, much the size of Old Earth, {planet} takes {period} to go "
                      "round its sun, {star}.")},
    {PERCENT(130), N_("{planet} takes {period} to go round its sun, {star}: it is {kind}, a little "
                      "larger than Old Earth.")},
    {PERCENT(175), N_("{planet} is {kind}, half as wide again as Old Earth, that takes {period} to "
                      "circle its sun, {star}.")},
    {PERCENT(250), N_("{kind.upper}, twice as wide as Old Earth, {planet} takes {period} to go "
                      "round its sun, {star}.")},
    {0, PLURAL("{planet} is {kind}, {count} time as wide as Old Earth, that takes {period} to "
               "circle its sun, {star}.",
               "{planet} is {kind}, {count} times as wide as Old Earth, that takes {period} to "
               "circle its sun, {star}.")},
};

static const Wording moon_introductions[] = {
    {PERCENT(42),
     N_("{moon}, the great moon of {planet}, is {kind}, a third as wide as Old Earth.")},
    {PERCENT(60), N_("{moon}, the great moon of {planet}, is {kind}, half as wide as Old Earth.")},
    {PERCENT(95), N_("{moon}, the great moon of {planet}, is {kind}, smaller than Old Earth.")},
    {PERCENT(106),
     N_("{moon}, the great moon of {planet}, is {kind}, much the size of Old Earth.")},
    {0, N_("{moon}, the great moon of {planet}, is {kind}, larger than Old Earth.")},
};

static const char *introduce(const Subject *subject)
{
    Arena *arena = subject->arena;
    const State *state = subject->state;
    const Body *body = subject->body;
    Strings nouns = subject->type->nouns;
    const char *kind = nouns.items[choose(subject, VERBATIM("planet's noun"), nouns.count)];
    const char *name = subject->planet->name.text;
    if (body->is_moon && subject->id.n > 1)
        return MESSAGE(arena, worded(body->radius, moon_introductions), {"moon", name},
                       {"kind", kind},
                       {"planet", planet_get(state, (PlanetId){subject->id.n - 1})->name.text});

    const char *message =
        subject->type->form == FORM_BELT
            ? N_("{planet} is {kind}, and takes {period} to turn about its sun, {star}.")
            : worded(body->radius, planet_introductions);
    StarClassId star = system_get(state, body->system)->star_class;
    return MESSAGE(arena, message, {"planet", name}, {"kind", kind},
                   {"period", span_of(arena, body->year)},
                   {"star", star_class_get(state->content, star)->noun},
                   with_count(fixed_round(body->radius)));
}

/* The terrain that most regions have, other than `except`; none if there is no other. */
static TerrainId commonest_terrain(const Subject *subject, TerrainId except)
{
    IdRange regions = planet_regions(subject->state, subject->id);
    TerrainId commonest = {0};
    int most = 0;
    EACH_DEF(TerrainId, terrain, subject->state->content, DEF_TERRAIN) {
        int count = 0;
        EACH_ID(RegionId, region, regions)
            count += SAME(region_get(subject->state, region)->terrain, terrain);
        if (count > most && !SAME(terrain, except)) {
            most = count;
            commonest = terrain;
        }
    }
    return commonest;
}

static const char *landscape_of(const Subject *subject)
{
    const Content *content = subject->state->content;
    TerrainId first = commonest_terrain(subject, (TerrainId){0});
    TerrainId second = commonest_terrain(subject, first);
    const char *landscape = terrain_get(content, first)->landscape;
    if (!second.n)
        /* Translators: this and the next are the {landscape} of "its surface is {landscape}". */
        return MESSAGE(subject->arena, "nothing but {terrain}", {"terrain", landscape});
    return MESSAGE(subject->arena, "chiefly {terrain} and {other_terrain}", {"terrain", landscape},
                   {"other_terrain", terrain_get(content, second)->landscape});
}

static Placeholder with_degrees(const Subject *subject)
{
    return (Placeholder){"degrees",
                         message_count_text(subject->arena, subject->body->surface - FREEZING)};
}

static const char *describe_clouds(const Subject *subject)
{
    static const char *const skies[GiantClass_COUNT] = {
        [GIANT_AMMONIA] = N_("Pale belts of ammonia cloud streak it, and at the depth where a city "
                             "could float it is {degrees} °C."),
        [GIANT_WATER] = N_("Clouds of water make it dazzlingly white, and at the depth where a "
                           "city could float it is {degrees} °C."),
        [GIANT_CLEAR] = N_("Too warm for clouds, it is one deep blue gulf, and at the depth where "
                           "a city could float it is {degrees} °C."),
        [GIANT_ALKALI] = N_("Sodium vapour turns it nearly black, and at the depth where a city "
                            "could float it is {degrees} °C."),
        [GIANT_SILICATE] = N_("Its clouds are of molten rock and iron, and at the depth where a "
                              "city could float it is {degrees} °C."),
        [GIANT_HOT_JUPITER] = N_("Its sun has roasted and bloated it, and at the depth where a "
                                 "city could float it is {degrees} °C."),
        [GIANT_ICE] = N_("Methane tints its haze a cold blue, and at the depth where a city could "
                         "float it is {degrees} °C."),
        [GIANT_WARM_NEPTUNE] = N_("Astronomers class it as a warm Neptune, and at the depth where "
                                  "a city could float it is {degrees} °C."),
    };
    const Body *body = subject->body;
    const char *sky = body->radius < FIXED(3)
                          ? N_("It is a sub-Neptune, a heavy core in a shallow sea of hydrogen, "
                               "and at the depth where a city could float it is {degrees} °C.")
                          : skies[body->giant];
    return MESSAGE(subject->arena, sky, with_degrees(subject));
}

static const char *describe_surface(const Subject *subject)
{
    static const Wording airs[] = {
        {PERCENT(1) / 10,
         /* Translators: {landscape} is like "chiefly ice and bare rock", and {temperature} like
          * "a bitter -10 °C". */
         N_("Under an airless black sky it is {landscape}, and averages {temperature}.")},
        {PERCENT(10),
         N_("Its surface, {landscape}, averages {temperature} beneath the merest wisp of air.")},
        {PERCENT(70), N_("Those who land find thin air, on a surface that is {landscape} and "
                         "averages {temperature}.")},
        {PERCENT(160), N_("Under air about as thick as Old Earth's it is {landscape}, and averages "
                          "{temperature}.")},
        {FIXED(15), N_("Those who land find thick, heavy air, on a surface that is {landscape} and "
                       "averages {temperature}.")},
        {0,
         N_("Its surface, {landscape}, averages {temperature} beneath a crushing depth of air.")},
    };
    static const Wording warmths[] = {
        /* Translators: these are the {temperature} of "it averages {temperature}". */
        {FIXED(200), N_("a deathly {degrees} °C")},  {FIXED(268), N_("a bitter {degrees} °C")},
        {FIXED(283), N_("a cool {degrees} °C")},     {FIXED(296), N_("a mild {degrees} °C")},
        {FIXED(308), N_("a warm {degrees} °C")},     {FIXED(340), N_("a sweltering {degrees} °C")},
        {FIXED(650), N_("a scalding {degrees} °C")}, {0, N_("an infernal {degrees} °C")},
    };
    Arena *arena = subject->arena;
    const Body *body = subject->body;
    if (body->giant)
        return describe_clouds(subject);
    const char *temperature =
        MESSAGE(arena, worded(FIXED(body->surface), warmths), with_degrees(subject));
    const char *message =
        subject->type->form == FORM_BELT
            ? N_("Its larger fragments are {landscape}, and average {temperature}.")
            : worded(body->pressure, airs);
    return MESSAGE(arena, message, {"landscape", landscape_of(subject)},
                   {"temperature", temperature});
}

/* Each remark is a sentence on what stands out most, or NULL if nothing does. */

static const char *remark_on_climate(const Subject *subject)
{
    static const char *const life[NativeLife_COUNT][2] = {
        [LIFE_MICROBES] = {N_("Microbes cling on in its sheltered places."),
                           N_("It has life, though none that can be seen without a lens.")},
        [LIFE_PLANTS] = {N_("Native plants thrive with nothing to graze them."),
                         N_("It is green, but nothing there has learnt to walk.")},
        [LIFE_ANIMALS] = {N_("Native beasts roam its wilds."),
                          N_("Its shores teem with native animals.")},
    };
    static const char *const locks[] = {
        N_("One face never turns from its sun."), N_("Half of it has never seen a dawn."),
        N_("Its sun hangs still in the sky."), N_("Its day is as long as its year.")};
    const Body *body = subject->body;
    if (body->heat)
        return body->heat == HEAT_TIDAL ? _("Its heat comes from within, for the tides of its sun "
                                            "knead it without rest.")
                                        : _("It still glows with the heat of its own forming.");
    if (body->life)
        return _(life[body->life][choose(subject, VERBATIM("planet's life"), 2)]);
    if (body->locked)
        return _(locks[choose(subject, VERBATIM("planet's lock"), COUNT_OF(locks))]);
    if (subject->type->form == FORM_ROCK && body->tilt > 55)
        return body->tilt < 125 ? _("It rolls along on its side, through savage seasons.")
                                : _("Its sun rises in the west.");
    return body->tides > PERCENT(75) ? _("Huge tides knead it.") : NULL;
}

static const char *remark_on_geology(const Subject *subject)
{
    static const char *const riches[Good_COUNT] = {
        [GOOD_ENERGY] = N_("It could power a province."),
        [GOOD_BASIC] = N_("Common ores lie about for the taking."),
        [GOOD_HEAVY] = N_("Heavy metals run through it in thick veins."),
        [GOOD_RARE] = N_("Prospectors speak with awe of its rare elements."),
    };
    const Body *body = subject->body;
    Good richest = GOOD_ENERGY;
    EACH_CHOICE(Good, good)
        if (riches[good] && body->richness[good] > body->richness[richest])
            richest = good;
    if (body->richness[richest] >= 78)
        return _(riches[richest]);
    if (body->tectonics == TECTONICS_VIOLENT)
        return _("The ground is never still for long.");
    bool is_cold = body->tectonics == TECTONICS_DEAD && subject->type->form == FORM_ROCK;
    return is_cold ? _("Its core went cold long ago.") : NULL;
}

static const char *remark_on_moons(const Subject *subject)
{
    static const char *const few[] = {[1] = N_("A single moon keeps it company."),
                                      [2] = N_("It is attended by two moons."),
                                      [3] = N_("It is attended by three moons.")};
    int moons = subject->body->moons;
    if (moons < COUNT_OF(few))
        return moons > 0 ? _(few[moons]) : NULL;
    return MESSAGE(subject->arena,
                   PLURAL("It is attended by {count} moon.", "It is attended by {count} moons."),
                   with_count(moons));
}

static const char *remark_on(const Subject *subject)
{
    const Body *body = subject->body;
    const char *remark = IS_KNOWN(body->surface) ? remark_on_climate(subject) : NULL;
    if (!remark && body->rings)
        remark = _("Rings arch across its sky.");
    if (!remark && IS_KNOWN(body->tectonics))
        remark = remark_on_geology(subject);
    if (!remark && !body->giant && body->gravity > PERCENT(170))
        remark = _("Everything there weighs far more than it should.");
    return remark ? remark : remark_on_moons(subject);
}

const char *planet_description(Arena *arena, const Snapshot *snapshot, PlanetId planet)
{
    static const char *const mysteries[] = {N_("No survey has yet taken a closer look."),
                                            N_("The rest is guesswork until it is surveyed."),
                                            N_("So far only telescopes have seen it.")};
    const State *state = &snapshot->state;
    Subject subject = {arena, state, planet, planet_get(state, planet), body_get(state, planet)};
    subject.type = planet_type_get(state->content, subject.planet->type);
    if (IS_KNOWN(subject.body->surface))
        return SENTENCES(arena, introduce(&subject), describe_surface(&subject),
                         remark_on(&subject));
    return SENTENCES(
        arena, introduce(&subject), remark_on(&subject),
        _(mysteries[choose(&subject, VERBATIM("planet's mystery"), COUNT_OF(mysteries))]));
}

static const char *age_of(Arena *arena, Fixed billions)
{
    if (billions < FIXED_ONE)
        return MESSAGE(arena, PLURAL("{count} million years", "{count} million years"),
                       with_count(MAX(fixed_round(billions * 1000), 1)));
    return MESSAGE(arena, PLURAL("{count} billion years", "{count} billion years"),
                   with_count(fixed_round(billions)));
}

static const char *introduce_star(Arena *arena, const System *star, const StarClass *class)
{
    static const Wording lights[] = {
        /* Translators: here and below, {kind} is like "a red dwarf", and {age} like
         * "5 billion years". */
        {1, N_("{star}, {kind} that gives next to no light, is some {age} old.")},
        {PERCENT(1) / 10, N_("{star}, {kind} that barely glows, is some {age} old.")},
        {PERCENT(10), N_("{star}, {kind} far dimmer than Old Earth's sun, is some {age} old.")},
        {PERCENT(75), N_("{star}, {kind} dimmer than Old Earth's sun, is some {age} old.")},
        {PERCENT(130), N_("{star}, {kind} about as bright as Old Earth's sun, is some {age} old.")},
        {FIXED(3), N_("{star}, {kind} brighter than Old Earth's sun, is some {age} old.")},
        {0,
         PLURAL("{star}, {kind} {count} time as bright as Old Earth's sun, is some {age} old.",
                "{star}, {kind} {count} times as bright as Old Earth's sun, is some {age} old.")},
    };
    return MESSAGE(arena, worded(star->luminosity, lights), {"star", star->name.text},
                   {"kind", class->noun}, {"age", age_of(arena, star->age)},
                   with_count(fixed_round(star->luminosity)));
}

static const char *remark_on_star(Arena *arena, const Content *content, const System *star)
{
    /* By the number of its companions. */
    static const char *const plain[] = {
        [1] = N_("It has a companion."), [2] = N_("It has two companions.")};
    static const char *const with_trait[] = {
        /* Translators: {trait} is a star trait's description, a predicate that begins with its
         * verb. It also follows "Such a star". */
        [0] = N_("It {trait}."),
        [1] = N_("It has a companion, and {trait}."),
        [2] = N_("It has two companions, and {trait}."),
    };
    if (!star->trait.n)
        return star->companions ? _(plain[star->companions]) : NULL;
    return MESSAGE(arena, with_trait[star->companions],
                   {"trait", star_trait_get(content, star->trait)->description});
}

const char *star_description(Arena *arena, const Snapshot *snapshot, SystemId system)
{
    const Content *content = snapshot->state.content;
    const System *star = system_get(&snapshot->state, system);
    const StarClass *class = star_class_get(content, star->star_class);
    return SENTENCES(arena, introduce_star(arena, star, class),
                     remark_on_star(arena, content, star), class->outlook);
}

const char *constellation_description(Arena *arena, const State *state, ConstellationId id)
{
    LoreId lore = constellation_get(state, id)->lore;
    if (lore.n)
        return lore_get(state->content, lore)->story;
    const System *brightest = NULL;
    EACH(member, constellation_systems(arena, state, id))
        if (!brightest || system_get(state, *member)->luminosity > brightest->luminosity)
            brightest = system_get(state, *member);
    return brightest
               ? MESSAGE(
                     arena,
                     "No tale is told of it yet, but pilots know it by {star}, its brightest star.",
                     {"star", brightest->name.text})
               : "";
}

#include "prose/astrography.h"

#include "base/dice.h"
#include "prose/figure.h"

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

static const char *in_words(Arena *arena, int64_t number)
{
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (number < COUNT_OF(words))
        return words[number];
    return figure_text(arena, FIXED(number), UNIT_NUMBER);
}

/* In a unit of which there are at least two. */
static const char *span_of(Arena *arena, Fixed days)
{
    if (days < FIXED(3))
        return arena_printf(arena, "%s hours", in_words(arena, MAX(fixed_round(days * 24), 2)));
    if (days < FIXED(1000))
        return arena_printf(arena, "%s days", in_words(arena, fixed_round(days)));
    return arena_printf(arena, "%s years", in_words(arena, fixed_round(days / 365)));
}

static const char *celsius(Arena *arena, int kelvin)
{
    return arena_printf(arena, "%s °C", figure_text(arena, FIXED(kelvin - FREEZING), UNIT_NUMBER));
}

/* The words for the figures below a bound. The last of a list has no bound. */
typedef struct Wording {
    Fixed below;
    const char *words;
} Wording;

static const char *worded(Fixed figure, const Wording *wording)
{
    while (wording->below && figure >= wording->below)
        wording++;
    return wording->words;
}

static const char *size_of(const Subject *subject)
{
    static const Wording sizes[] = {
        {PERCENT(42), "a third as wide as Old Earth"},
        {PERCENT(60), "half as wide as Old Earth"},
        {PERCENT(82), "rather smaller than Old Earth"},
        {PERCENT(95), "a little smaller than Old Earth"},
        {PERCENT(106), "much the size of Old Earth"},
        {PERCENT(130), "a little larger than Old Earth"},
        {PERCENT(175), "half as wide again as Old Earth"},
        {0, "twice as wide as Old Earth"},
    };
    if (subject->body->radius < PERCENT(250))
        return worded(subject->body->radius, sizes);
    return arena_printf(subject->arena, "%s times as wide as Old Earth",
                        in_words(subject->arena, fixed_round(subject->body->radius)));
}

static const char *introduce(const Subject *subject)
{
    Arena *arena = subject->arena;
    const State *state = subject->state;
    Strings nouns = subject->type->nouns;
    const char *noun = nouns.items[choose(subject, "planet's noun", nouns.count)];
    const char *name = subject->planet->name.text, *size = size_of(subject);
    const char *year = span_of(arena, subject->body->year);
    const char *star =
        star_class_get(state->content, system_get(state, subject->body->system)->star_class)->noun;

    if (subject->body->is_moon && subject->id.n > 1)
        return arena_printf(arena, "%s, the great moon of %s, is %s, %s.", name,
                            planet_get(state, (PlanetId){subject->id.n - 1})->name.text, noun,
                            size);
    if (subject->type->form == FORM_BELT)
        return arena_printf(arena, "%s is %s, turning about %s once in %s.", name, noun, star,
                            year);
    switch (choose(subject, "planet's introduction", 3)) {
    case 0:
        return arena_printf(arena, "%s is %s, %s, that circles %s every %s.", name, noun, size,
                            star, year);
    case 1:
        return arena_printf(arena, "%s, %s, %s takes %s to go round %s.", key_title(arena, noun),
                            size, name, year, star);
    default:
        return arena_printf(arena, "Once in %s, %s goes round %s: it is %s, %s.", year, name, star,
                            noun, size);
    }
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
        return arena_printf(subject->arena, "nothing but %s", landscape);
    return arena_printf(subject->arena, "chiefly %s and %s", landscape,
                        terrain_get(content, second)->landscape);
}

static const char *describe_clouds(const Subject *subject)
{
    static const char *const skies[GiantClass_COUNT] = {
        [GIANT_AMMONIA] = "Pale belts of ammonia cloud streak it",
        [GIANT_WATER] = "Clouds of water make it dazzlingly white",
        [GIANT_CLEAR] = "Too warm for clouds, it is one deep blue gulf",
        [GIANT_ALKALI] = "Sodium vapour turns it nearly black",
        [GIANT_SILICATE] = "Its clouds are of molten rock and iron",
        [GIANT_HOT_JUPITER] = "Its sun has roasted and bloated it",
        [GIANT_ICE] = "Methane tints its haze a cold blue",
        [GIANT_WARM_NEPTUNE] = "Astronomers class it as a warm Neptune",
    };
    return arena_printf(subject->arena, "%s, and at the depth where a city could float it is %s.",
                        skies[subject->body->giant],
                        celsius(subject->arena, subject->body->surface));
}

static const char *describe_surface(const Subject *subject)
{
    static const Wording airs[] = {
        {PERCENT(1) / 10, "an airless black sky"},
        {PERCENT(10), "the merest wisp of air"},
        {PERCENT(70), "thin air"},
        {PERCENT(160), "air about as thick as Old Earth's"},
        {FIXED(15), "thick, heavy air"},
        {0, "a crushing depth of air"},
    };
    static const Wording warmths[] = {
        {FIXED(200), "a deathly"},  {FIXED(268), "a bitter"}, {FIXED(283), "a cool"},
        {FIXED(296), "a mild"},     {FIXED(308), "a warm"},   {FIXED(340), "a sweltering"},
        {FIXED(650), "a scalding"}, {0, "an infernal"},
    };
    Arena *arena = subject->arena;
    const Body *body = subject->body;
    if (body->giant)
        return describe_clouds(subject);
    const char *land = landscape_of(subject), *air = worded(body->pressure, airs);
    const char *heat = arena_printf(arena, "%s %s", worded(FIXED(body->surface), warmths),
                                    celsius(arena, body->surface));
    if (subject->type->form == FORM_BELT)
        return arena_printf(arena, "Its larger fragments are %s, at %s.", land, heat);
    switch (choose(subject, "planet's surface", 3)) {
    case 0:
        return arena_printf(arena, "Under %s it is %s, and averages %s.", air, land, heat);
    case 1:
        return arena_printf(arena, "Its surface, %s, lies at %s beneath %s.", land, heat, air);
    default:
        return arena_printf(arena, "Those who land find %s and %s, on a surface that is %s.", air,
                            heat, land);
    }
}

/* Clauses that could follow "and", the most remarkable first. */
typedef struct Remarks {
    const char *items[2];
    int count;
} Remarks;

static void remark(Remarks *remarks, bool applies, const char *clause)
{
    if (applies && remarks->count < COUNT_OF(remarks->items))
        remarks->items[remarks->count++] = clause;
}

static void remark_on_climate(Remarks *remarks, const Subject *subject)
{
    static const char *const life[NativeLife_COUNT][2] = {
        [LIFE_MICROBES] = {"microbes cling on in its sheltered places",
                           "it has life, though none that can be seen without a lens"},
        [LIFE_PLANTS] = {"native plants thrive with nothing to graze them",
                         "it is green, but nothing there has learnt to walk"},
        [LIFE_ANIMALS] = {"native beasts roam its wilds", "its shores teem with native animals"},
    };
    static const char *const locks[] = {
        "one face never turns from its sun", "half of it has never seen a dawn",
        "its sun hangs still in the sky", "its day is as long as its year"};
    const Body *body = subject->body;
    remark(remarks, body->life, life[body->life][choose(subject, "planet's life", 2)]);
    remark(remarks, body->locked, locks[choose(subject, "planet's lock", COUNT_OF(locks))]);
    bool rock = subject->type->form == FORM_ROCK;
    remark(remarks, rock && body->tilt > 55 && body->tilt < 125,
           "it rolls along on its side, through savage seasons");
    remark(remarks, rock && body->tilt >= 125, "its sun rises in the west");
    remark(remarks, body->tides > PERCENT(75), "huge tides knead it");
}

static void remark_on_geology(Remarks *remarks, const Subject *subject)
{
    static const char *const riches[Good_COUNT] = {
        [GOOD_ENERGY] = "it could power a province",
        [GOOD_BASIC] = "common ores lie about for the taking",
        [GOOD_HEAVY] = "heavy metals run through it in thick veins",
        [GOOD_RARE] = "prospectors speak with awe of its rare elements",
    };
    const Body *body = subject->body;
    int richest = GOOD_ENERGY;
    for (int good = GOOD_ENERGY; good < Good_COUNT; good++)
        richest = body->richness[good] > body->richness[richest] ? good : richest;
    remark(remarks, body->richness[richest] >= 78, riches[richest]);
    remark(remarks, body->tectonics == TECTONICS_VIOLENT, "the ground is never still for long");
    remark(remarks, body->tectonics == TECTONICS_DEAD && subject->type->form == FORM_ROCK,
           "its core went cold long ago");
}

/* A last sentence with a space before it, or nothing if the planet is unremarkable. */
static const char *remark_on(const Subject *subject)
{
    Arena *arena = subject->arena;
    const Body *body = subject->body;
    Remarks remarks = {0};
    if (IS_KNOWN(body->surface))
        remark_on_climate(&remarks, subject);
    remark(&remarks, body->rings, "rings arch across its sky");
    if (IS_KNOWN(body->tectonics))
        remark_on_geology(&remarks, subject);
    remark(&remarks, !body->giant && body->gravity > PERCENT(170),
           "everything there weighs far more than it should");
    remark(&remarks, body->moons == 1, "a single moon keeps it company");
    remark(&remarks, body->moons > 1,
           arena_printf(arena, "it is attended by %s moons", in_words(arena, body->moons)));
    if (!remarks.count)
        return "";
    const char *first = key_title(arena, remarks.items[0]);
    return remarks.count == 1 ? arena_printf(arena, " %s.", first)
                              : arena_printf(arena, " %s, and %s.", first, remarks.items[1]);
}

const char *planet_description(Arena *arena, const Snapshot *snapshot, PlanetId planet)
{
    static const char *const mysteries[] = {"No survey has yet taken a closer look.",
                                            "The rest is guesswork until it is surveyed.",
                                            "So far only telescopes have seen it."};
    const State *state = &snapshot->state;
    Subject subject = {arena, state, planet, planet_get(state, planet), body_get(state, planet)};
    subject.type = planet_type_get(state->content, subject.planet->type);
    if (IS_KNOWN(subject.body->surface))
        return arena_printf(arena, "%s %s%s", introduce(&subject), describe_surface(&subject),
                            remark_on(&subject));
    return arena_printf(arena, "%s%s %s", introduce(&subject), remark_on(&subject),
                        mysteries[choose(&subject, "planet's mystery", COUNT_OF(mysteries))]);
}

static const char *brightness_of(Arena *arena, Fixed luminosity)
{
    static const Wording lights[] = {
        {1, "that gives next to no light"},
        {PERCENT(1) / 10, "that barely glows"},
        {PERCENT(10), "far dimmer than Old Earth's sun"},
        {PERCENT(75), "dimmer than Old Earth's sun"},
        {PERCENT(130), "about as bright as Old Earth's sun"},
        {0, "brighter than Old Earth's sun"},
    };
    if (luminosity < FIXED(3))
        return worded(luminosity, lights);
    return arena_printf(arena, "%s times as bright as Old Earth's sun",
                        in_words(arena, fixed_round(luminosity)));
}

static const char *age_of(Arena *arena, Fixed billions)
{
    if (billions < FIXED_ONE)
        return arena_printf(arena, "%s million",
                            in_words(arena, MAX(fixed_round(billions * 1000), 1)));
    return arena_printf(arena, "%s billion", in_words(arena, fixed_round(billions)));
}

const char *star_description(Arena *arena, const Snapshot *snapshot, SystemId system)
{
    static const char *const company[] = {"", ", and has a companion", ", and has two companions"};
    const Content *content = snapshot->state.content;
    const System *star = system_get(&snapshot->state, system);
    const StarClass *class = star_class_get(content, star->star_class);
    const char *habit =
        star->trait.n
            ? arena_printf(arena, " It %s.", star_trait_get(content, star->trait)->description)
            : "";
    return arena_printf(arena, "%s, %s %s, is some %s years old%s.%s %s", star->name.text,
                        class->noun, brightness_of(arena, star->luminosity),
                        age_of(arena, star->age), company[star->companions], habit, class->outlook);
}

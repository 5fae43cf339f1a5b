#include "prose/encyclopedia/authors.h"
#include "prose/names.h"

static bool odds_include(Odds odds, int32_t n)
{
    EACH(entry, odds)
        if (entry->n == n && entry->weight)
            return true;
    return false;
}

static bool type_has_terrain(const PlanetType *type, int32_t terrain)
{
    return type->sea.n == terrain || type->foothold.n == terrain ||
           odds_include(type->terrains, terrain);
}

static bool class_has_type(const StarClass *class, int32_t type)
{
    EACH(slot, class->slots)
        if (odds_include(slot->types, type))
            return true;
    return false;
}

/* "Farming +20%", for a factor of 1.2. More is taken to be welcome. */
static void write_factor(Scribe *scribe, const char *name, Fixed factor)
{
    if (factor != FIXED_ONE)
        scribe_item(scribe,
                    PHRASE(scribe->teller, "{title} {change}", {"title", name},
                           {"change", figure_percent_change(scribe->arena, factor - FIXED_ONE)}),
                    factor > FIXED_ONE ? MOOD_GOOD : MOOD_BAD);
}

void write_planet_type(Scribe *scribe, int32_t n)
{
    const Content *content = scribe->content;
    const PlanetType *type = planet_type_get(content, (PlanetTypeId){n});
    Phrase terrains = {0}, stars = {0};
    EACH_DEF(TerrainId, id, content, DEF_TERRAIN)
        if (type_has_terrain(type, id.n))
            scribe_mention(scribe, &terrains, DEF_TERRAIN, id.n);
    EACH_DEF(StarClassId, id, content, DEF_STAR_CLASS)
        if (class_has_type(star_class_get(content, id), n))
            scribe_mention(scribe, &stars, DEF_STAR_CLASS, id.n);

    scribe->summary = PHRASE(scribe->teller, "{kind.upper}.", {"kind", type->nouns.items[0]});
    scribe_figure(scribe, _("Bio rating"), FIXED(type->bio), UNIT_NUMBER, N_("{count} at best"));
    scribe_share(scribe, C_("encyclopedia", "Industry"), fixed_from_double(type->industry),
                 N_("{share} of the ordinary"));
    scribe_share(scribe, _("Native life"), fixed_from_double(type->life),
                 N_("{share} likely, given time"));
    scribe_heading(scribe, _("Richness, where 50 is ordinary"));
    EACH_CHOICE(Good, good)
        scribe_figure(scribe, good_name(good), FIXED(type->richness[good]), UNIT_NUMBER, NULL);
    scribe_heading(scribe, _("Its terrains"));
    scribe_paragraph(scribe, terrains);
    scribe_heading(scribe, _("Found around"));
    scribe_paragraph(scribe, stars);
}

void write_terrain(Scribe *scribe, int32_t n)
{
    const Content *content = scribe->content;
    const Terrain *terrain = terrain_get(content, (TerrainId){n});
    Phrase types = {0};
    EACH_DEF(PlanetTypeId, id, content, DEF_PLANET_TYPE)
        if (type_has_terrain(planet_type_get(content, id), n))
            scribe_mention(scribe, &types, DEF_PLANET_TYPE, id.n);

    const char *region =
        MESSAGE(scribe->arena,
                terrain->living ? N_("A region of {terrain}, where there are native plants.")
                                : N_("A region of {terrain}."),
                {"terrain", terrain->landscape});
    scribe->summary =
        phrase_of(scribe->arena, SENTENCES(scribe->arena, region,
                                           terrain->room ? NULL : _("Nobody can live there.")));
    scribe_heading(scribe, _("Against ordinary ground"));
    write_factor(scribe, industry_name(PROFESSION_FARMER), terrain->farming);
    write_factor(scribe, industry_name(PROFESSION_MINER), terrain->mining);
    write_factor(scribe, industry_name(PROFESSION_ENGINEER), terrain->manufacturing);
    write_factor(scribe, _("Room for people"), terrain->room);
    write_factor(scribe, _("Kindness to those who live there"), terrain->bio);
    write_factor(scribe, _("Strength of troops who enter it"), terrain->attack);
    write_factor(scribe, _("Strength of troops who hold it"), terrain->defence);
    scribe_heading(scribe, _("Found on"));
    scribe_paragraph(scribe, types);
}

void write_star_class(Scribe *scribe, int32_t n)
{
    const Content *content = scribe->content;
    const StarClass *class = star_class_get(content, (StarClassId){n});
    Phrase types = {0}, traits = {0};
    EACH_DEF(PlanetTypeId, id, content, DEF_PLANET_TYPE)
        if (class_has_type(class, id.n))
            scribe_mention(scribe, &types, DEF_PLANET_TYPE, id.n);
    EACH(trait, class->traits)
        scribe_mention(scribe, &traits, DEF_STAR_TRAIT, trait->n);

    scribe->summary = PHRASE(scribe->teller, "{kind.upper}. {outlook}", {"kind", class->noun},
                             {"outlook", class->outlook});
    scribe_share(scribe, _("Chance of a companion"), class->multiplicity, NULL);
    if (class->stage == STAR_REMNANT)
        scribe_share(scribe, _("A passing ship loses"), content->drift.remnant_hazard,
                     N_("{share} of its hull"));
    scribe_fact(scribe, _("May have the traits"), traits);
    scribe_heading(scribe, _("Its worlds"));
    scribe_paragraph(scribe, types.count ? types : PHRASE(scribe->teller, "It has none."));
}

void write_star_trait(Scribe *scribe, int32_t n)
{
    static const char *const riches[Good_COUNT] = {
        [GOOD_FOOD] = N_("Richness in food {change}"),
        [GOOD_ENERGY] = N_("Richness in energy {change}"),
        [GOOD_BASIC] = N_("Richness in basic materials {change}"),
        [GOOD_HEAVY] = N_("Richness in heavy materials {change}"),
        [GOOD_RARE] = N_("Richness in rare materials {change}"),
    };
    const Content *content = scribe->content;
    const StarTrait *trait = star_trait_get(content, (StarTraitId){n});
    Phrase stars = {0};
    EACH_DEF(StarClassId, id, content, DEF_STAR_CLASS)
        if (odds_include(star_class_get(content, id)->traits, n))
            scribe_mention(scribe, &stars, DEF_STAR_CLASS, id.n);

    /* Translators: {trait} is a predicate that begins with its verb. */
    scribe->summary = PHRASE(scribe->teller, "Such a star {trait}.", {"trait", trait->description});
    scribe_share(scribe, _("A passing ship loses"), trait->hazard, N_("{share} of its hull"));
    scribe_heading(scribe, _("On its worlds"));
    write_factor(scribe, _("Bio rating"), fixed_from_double(trait->bio));
    write_factor(scribe, _("Air pressure"), fixed_from_double(trait->air));
    EACH_CHOICE(Good, good)
        if (trait->richness[good])
            scribe_item(scribe,
                        PHRASE(scribe->teller, riches[good],
                               {"change", figure_change(scribe->arena, FIXED(trait->richness[good]),
                                                        UNIT_NUMBER)}),
                        trait->richness[good] > 0 ? MOOD_GOOD : MOOD_BAD);
    scribe_effects(scribe, trait->effects);
    scribe_heading(scribe, _("Found among"));
    scribe_paragraph(scribe, stars);
}

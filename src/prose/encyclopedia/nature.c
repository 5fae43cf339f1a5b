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
                    scribe_words(scribe, "%s %s%%", name,
                                 figure_change(scribe->arena, factor - FIXED_ONE, UNIT_SHARE)),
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

    scribe->summary =
        phrase_fill(scribe->teller, "{0}.", (Blanks){.words = {type->nouns.items[0]}});
    scribe_figure(scribe, "Bio rating", FIXED(type->bio), UNIT_NUMBER, " at best");
    scribe_figure(scribe, "Industry", fixed_from_double(type->industry), UNIT_SHARE,
                  " of the ordinary");
    scribe_figure(scribe, "Native life", fixed_from_double(type->life), UNIT_SHARE,
                  " likely, given time");
    scribe_heading(scribe, "Richness, where 50 is ordinary");
    EACH_CHOICE(Good, good)
        scribe_figure(scribe, good_name(good), FIXED(type->richness[good]), UNIT_NUMBER, "");
    scribe_heading(scribe, "Its terrains");
    scribe_paragraph(scribe, terrains);
    scribe_heading(scribe, "Found around");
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

    scribe->summary = scribe_words(scribe, "A region of %s%s.%s", terrain->landscape,
                                   terrain->living ? ", where there are native plants" : "",
                                   terrain->room ? "" : " Nobody can live there.");
    scribe_heading(scribe, "Against ordinary ground");
    write_factor(scribe, "Farming", terrain->farming);
    write_factor(scribe, "Mining", terrain->mining);
    write_factor(scribe, "Manufacturing", terrain->manufacturing);
    write_factor(scribe, "Room for people", terrain->room);
    write_factor(scribe, "Kindness to those who live there", terrain->bio);
    write_factor(scribe, "Strength of troops who enter it", terrain->attack);
    write_factor(scribe, "Strength of troops who hold it", terrain->defence);
    scribe_heading(scribe, "Found on");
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

    scribe->summary =
        phrase_fill(scribe->teller, "{0}. {1}", (Blanks){.words = {class->noun, class->outlook}});
    scribe_figure(scribe, "Chance of a companion", class->multiplicity, UNIT_SHARE, "");
    if (class->stage == STAR_REMNANT)
        scribe_figure(scribe, "A passing ship loses", content->drift.remnant_hazard, UNIT_SHARE,
                      " of its hull");
    scribe_fact(scribe, "May have the traits", traits);
    scribe_heading(scribe, "Its worlds");
    scribe_paragraph(scribe, types.count ? types : scribe_words(scribe, "It has none."));
}

void write_star_trait(Scribe *scribe, int32_t n)
{
    const Content *content = scribe->content;
    const StarTrait *trait = star_trait_get(content, (StarTraitId){n});
    Phrase stars = {0};
    EACH_DEF(StarClassId, id, content, DEF_STAR_CLASS)
        if (odds_include(star_class_get(content, id)->traits, n))
            scribe_mention(scribe, &stars, DEF_STAR_CLASS, id.n);

    scribe->summary = scribe_words(scribe, "Such a star %s.", trait->description);
    scribe_figure(scribe, "A passing ship loses", trait->hazard, UNIT_SHARE, " of its hull");
    scribe_heading(scribe, "On its worlds");
    write_factor(scribe, "Bio rating", fixed_from_double(trait->bio));
    write_factor(scribe, "Air pressure", fixed_from_double(trait->air));
    EACH_CHOICE(Good, good)
        if (trait->richness[good])
            scribe_item(scribe,
                        scribe_words(scribe, "Richness in %s %s", good_words(good),
                                     figure_change(scribe->arena, FIXED(trait->richness[good]),
                                                   UNIT_NUMBER)),
                        trait->richness[good] > 0 ? MOOD_GOOD : MOOD_BAD);
    scribe_effects(scribe, trait->effects);
    scribe_heading(scribe, "Found among");
    scribe_paragraph(scribe, stars);
}

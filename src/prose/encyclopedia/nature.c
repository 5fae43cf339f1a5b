#include "prose/encyclopedia/volumes.h"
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
static void write_factor(ArticleWriter *writer, const char *name, Fixed factor)
{
    if (factor != FIXED_ONE)
        writer_item(writer,
                    PHRASE(writer->teller, "{title} {change}", {"title", name},
                           {"change", figure_percent_change(writer->arena, factor - FIXED_ONE)}),
                    factor > FIXED_ONE ? MOOD_GOOD : MOOD_BAD);
}

void write_planet_type(ArticleWriter *writer, int32_t n)
{
    const Content *content = writer->content;
    const PlanetType *type = planet_type_get(content, (PlanetTypeId){n});
    Phrase terrains = {0}, stars = {0};
    EACH_DEF(TerrainId, id, content, DEF_TERRAIN)
        if (type_has_terrain(type, id.n))
            writer_mention(writer, &terrains, DEF_TERRAIN, id.n);
    EACH_DEF(StarClassId, id, content, DEF_STAR_CLASS)
        if (class_has_type(star_class_get(content, id), n))
            writer_mention(writer, &stars, DEF_STAR_CLASS, id.n);

    writer->summary = PHRASE(writer->teller, "{kind.upper}.", {"kind", type->nouns.items[0]});
    writer_figure(writer, _("Bio rating"), FIXED(type->bio), UNIT_NUMBER, N_("{count} at best"));
    writer_share(writer, C_("encyclopedia", "Industry"), fixed_from_double(type->industry),
                 N_("{share} of the ordinary"));
    writer_share(writer, _("Native life"), fixed_from_double(type->life),
                 N_("{share} likely, given time"));
    writer_heading(writer, _("Richness, where 50 is ordinary"));
    EACH_CHOICE(Good, good)
        writer_figure(writer, good_name(good), FIXED(type->richness[good]), UNIT_NUMBER, NULL);
    writer_heading(writer, _("Its terrains"));
    writer_paragraph(writer, terrains);
    writer_heading(writer, _("Found around"));
    writer_paragraph(writer, stars);
}

void write_terrain(ArticleWriter *writer, int32_t n)
{
    const Content *content = writer->content;
    const Terrain *terrain = terrain_get(content, (TerrainId){n});
    Phrase types = {0};
    EACH_DEF(PlanetTypeId, id, content, DEF_PLANET_TYPE)
        if (type_has_terrain(planet_type_get(content, id), n))
            writer_mention(writer, &types, DEF_PLANET_TYPE, id.n);

    const char *region =
        MESSAGE(writer->arena,
                terrain->living ? N_("A region of {terrain}, where there are native plants.")
                                : N_("A region of {terrain}."),
                {"terrain", terrain->landscape});
    writer->summary =
        phrase_of(writer->arena, SENTENCES(writer->arena, region,
                                           terrain->room ? NULL : _("Nobody can live there.")));
    writer_heading(writer, _("Against ordinary ground"));
    write_factor(writer, industry_name(PROFESSION_FARMER), terrain->farming);
    write_factor(writer, industry_name(PROFESSION_MINER), terrain->mining);
    write_factor(writer, industry_name(PROFESSION_ENGINEER), terrain->manufacturing);
    write_factor(writer, _("Room for people"), terrain->room);
    write_factor(writer, _("Kindness to those who live there"), terrain->bio);
    write_factor(writer, _("Strength of troops who enter it"), terrain->attack);
    write_factor(writer, _("Strength of troops who hold it"), terrain->defence);
    writer_heading(writer, _("Found on"));
    writer_paragraph(writer, types);
}

void write_star_class(ArticleWriter *writer, int32_t n)
{
    const Content *content = writer->content;
    const StarClass *class = star_class_get(content, (StarClassId){n});
    Phrase types = {0}, traits = {0};
    EACH_DEF(PlanetTypeId, id, content, DEF_PLANET_TYPE)
        if (class_has_type(class, id.n))
            writer_mention(writer, &types, DEF_PLANET_TYPE, id.n);
    EACH(trait, class->traits)
        writer_mention(writer, &traits, DEF_STAR_TRAIT, trait->n);

    writer->summary = PHRASE(writer->teller, "{kind.upper}. {outlook}", {"kind", class->noun},
                             {"outlook", class->outlook});
    writer_share(writer, _("Chance of a companion"), class->multiplicity, NULL);
    if (class->stage == STAR_REMNANT)
        writer_share(writer, _("A passing ship loses"), content->drift.remnant_hazard,
                     N_("{share} of its hull"));
    writer_fact(writer, _("May have the traits"), traits);
    writer_heading(writer, _("Its worlds"));
    writer_paragraph(writer, types.count ? types : PHRASE(writer->teller, "It has none."));
}

static void write_eruptions(ArticleWriter *writer)
{
    const Novas *novas = &writer->content->novas;
    writer_heading(writer, _("Its eruptions"));
    writer_share(writer, _("Chance that it stirs"), MIN(12 * novas->stirring, FIXED_ONE),
                 N_("{share} a year"));
    writer_note(writer, _("Warning, at the least"),
                figure_months(writer->arena, novas->least_warning));
    writer_share(writer, _("Deaths"), novas->deaths, N_("{share} of an undefended world"));
    writer_share(writer, _("Regions that lose a level"), novas->levelling,
                 N_("{share} of an undefended world"));
    writer_share(writer, _("Bio rating lost"), novas->scouring, NULL);
    writer_share(writer, _("Its shell costs a ship"), novas->shell_hazard,
                 N_("{share} of its hull"));
    writer_note(writer, _("Its shell lasts"), figure_months(writer->arena, novas->shell_months));
    writer_heading(writer, _("What an eruption leaves in each world\u2019s stores"));
    EACH_CHOICE(Good, good)
        writer_figure(writer, good_name(good), novas->fallout[good], UNIT_NUMBER, NULL);
}

void write_star_trait(ArticleWriter *writer, int32_t n)
{
    static const char *const riches[Good_COUNT] = {
        [GOOD_FOOD] = N_("Richness in food {change}"),
        [GOOD_ENERGY] = N_("Richness in energy {change}"),
        [GOOD_BASIC] = N_("Richness in basic materials {change}"),
        [GOOD_HEAVY] = N_("Richness in heavy materials {change}"),
        [GOOD_RARE] = N_("Richness in rare materials {change}"),
    };
    const Content *content = writer->content;
    const StarTrait *trait = star_trait_get(content, (StarTraitId){n});
    Phrase stars = {0};
    EACH_DEF(StarClassId, id, content, DEF_STAR_CLASS)
        if (odds_include(star_class_get(content, id)->traits, n))
            writer_mention(writer, &stars, DEF_STAR_CLASS, id.n);

    /* Translators: {trait} is a predicate that begins with its verb. */
    writer->summary = PHRASE(writer->teller, "Such a star {trait}.", {"trait", trait->description});
    writer_share(writer, _("A passing ship loses"), trait->hazard, N_("{share} of its hull"));
    writer_heading(writer, _("On its worlds"));
    write_factor(writer, _("Bio rating"), fixed_from_double(trait->bio));
    write_factor(writer, _("Air pressure"), fixed_from_double(trait->air));
    EACH_CHOICE(Good, good)
        if (trait->richness[good])
            writer_item(writer,
                        PHRASE(writer->teller, riches[good],
                               {"change", figure_change(writer->arena, FIXED(trait->richness[good]),
                                                        UNIT_NUMBER)}),
                        trait->richness[good] > 0 ? MOOD_GOOD : MOOD_BAD);
    writer_effects(writer, trait->effects);
    if (trait->erupts)
        write_eruptions(writer);
    writer_heading(writer, _("Found among"));
    writer_paragraph(writer, stars);
    if (trait->needs_companion || trait->erupts)
        writer_paragraph(writer, PHRASE(writer->teller, "It needs a companion star."));
}

void write_moon_trait(ArticleWriter *writer, int32_t n)
{
    const MoonTrait *trait = moon_trait_get(writer->content, (MoonTraitId){n});
    Phrase hosts = {0};
    EACH_DEF(PlanetTypeId, id, writer->content, DEF_PLANET_TYPE)
        if (odds_include(trait->hosts, id.n))
            writer_mention(writer, &hosts, DEF_PLANET_TYPE, id.n);

    writer->summary = writer_prose(writer, trait->description);
    writer_heading(writer, _("On its world"));
    writer_effects(writer, trait->effects);
    writer_heading(writer, _("Found around"));
    writer_paragraph(writer, hosts);
}

void write_find(ArticleWriter *writer, int32_t n)
{
    const Find *find = find_get(writer->content, (FindId){n});
    writer->summary = writer_prose(
        writer, MESSAGE(writer->arena, "Surveyors know it by {sign}.", {"sign", find->sign}));
    if (find->cradle)
        writer_note(writer, _("Found on"), _("the world that everyone came from"));
    else
        writer_share(writer, _("Turns up in"), find->chance,
                     N_("{share} of the systems that suit it"));
    if (find->star.n)
        writer_fact(writer, _("Found at"),
                    writer_title(writer, article_of(DEF_STAR_CLASS, find->star.n)));
    writer_share(writer, _("An expedition succeeds"), FIXED_ONE - find->danger,
                 N_("{share} of the time, with an ordinary leader"));
    if (find->people)
        writer_note(writer, _("People who join you"), figure_people(writer->arena, find->people));
    writer_heading(writer, _("If the expedition succeeds"));
    writer_outcomes(writer, find->outcomes, _("the leader"));
    if (find->bearing)
        writer_item(writer,
                    PHRASE(writer->teller, "A bearing on the world that everyone came from"),
                    MOOD_GOOD);
    writer_heading(writer, _("On its world, ever after"));
    writer_effects(writer, find->effects);
    writer_heading(writer, _("If it fails"));
    writer_outcomes(writer, find->mishaps, _("the leader"));
    writer_requirements(writer, find->requirements);
}

#include "base/text.h"
#include "content/quotation.h"
#include "prose/alteration.h"
#include "prose/encyclopedia/volumes.h"
#include "prose/stat.h"

#include <string.h>

static const char *with_figures(ArticleWriter *writer, Paragraph paragraph)
{
    Text text = {0};
    for (const char *at = paragraph; *at;) {
        size_t length = strcspn(at, "{");
        text_append_bytes(&text, at, length);
        at += length;
        if (!*at)
            break;
        Quotation quoted = quotation_read(writer->content, at);
        text_append(&text, figure_text(writer->arena, llabs(quoted.value),
                                       quoted.is_share ? UNIT_SMALL_SHARE : UNIT_NUMBER));
        at += MAX(quoted.length, 1);
    }
    return text_finish(&text, writer->arena);
}

void write_concept(ArticleWriter *writer, int32_t n)
{
    const Concept *concept = concept_get(writer->content, (ConceptId){n});
    writer->summary = phrase_of(writer->arena, concept->summary);
    EACH(paragraph, concept->paragraphs)
        writer_paragraph(writer, writer_prose(writer, with_figures(writer, *paragraph)));
    writer_heading(writer, _("Its figures, and what changes them"));
    Phrase stats = {0};
    EACH(stat, concept->stats)
        if (article_of_stat(*stat).n)
            stats = phrase_join(writer->arena, stats, ", ",
                                writer_title(writer, article_of_stat(*stat)));
    writer_paragraph(writer, stats);
}

static void list_change(ArticleWriter *writer, ArticleId source, Effect effect, bool shared)
{
    Consequence change = effect_amount(writer->arena, effect);
    Phrase text =
        PHRASE(writer->teller,
               shared ? N_("{title} {change}, shared with allies") : N_("{title} {change}"),
               with_phrase(writer->teller, "title", writer_title(writer, source)),
               {"change", change.text});
    writer_item(writer, text, change.mood);
}

static void list_effects(ArticleWriter *writer, ArticleId source, Effects effects, Stat stat)
{
    EACH(effect, effects)
        if (effect->stat == stat)
            list_change(writer, source, *effect, false);
}

/* A bundle gives a House effects as its practices. */
static void list_practices(ArticleWriter *writer, ArticleId source, Bundle bundle, Stat stat,
                           bool shared)
{
    EACH(alteration, bundle)
        if (alteration->kind == ALTERATION_GAIN && !alteration->relay && !alteration->subject.n &&
            alteration->element.kind == ELEMENT_EFFECT && alteration->element.effect.stat == stat)
            list_change(writer, source, alteration->element.effect, shared);
}

static void list_changes_by(ArticleWriter *writer, ArticleId source, Stat stat)
{
    const Content *content = writer->content;
    int32_t n = article_subject(source).n;
    switch (article_volume(source)) {
    case VOLUME_EDICTS:
        list_effects(writer, source, edict_kind_get(content, (EdictKindId){n})->effects, stat);
        break;
    case VOLUME_DESIGNATIONS:
        list_effects(writer, source, designation_get(content, (DesignationId){n})->effects, stat);
        break;
    case VOLUME_STRUCTURES:
        list_effects(writer, source, structure_get(content, (StructureId){n})->effects, stat);
        break;
    case VOLUME_TRAITS:
        list_effects(writer, source, trait_get(content, (TraitId){n})->effects, stat);
        break;
    case VOLUME_GALES:
        list_effects(writer, source, gale_get(content, (GaleId){n})->effects, stat);
        break;
    case VOLUME_STAR_TRAITS:
        list_effects(writer, source, star_trait_get(content, (StarTraitId){n})->effects, stat);
        break;
    case VOLUME_MOON_TRAITS:
        list_effects(writer, source, moon_trait_get(content, (MoonTraitId){n})->effects, stat);
        break;
    case VOLUME_FINDS:
        list_effects(writer, source, find_get(content, (FindId){n})->effects, stat);
        break;
    case VOLUME_DISCOVERIES:
        list_practices(writer, source, discovery_get(content, (DiscoveryId){n})->patches, stat,
                       false);
        break;
    case VOLUME_TRADITIONS:
        list_practices(writer, source, tradition_get(content, (TraditionId){n})->civ_setup, stat,
                       false);
        list_practices(writer, source, tradition_get(content, (TraditionId){n})->team_setup, stat,
                       true);
        break;
    case VOLUME_LAWS:
        list_practices(writer, source, law_get(content, (LawId){n})->patches, stat, false);
        break;
    case VOLUME_AIMS:
    case VOLUME_CONCEPTS:
    case VOLUME_PROJECTS:
    case VOLUME_ACTIONS:
    case VOLUME_MANDATES:
    case VOLUME_SHIPS:
    case VOLUME_MODULES:
    case VOLUME_PLANETS:
    case VOLUME_TERRAINS:
    case VOLUME_STARS:
    case VOLUME_STATS:
    case VOLUME_COUNT:
        break;
    }
}

void write_stat(ArticleWriter *writer, int32_t n)
{
    static const char *const headings[VOLUME_COUNT] = {
        [VOLUME_EDICTS] = N_("Edicts that change it"),
        [VOLUME_DESIGNATIONS] = N_("Designations that change it"),
        [VOLUME_STRUCTURES] = N_("Structures that change it"),
        [VOLUME_TRAITS] = N_("Traits that change it"),
        [VOLUME_DISCOVERIES] = N_("Discoveries that change it"),
        [VOLUME_TRADITIONS] = N_("Traditions that change it"),
        [VOLUME_LAWS] = N_("Laws that change it"),
        [VOLUME_GALES] = N_("Gales that change it"),
        [VOLUME_STAR_TRAITS] = N_("Star traits that change it"),
        [VOLUME_MOON_TRAITS] = N_("Moon traits that change it"),
        [VOLUME_FINDS] = N_("Finds that change it"),
    };
    Stat stat = (Stat)(n - 1);
    ArticleId concept = article_explaining(writer->teller, stat);
    writer->summary = writer_prose(writer, stat_meaning(stat));
    writer_note(writer, _("A figure of"),
                stat_is_of_character(stat) ? C_("A figure of", "each character")
                : stat_is_of_house(stat)   ? C_("A figure of", "each House")
                                           : C_("A figure of", "each world"));
    if (!SAME(concept, writer->id))
        writer_fact(writer, _("Explained in"), writer_title(writer, concept));
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++) {
        if (!headings[volume])
            continue;
        writer_heading(writer, _(headings[volume]));
        EACH(source, volume_articles(writer->teller, volume))
            list_changes_by(writer, *source, stat);
    }
}

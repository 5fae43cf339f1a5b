#include "base/text.h"
#include "content/quotation.h"
#include "prose/alteration.h"
#include "prose/encyclopedia/authors.h"
#include "prose/stat.h"

#include <string.h>

static const char *with_figures(Scribe *scribe, Paragraph paragraph)
{
    Text text = {0};
    for (const char *at = paragraph; *at;) {
        size_t length = strcspn(at, "{");
        text_append_bytes(&text, at, length);
        at += length;
        if (!*at)
            break;
        Quotation quoted = quotation_read(scribe->content, at);
        text_append(&text, figure_text(scribe->arena, llabs(quoted.value),
                                       quoted.is_share ? UNIT_SMALL_SHARE : UNIT_NUMBER));
        at += MAX(quoted.length, 1);
    }
    return text_finish(&text, scribe->arena);
}

void write_concept(Scribe *scribe, int32_t n)
{
    const Concept *concept = concept_get(scribe->content, (ConceptId){n});
    scribe->summary = scribe_words(scribe, "%s", concept->summary);
    EACH(paragraph, concept->paragraphs)
        scribe_paragraph(scribe, scribe_prose(scribe, with_figures(scribe, *paragraph)));
    scribe_heading(scribe, "Its figures, and what changes them");
    Phrase stats = {0};
    EACH(stat, concept->stats)
        if (article_of_stat(*stat).n)
            stats = phrase_join(scribe->arena, stats, ", ",
                                scribe_title(scribe, article_of_stat(*stat)));
    scribe_paragraph(scribe, stats);
}

static void list_change(Scribe *scribe, ArticleId source, Effect effect, const char *note)
{
    Consequence change = effect_amount(scribe->arena, effect);
    scribe_item(scribe,
                phrase_join(scribe->arena, scribe_title(scribe, source), " ",
                            scribe_words(scribe, "%s%s", change.text, note)),
                change.mood);
}

/* Of a definition of any kind; none if its kind has no effects. */
static Effects effects_of(const Content *content, DefinitionRef definition)
{
    switch (definition.kind) {
    case DEF_EDICT_KIND:
        return edict_kind_get(content, (EdictKindId){definition.n})->effects;
    case DEF_DESIGNATION:
        return designation_get(content, (DesignationId){definition.n})->effects;
    case DEF_STRUCTURE:
        return structure_get(content, (StructureId){definition.n})->effects;
    case DEF_TRAIT:
        return trait_get(content, (TraitId){definition.n})->effects;
    case DEF_GALE:
        return gale_get(content, (GaleId){definition.n})->effects;
    case DEF_STAR_TRAIT:
        return star_trait_get(content, (StarTraitId){definition.n})->effects;
    default:
        return (Effects){0};
    }
}

/* The effects on a stat that a bundle gives a House as its practices. */
static void list_practices(Scribe *scribe, ArticleId source, Bundle bundle, Stat stat,
                           const char *note)
{
    EACH(alteration, bundle)
        if (alteration->kind == ALTERATION_GAIN && !alteration->relay && !alteration->subject.n &&
            alteration->element.kind == ELEMENT_EFFECT && alteration->element.effect.stat == stat)
            list_change(scribe, source, alteration->element.effect, note);
}

static void list_changes_by(Scribe *scribe, ArticleId source, Stat stat)
{
    const Content *content = scribe->content;
    DefinitionRef subject = article_subject(source);
    EACH(effect, effects_of(content, subject))
        if (effect->stat == stat)
            list_change(scribe, source, *effect, "");
    if (subject.kind == DEF_DISCOVERY)
        list_practices(scribe, source, discovery_get(content, (DiscoveryId){subject.n})->patches,
                       stat, "");
    if (subject.kind == DEF_TRADITION) {
        const Tradition *tradition = tradition_get(content, (TraditionId){subject.n});
        list_practices(scribe, source, tradition->civ_setup, stat, "");
        list_practices(scribe, source, tradition->team_setup, stat, ", shared with allies");
    }
}

void write_stat(Scribe *scribe, int32_t n)
{
    Stat stat = (Stat)(n - 1);
    ArticleId concept = article_explaining(scribe->teller, stat);
    scribe->summary = scribe_prose(scribe, stat_meaning(stat));
    scribe_fact(scribe, "A figure of",
                scribe_words(scribe, "each %s",
                             stat_is_of_character(stat) ? "character"
                             : stat_is_of_house(stat)   ? "House"
                                                        : "world"));
    if (!SAME(concept, scribe->id))
        scribe_fact(scribe, "Explained in", scribe_title(scribe, concept));
    for (Volume volume = VOLUME_EDICTS; volume < VOLUME_STATS; volume++) {
        scribe_heading(scribe,
                       arena_printf(scribe->arena, "%s that change it", volume_name(volume)));
        EACH(source, volume_articles(scribe->teller, volume))
            list_changes_by(scribe, *source, stat);
    }
}

#include "prose/encyclopedia/authors.h"
#include "prose/names.h"

static void write_months(Scribe *scribe, const char *label, int months)
{
    if (months)
        scribe_fact(scribe, label,
                    scribe_words(scribe, "%s", figure_count(scribe->arena, months, "month")));
}

static void write_edict_terms(Scribe *scribe, const EdictKind *kind)
{
    static const char *const reaches[Reach_COUNT] = {[REACH_DOMAIN] = "a world of your realm",
                                                     [REACH_WILDS] = "an empty system",
                                                     [REACH_ABROAD] =
                                                         "another realm\u2019s system"};
    scribe_fact(scribe, "Given on", scribe_words(scribe, "%s", reaches[kind->reach]));
    scribe_fact(scribe, "Listed under", scribe_words(scribe, "%s", topic_name(kind->topic)));
    scribe_figure(scribe, "Action points", FIXED(kind->points), UNIT_NUMBER, "");
    scribe_figure(scribe, "Holds", kind->adm, UNIT_NUMBER, " ADM");
    scribe_figure(scribe, "Price", kind->crowns, UNIT_CROWNS, " crowns");
    scribe_figure(scribe, "Price by population", kind->crowns_per_million, UNIT_NUMBER,
                  " crowns for each million");
    write_months(scribe, "Ready in", kind->preparation);
    write_months(scribe, "In force for", kind->duration);
    scribe_figure(scribe, "Each size class adds", kind->class_surcharge, UNIT_SHARE,
                  " to its ADM and time");
    scribe_remedies(scribe, kind->remedies);
}

static void write_edict_ties(Scribe *scribe, EdictKindId id)
{
    const Content *content = scribe->content;
    Phrase rivals = {0}, tempers = {0};
    EACH_DEF(EdictKindId, other, content, DEF_EDICT_KIND)
        if (SAME(edict_kind_get(content, other)->excludes, id) ||
            SAME(edict_kind_get(content, id)->excludes, other))
            scribe_mention(scribe, &rivals, DEF_EDICT_KIND, other.n);
    EACH_DEF(TraitId, trait, content, DEF_TRAIT)
        EACH(whim, trait_get(content, trait)->edicts)
            if (SAME(*whim, id))
                scribe_mention(scribe, &tempers, DEF_TRAIT, trait.n);
    scribe_fact(scribe, "Never together with", rivals);
    scribe_fact(scribe, "Started unasked by",
                edict_kind_get(content, id)->routine ? scribe_words(scribe, "any viceroy, in need")
                                                     : tempers);
}

void write_edict(Scribe *scribe, int32_t n)
{
    const EdictKind *kind = edict_kind_get(scribe->content, (EdictKindId){n});
    scribe_lockable(scribe);
    write_edict_terms(scribe, kind);
    write_edict_ties(scribe, (EdictKindId){n});
    scribe_heading(scribe, "Once it is ready");
    scribe_outcomes(scribe, kind->outcomes, "the viceroy");
    scribe_heading(scribe, "While it is in force");
    scribe_effects(scribe, kind->effects);
    scribe_heading(scribe, "Each month");
    scribe_outcomes(scribe, kind->monthly, "the viceroy");
    scribe_requirements(scribe, kind->requirements);
}

void write_project(Scribe *scribe, int32_t n)
{
    const ProjectKind *kind = project_kind_get(scribe->content, (ProjectKindId){n});
    scribe_lockable(scribe);
    scribe_fact(scribe, "Begun on",
                scribe_words(scribe, "a world %s",
                             kind->unsettled ? "that nobody holds" : "of your realm"));
    scribe_figure(scribe, "Action points", FIXED(kind->points), UNIT_NUMBER, "");
    scribe_figure(scribe, "Price", kind->crowns, UNIT_CROWNS,
                  " crowns, less what the team pledges");
    scribe_figure(scribe, "Work", kind->work, UNIT_NUMBER,
                  " months of one ADM, in a standard game");
    scribe_figure(scribe, "Each size class adds", kind->class_surcharge, UNIT_SHARE,
                  " to the work");
    scribe_figure(scribe, "Prestige", kind->prestige, UNIT_NUMBER,
                  " for the administrator, half for the others");
    scribe_remedies(scribe, kind->remedies);
    scribe_heading(scribe, "When it is done");
    scribe_outcomes(scribe, kind->outcomes, "the administrator");
    scribe_requirements(scribe, kind->requirements);
}

/* The edicts and projects with an outcome that names the article's subject. */
static Phrase makers_of(Scribe *scribe)
{
    const Content *content = scribe->content;
    DefinitionRef subject = article_subject(scribe->id);
    Phrase makers = {0};
    for (DefinitionKind kind = DEF_EDICT_KIND; kind <= DEF_PROJECT_KIND; kind++)
        for (int32_t n = 1; n <= content_count(content, kind); n++)
            EACH(outcome, kind == DEF_EDICT_KIND
                              ? edict_kind_get(content, (EdictKindId){n})->outcomes
                              : project_kind_get(content, (ProjectKindId){n})->outcomes)
                if (subject.n ==
                    (subject.kind == DEF_STRUCTURE ? outcome->structure.n : outcome->designation.n))
                    scribe_mention(scribe, &makers, kind, n);
    return makers;
}

void write_designation(Scribe *scribe, int32_t n)
{
    const Designation *designation = designation_get(scribe->content, (DesignationId){n});
    scribe_lockable(scribe);
    scribe_fact(scribe, "Also set by", makers_of(scribe));
    scribe_heading(scribe, "As a world\u2019s primary designation");
    scribe_favours(scribe, designation->favours);
    scribe_effects(scribe, designation->effects);
    scribe_paragraph(scribe,
                     scribe_prose(scribe, "A secondary designation does half of all this."));
    scribe_requirements(scribe, designation->requirements);
}

void write_structure(Scribe *scribe, int32_t n)
{
    const Structure *structure = structure_get(scribe->content, (StructureId){n});
    scribe_lockable(scribe);
    scribe_fact(scribe, "Stands",
                scribe_words(scribe, "%s",
                             structure->orbital ? "in orbit, safe from quakes" : "on the ground"));
    scribe_figure(scribe, "A viceroy builds it for", structure->cost, UNIT_CROWNS, " build points");
    scribe_fact(scribe, "Built by", makers_of(scribe));
    scribe_figure(scribe, "Upkeep", structure->upkeep, UNIT_NUMBER, " crowns a month");
    scribe_remedies(scribe, structure->remedies);
    scribe_heading(scribe, "On its world");
    if (structure->hub)
        scribe_item(scribe, scribe_prose(scribe, "Makes it a hub"), MOOD_GOOD);
    scribe_effects(scribe, structure->effects);
    scribe_requirements(scribe, structure->requirements);
}

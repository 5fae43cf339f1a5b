#include "prose/encyclopedia/authors.h"
#include "prose/names.h"

static void write_months(Scribe *scribe, const char *label, int months)
{
    if (months)
        scribe_note(scribe, label, figure_months(scribe->arena, months));
}

static void write_edict_terms(Scribe *scribe, const EdictKind *kind)
{
    static const char *const reaches[Reach_COUNT] = {
        [REACH_DOMAIN] = NC_("Given on", "a world of your realm"),
        [REACH_WILDS] = NC_("Given on", "an empty system"),
        [REACH_ABROAD] = NC_("Given on", "another realm\u2019s system")};
    scribe_note(scribe, _("Given on"), _(reaches[kind->reach]));
    scribe_note(scribe, _("Listed under"), topic_name(kind->topic));
    scribe_figure(scribe, _("Action points"), FIXED(kind->points), UNIT_NUMBER, NULL);
    scribe_figure(scribe, C_("encyclopedia", "Holds"), kind->adm, UNIT_NUMBER,
                  PLURAL("{count} ADM", "{count} ADM"));
    scribe_figure(scribe, _("Price"), kind->crowns, UNIT_CROWNS,
                  PLURAL("{count} crown", "{count} crowns"));
    scribe_figure(scribe, _("Price by population"), kind->crowns_per_million, UNIT_NUMBER,
                  PLURAL("{count} crown for each million", "{count} crowns for each million"));
    write_months(scribe, _("Ready in"), kind->preparation);
    write_months(scribe, _("In force for"), kind->duration);
    scribe_share(scribe, _("Each size class adds"), kind->class_surcharge,
                 N_("{share} to its ADM and time"));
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
    scribe_fact(scribe, _("Never together with"), rivals);
    scribe_fact(scribe, _("Started unasked by"),
                edict_kind_get(content, id)->routine
                    ? PHRASE(scribe->teller, NC_("Started unasked by", "any viceroy, in need"))
                    : tempers);
}

void write_edict(Scribe *scribe, int32_t n)
{
    const EdictKind *kind = edict_kind_get(scribe->content, (EdictKindId){n});
    scribe_lockable(scribe);
    write_edict_terms(scribe, kind);
    write_edict_ties(scribe, (EdictKindId){n});
    scribe_heading(scribe, _("Once it is ready"));
    scribe_outcomes(scribe, kind->outcomes, _("the viceroy"));
    scribe_heading(scribe, _("While it is in force"));
    scribe_effects(scribe, kind->effects);
    scribe_heading(scribe, _("Each month"));
    scribe_outcomes(scribe, kind->monthly, _("the viceroy"));
    scribe_requirements(scribe, kind->requirements);
}

void write_project(Scribe *scribe, int32_t n)
{
    const ProjectKind *kind = project_kind_get(scribe->content, (ProjectKindId){n});
    scribe_lockable(scribe);
    scribe_note(scribe, _("Begun on"),
                kind->unsettled ? C_("Begun on", "a world that nobody holds")
                                : C_("Begun on", "a world of your realm"));
    scribe_figure(scribe, _("Action points"), FIXED(kind->points), UNIT_NUMBER, NULL);
    scribe_figure(scribe, _("Price"), kind->crowns, UNIT_CROWNS,
                  PLURAL("{count} crown, less what the team pledges",
                         "{count} crowns, less what the team pledges"));
    scribe_figure(scribe, C_("encyclopedia", "Work"), kind->work, UNIT_NUMBER,
                  PLURAL("{count} month of one ADM, in a standard game",
                         "{count} months of one ADM, in a standard game"));
    scribe_share(scribe, _("Each size class adds"), kind->class_surcharge,
                 N_("{share} to the work"));
    scribe_figure(scribe, _("Prestige"), kind->prestige, UNIT_NUMBER,
                  N_("{count} for the administrator"));
    scribe_share(scribe, _("Each contributor earns"), scribe->content->court.contributor_credit,
                 N_("{share} of that"));
    scribe_remedies(scribe, kind->remedies);
    scribe_heading(scribe, _("When it is done"));
    scribe_outcomes(scribe, kind->outcomes, _("the administrator"));
    scribe_requirements(scribe, kind->requirements);
}

/* Adds a definition to a list, for each of its outcomes that names the article's subject. */
static void mention_maker(Scribe *scribe, Phrase *makers, DefinitionRef maker, Outcomes outcomes)
{
    DefinitionRef subject = article_subject(scribe->id);
    EACH(outcome, outcomes)
        if (subject.n ==
            (subject.kind == DEF_STRUCTURE ? outcome->structure.n : outcome->designation.n))
            scribe_mention(scribe, makers, maker.kind, maker.n);
}

static Phrase makers_of(Scribe *scribe)
{
    const Content *content = scribe->content;
    Phrase makers = {0};
    EACH_DEF(EdictKindId, id, content, DEF_EDICT_KIND)
        mention_maker(scribe, &makers, (DefinitionRef){DEF_EDICT_KIND, id.n},
                      edict_kind_get(content, id)->outcomes);
    EACH_DEF(ProjectKindId, id, content, DEF_PROJECT_KIND)
        mention_maker(scribe, &makers, (DefinitionRef){DEF_PROJECT_KIND, id.n},
                      project_kind_get(content, id)->outcomes);
    return makers;
}

void write_designation(Scribe *scribe, int32_t n)
{
    const Designation *designation = designation_get(scribe->content, (DesignationId){n});
    scribe_lockable(scribe);
    scribe_fact(scribe, _("Also set by"), makers_of(scribe));
    scribe_heading(scribe, _("As a world\u2019s primary designation"));
    scribe_favours(scribe, designation->favours);
    scribe_effects(scribe, designation->effects);
    scribe_paragraph(scribe,
                     scribe_prose(scribe, _("A secondary designation does half of all this.")));
    scribe_requirements(scribe, designation->requirements);
}

void write_structure(Scribe *scribe, int32_t n)
{
    const Structure *structure = structure_get(scribe->content, (StructureId){n});
    scribe_lockable(scribe);
    scribe_note(scribe, C_("encyclopedia", "Stands"),
                structure->orbital ? C_("Stands", "in orbit, safe from quakes")
                                   : C_("Stands", "on the ground"));
    scribe_figure(scribe, _("A viceroy builds it for"), structure->cost, UNIT_CROWNS,
                  PLURAL("{count} build point", "{count} build points"));
    scribe_fact(scribe, _("Built by"), makers_of(scribe));
    scribe_figure(scribe, _("Upkeep"), structure->upkeep, UNIT_NUMBER,
                  PLURAL("{count} crown a month", "{count} crowns a month"));
    scribe_remedies(scribe, structure->remedies);
    scribe_heading(scribe, _("On its world"));
    if (structure->hub)
        scribe_item(scribe, scribe_prose(scribe, _("Makes it a hub")), MOOD_GOOD);
    scribe_effects(scribe, structure->effects);
    scribe_requirements(scribe, structure->requirements);
}

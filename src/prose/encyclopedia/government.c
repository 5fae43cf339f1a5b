#include "prose/encyclopedia/volumes.h"
#include "prose/names.h"
#include "prose/worlds/supply.h"

static void write_months(ArticleWriter *writer, const char *label, int months)
{
    if (months)
        writer_note(writer, label, figure_months(writer->arena, months));
}

static void write_edict_terms(ArticleWriter *writer, const EdictKind *kind)
{
    static const char *const reaches[Reach_COUNT] = {
        [REACH_DOMAIN] = NC_("Given on", "a world of your realm"),
        [REACH_WILDS] = NC_("Given on", "an empty system"),
        [REACH_ABROAD] = NC_("Given on", "another realm\u2019s system")};
    writer_note(writer, _("Given on"), _(reaches[kind->reach]));
    writer_note(writer, _("Listed under"), topic_name(kind->topic));
    writer_figure(writer, _("Action points"), FIXED(kind->points), UNIT_NUMBER, NULL);
    writer_figure(writer, C_("encyclopedia", "Holds"), kind->adm, UNIT_NUMBER,
                  PLURAL("{count} ADM", "{count} ADM"));
    writer_figure(writer, _("Price"), kind->crowns, UNIT_CROWNS,
                  PLURAL("{count} crown", "{count} crowns"));
    writer_figure(writer, _("Price by population"), kind->crowns_per_million, UNIT_NUMBER,
                  PLURAL("{count} crown for each million", "{count} crowns for each million"));
    write_months(writer, _("Ready in"), kind->preparation);
    write_months(writer, _("In force for"), kind->duration);
    writer_share(writer, _("Each size class adds"), kind->class_surcharge,
                 N_("{share} to its ADM and time"));
    writer_remedies(writer, kind->remedies);
}

static void write_edict_ties(ArticleWriter *writer, EdictKindId id)
{
    const Content *content = writer->content;
    Phrase rivals = {0}, tempers = {0};
    EACH_DEF(EdictKindId, other, content, DEF_EDICT_KIND)
        if (SAME(edict_kind_get(content, other)->excludes, id) ||
            SAME(edict_kind_get(content, id)->excludes, other))
            writer_mention(writer, &rivals, DEF_EDICT_KIND, other.n);
    EACH_DEF(TraitId, trait, content, DEF_TRAIT)
        EACH(whim, trait_get(content, trait)->edicts)
            if (SAME(*whim, id))
                writer_mention(writer, &tempers, DEF_TRAIT, trait.n);
    writer_fact(writer, _("Never together with"), rivals);
    writer_fact(writer, _("Started unasked by"),
                edict_kind_get(content, id)->routine
                    ? PHRASE(writer->teller, NC_("Started unasked by", "any viceroy, in need"))
                    : tempers);
}

void write_edict(ArticleWriter *writer, int32_t n)
{
    const EdictKind *kind = edict_kind_get(writer->content, (EdictKindId){n});
    writer_lockable(writer);
    write_edict_terms(writer, kind);
    write_edict_ties(writer, (EdictKindId){n});
    writer_heading(writer, _("Once it is ready"));
    writer_outcomes(writer, kind->outcomes, _("the viceroy"));
    writer_heading(writer, _("While it is in force"));
    writer_effects(writer, kind->effects);
    writer_heading(writer, _("Each month"));
    writer_outcomes(writer, kind->monthly, _("the viceroy"));
    writer_requirements(writer, kind->requirements);
}

void write_project(ArticleWriter *writer, int32_t n)
{
    const ProjectKind *kind = project_kind_get(writer->content, (ProjectKindId){n});
    writer_lockable(writer);
    writer_note(writer, _("Begun on"),
                kind->unsettled ? C_("Begun on", "a world that nobody holds")
                                : C_("Begun on", "a world of your realm"));
    writer_figure(writer, _("Action points"), FIXED(kind->points), UNIT_NUMBER, NULL);
    writer_figure(writer, _("Price"), kind->crowns, UNIT_CROWNS,
                  PLURAL("{count} crown, less what the team pledges",
                         "{count} crowns, less what the team pledges"));
    writer_figure(writer, C_("encyclopedia", "Work"), kind->work, UNIT_NUMBER,
                  PLURAL("{count} month of one ADM, in a standard game",
                         "{count} months of one ADM, in a standard game"));
    writer_share(writer, _("Each size class adds"), kind->class_surcharge,
                 N_("{share} to the work"));
    writer_note(writer, _("Materials"), goods_text(writer->arena, kind->materials));
    writer_figure(writer, _("Prestige"), kind->prestige, UNIT_NUMBER,
                  N_("{count} for the administrator"));
    writer_share(writer, _("Each contributor earns"), writer->content->court.contributor_credit,
                 N_("{share} of that"));
    writer_remedies(writer, kind->remedies);
    writer_heading(writer, _("When it is done"));
    writer_outcomes(writer, kind->outcomes, _("the administrator"));
    writer_requirements(writer, kind->requirements);
}

/* Adds a definition to a list, for each of its outcomes that names the article's subject. */
static void mention_maker(ArticleWriter *writer, Phrase *makers, DefinitionRef maker,
                          Outcomes outcomes)
{
    DefinitionRef subject = article_subject(writer->id);
    EACH(outcome, outcomes)
        if (subject.n ==
            (subject.kind == DEF_STRUCTURE ? outcome->structure.n : outcome->designation.n))
            writer_mention(writer, makers, maker.kind, maker.n);
}

static Phrase makers_of(ArticleWriter *writer)
{
    const Content *content = writer->content;
    Phrase makers = {0};
    EACH_DEF(EdictKindId, id, content, DEF_EDICT_KIND)
        mention_maker(writer, &makers, (DefinitionRef){DEF_EDICT_KIND, id.n},
                      edict_kind_get(content, id)->outcomes);
    EACH_DEF(ProjectKindId, id, content, DEF_PROJECT_KIND)
        mention_maker(writer, &makers, (DefinitionRef){DEF_PROJECT_KIND, id.n},
                      project_kind_get(content, id)->outcomes);
    return makers;
}

void write_designation(ArticleWriter *writer, int32_t n)
{
    const Designation *designation = designation_get(writer->content, (DesignationId){n});
    writer_lockable(writer);
    writer_fact(writer, _("Also set by"), makers_of(writer));
    writer_heading(writer, _("As a world\u2019s primary designation"));
    writer_favours(writer, designation->favours);
    writer_effects(writer, designation->effects);
    writer_paragraph(writer,
                     writer_prose(writer, _("A secondary designation does half of all this.")));
    writer_requirements(writer, designation->requirements);
}

void write_structure(ArticleWriter *writer, int32_t n)
{
    const Structure *structure = structure_get(writer->content, (StructureId){n});
    writer_lockable(writer);
    writer_note(writer, C_("encyclopedia", "Stands"),
                structure->orbital ? C_("Stands", "in orbit, safe from quakes")
                                   : C_("Stands", "on the ground"));
    writer_figure(writer, _("A viceroy builds it for"), structure->cost, UNIT_CROWNS,
                  PLURAL("{count} build point", "{count} build points"));
    writer_fact(writer, _("Built by"), makers_of(writer));
    writer_figure(writer, _("Upkeep"), structure->upkeep, UNIT_NUMBER,
                  PLURAL("{count} crown a month", "{count} crowns a month"));
    writer_remedies(writer, structure->remedies);
    writer_heading(writer, _("On its world"));
    if (structure->hub)
        writer_item(writer, writer_prose(writer, _("Makes it a hub")), MOOD_GOOD);
    writer_effects(writer, structure->effects);
    writer_requirements(writer, structure->requirements);
}

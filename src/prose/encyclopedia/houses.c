#include "prose/alteration.h"
#include "prose/encyclopedia/volumes.h"
#include "prose/realm/research.h"
#include "rules/diet/motion.h"
#include "rules/realm/research.h"

#include <string.h>

enum { HOUSES_NAMED = 8 };

static const struct {
    const char *cravers, *more, *less;
} boons[Boon_COUNT] = {
    [BOON_NONE] = {NC_("Counts for most with", "those who crave nothing"),
                   N_("Cares {share} more for nothing"), N_("Cares {share} less for nothing")},
    [BOON_CROWNS] = {NC_("Counts for most with", "those who crave crowns"),
                     N_("Cares {share} more for crowns"), N_("Cares {share} less for crowns")},
    [BOON_HONOUR] = {NC_("Counts for most with", "those who crave honour"),
                     N_("Cares {share} more for honour"), N_("Cares {share} less for honour")},
    [BOON_OFFICE] = {NC_("Counts for most with", "those who crave office"),
                     N_("Cares {share} more for office"), N_("Cares {share} less for office")},
    [BOON_LAND] = {NC_("Counts for most with", "those who crave land"),
                   N_("Cares {share} more for land"), N_("Cares {share} less for land")},
    [BOON_FREEDOM] = {NC_("Counts for most with", "those who crave freedom"),
                      N_("Cares {share} more for freedom"), N_("Cares {share} less for freedom")},
    [BOON_THRONE] = {NC_("Counts for most with", "those who crave a throne"),
                     N_("Cares {share} more for a throne"), N_("Cares {share} less for a throne")},
};

static void write_change(ArticleWriter *writer, const char *message, Fixed change)
{
    if (!change)
        return;
    const char *words = MESSAGE(writer->arena, message,
                                {"change", figure_change(writer->arena, change, UNIT_SHARE)});
    writer_item(writer, writer_prose(writer, words), change > 0 ? MOOD_GOOD : MOOD_BAD);
}

void write_action(ArticleWriter *writer, int32_t n)
{
    static const char *const circles[Circle_COUNT] = {
        [CIRCLE_ANYONE] = NC_("Done to", "anyone"),
        [CIRCLE_SUBJECT] = NC_("Done to", "your kin, or anyone sworn under you"),
        [CIRCLE_KIN] = NC_("Done to", "your own kin"),
        [CIRCLE_VICEROY] = NC_("Done to", "the viceroy of one of your holdings"),
        [CIRCLE_BUILDER] = NC_("Done to", "anyone at work on one of your projects"),
        [CIRCLE_VASSAL] = NC_("Done to", "the Head of a vassal House"),
        [CIRCLE_LIEGE] = NC_("Done to", "your liege"),
        [CIRCLE_STRANGER] = NC_("Done to", "the Head of a House in another realm")};
    const Action *action = action_get(writer->content, (ActionId){n});
    writer_lockable(writer);
    writer_note(writer, _("Done to"), _(circles[action->circle]));
    writer_figure(writer, _("Action points"), FIXED(action->points), UNIT_NUMBER, NULL);
    writer_figure(writer, _("Price"), action->crowns, UNIT_CROWNS,
                  PLURAL("{count} crown", "{count} crowns"));
    if (action->boon)
        writer_note(writer, _("Counts for most with"), _(boons[action->boon].cravers));

    writer_heading(writer, _("What it does"));
    write_change(writer, N_("Their loyalty {change}, and less if it is repeated"), action->loyalty);
    writer_outcomes(writer, action->outcomes, _("the target"));
    write_change(writer,
                 N_("Tyranny: every vassal\u2019s loyalty {change}, unless you have known cause"),
                 action->tyranny);
    if (action->resistible)
        writer_item(writer, PHRASE(writer->teller, "A strong and discontented House may stop it"),
                    MOOD_BAD);
    if (action->secret)
        writer_item(writer, PHRASE(writer->teller, "Their House is not told"), MOOD_PLAIN);
    writer_requirements(writer, action->requirements);
}

void write_mandate(ArticleWriter *writer, int32_t n)
{
    static const char *const aims[Motive_COUNT] = {
        /* Translators: these are listed under "Its officer gives orders to". */
        [MOTIVE_SUPPORT] = N_("Win support"),
        [MOTIVE_NEGLECT] = N_("End neglect"),
        [MOTIVE_HUNGER] = N_("Feed the hungry"),
        [MOTIVE_UNREST] = N_("Calm unrest"),
        [MOTIVE_CROWDING] = N_("Make room for the crowded"),
        [MOTIVE_JOBS] = N_("Find work for the idle"),
        [MOTIVE_TRADE] = N_("Keep convoys moving"),
        [MOTIVE_MONEY] = N_("Fill the treasury"),
        [MOTIVE_SUPPLY] = N_("Supply energy and materials"),
        [MOTIVE_GALE] = N_("Prepare for the next Gale"),
        [MOTIVE_EXPLORE] = N_("Survey new systems"),
        [MOTIVE_EXPAND] = N_("Settle and develop worlds"),
        [MOTIVE_LOYALTY] = N_("Keep your vassals\u2019 loyalty"),
        [MOTIVE_SAFETY] = N_("Guard you against plots and enemies"),
        [MOTIVE_AMBITION] = N_("Advance your House"),
        [MOTIVE_DIET] = N_("Win votes in the Diet")};
    const Mandate *mandate = mandate_get(writer->content, (MandateId){n});
    writer->summary = writer_prose(writer, mandate->description);
    writer_note(writer, C_("encyclopedia", "Title"), mandate->title);
    writer_note(writer, _("Acts in"),
                mandate->provincial ? C_("Acts in", "one province")
                                    : C_("Acts in", "all your domain"));
    writer_heading(writer, _("Its officer gives orders to"));
    EACH_CHOICE(Motive, motive)
        if (mandate->motives >> motive & 1)
            writer_item(writer, writer_prose(writer, _(aims[motive])), MOOD_PLAIN);
}

/* The discoveries that the trait or tradition of this article resents. */
static Phrase resented(ArticleWriter *writer)
{
    DefinitionRef subject = article_subject(writer->id);
    Phrase list = {0};
    EACH_DEF(DiscoveryId, id, writer->content, DEF_DISCOVERY) {
        const Discovery *discovery = discovery_get(writer->content, id);
        bool resents = false;
        EACH(trait, discovery->offends)
            resents |= subject.kind == DEF_TRAIT && trait->n == subject.n;
        EACH(tradition, discovery->slights)
            resents |= subject.kind == DEF_TRADITION && tradition->n == subject.n;
        if (resents)
            writer_mention(writer, &list, DEF_DISCOVERY, id.n);
    }
    return list;
}

void write_trait(ArticleWriter *writer, int32_t n)
{
    const Content *content = writer->content;
    const Trait *trait = trait_get(content, (TraitId){n});
    Phrase opposites = {0}, whims = {0};
    EACH_DEF(TraitId, other, content, DEF_TRAIT)
        if (SAME(trait->opposite, other) || trait_get(content, other)->opposite.n == n)
            writer_mention(writer, &opposites, DEF_TRAIT, other.n);
    EACH(edict, trait->edicts)
        writer_mention(writer, &whims, DEF_EDICT_KIND, edict->n);

    writer->summary = writer_prose(writer, trait->description);
    if (trait->ambition)
        writer_fact(writer, C_("encyclopedia", "Kind"),
                    phrase_of(writer->arena, _("an ambition; everyone has one")));
    writer_fact(writer, C_("encyclopedia", "Opposite"), opposites);
    writer_fact(writer, _("As a viceroy, starts"), whims);
    writer_fact(writer, _("As a Head, resents"), resented(writer));
    writer_heading(writer, _("What it does"));
    writer_effects(writer, trait->effects);
    writer_favours(writer, trait->favours);
    EACH_CHOICE(Boon, boon) {
        Fixed craving = trait->cravings[boon];
        if (craving)
            writer_item(writer,
                        PHRASE(writer->teller, craving > 0 ? boons[boon].more : boons[boon].less,
                               {"share", figure_text(writer->arena, llabs(craving), UNIT_SHARE)}),
                        MOOD_PLAIN);
    }
}

/* Links the name of what an alteration is made to, where its words give that. */
static Phrase alteration_phrase(ArticleWriter *writer, const Alteration *alteration,
                                const char *words)
{
    const Element *element = &alteration->element;
    ArticleId named = article_of(alteration->subject.kind, alteration->subject.n);
    if (!named.n && element->kind == ELEMENT_EFFECT)
        named = article_of_stat(element->effect.stat);
    const char *title = named.n ? article_title(writer->teller, named) : NULL;
    const char *at = title ? strstr(words, title) : NULL;
    if (!at)
        return writer_prose(writer, words);
    Phrase before =
        phrase_of(writer->arena, arena_substring(writer->arena, words, (size_t)(at - words)));
    return phrase_join(writer->arena,
                       phrase_join(writer->arena, before, "", writer_title(writer, named)), "",
                       phrase_of(writer->arena, at + strlen(title)));
}

static void write_bundle(ArticleWriter *writer, const char *heading, Bundle bundle)
{
    writer_heading(writer, heading);
    EACH(alteration, bundle) {
        if (alteration_unlocks(alteration, DEF_DISCOVERY))
            continue;
        Consequence said = alteration_consequence(writer->arena, writer->content, alteration);
        writer_item(writer, alteration_phrase(writer, alteration, said.text), said.mood);
    }
}

static Phrase opened_by(ArticleWriter *writer, Bundle bundle)
{
    Phrase list = {0};
    EACH(alteration, bundle)
        if (alteration_unlocks(alteration, DEF_DISCOVERY))
            writer_mention(writer, &list, DEF_DISCOVERY, alteration->subject.n);
    return list;
}

void write_discovery(ArticleWriter *writer, int32_t n)
{
    DiscoveryId id = {n};
    const Discovery *discovery = discovery_get(writer->content, id);
    const Finding *finding = finding_find(writer->state, writer->viewer, id);
    Phrase opponents = {0};
    EACH(trait, discovery->offends)
        writer_mention(writer, &opponents, DEF_TRAIT, trait->n);
    EACH(tradition, discovery->slights)
        writer_mention(writer, &opponents, DEF_TRADITION, tradition->n);

    writer_lockable(writer);
    writer_fact(writer, _("Leads to"), opened_by(writer, discovery->patches));
    writer_note(writer, C_("encyclopedia", "Branch"), branch_name(discovery->branch));
    if (finding)
        writer_note(writer, _("You made it in"), figure_date(writer->arena, finding->month));
    else
        writer_figure(writer, _("Would cost you"),
                      discovery_cost(writer->state, writer->viewer, id, NULL), UNIT_CROWNS,
                      PLURAL("{count} science", "{count} science"));
    writer_fact(writer, _("Resented by"), opponents);
    write_bundle(writer, _("What it does"), discovery->patches);
}

static Phrase followers_of(ArticleWriter *writer, TraditionId tradition)
{
    Phrase list = {0};
    int count = 0;
    EACH_ID(HouseId, id, state_ids(writer->state, TABLE_HOUSE))
        if (SAME(house_get(writer->state, id)->tradition, tradition) && count++ < HOUSES_NAMED) {
            Run name = {house_get(writer->state, id)->name.text, {TABLE_HOUSE, id.n}};
            list = phrase_join(writer->arena, list, ", ", (Phrase){&name, 1});
        }
    if (count <= HOUSES_NAMED)
        return list;
    return PHRASE(writer->teller, PLURAL("{houses} and {count} more", "{houses} and {count} more"),
                  with_phrase(writer->teller, "houses", list), with_count(count - HOUSES_NAMED));
}

void write_tradition(ArticleWriter *writer, int32_t n)
{
    const Tradition *tradition = tradition_get(writer->content, (TraditionId){n});
    writer->summary = writer_prose(writer, tradition->description);
    writer_fact(writer, _("Houses"), followers_of(writer, (TraditionId){n}));
    writer_figure(writer, _("Starting crowns"), tradition->crowns, UNIT_CROWNS,
                  PLURAL("{count} more", "{count} more"));
    writer_figure(writer, _("Starting science"), tradition->science, UNIT_CROWNS, NULL);
    writer_figure(writer, _("Starting regiments"), tradition->regiments, UNIT_CROWNS,
                  PLURAL("{count} more", "{count} more"));
    writer_fact(writer, _("Can study at once"), opened_by(writer, tradition->civ_setup));
    writer_fact(writer, C_("encyclopedia", "Resents"), resented(writer));
    write_bundle(writer, _("For the House"), tradition->civ_setup);
    write_bundle(writer, _("For it and its allies"), tradition->team_setup);
}

void write_law(ArticleWriter *writer, int32_t n)
{
    const Law *law = law_get(writer->content, (LawId){n});
    const Statute *statute = statute_find(writer->state, (LawId){n});
    Phrase rivals = {0};
    EACH_DEF(LawId, id, writer->content, DEF_LAW)
        if (SAME(law->excludes, id) || law_get(writer->content, id)->excludes.n == n)
            writer_mention(writer, &rivals, DEF_LAW, id.n);
    writer->summary = writer_prose(writer, law->description);
    if (statute)
        writer_note(writer, _("In force since"),
                    figure_date(writer->arena, motion_get(writer->state, statute->motion)->month));
    writer_fact(writer, _("Cannot stand with"), rivals);
    write_bundle(writer, _("What it does"), law->patches);
    writer_heading(writer, _("Who gains, and who loses"));
    EACH(stake, law->stakes)
        writer_item(writer, writer_prose(writer, stake->reason),
                    stake->leaning > 0 ? MOOD_GOOD : MOOD_BAD);
}

void write_aim(ArticleWriter *writer, int32_t n)
{
    const AimKind *kind = aim_kind_get(writer->content, (AimKindId){n});
    writer->summary = writer_prose(writer, kind->description);
    if (kind->through_gale)
        writer_note(writer, _("Time allowed"), _("until the next Gale ends"));
    else
        writer_figure(writer, _("Time allowed"), FIXED(kind->months), UNIT_NUMBER,
                      PLURAL("{count} month", "{count} months"));
    writer_figure(writer, _("Standing that it pays"), kind->standing, UNIT_NUMBER, NULL);
    writer_heading(writer, _("When it is done"));
    writer_outcomes(writer, kind->outcomes, _("the one that it names"));
}

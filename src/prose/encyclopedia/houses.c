#include "prose/alteration.h"
#include "prose/encyclopedia/authors.h"
#include "prose/research.h"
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

static void write_change(Scribe *scribe, const char *message, Fixed change)
{
    if (!change)
        return;
    const char *words = MESSAGE(scribe->arena, message,
                                {"change", figure_change(scribe->arena, change, UNIT_SHARE)});
    scribe_item(scribe, scribe_prose(scribe, words), change > 0 ? MOOD_GOOD : MOOD_BAD);
}

void write_action(Scribe *scribe, int32_t n)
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
    const Action *action = action_get(scribe->content, (ActionId){n});
    scribe_lockable(scribe);
    scribe_note(scribe, _("Done to"), _(circles[action->circle]));
    scribe_figure(scribe, _("Action points"), FIXED(action->points), UNIT_NUMBER, NULL);
    scribe_figure(scribe, _("Price"), action->crowns, UNIT_CROWNS,
                  PLURAL("{count} crown", "{count} crowns"));
    if (action->boon)
        scribe_note(scribe, _("Counts for most with"), _(boons[action->boon].cravers));

    scribe_heading(scribe, _("What it does"));
    write_change(scribe, N_("Their loyalty {change}, and less if it is repeated"), action->loyalty);
    scribe_outcomes(scribe, action->outcomes, _("the target"));
    write_change(scribe,
                 N_("Tyranny: every vassal\u2019s loyalty {change}, unless you have known cause"),
                 action->tyranny);
    if (action->resistible)
        scribe_item(scribe, PHRASE(scribe->teller, "A strong and discontented House may stop it"),
                    MOOD_BAD);
    if (action->secret)
        scribe_item(scribe, PHRASE(scribe->teller, "Their House is not told"), MOOD_PLAIN);
    scribe_requirements(scribe, action->requirements);
}

void write_mandate(Scribe *scribe, int32_t n)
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
        [MOTIVE_AMBITION] = N_("Advance your House")};
    const Mandate *mandate = mandate_get(scribe->content, (MandateId){n});
    scribe->summary = scribe_prose(scribe, mandate->description);
    scribe_note(scribe, C_("encyclopedia", "Title"), mandate->title);
    scribe_note(scribe, _("Acts in"),
                mandate->provincial ? C_("Acts in", "one province")
                                    : C_("Acts in", "all your domain"));
    scribe_heading(scribe, _("Its officer gives orders to"));
    EACH_CHOICE(Motive, motive)
        if (mandate->motives >> motive & 1)
            scribe_item(scribe, scribe_prose(scribe, _(aims[motive])), MOOD_PLAIN);
}

/* The discoveries that the trait or tradition of this article resents. */
static Phrase resented(Scribe *scribe)
{
    DefinitionRef subject = article_subject(scribe->id);
    Phrase list = {0};
    EACH_DEF(DiscoveryId, id, scribe->content, DEF_DISCOVERY) {
        const Discovery *discovery = discovery_get(scribe->content, id);
        bool resents = false;
        EACH(trait, discovery->offends)
            resents |= subject.kind == DEF_TRAIT && trait->n == subject.n;
        EACH(tradition, discovery->slights)
            resents |= subject.kind == DEF_TRADITION && tradition->n == subject.n;
        if (resents)
            scribe_mention(scribe, &list, DEF_DISCOVERY, id.n);
    }
    return list;
}

void write_trait(Scribe *scribe, int32_t n)
{
    const Content *content = scribe->content;
    const Trait *trait = trait_get(content, (TraitId){n});
    Phrase opposites = {0}, whims = {0};
    EACH_DEF(TraitId, other, content, DEF_TRAIT)
        if (SAME(trait->opposite, other) || trait_get(content, other)->opposite.n == n)
            scribe_mention(scribe, &opposites, DEF_TRAIT, other.n);
    EACH(edict, trait->edicts)
        scribe_mention(scribe, &whims, DEF_EDICT_KIND, edict->n);

    scribe->summary = scribe_prose(scribe, trait->description);
    if (trait->ambition)
        scribe_fact(scribe, C_("encyclopedia", "Kind"),
                    phrase_of(scribe->arena, _("an ambition; everyone has one")));
    scribe_fact(scribe, C_("encyclopedia", "Opposite"), opposites);
    scribe_fact(scribe, _("As a viceroy, starts"), whims);
    scribe_fact(scribe, _("As a Head, resents"), resented(scribe));
    scribe_heading(scribe, _("What it does"));
    scribe_effects(scribe, trait->effects);
    scribe_favours(scribe, trait->favours);
    EACH_CHOICE(Boon, boon) {
        Fixed craving = trait->cravings[boon];
        if (craving)
            scribe_item(scribe,
                        PHRASE(scribe->teller, craving > 0 ? boons[boon].more : boons[boon].less,
                               {"share", figure_text(scribe->arena, llabs(craving), UNIT_SHARE)}),
                        MOOD_PLAIN);
    }
}

/* Links the name of what an alteration is made to, where its words give that. */
static Phrase alteration_phrase(Scribe *scribe, const Alteration *alteration, const char *words)
{
    const Element *element = &alteration->element;
    ArticleId named = article_of(alteration->subject.kind, alteration->subject.n);
    if (!named.n && element->kind == ELEMENT_EFFECT)
        named = article_of_stat(element->effect.stat);
    const char *title = named.n ? article_title(scribe->teller, named) : NULL;
    const char *at = title ? strstr(words, title) : NULL;
    if (!at)
        return scribe_prose(scribe, words);
    Phrase before =
        phrase_of(scribe->arena, arena_substring(scribe->arena, words, (size_t)(at - words)));
    return phrase_join(scribe->arena,
                       phrase_join(scribe->arena, before, "", scribe_title(scribe, named)), "",
                       phrase_of(scribe->arena, at + strlen(title)));
}

static void write_bundle(Scribe *scribe, const char *heading, Bundle bundle)
{
    scribe_heading(scribe, heading);
    EACH(alteration, bundle) {
        if (alteration_unlocks(alteration, DEF_DISCOVERY))
            continue;
        Consequence said = alteration_consequence(scribe->arena, scribe->content, alteration);
        scribe_item(scribe, alteration_phrase(scribe, alteration, said.text), said.mood);
    }
}

static Phrase opened_by(Scribe *scribe, Bundle bundle)
{
    Phrase list = {0};
    EACH(alteration, bundle)
        if (alteration_unlocks(alteration, DEF_DISCOVERY))
            scribe_mention(scribe, &list, DEF_DISCOVERY, alteration->subject.n);
    return list;
}

void write_discovery(Scribe *scribe, int32_t n)
{
    DiscoveryId id = {n};
    const Discovery *discovery = discovery_get(scribe->content, id);
    const Finding *finding = finding_find(scribe->state, scribe->viewer, id);
    Phrase opponents = {0};
    EACH(trait, discovery->offends)
        scribe_mention(scribe, &opponents, DEF_TRAIT, trait->n);
    EACH(tradition, discovery->slights)
        scribe_mention(scribe, &opponents, DEF_TRADITION, tradition->n);

    scribe_lockable(scribe);
    scribe_fact(scribe, _("Leads to"), opened_by(scribe, discovery->patches));
    scribe_note(scribe, C_("encyclopedia", "Branch"), branch_name(discovery->branch));
    if (finding)
        scribe_note(scribe, _("You made it in"), figure_date(scribe->arena, finding->month));
    else
        scribe_figure(scribe, _("Would cost you"),
                      discovery_cost(scribe->state, scribe->viewer, id, NULL), UNIT_CROWNS,
                      PLURAL("{count} science", "{count} science"));
    scribe_fact(scribe, _("Resented by"), opponents);
    write_bundle(scribe, _("What it does"), discovery->patches);
}

static Phrase followers_of(Scribe *scribe, TraditionId tradition)
{
    Phrase list = {0};
    int count = 0;
    EACH_ID(HouseId, id, state_ids(scribe->state, TABLE_HOUSE))
        if (SAME(house_get(scribe->state, id)->tradition, tradition) && count++ < HOUSES_NAMED) {
            Run name = {house_get(scribe->state, id)->name.text, {TABLE_HOUSE, id.n}};
            list = phrase_join(scribe->arena, list, ", ", (Phrase){&name, 1});
        }
    if (count <= HOUSES_NAMED)
        return list;
    return PHRASE(scribe->teller, PLURAL("{houses} and {count} more", "{houses} and {count} more"),
                  with_phrase(scribe->teller, "houses", list), with_count(count - HOUSES_NAMED));
}

void write_tradition(Scribe *scribe, int32_t n)
{
    const Tradition *tradition = tradition_get(scribe->content, (TraditionId){n});
    scribe->summary = scribe_prose(scribe, tradition->description);
    scribe_fact(scribe, _("Houses"), followers_of(scribe, (TraditionId){n}));
    scribe_figure(scribe, _("Starting crowns"), tradition->crowns, UNIT_CROWNS,
                  PLURAL("{count} more", "{count} more"));
    scribe_figure(scribe, _("Starting science"), tradition->science, UNIT_CROWNS, NULL);
    scribe_figure(scribe, _("Starting regiments"), tradition->regiments, UNIT_CROWNS,
                  PLURAL("{count} more", "{count} more"));
    scribe_fact(scribe, _("Can study at once"), opened_by(scribe, tradition->civ_setup));
    scribe_fact(scribe, C_("encyclopedia", "Resents"), resented(scribe));
    write_bundle(scribe, _("For the House"), tradition->civ_setup);
    write_bundle(scribe, _("For it and its allies"), tradition->team_setup);
}

#include "prose/alteration.h"
#include "prose/encyclopedia/authors.h"
#include "prose/research.h"
#include "rules/realm/research.h"

#include <string.h>

enum { HOUSES_NAMED = 8 };

static const char *const boon_nouns[Boon_COUNT] = {
    [BOON_NONE] = "nothing",   [BOON_CROWNS] = "crowns", [BOON_HONOUR] = "honour",
    [BOON_OFFICE] = "office",  [BOON_LAND] = "land",     [BOON_FREEDOM] = "freedom",
    [BOON_THRONE] = "a throne"};

static void write_change(Scribe *scribe, const char *name, Fixed change, const char *after)
{
    if (change)
        scribe_item(
            scribe,
            scribe_prose(scribe,
                         arena_printf(scribe->arena, "%s %s%s", name,
                                      figure_change(scribe->arena, change, UNIT_SHARE), after)),
            change > 0 ? MOOD_GOOD : MOOD_BAD);
}

void write_action(Scribe *scribe, int32_t n)
{
    static const char *const circles[Circle_COUNT] = {
        [CIRCLE_ANYONE] = "anyone",
        [CIRCLE_SUBJECT] = "your kin, or anyone sworn under you",
        [CIRCLE_KIN] = "your own kin",
        [CIRCLE_VICEROY] = "the viceroy of one of your holdings",
        [CIRCLE_BUILDER] = "anyone at work on one of your projects",
        [CIRCLE_VASSAL] = "the Head of a vassal House",
        [CIRCLE_LIEGE] = "your liege",
        [CIRCLE_STRANGER] = "the Head of a House in another realm"};
    const Action *action = action_get(scribe->content, (ActionId){n});
    scribe_lockable(scribe);
    scribe_fact(scribe, "Done to", scribe_words(scribe, "%s", circles[action->circle]));
    scribe_figure(scribe, "Action points", FIXED(action->points), UNIT_NUMBER, "");
    scribe_figure(scribe, "Price", action->crowns, UNIT_CROWNS, " crowns");
    if (action->boon)
        scribe_fact(scribe, "Counts for most with",
                    scribe_words(scribe, "those who crave %s", boon_nouns[action->boon]));

    scribe_heading(scribe, "What it does");
    write_change(scribe, "Their loyalty", action->loyalty, ", and less if it is repeated");
    scribe_outcomes(scribe, action->outcomes, "the target");
    write_change(scribe, "Tyranny: every vassal\u2019s loyalty", action->tyranny,
                 ", unless you have known cause");
    if (action->resistible)
        scribe_item(scribe, scribe_words(scribe, "A strong and discontented House may stop it"),
                    MOOD_BAD);
    if (action->secret)
        scribe_item(scribe, scribe_words(scribe, "Their House is not told"), MOOD_PLAIN);
    scribe_requirements(scribe, action->requirements);
}

void write_mandate(Scribe *scribe, int32_t n)
{
    static const char *const aims[Motive_COUNT] = {
        [MOTIVE_SUPPORT] = "Win support",
        [MOTIVE_NEGLECT] = "End neglect",
        [MOTIVE_HUNGER] = "Feed the hungry",
        [MOTIVE_UNREST] = "Calm unrest",
        [MOTIVE_CROWDING] = "Make room for the crowded",
        [MOTIVE_JOBS] = "Find work for the idle",
        [MOTIVE_TRADE] = "Keep convoys moving",
        [MOTIVE_MONEY] = "Fill the treasury",
        [MOTIVE_SUPPLY] = "Supply energy and materials",
        [MOTIVE_GALE] = "Prepare for the next Gale",
        [MOTIVE_EXPLORE] = "Survey new systems",
        [MOTIVE_EXPAND] = "Settle and develop worlds",
        [MOTIVE_LOYALTY] = "Keep your vassals\u2019 loyalty",
        [MOTIVE_SAFETY] = "Guard you against plots and enemies",
        [MOTIVE_AMBITION] = "Advance your House"};
    const Mandate *mandate = mandate_get(scribe->content, (MandateId){n});
    scribe->summary = scribe_prose(scribe, mandate->description);
    scribe_fact(scribe, "Title", scribe_words(scribe, "%s", mandate->title));
    scribe_fact(
        scribe, "Acts in",
        scribe_words(scribe, "%s", mandate->provincial ? "one province" : "all your domain"));
    scribe_heading(scribe, "Its officer gives orders to");
    EACH_CHOICE(Motive, motive)
        if (mandate->motives >> motive & 1)
            scribe_item(scribe, scribe_prose(scribe, aims[motive]), MOOD_PLAIN);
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
        scribe_fact(scribe, "Kind", scribe_words(scribe, "an ambition; everyone has one"));
    scribe_fact(scribe, "Opposite", opposites);
    scribe_fact(scribe, "As a viceroy, starts", whims);
    scribe_fact(scribe, "As a Head, resents", resented(scribe));
    scribe_heading(scribe, "What it does");
    scribe_effects(scribe, trait->effects);
    scribe_favours(scribe, trait->favours);
    EACH_CHOICE(Boon, boon)
        if (trait->cravings[boon])
            scribe_item(
                scribe,
                scribe_words(scribe, "Cares %s %s for %s",
                             figure_text(scribe->arena, llabs(trait->cravings[boon]), UNIT_SHARE),
                             trait->cravings[boon] > 0 ? "more" : "less", boon_nouns[boon]),
                MOOD_PLAIN);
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
    Phrase before = scribe_words(scribe, "%.*s", (int)(at - words), words);
    return phrase_join(scribe->arena,
                       phrase_join(scribe->arena, before, "", scribe_title(scribe, named)), "",
                       scribe_words(scribe, "%s", at + strlen(title)));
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
    scribe_fact(scribe, "Leads to", opened_by(scribe, discovery->patches));
    scribe_fact(scribe, "Branch", scribe_words(scribe, "%s", branch_name(discovery->branch)));
    if (finding)
        scribe_fact(scribe, "You made it in",
                    scribe_words(scribe, "%s", figure_date(scribe->arena, finding->month)));
    else
        scribe_figure(scribe, "Would cost you",
                      discovery_cost(scribe->state, scribe->viewer, id, NULL), UNIT_CROWNS,
                      " science");
    scribe_fact(scribe, "Resented by", opponents);
    write_bundle(scribe, "What it does", discovery->patches);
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
    return phrase_join(scribe->arena, list, " and ",
                       scribe_words(scribe, "%d more", count - HOUSES_NAMED));
}

void write_tradition(Scribe *scribe, int32_t n)
{
    const Tradition *tradition = tradition_get(scribe->content, (TraditionId){n});
    scribe->summary = scribe_prose(scribe, tradition->description);
    scribe_fact(scribe, "Houses", followers_of(scribe, (TraditionId){n}));
    scribe_figure(scribe, "Starting crowns", tradition->crowns, UNIT_CROWNS, " more");
    scribe_figure(scribe, "Starting science", tradition->science, UNIT_CROWNS, "");
    scribe_figure(scribe, "Starting regiments", tradition->regiments, UNIT_CROWNS, " more");
    scribe_fact(scribe, "Can study at once", opened_by(scribe, tradition->civ_setup));
    scribe_fact(scribe, "Resents", resented(scribe));
    write_bundle(scribe, "For the House", tradition->civ_setup);
    write_bundle(scribe, "For it and its allies", tradition->team_setup);
}

#include "prose/encyclopedia/scribe.h"

#include "base/text.h"
#include "prose/court/outcome.h"
#include "prose/effect.h"
#include "prose/stat.h"
#include "prose/trouble.h"
#include "rules/realm/research.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Scribe scribe_begin(Teller teller, ArticleId id)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Scribe scribe = {teller, teller.arena, state, viewer, content_for(state, viewer), id};
    scribe.mentioned =
        ARENA_NEW(teller.arena, bool, content_count(scribe.content, DEF_CONCEPT) + 1);
    if (article_volume(id) == VOLUME_CONCEPTS)
        scribe.mentioned[article_subject(id).n] = true;
    return scribe;
}

Article scribe_finish(Scribe *scribe)
{
    int count = scribe->blocks.count;
    Article article = {
        scribe->summary,
        {arena_copy(scribe->arena, scribe->blocks.items, sizeof(Block) * (size_t)count), count}};
    ARRAY_FREE(&scribe->blocks);
    return article;
}

static Phrase linked(Scribe *scribe, Run run)
{
    return (Phrase){arena_copy(scribe->arena, &run, sizeof run), run.text[0] != '\0'};
}

Phrase scribe_words(Scribe *scribe, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(scribe->arena, format, arguments);
    va_end(arguments);
    return linked(scribe, (Run){text});
}

Phrase scribe_title(Scribe *scribe, ArticleId id)
{
    return linked(scribe, (Run){article_title(scribe->teller, id), article_link(id)});
}

/* The length of a term, if the text starts with it as whole words. */
static size_t term_length(const char *text, const char *term)
{
    if (text[0] != term[0] && tolower((unsigned char)text[0]) != term[0])
        return 0;
    size_t length = strlen(term);
    return strncmp(text + 1, term + 1, length - 1) == 0 && !isalpha((unsigned char)text[length])
               ? length
               : 0;
}

/* The concept with the longest term that the text starts with. */
static ConceptId concept_at(const Content *content, const char *text, size_t *length)
{
    ConceptId found = {0};
    *length = 0;
    EACH_DEF(ConceptId, id, content, DEF_CONCEPT)
        EACH(term, concept_get(content, id)->terms)
            if (term_length(text, *term) > *length) {
                *length = strlen(*term);
                found = id;
            }
    return found;
}

Phrase scribe_prose(Scribe *scribe, const char *text)
{
    Arena *arena = scribe->arena;
    Phrase all = {0};
    for (const char *at = text; *at;) {
        size_t length;
        ConceptId concept = concept_at(scribe->content, at, &length);
        if (concept.n && !scribe->mentioned[concept.n]) {
            scribe->mentioned[concept.n] = true;
            Run runs[] = {{arena_substring(arena, text, (size_t)(at - text))},
                          {arena_substring(arena, at, length),
                           article_link(article_of(DEF_CONCEPT, concept.n))}};
            all = phrase_join(arena, all, "", (Phrase){runs, COUNT_OF(runs)});
            text = at + length;
        }
        at += length;
        at += strcspn(at, " ");
        at += strspn(at, " ");
    }
    return phrase_join(arena, all, "", linked(scribe, (Run){text}));
}

void scribe_heading(Scribe *scribe, const char *heading)
{
    scribe->heading = heading;
}

static void add_block(Scribe *scribe, Block block)
{
    if (!block.text.count)
        return;
    if (scribe->heading)
        ARRAY_PUSH(&scribe->blocks, (Block){BLOCK_HEADING, scribe->heading});
    scribe->heading = NULL;
    ARRAY_PUSH(&scribe->blocks, block);
}

void scribe_paragraph(Scribe *scribe, Phrase text)
{
    add_block(scribe, (Block){BLOCK_PARAGRAPH, .text = text});
}

void scribe_item(Scribe *scribe, Phrase text, Mood mood)
{
    add_block(scribe, (Block){BLOCK_ITEM, .text = text, .mood = mood});
}

void scribe_fact(Scribe *scribe, const char *label, Phrase value)
{
    add_block(scribe, (Block){BLOCK_FACT, label, value});
}

void scribe_figure(Scribe *scribe, const char *label, Fixed value, Unit unit, const char *after)
{
    if (value)
        scribe_fact(scribe, label,
                    scribe_words(scribe, "%s%s", figure_text(scribe->arena, value, unit), after));
}

void scribe_mention(Scribe *scribe, Phrase *list, DefinitionKind kind, int32_t n)
{
    *list = phrase_join(scribe->arena, *list, ", ", scribe_title(scribe, article_of(kind, n)));
}

void scribe_lockable(Scribe *scribe)
{
    const Content *content = scribe->content;
    DefinitionRef subject = article_subject(scribe->id);
    scribe->summary = scribe_prose(scribe, content_lockable(content, subject).description);

    Phrase keys = {0};
    EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
        if (discovery_unlocks(content, id, subject))
            scribe_mention(scribe, &keys, DEF_DISCOVERY, id.n);
    EACH_DEF(TraditionId, id, content, DEF_TRADITION)
        EACH(alteration, tradition_get(content, id)->civ_setup)
            if (alteration_unlocks(alteration, subject.kind) && alteration->subject.n == subject.n)
                scribe_mention(scribe, &keys, DEF_TRADITION, id.n);
    if (article_is_locked(scribe->teller, scribe->id))
        add_block(scribe, (Block){BLOCK_PARAGRAPH, .mood = MOOD_BAD,
                                  .text = scribe_words(scribe, "Your House does not have this%s.",
                                                       keys.count ? " yet" : "")});
    scribe_fact(scribe, "Unlocked by", keys);
}

void scribe_outcomes(Scribe *scribe, Outcomes outcomes, const char *who)
{
    EACH(outcome, outcomes) {
        ArticleId named = outcome->structure.n
                              ? article_of(DEF_STRUCTURE, outcome->structure.n)
                              : article_of(DEF_DESIGNATION, outcome->designation.n);
        Consequence said = change_is_at_court(outcome->change)
                               ? court_consequence_in_general(scribe->teller, outcome, who)
                               : outcome_consequence(scribe->arena, scribe->content, outcome);
        Phrase text =
            outcome->structure.n ? scribe_words(scribe, "Builds") : scribe_prose(scribe, said.text);
        if (named.n)
            text = phrase_join(scribe->arena, text, ": ", scribe_title(scribe, named));
        scribe_item(scribe, text, said.mood);
    }
}

static Phrase stat_phrase(Scribe *scribe, Stat stat)
{
    ArticleId id = article_of_stat(stat);
    return id.n ? scribe_title(scribe, id) : scribe_words(scribe, "%s", stat_name(stat));
}

void scribe_effects(Scribe *scribe, Effects effects)
{
    EACH(effect, effects) {
        Consequence amount = effect_amount(scribe->arena, *effect);
        scribe_item(scribe,
                    phrase_join(scribe->arena, stat_phrase(scribe, effect->stat), " ",
                                scribe_words(scribe, "%s", amount.text)),
                    amount.mood);
    }
}

void scribe_favours(Scribe *scribe, const Fixed favours[Profession_COUNT])
{
    EACH_CHOICE(Profession, profession)
        if (favours[profession])
            scribe_item(scribe,
                        scribe_words(scribe, "Another %s of the people work as %ss",
                                     figure_text(scribe->arena, favours[profession], UNIT_SHARE),
                                     CHOICE_KEY_OF(Profession, profession)),
                        MOOD_PLAIN);
}

void scribe_remedies(Scribe *scribe, Troubles remedies)
{
    Phrase list = {0};
    EACH_CHOICE(Trouble, trouble)
        if (troubles_include(remedies, trouble))
            list = phrase_join(scribe->arena, list, ", ",
                               scribe_words(scribe, "%s", trouble_name(trouble)));
    scribe_fact(scribe, "Helps with", list);
}

static const char *bound_text(Arena *arena, Stat stat, Fixed bound)
{
    return stat == STAT_POPULATION ? figure_people(arena, bound)
                                   : figure_text(arena, bound, stat_unit(stat));
}

static Phrase bounds_phrase(Scribe *scribe, const Requirement *requirement)
{
    const Fixed boundless = FIXED(1000000);
    Arena *arena = scribe->arena;
    Stat stat = requirement->stat;
    if (requirement->trait.n)
        return scribe_title(scribe, article_of(DEF_TRAIT, requirement->trait.n));
    Text text = {0};
    if (requirement->at_least > -boundless)
        text_printf(&text, " at least %s", bound_text(arena, stat, requirement->at_least));
    if (requirement->at_most < boundless)
        text_printf(&text, "%s at most %s", text.length ? " and" : "",
                    bound_text(arena, stat, requirement->at_most));
    Phrase bounds = scribe_words(scribe, "%s", text_finish(&text, arena));
    return article_of_stat(stat).n ? phrase_join(arena, stat_phrase(scribe, stat), "", bounds)
                                   : (Phrase){0};
}

void scribe_requirements(Scribe *scribe, Requirements requirements)
{
    scribe_heading(scribe, "Conditions");
    EACH(requirement, requirements) {
        Phrase bounds = bounds_phrase(scribe, requirement);
        scribe_item(scribe,
                    bounds.count
                        ? bounds
                        : scribe_words(scribe, "It may be refused: %s",
                                       words_within(scribe->arena, requirement->otherwise)),
                    MOOD_PLAIN);
    }
}

#include "prose/encyclopedia/scribe.h"

#include "base/letters.h"
#include "prose/effect.h"
#include "prose/outcome.h"
#include "prose/stat.h"
#include "prose/trouble.h"
#include "rules/realm/research.h"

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

Phrase scribe_title(Scribe *scribe, ArticleId id)
{
    Run run = {article_title(scribe->teller, id), article_link(id)};
    return (Phrase){arena_copy(scribe->arena, &run, sizeof run), run.text[0] != '\0'};
}

/* Whether a text starts with a term, as whole words. */
static bool starts_with_term(const char *text, const char *term)
{
    if (text[0] != term[0])
        return false;
    int length = (int)strlen(term);
    return strncmp(text, term, (size_t)length) == 0 && !letters_within_word(text, length);
}

/* The concept with the longest term that the text starts with, and the bytes that it takes there.
 * A term in small letters is also found with a capital. */
static ConceptId concept_at(Scribe *scribe, const char *text, int *length)
{
    const char *small = letters_first_small(scribe->arena, text);
    int capital_excess = small == text ? 0 : letters_next(text, 0) - letters_next(small, 0);
    ConceptId found = {0};
    *length = 0;
    EACH_DEF(ConceptId, id, scribe->content, DEF_CONCEPT)
        EACH(term, concept_get(scribe->content, id)->terms) {
            int taken = starts_with_term(text, *term)    ? (int)strlen(*term)
                        : starts_with_term(small, *term) ? (int)strlen(*term) + capital_excess
                                                         : 0;
            if (taken > *length) {
                *length = taken;
                found = id;
            }
        }
    return found;
}

Phrase scribe_prose(Scribe *scribe, const char *text)
{
    Arena *arena = scribe->arena;
    Phrase all = {0};
    int told = 0;
    for (int at = 0; text[at];) {
        int length = 0;
        ConceptId concept = {0};
        if (text[at] != ' ' && !letters_within_word(text, at))
        concept = concept_at(scribe, text + at, &length);
        if (concept.n && !scribe->mentioned[concept.n]) {
            scribe->mentioned[concept.n] = true;
            Run runs[] = {{arena_substring(arena, text + told, (size_t)(at - told))},
                          {arena_substring(arena, text + at, (size_t)length),
                           article_link(article_of(DEF_CONCEPT, concept.n))}};
            all = phrase_join(arena, all, "", (Phrase){runs, COUNT_OF(runs)});
            told = at + length;
        }
        at = length ? at + length : letters_next(text, at);
    }
    return phrase_join(arena, all, "", phrase_of(arena, arena_string(arena, text + told)));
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

void scribe_note(Scribe *scribe, const char *label, const char *value)
{
    scribe_fact(scribe, label, phrase_of(scribe->arena, value));
}

static void note_amount(Scribe *scribe, const char *label, Placeholder amount, const char *message)
{
    scribe_note(scribe, label, message ? MESSAGE(scribe->arena, message, amount) : amount.text);
}

void scribe_figure(Scribe *scribe, const char *label, Fixed value, Unit unit, const char *message)
{
    if (value)
        note_amount(scribe, label, with_figure(scribe->arena, value, unit), message);
}

void scribe_share(Scribe *scribe, const char *label, Fixed share, const char *message)
{
    if (share)
        note_amount(scribe, label,
                    (Placeholder){"share", figure_text(scribe->arena, share, UNIT_SHARE)}, message);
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
    const char *lack =
        keys.count ? _("Your House does not have this yet.") : _("Your House does not have this.");
    if (article_is_locked(scribe->teller, scribe->id))
        add_block(scribe, (Block){BLOCK_PARAGRAPH, .mood = MOOD_BAD,
                                  .text = phrase_of(scribe->arena, lack)});
    scribe_fact(scribe, _("Unlocked by"), keys);
}

void scribe_outcomes(Scribe *scribe, Outcomes outcomes, const char *who)
{
    EACH(outcome, outcomes) {
        ArticleId named = outcome->structure.n
                              ? article_of(DEF_STRUCTURE, outcome->structure.n)
                              : article_of(DEF_DESIGNATION, outcome->designation.n);
        Consequence said = outcome_consequence_in_general(scribe->teller, outcome, who);
        Phrase text = outcome->structure.n ? PHRASE(scribe->teller, NC_("encyclopedia", "Builds"))
                                           : scribe_prose(scribe, said.text);
        if (named.n)
            text = phrase_join(scribe->arena, text, ": ", scribe_title(scribe, named));
        scribe_item(scribe, text, said.mood);
    }
}

static Phrase stat_phrase(Scribe *scribe, Stat stat)
{
    ArticleId id = article_of_stat(stat);
    return id.n ? scribe_title(scribe, id) : phrase_of(scribe->arena, stat_name(stat));
}

void scribe_effects(Scribe *scribe, Effects effects)
{
    EACH(effect, effects) {
        Consequence amount = effect_amount(scribe->arena, *effect);
        scribe_item(scribe,
                    phrase_join(scribe->arena, stat_phrase(scribe, effect->stat), " ",
                                phrase_of(scribe->arena, amount.text)),
                    amount.mood);
    }
}

void scribe_favours(Scribe *scribe, const Fixed favours[Profession_COUNT])
{
    static const char *const shifts[Profession_COUNT] = {
        [PROFESSION_FARMER] = N_("Another {share} of the people work as farmers"),
        [PROFESSION_MINER] = N_("Another {share} of the people work as miners"),
        [PROFESSION_TECHNICIAN] = N_("Another {share} of the people work as technicians"),
        [PROFESSION_ENGINEER] = N_("Another {share} of the people work as engineers"),
        [PROFESSION_MERCHANT] = N_("Another {share} of the people work as merchants"),
        [PROFESSION_SCHOLAR] = N_("Another {share} of the people work as scholars"),
        [PROFESSION_CLERK] = N_("Another {share} of the people work as clerks"),
    };
    EACH_CHOICE(Profession, profession)
        if (favours[profession])
            scribe_item(
                scribe,
                PHRASE(scribe->teller, shifts[profession],
                       {"share", figure_text(scribe->arena, favours[profession], UNIT_SHARE)}),
                MOOD_PLAIN);
}

void scribe_remedies(Scribe *scribe, Troubles remedies)
{
    Phrase list = {0};
    EACH_CHOICE(Trouble, trouble)
        if (troubles_include(remedies, trouble))
            list = phrase_join(scribe->arena, list, ", ",
                               phrase_of(scribe->arena, trouble_name(trouble)));
    scribe_fact(scribe, _("Helps with"), list);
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
    if (!article_of_stat(stat).n)
        return (Phrase){0};
    bool has_least = requirement->at_least > -boundless,
         has_most = requirement->at_most < boundless;
    if (!has_least && !has_most)
        return stat_phrase(scribe, stat);
    const char *message = !has_most    ? N_("{figure} at least {least}")
                          : !has_least ? N_("{figure} at most {most}")
                                       : N_("{figure} at least {least} and at most {most}");
    return PHRASE(scribe->teller, message,
                  with_phrase(scribe->teller, "figure", stat_phrase(scribe, stat)),
                  {"least", has_least ? bound_text(arena, stat, requirement->at_least) : ""},
                  {"most", has_most ? bound_text(arena, stat, requirement->at_most) : ""});
}

void scribe_requirements(Scribe *scribe, Requirements requirements)
{
    scribe_heading(scribe, C_("encyclopedia", "Conditions"));
    EACH(requirement, requirements) {
        Phrase bounds = bounds_phrase(scribe, requirement);
        scribe_item(scribe,
                    bounds.count ? bounds
                                 : PHRASE(scribe->teller, "It may be refused: {reason.lower}",
                                          {"reason", requirement->otherwise}),
                    MOOD_PLAIN);
    }
}

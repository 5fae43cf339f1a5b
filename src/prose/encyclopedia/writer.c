#include "prose/encyclopedia/writer.h"

#include "base/letters.h"
#include "prose/effect.h"
#include "prose/names.h"
#include "prose/outcome.h"
#include "prose/stat.h"
#include "prose/worlds/trouble.h"
#include "rules/realm/research.h"

#include <string.h>

ArticleWriter writer_begin(Teller teller, ArticleId id)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    ArticleWriter writer = {teller, teller.arena, state, viewer, content_for(state, viewer), id};
    writer.mentioned =
        ARENA_NEW(teller.arena, bool, content_count(writer.content, DEF_CONCEPT) + 1);
    if (article_volume(id) == VOLUME_CONCEPTS)
        writer.mentioned[article_subject(id).n] = true;
    return writer;
}

Article writer_finish(ArticleWriter *writer)
{
    int count = writer->blocks.count;
    Article article = {
        writer->summary,
        {arena_copy(writer->arena, writer->blocks.items, sizeof(Block) * (size_t)count), count}};
    ARRAY_FREE(&writer->blocks);
    return article;
}

Phrase writer_title(ArticleWriter *writer, ArticleId id)
{
    Run run = {article_title(writer->teller, id), article_link(id)};
    return (Phrase){arena_copy(writer->arena, &run, sizeof run), run.text[0] != '\0'};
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
static ConceptId concept_at(ArticleWriter *writer, const char *text, int *length)
{
    const char *small = letters_first_small(writer->arena, text);
    int capital_excess = small == text ? 0 : letters_next(text, 0) - letters_next(small, 0);
    ConceptId found = {0};
    *length = 0;
    EACH_DEF(ConceptId, id, writer->content, DEF_CONCEPT)
        EACH(term, concept_get(writer->content, id)->terms) {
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

Phrase writer_prose(ArticleWriter *writer, const char *text)
{
    Arena *arena = writer->arena;
    Phrase all = {0};
    int told = 0;
    for (int at = 0; text[at];) {
        int length = 0;
        ConceptId topic = {0};
        if (text[at] != ' ' && !letters_within_word(text, at))
            topic = concept_at(writer, text + at, &length);
        if (topic.n && !writer->mentioned[topic.n]) {
            writer->mentioned[topic.n] = true;
            Run runs[] = {{arena_substring(arena, text + told, (size_t)(at - told))},
                          {arena_substring(arena, text + at, (size_t)length),
                           article_link(article_of(DEF_CONCEPT, topic.n))}};
            all = phrase_join(arena, all, "", (Phrase){runs, COUNT_OF(runs)});
            told = at + length;
        }
        at = length ? at + length : letters_next(text, at);
    }
    return phrase_join(arena, all, "", phrase_of(arena, arena_string(arena, text + told)));
}

void writer_heading(ArticleWriter *writer, const char *heading)
{
    writer->heading = heading;
}

static void add_block(ArticleWriter *writer, Block block)
{
    if (!block.text.count)
        return;
    if (writer->heading)
        ARRAY_PUSH(&writer->blocks, (Block){BLOCK_HEADING, writer->heading});
    writer->heading = NULL;
    ARRAY_PUSH(&writer->blocks, block);
}

void writer_paragraph(ArticleWriter *writer, Phrase text)
{
    add_block(writer, (Block){BLOCK_PARAGRAPH, .text = text});
}

void writer_item(ArticleWriter *writer, Phrase text, Mood mood)
{
    add_block(writer, (Block){BLOCK_ITEM, .text = text, .mood = mood});
}

void writer_fact(ArticleWriter *writer, const char *label, Phrase value)
{
    add_block(writer, (Block){BLOCK_FACT, label, value});
}

void writer_note(ArticleWriter *writer, const char *label, const char *value)
{
    writer_fact(writer, label, phrase_of(writer->arena, value));
}

static void note_amount(ArticleWriter *writer, const char *label, Placeholder amount,
                        const char *message)
{
    writer_note(writer, label, message ? MESSAGE(writer->arena, message, amount) : amount.text);
}

void writer_figure(ArticleWriter *writer, const char *label, Fixed value, Unit unit,
                   const char *message)
{
    if (value)
        note_amount(writer, label, with_figure(writer->arena, value, unit), message);
}

void writer_share(ArticleWriter *writer, const char *label, Fixed share, const char *message)
{
    if (share)
        note_amount(writer, label,
                    (Placeholder){"share", figure_text(writer->arena, share, UNIT_SHARE)}, message);
}

void writer_mention(ArticleWriter *writer, Phrase *list, DefinitionKind kind, int32_t n)
{
    *list = phrase_join(writer->arena, *list, ", ", writer_title(writer, article_of(kind, n)));
}

void writer_lockable(ArticleWriter *writer)
{
    const Content *content = writer->content;
    DefinitionRef subject = article_subject(writer->id);
    writer->summary = writer_prose(writer, content_lockable(content, subject).description);

    Phrase keys = {0};
    EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
        if (discovery_unlocks(content, id, subject))
            writer_mention(writer, &keys, DEF_DISCOVERY, id.n);
    EACH_DEF(TraditionId, id, content, DEF_TRADITION)
        EACH(alteration, tradition_get(content, id)->civ_setup)
            if (alteration_unlocks(alteration, subject.kind) && alteration->subject.n == subject.n)
                writer_mention(writer, &keys, DEF_TRADITION, id.n);
    const char *lack =
        keys.count ? _("Your House does not have this yet.") : _("Your House does not have this.");
    if (article_is_locked(writer->teller, writer->id))
        add_block(writer, (Block){BLOCK_PARAGRAPH, .mood = MOOD_BAD,
                                  .text = phrase_of(writer->arena, lack)});
    writer_fact(writer, _("Unlocked by"), keys);
}

void writer_outcomes(ArticleWriter *writer, Outcomes outcomes, const char *who)
{
    EACH(outcome, outcomes) {
        ArticleId named = outcome->structure.n
                              ? article_of(DEF_STRUCTURE, outcome->structure.n)
                              : article_of(DEF_DESIGNATION, outcome->designation.n);
        Consequence said = outcome_consequence_in_general(writer->teller, outcome, who);
        Phrase text = outcome->structure.n ? PHRASE(writer->teller, NC_("encyclopedia", "Builds"))
                                           : writer_prose(writer, said.text);
        if (named.n)
            text = phrase_join(writer->arena, text, ": ", writer_title(writer, named));
        writer_item(writer, text, said.mood);
    }
}

static Phrase stat_phrase(ArticleWriter *writer, Stat stat)
{
    ArticleId id = article_of_stat(stat);
    return id.n ? writer_title(writer, id) : phrase_of(writer->arena, stat_name(stat));
}

void writer_effects(ArticleWriter *writer, Effects effects)
{
    EACH(effect, effects) {
        Consequence amount = effect_amount(writer->arena, *effect);
        writer_item(writer,
                    phrase_join(writer->arena, stat_phrase(writer, effect->stat), " ",
                                phrase_of(writer->arena, amount.text)),
                    amount.mood);
    }
}

void writer_favours(ArticleWriter *writer, const Fixed favours[Profession_COUNT])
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
            writer_item(
                writer,
                PHRASE(writer->teller, shifts[profession],
                       {"share", figure_text(writer->arena, favours[profession], UNIT_SHARE)}),
                MOOD_PLAIN);
}

void writer_remedies(ArticleWriter *writer, Troubles remedies)
{
    Phrase list = {0};
    EACH_CHOICE(Trouble, trouble)
        if (troubles_include(remedies, trouble))
            list = phrase_join(writer->arena, list, ", ",
                               phrase_of(writer->arena, trouble_name(trouble)));
    writer_fact(writer, _("Helps with"), list);
}

static const char *bound_text(Arena *arena, Stat stat, Fixed bound)
{
    return stat == STAT_POPULATION ? figure_people(arena, bound)
                                   : figure_text(arena, bound, stat_unit(stat));
}

static Phrase bounds_phrase(ArticleWriter *writer, const Requirement *requirement)
{
    const Fixed boundless = FIXED(1000000);
    Arena *arena = writer->arena;
    Stat stat = requirement->stat;
    if (requirement->trait.n)
        return writer_title(writer, article_of(DEF_TRAIT, requirement->trait.n));
    if (stat == STAT_LIFE && requirement->at_least > 0 && requirement->at_most >= boundless) {
        int64_t least = MIN(fixed_ceiling(requirement->at_least), NativeLife_COUNT - 1);
        return PHRASE(writer->teller, "Native life: {life.lower}, at the least",
                      {"life", native_life_name((NativeLife)least)});
    }
    if (!article_of_stat(stat).n)
        return (Phrase){0};
    bool has_least = requirement->at_least > -boundless,
         has_most = requirement->at_most < boundless;
    if (!has_least && !has_most)
        return stat_phrase(writer, stat);
    const char *message = !has_most    ? N_("{figure} at least {least}")
                          : !has_least ? N_("{figure} at most {most}")
                                       : N_("{figure} at least {least} and at most {most}");
    return PHRASE(writer->teller, message,
                  with_phrase(writer->teller, "figure", stat_phrase(writer, stat)),
                  {"least", has_least ? bound_text(arena, stat, requirement->at_least) : ""},
                  {"most", has_most ? bound_text(arena, stat, requirement->at_most) : ""});
}

void writer_requirements(ArticleWriter *writer, Requirements requirements)
{
    writer_heading(writer, C_("encyclopedia", "Conditions"));
    EACH(requirement, requirements) {
        Phrase bounds = bounds_phrase(writer, requirement);
        writer_item(writer,
                    bounds.count ? bounds
                                 : PHRASE(writer->teller, "It may be refused: {reason.lower}",
                                          {"reason", requirement->otherwise}),
                    MOOD_PLAIN);
    }
}

#include "prose/search.h"

#include "base/letters.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "prose/court/character.h"
#include "prose/encyclopedia/article.h"
#include "prose/figure.h"
#include "rules/names.h"
#include "rules/realm/house.h"
#include "rules/worlds/constellation.h"

#include <string.h>

typedef ARRAY(Findable) FindableList;

static Findables findables_finish(FindableList *list, Arena *arena)
{
    Findables all = {arena_copy(arena, list->items, sizeof(Findable) * (size_t)list->count),
                     list->count};
    ARRAY_FREE(list);
    return all;
}

static Findable findable_article(Arena *arena, Teller scratch, ArticleId id)
{
    const Content *content = content_for(&scratch.snapshot->state, scratch.snapshot->viewer);
    bool is_concept = article_volume(id) == VOLUME_CONCEPTS;
    Findable findable = {article_link(id), is_concept ? PRECEDENCE_CHIEF : PRECEDENCE_ORDINARY,
                         spelling_plain(arena, article_title(scratch, id))};
    Text text = {0};
    if (is_concept) {
        text_append(&text, "\n");
        EACH(term, concept_get(content, (ConceptId){article_subject(id).n})->terms)
            text_printf(&text, "%s\n", *term);
        findable.aliases = spelling_plain(arena, text_string(&text));
    }
    Article article = article_write(scratch, id);
    text_printf(&text, "%s %s %s", findable.name, volume_noun(article_volume(id)),
                phrase_plain(scratch.arena, article.summary));
    EACH(block, article.blocks)
        text_printf(&text, " %s", phrase_plain(scratch.arena, block->text));
    findable.text = spelling_plain(arena, text_string(&text));
    text_free(&text);
    return findable;
}

Findables findable_articles(Teller teller)
{
    FindableList list = {0};
    Arena scratch = {0};
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        EACH(id, volume_articles(teller, volume)) {
            ARRAY_PUSH(&list,
                       findable_article(teller.arena, (Teller){&scratch, teller.snapshot}, *id));
            arena_reset(&scratch);
        }
    arena_free(&scratch);
    return findables_finish(&list, teller.arena);
}

static Precedence precedence_of(const Snapshot *snapshot, HouseId house)
{
    const State *state = &snapshot->state;
    if (!house.n)
        return PRECEDENCE_REMOTE;
    return SAME(house_sovereign(state, house), house_sovereign(state, snapshot->viewer))
               ? PRECEDENCE_NEAR
               : PRECEDENCE_ORDINARY;
}

static void list_row(FindableList *list, Teller teller, Link link, Precedence precedence)
{
    Arena *arena = teller.arena;
    const char *name = row_name(arena, &teller.snapshot->state, link.table, link.n);
    const char *alias = spelling_in_digits(arena, link_name(teller, link));
    ARRAY_PUSH(list, (Findable){link, precedence, spelling_plain(arena, name),
                                strcmp(alias, name) != 0
                                    ? arena_printf(arena, "\n%s\n", spelling_plain(arena, alias))
                                    : NULL});
}

Findables findable_rows(Teller teller)
{
    const Snapshot *snapshot = teller.snapshot;
    const State *state = &snapshot->state;
    FindableList list = {0};
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        list_row(&list, teller, (Link){TABLE_HOUSE, id.n}, precedence_of(snapshot, id));
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        list_row(&list, teller, (Link){TABLE_PLANET, id.n},
                 precedence_of(snapshot, planet_get(state, id)->holder));
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM))
        list_row(&list, teller, (Link){TABLE_SYSTEM, id.n}, PRECEDENCE_ORDINARY);
    EACH_ID(ConstellationId, id, state_ids(state, TABLE_CONSTELLATION))
        list_row(&list, teller, (Link){TABLE_CONSTELLATION, id.n}, PRECEDENCE_ORDINARY);
    EACH_ID(CharacterId, id, state_ids(state, TABLE_CHARACTER))
        if (character_get(state, id)->alive)
            list_row(&list, teller, (Link){TABLE_CHARACTER, id.n},
                     precedence_of(snapshot, character_get(state, id)->house));
    EACH(id, state_forces(state))
        if (IS_KNOWN(force_get(state, *id)->system.n))
            list_row(&list, teller, (Link){TABLE_FORCE, id->n},
                     precedence_of(snapshot, force_get(state, *id)->house));
    return findables_finish(&list, teller.arena);
}

/* How well something matches, best first. */
typedef enum Fit {
    FIT_NAME,
    FIT_START_OF_NAME,
    FIT_WORDS_OF_NAME,
    FIT_ALIAS,
    FIT_WITHIN_NAME,
    FIT_TEXT,
    FIT_NONE,
} Fit;

typedef struct Query {
    const char *whole, *line; /* the line has a break at each end */
    SPAN(const char *) words;
} Query;

static Query query_from(Arena *arena, const char *typed)
{
    const char *whole = unicode_tidy(arena, spelling_plain(arena, typed));
    const char **words = ARENA_NEW(arena, const char *, strlen(whole) + 1);
    int count = 0;
    for (const char *at = whole; *at; at += strspn(at, " ")) {
        words[count++] = arena_substring(arena, at, strcspn(at, " "));
        at += strcspn(at, " ");
    }
    return (Query){whole, arena_printf(arena, "\n%s\n", whole), {words, count}};
}

static bool begins_a_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if (!letters_within_word(text, (int)(at - text)))
            return true;
    return false;
}

static bool has_words(const char *text, const Query *query)
{
    if (!text)
        return false;
    EACH(word, query->words)
        if (!begins_a_word(text, *word))
            return false;
    return true;
}

static Fit fit_of(const Findable *findable, const Query *query)
{
    const char *within = strstr(findable->name, query->whole);
    if (findable->aliases && strstr(findable->aliases, query->line))
        return FIT_NAME;
    if (within == findable->name)
        return within[strlen(query->whole)] ? FIT_START_OF_NAME : FIT_NAME;
    if (has_words(findable->name, query))
        return FIT_WORDS_OF_NAME;
    if (has_words(findable->aliases, query))
        return FIT_ALIAS;
    if (within)
        return FIT_WITHIN_NAME;
    return has_words(findable->text, query) ? FIT_TEXT : FIT_NONE;
}

typedef struct Match {
    const Findable *findable;
    Fit fit;
} Match;

static bool is_better(Match a, Match b)
{
    if (a.fit != b.fit)
        return a.fit < b.fit;
    if (a.findable->precedence != b.findable->precedence)
        return a.findable->precedence < b.findable->precedence;
    return a.fit != FIT_TEXT && strlen(a.findable->name) < strlen(b.findable->name);
}

Links search_among(Arena *arena, const Findables *lists, int list_count, const char *typed,
                   int most)
{
    Query query = query_from(arena, typed);
    Match *best = ARENA_NEW(arena, Match, most + 1);
    int count = 0;
    for (int list = 0; list < list_count && query.words.count; list++)
        EACH(findable, lists[list]) {
            Match match = {findable, fit_of(findable, &query)};
            if (match.fit == FIT_NONE)
                continue;
            int place = count;
            for (; place && is_better(match, best[place - 1]); place--)
                best[place] = best[place - 1];
            best[place] = match;
            count = MIN(count + 1, most);
        }
    Link *links = ARENA_NEW(arena, Link, count);
    for (int i = 0; i < count; i++)
        links[i] = best[i].findable->link;
    return (Links){links, count};
}

const char *link_name(Teller teller, Link link)
{
    if (link.table == LINK_TO_ARTICLE)
        return article_title(teller, (ArticleId){link.n});
    return row_style(teller.arena, &teller.snapshot->state, link.table, link.n);
}

/* For a world or a Force, by who has it. */
typedef struct Captions {
    const char *yours, *theirs, *nobodys;
} Captions;

static const char *owned_caption(Teller teller, const Captions *captions, HouseId house)
{
    if (!house.n)
        return _(captions->nobodys);
    return MESSAGE(teller.arena,
                   SAME(house, teller.snapshot->viewer) ? captions->yours : captions->theirs,
                   with_house(teller, "house", house));
}

const char *link_caption(Teller teller, Link link)
{
    static const Captions world = {N_("World \u00B7 yours"), N_("World \u00B7 {house}"),
                                   N_("World \u00B7 unsettled")};
    static const Captions force = {N_("Force \u00B7 yours"), N_("Force \u00B7 {house}"),
                                   N_("Force \u00B7 pirates")};
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    if (link.table == TABLE_PLANET)
        return owned_caption(teller, &world, planet_get(state, (PlanetId){link.n})->holder);
    if (link.table == TABLE_FORCE)
        return owned_caption(teller, &force, force_get(state, (ForceId){link.n})->house);
    if (link.table == TABLE_SYSTEM)
        return MESSAGE(arena, PLURAL("System \u00B7 {count} world", "System \u00B7 {count} worlds"),
                       with_count(system_planets(state, (SystemId){link.n}).count));
    if (link.table == TABLE_CONSTELLATION)
        return MESSAGE(
            arena,
            PLURAL("Constellation \u00B7 {count} star", "Constellation \u00B7 {count} stars"),
            with_count(constellation_systems(arena, state, (ConstellationId){link.n}).count));
    if (link.table == TABLE_HOUSE)
        return house_rank_name(state, (HouseId){link.n});
    if (link.table == TABLE_CHARACTER)
        return phrase_plain(arena, character_duty(teller, (CharacterId){link.n}));
    assert(link.table == LINK_TO_ARTICLE);
    return LABELS(arena, _("Encyclopedia"), volume_name(article_volume((ArticleId){link.n})));
}

#include "base/spelling.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/encyclopedia/article.h"
#include "prose/search.h"

#include <stdio.h>
#include <strings.h>

enum { MATCHES_SHOWN = 9 };

/* What is typed for a list of its articles. */
static const char *const volume_words[VOLUME_COUNT] = {
    [VOLUME_CONCEPTS] = "concepts",
    [VOLUME_EDICTS] = "edicts",
    [VOLUME_PROJECTS] = "projects",
    [VOLUME_ACTIONS] = "actions",
    [VOLUME_MANDATES] = "mandates",
    [VOLUME_DESIGNATIONS] = "designations",
    [VOLUME_STRUCTURES] = "structures",
    [VOLUME_TRAITS] = "traits",
    [VOLUME_DISCOVERIES] = "discoveries",
    [VOLUME_TRADITIONS] = "traditions",
    [VOLUME_LAWS] = "laws",
    [VOLUME_AIMS] = "aims",
    [VOLUME_SHIPS] = VERBATIM("ship designs"),
    [VOLUME_MODULES] = "modules",
    [VOLUME_GALES] = "gales",
    [VOLUME_PLANETS] = VERBATIM("planet types"),
    [VOLUME_TERRAINS] = "terrains",
    [VOLUME_STARS] = VERBATIM("star classes"),
    [VOLUME_STAR_TRAITS] = VERBATIM("star traits"),
    [VOLUME_MOON_TRAITS] = VERBATIM("moon traits"),
    [VOLUME_FINDS] = "finds",
    [VOLUME_STATS] = "figures",
};

static void print_block(Teller teller, const Block *block, bool follows_its_like)
{
    if (!follows_its_like)
        putchar('\n');
    if (block->kind == BLOCK_HEADING)
        printf("%s:\n", block->label);
    else if (block->kind == BLOCK_FACT)
        print_phrase(teller,
                     arena_printf(teller.arena, "  %s ", padded(teller.arena, block->label, 24)),
                     block->text);
    else
        print_phrase(teller, block->kind == BLOCK_ITEM ? "  * " : "", block->text);
}

static void print_article(Teller teller, ArticleId id)
{
    Article article = article_write(teller, id);
    printf("%s (%s)\n", article_title(teller, id), volume_noun(article_volume(id)));
    print_phrase(teller, "", article.summary);
    BlockKind before = BLOCK_PARAGRAPH;
    EACH(block, article.blocks) {
        print_block(teller, block,
                    before == BLOCK_HEADING ||
                        (before == block->kind && before != BLOCK_PARAGRAPH));
        before = block->kind;
    }
}

static void print_volume(Teller teller, Volume volume)
{
    const char *titles = "";
    EACH(id, volume_articles(teller, volume))
        titles = arena_printf(teller.arena, "%s%s%s", titles, titles[0] ? "; " : "",
                              article_title(teller, *id));
    print_wrapped("", titles);
}

bool report_lookup(Teller teller, const char *words, Error *error)
{
    Arena *arena = teller.arena;
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        if (strcasecmp(spelling_unquoted(arena, words), volume_words[volume]) == 0) {
            print_volume(teller, volume);
            return true;
        }

    Findables articles = findable_articles(teller);
    Links found = search_among(arena, &articles, 1, words, MATCHES_SHOWN);
    if (!found.count)
        return FAIL(error, "no article has \"{typed}\"; try \"{command}\"", {"typed", words},
                    {"command", VERBATIM("lookup concepts")});
    print_article(teller, (ArticleId){found.items[0].n});
    const char *others = "";
    for (int i = 1; i < found.count; i++) {
        ArticleId id = {found.items[i].n};
        others = arena_printf(arena, "%s%s%s (%s)", others, i > 1 ? "; " : "",
                              article_title(teller, id), volume_noun(article_volume(id)));
    }
    if (others[0]) {
        putchar('\n');
        print_labelled(teller, 0, _("See also:"), others);
    }
    return true;
}

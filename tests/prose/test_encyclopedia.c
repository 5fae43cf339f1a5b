/* The encyclopedia's articles, and the search through them and the world. */
#include "base/text.h"
#include "content/quotation.h"
#include "prose/encyclopedia/article.h"
#include "prose/search.h"
#include "rules/realm/research.h"
#include "support/games.h"

#include <ctype.h>

typedef struct Reader {
    Library *library;
    World *world;
    Lookout lookout;
    Arena arena;
} Reader;

static const HouseId THRONE = {1}, OTHER = {2};

static Reader reader_with(const char *mod)
{
    Library *library = library_with(mod);
    return (Reader){library, world_of(library, 3, 60)};
}

static void reader_free(Reader *reader)
{
    lookout_free(&reader->lookout);
    world_free(reader->world);
    library_free(reader->library);
    arena_free(&reader->arena);
}

static Teller teller_for(Reader *reader, HouseId house)
{
    return (Teller){&reader->arena, lookout_take(&reader->lookout, reader->world, house)};
}

static ArticleId keyed(Teller teller, DefinitionKind kind, const char *key)
{
    int32_t n = content_find(teller.snapshot->state.content, kind, key);
    assert_int_not_equal(n, 0);
    return article_of(kind, n);
}

/* A block to a line, with each link in brackets. */
static const char *marked(Teller teller, ArticleId id)
{
    Article article = article_write(teller, id);
    Text text = {0};
    text_append(&text, phrase_plain(teller.arena, article.summary));
    EACH(block, article.blocks) {
        text_printf(&text, "\n%s%s", block->label ? block->label : "", block->label ? ": " : "");
        EACH(run, block->text)
            text_printf(&text, run->link.n ? "[%s]" : "%s", run->text);
    }
    return text_finish(&text, teller.arena);
}

static void assert_well_written(Teller teller, ArticleId id)
{
    const char *text = marked(teller, id);
    Article article = article_write(teller, id);
    if (!isupper((unsigned char)text[0]) || !article.blocks.count || strpbrk(text, "{}_") ||
        strstr(text, "(null)") || strstr(text, "unknown") || strstr(text, "  ") ||
        article.blocks.items[article.blocks.count - 1].kind == BLOCK_HEADING)
        fail_msg("%s reads: %s", article_title(teller, id), text);
    EACH(block, article.blocks)
        EACH(run, block->text)
            assert_true(!run->link.n || link_name(teller, run->link)[0]);
}

static void every_article_is_well_written_and_found_by_its_title(void **fixture)
{
    (void)fixture;
    Reader reader = reader_with(NULL);
    Teller teller = teller_for(&reader, THRONE);
    Findables articles = findable_articles(teller);
    assert_int_equal(search_among(teller.arena, &articles, 1, "viceroy's LEAD", 1).items[0].n,
                     article_of_stat(STAT_VICEROY_LEAD).n);
    assert_true(volume_articles(teller, VOLUME_CONCEPTS).count >= 20);
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++) {
        assert_int_not_equal(volume_articles(teller, volume).count, 0);
        EACH(id, volume_articles(teller, volume)) {
            assert_well_written(teller, *id);
            bool found = false;
            EACH(link, search_among(teller.arena, &articles, 1, article_title(teller, *id), 4))
                found |= link->n == id->n;
            assert_true(found);
        }
    }
    reader_free(&reader);
}

#define CONCEPT_SAYING(paragraph)        \
    "Tides(base.kinds.Concept):\n"       \
    "    key = \"tides\"\n"              \
    "    name = \"Tides\"\n"             \
    "    summary = \"They turn.\"\n"     \
    "    terms = o{\"Ebb\", \"neap\"}\n" \
    "    paragraphs = o{\"" paragraph "\"}\n"

static const char TIDAL_MOD[] = MOD_OPENING(
    "Busy") "Busy<base.figures.court.Court>():\n"
            "    action_points = 11\n"
            "    friction = 0.125\n"
            "    levies = {base.words.Content: 0.7}\n" CONCEPT_SAYING(
                "{court.action_points}, {court.friction%} and {court.levies.content%}. Neap and "
                "the Diet, the Diet.") "Wade(base.kinds.EdictKind):\n"
                                       "    key = \"wade\"\n"
                                       "    name = \"Wade out\"\n"
                                       "    description = \"Neaps, an ebb, and the Ebb.\"\n"
                                       "    crowns = 1234.0\n"
                                       "    locked = True\n"
                                       "    effects = o{Wet}\n"
                                       "    Wet(base.effects.Scale):\n"
                                       "        stat = base.stats.Commerce\n"
                                       "        amount = 0.75\n"
                                       "Waders(base.kinds.Discovery):\n"
                                       "    key = \"waders\"\n"
                                       "    name = \"Waders\"\n"
                                       "    description = \"Tall boots.\"\n"
                                       "    branch = \"life\"\n"
                                       "    cost = 10.0\n"
                                       "    patches = o{Open}\n"
                                       "    Open<Wade>():\n"
                                       "        locked = False\n"
                                       "        crowns -= 234.0\n";

static void a_concept_quotes_figures_and_links_each_other_once(void **fixture)
{
    (void)fixture;
    Reader reader = reader_with(TIDAL_MOD);
    Teller teller = teller_for(&reader, THRONE);
    assert_string_equal(marked(teller, keyed(teller, DEF_CONCEPT, "tides")),
                        "They turn.\n11, 12.5% and 70%. Neap and the [Diet], the Diet.");
    Phrase summary = article_write(teller, keyed(teller, DEF_EDICT_KIND, "wade")).summary;
    assert_string_equal(summary.items[0].text, "Neaps, an ebb, and the ");
    assert_int_equal(summary.items[1].link.n, keyed(teller, DEF_CONCEPT, "tides").n);
    reader_free(&reader);
}

TEST(terms_become_links_in_any_script)
{
    Reader reader = reader_with(MOD_OPENING("") "Tides(base.kinds.Concept):\n"
                                                "    key = \"tides\"\n"
                                                "    name = \"Tides\"\n"
                                                "    summary = \"They turn.\"\n"
                                                "    terms = o{\"été\", \"潮汐\"}\n"
                                                "    paragraphs = o{\"Twice a day.\"}\n"
                                                "West(Tides):\n"
                                                "    key = \"west\"\n"
                                                "    terms = o{}\n"
                                                "    paragraphs = o{\"Répété, étéé, «Été».\"}\n"
                                                "East(West):\n"
                                                "    key = \"east\"\n"
                                                "    paragraphs = o{\"月亮引起潮汐现象。\"}\n");
    Teller teller = teller_for(&reader, THRONE);
    assert_contains(marked(teller, keyed(teller, DEF_CONCEPT, "west")), "Répété, étéé, «[Été]».");
    assert_contains(marked(teller, keyed(teller, DEF_CONCEPT, "east")), "月亮引起[潮汐]现象。");
    reader_free(&reader);
}

static void an_article_follows_the_discoveries_of_its_reader_alone(void **fixture)
{
    (void)fixture;
    Reader reader = reader_with(TIDAL_MOD);
    Teller teller = teller_for(&reader, THRONE);
    ArticleId wade = keyed(teller, DEF_EDICT_KIND, "wade"),
              waders = keyed(teller, DEF_DISCOVERY, "waders");
    assert_contains(marked(teller, wade), "does not have this yet.\nUnlocked by: [Waders]");
    assert_contains(marked(teller, wade), "Price: 1,234 crowns");
    assert_contains(marked(teller, wade), "[Commerce] \u221225%");
    assert_contains(marked(teller, waders), "New edict: [Wade out]");
    assert_contains(marked(teller, article_of_stat(STAT_COMMERCE)), "[Wade out] \u221225%");

    finding_add(reader.world, (Finding){THRONE, {article_subject(waders).n}});
    world_renew_rulesets(reader.world);
    teller = teller_for(&reader, THRONE);
    assert_false(article_is_locked(teller, wade));
    assert_contains(marked(teller, wade), "Price: 1,000 crowns");
    teller = teller_for(&reader, OTHER);
    assert_true(article_is_locked(teller, wade));
    assert_contains(marked(teller, wade), "Price: 1,234 crowns");
    reader_free(&reader);
}

static void only_a_number_can_be_quoted(void **fixture)
{
    (void)fixture;
    static const char *const faulty[] = {"{",
                                         "{}",
                                         "{court}",
                                         "{court.tribute",
                                         "{court.tribute%",
                                         "{court.tribute.x}",
                                         "{court.levies}",
                                         "{court.levies.glad}",
                                         "{piracy.names}",
                                         "{courtly.tribute}"};
    const Content content = {.court.tribute = PERCENT(30)};
    for (int i = 0; i < COUNT_OF(faulty); i++)
        assert_int_equal(quotation_read(&content, faulty[i]).length, 0);
    Quotation quoted = quotation_read(&content, "{court.tribute%} is due");
    assert_true(quoted.length == 16 && quoted.value == PERCENT(30) && quoted.is_share);

    Error error;
    assert_null(library_try(MOD_OPENING("") CONCEPT_SAYING("It is {court.tide} deep."), &error));
    assert_contains(error.message, "mod.nyan:10:");
    assert_contains(error.message, "quotes {court.tide},");
}

static void better_matches_come_first(void **fixture)
{
    (void)fixture;
    static const Findable all[] = {
        {{TABLE_PLANET, 7}, PRECEDENCE_CHIEF, "cinder", .text = "far from the era"},
        {{TABLE_PLANET, 6}, PRECEDENCE_CHIEF, "opera"},
        {{TABLE_PLANET, 5}, PRECEDENCE_CHIEF, "age", "\neras\n"},
        {{TABLE_PLANET, 4}, PRECEDENCE_CHIEF, "new era"},
        {{TABLE_PLANET, 3}, PRECEDENCE_REMOTE, "era i"},
        {{TABLE_PLANET, 2}, PRECEDENCE_NEAR, "era iii"},
        {{TABLE_PLANET, 1}, PRECEDENCE_REMOTE, "era"},
        {{TABLE_PLANET, 8}, PRECEDENCE_CHIEF, "dust", .text = "an opera"},
    };
    const Findables list = {all, COUNT_OF(all)};
    Arena arena = {0};
    Links found = search_among(&arena, &list, 1, " \u00C9RA ", 20);
    assert_int_equal(found.count, 7);
    for (int i = 0; i < found.count; i++)
        assert_int_equal(found.items[i].n, i + 1);
    found = search_among(&arena, &list, 1, "\u00E9ra", 2);
    assert_true(found.count == 2 && found.items[1].n == 2);
    found = search_among(&arena, &list, 1, "\u00E9r ne", 20);
    assert_true(found.count == 1 && found.items[0].n == 4);
    assert_int_equal(search_among(&arena, &list, 1, "  ", 20).count, 0);
    assert_int_equal(search_among(&arena, &list, 1, "\xFF%s", 20).count, 0);
    arena_free(&arena);
}

static bool is_findable(Teller teller, TableId table, int32_t n)
{
    EACH(findable, findable_rows(teller))
        if (findable->link.table == table && findable->link.n == n)
            return true;
    return false;
}

static void neither_the_dead_nor_ships_under_cloud_are_found(void **fixture)
{
    (void)fixture;
    Reader reader = reader_with(NULL);
    const State *state = &reader.world->state;
    HouseIds sovereigns = state_sovereigns(state);
    HouseId rival = sovereigns.items[sovereigns.count - 1];
    ForceId force = house_forces(state, rival).items[0];
    CharacterId heir = house_members(state, THRONE).items[1];
    Sea *sea = sea_edit(reader.world, force_get(state, force)->system);

    sea->pressure = 0;
    assert_true(is_findable(teller_for(&reader, THRONE), TABLE_FORCE, force.n));
    assert_true(is_findable(teller_for(&reader, THRONE), TABLE_CHARACTER, heir.n));
    sea->pressure = state->content->drift.cloud_below - PERCENT(1);
    character_edit(reader.world, heir)->alive = FLAG_NO;
    assert_false(is_findable(teller_for(&reader, THRONE), TABLE_FORCE, force.n));
    assert_false(is_findable(teller_for(&reader, THRONE), TABLE_CHARACTER, heir.n));
    assert_true(is_findable(teller_for(&reader, rival), TABLE_FORCE, force.n));
    reader_free(&reader);
}

static int32_t best_match(Teller teller, const char *typed, TableId table)
{
    Findables rows = findable_rows(teller);
    Links found = search_among(teller.arena, &rows, 1, typed, 1);
    return found.count && found.items[0].table == table ? found.items[0].n : 0;
}

TEST(a_row_is_found_however_it_is_spelled)
{
    Reader reader = reader_with(NULL);
    CharacterId head = house_get(&reader.world->state, THRONE)->head;
    house_edit(reader.world, THRONE)->name = name_from("D'Éon");
    planet_edit(reader.world, (PlanetId){8})->name = name_from("Quëx III");
    planet_edit(reader.world, (PlanetId){9})->name = name_from("Quëx I");
    Teller teller = teller_for(&reader, THRONE);
    assert_int_equal(best_match(teller, "“House d\u2019eon”", TABLE_HOUSE), THRONE.n);
    assert_int_equal(best_match(teller, "quex 3", TABLE_PLANET), 8);
    assert_int_equal(
        best_match(teller, link_name(teller, (Link){TABLE_CHARACTER, head.n}), TABLE_CHARACTER),
        head.n);
    reader_free(&reader);
}

TEST(articles_sort_as_a_reader_expects)
{
    Reader reader = reader_with(MOD_OPENING("") "Deed(base.actions.favours.Praise):\n"
                                                "    key = \"deed\"\n"
                                                "    name = \"Àa\"\n");
    Teller teller = teller_for(&reader, THRONE);
    ArticleId deed = keyed(teller, DEF_ACTION, "deed");
    assert_int_equal(volume_articles(teller, article_volume(deed)).items[0].n, deed.n);
    reader_free(&reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_article_is_well_written_and_found_by_its_title),
        cmocka_unit_test(a_concept_quotes_figures_and_links_each_other_once),
        cmocka_unit_test(terms_become_links_in_any_script),
        cmocka_unit_test(an_article_follows_the_discoveries_of_its_reader_alone),
        cmocka_unit_test(only_a_number_can_be_quoted),
        cmocka_unit_test(better_matches_come_first),
        cmocka_unit_test(neither_the_dead_nor_ships_under_cloud_are_found),
        cmocka_unit_test(a_row_is_found_however_it_is_spelled),
        cmocka_unit_test(articles_sort_as_a_reader_expects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The encyclopedia and the search that jumps to anything, through the window. */
#include "app/sitting.h"
#include "prose/encyclopedia/article.h"
#include "rules/names.h"

static Teller teller_of(Sitting *sitting)
{
    return (Teller){&sitting->scratch->arena, sitting_snapshot(sitting)};
}

static void assert_reading(Sitting *sitting, const char *title)
{
    assert_string_equal(script_words(sitting->script, "encyclopedia/article/title/name"), title);
}

static void the_menu_the_help_and_a_key_all_open_it(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 20));
    script_click(script, "Menu");
    script_click(script, "menu/encyclopedia");
    assert_reading(sitting, "Orders and action points");
    script_click(script, "top/back");
    script_key(script, UI_KEY_F1);
    script_click(script, "help/Encyclopedia");
    assert_reading(sitting, "Orders and action points");
    script_click(script, "tabs/Map");
    assert_false(script_has(script, "encyclopedia"));
    script_key(script, UI_KEY_F1 + 1);
    assert_reading(sitting, "Orders and action points");
}

static void tooltips_lead_to_articles_and_articles_to_each_other(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 20));
    script_hover(script, "ruler/Power");
    script_click(script, "ruler/Power/tooltip/reference/Power");
    assert_reading(sitting, "Power");
    script_hover(script, "article/line/Diet");
    assert_contains(script_words(script, "Diet/tooltip"), "The assembly of all humanity");
    script_click(script, "article/line/Diet");
    assert_reading(sitting, "The Diet");
    script_click(script, "top/back");
    assert_reading(sitting, "Power");

    sitting_show(sitting, "planet");
    script_click(script, "topic/People");
    script_hover(script, "Hold a festival/about");
    script_click(script, "tooltip/reference/Hold a festival");
    assert_reading(sitting, "Hold a festival");
    script_click(script, "article/rest/line/Support");
    assert_contains(script_words(script, "article"), "Hold a festival");
}

static void its_search_reads_every_article(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 20));
    sitting_show(sitting, "encyclopedia");
    script_click(script, "index/search");
    script_type(script, "LAST-MINUTE spree");
    assert_string_equal(script_words(script, "articles"), "The Diet Concept");
    script_key(script, UI_KEY_ENTER);
    assert_reading(sitting, "The Diet");
    script_type(script, " qqq");
    assert_contains(script_words(script, "articles"), "Try fewer");
    script_key(script, UI_KEY_ENTER);
    assert_reading(sitting, "The Diet");

    script_click(script, "index/volume");
    script_click(script, "Gales");
    assert_reading(sitting, "First Gale");
    script_click(script, "index/search");
    script_key(script, UI_KEY_DOWN);
    assert_reading(sitting, "Second Gale");
}

static void every_article_fits_a_small_window(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 20));
    script_resize(script, 1280, 720, 1);
    sitting_show(sitting, "encyclopedia");
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++) {
        script_click(script, "index/volume");
        script_click(script, volume_name(volume));
        script_click(script, "index/search");
        EACH(id, volume_articles(teller_of(sitting), volume)) {
            assert_reading(sitting, article_title(teller_of(sitting), *id));
            script_audit(script);
            script_key(script, UI_KEY_DOWN);
        }
    }
}

static void jump(Sitting *sitting, int key, const char *typed)
{
    script_key(sitting->script, key);
    script_type(sitting->script, typed);
    script_audit(sitting->script);
    script_key(sitting->script, UI_KEY_ENTER);
    assert_false(script_has(sitting->script, "jump"));
}

static void anything_is_jumped_to_by_its_name(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 60));
    const State *state = &sitting_snapshot(sitting)->state;
    const House *house = sitting_house(sitting);
    const char *star = system_get(state, body_get(state, house->capital)->system)->name.text;
    const char *fleet = row_name(&sitting->scratch->arena, state, TABLE_FORCE,
                                 house_forces(state, sitting_snapshot(sitting)->viewer).items[0].n);

    jump(sitting, UI_CTRL | 'k', "nEW tERRA");
    assert_string_equal(script_words(script, "astrography/title/name"), "New Terra");
    jump(sitting, '/', star);
    assert_true(script_has(script, "play/system"));
    jump(sitting, '/', sitting_path(sitting, "house %s", house->name.text));
    assert_true(script_has(script, "play/house"));
    jump(sitting, '/',
         sitting_path(sitting, "%s %s", house->name.text,
                      character_get(state, house->head)->name.text));
    assert_true(script_has(script, "play/character"));
    jump(sitting, '/', fleet);
    assert_true(script_has(script, "play/forces"));
    jump(sitting, '/', "drift map");
    assert_true(script_has(script, "months ahead"));
    jump(sitting, '/', "tyranny");
    assert_reading(sitting, "Tyranny and known cause");
    assert_int_equal(state_game(state)->month, 0);
}

static void a_match_is_picked_by_arrows_or_by_mouse(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 20));
    script_type(script, "/");
    assert_string_equal(script_words(script, "jump/query"), "");
    script_key(script, UI_KEY_UP);
    script_key(script, UI_KEY_ENTER);
    assert_true(script_has(script, "play/treasury"));

    script_click(script, "top/find");
    script_type(script, "qqq");
    script_key(script, UI_KEY_DOWN);
    script_key(script, UI_KEY_ENTER);
    assert_contains(script_words(script, "matches"), "nothing by that name");
    script_key(script, UI_KEY_ESCAPE);
    script_click(script, "top/find");
    script_click(script, "matches/Diet");
    assert_true(script_has(script, "play/diet"));
}

static void the_list_scrolls_to_an_article_that_is_jumped_to(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    sitting_show(sitting, "encyclopedia");
    script_click(sitting->script, "top/find");
    script_type(sitting->script, "Yearly change");
    script_key(sitting->script, UI_KEY_ENTER);
    const UiNode *entry = script_find(sitting->script, "articles/Yearly change in bio rating");
    assert_true(ui_node_visible(entry).height > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(the_menu_the_help_and_a_key_all_open_it),
        SITTING_TEST(tooltips_lead_to_articles_and_articles_to_each_other),
        SITTING_TEST(its_search_reads_every_article),
        SITTING_TEST(every_article_fits_a_small_window),
        SITTING_TEST(anything_is_jumped_to_by_its_name),
        SITTING_TEST(a_match_is_picked_by_arrows_or_by_mouse),
        SITTING_TEST(the_list_scrolls_to_an_article_that_is_jumped_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

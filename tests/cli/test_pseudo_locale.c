/* In the pseudo-locale, people read nothing but messages, names, figures and what they may type.
 * Programs read what they do in English, and the game is the same. */
#include "base/language/language.h"
#include "base/text.h"
#include "cli/shell.h"
#include "language/pseudo.h"
#include "prose/encyclopedia/article.h"
#include "rules/orders/text.h"
#include "support/games.h"

#include <stdlib.h>

/* The shell's save "war" holds the campaign. */
typedef struct Terminal {
    Shell *shell;
    Arena *arena;
    Campaign *campaign;
    const Snapshot *snapshot;
} Terminal;

static void speak(const char *code)
{
    setenv("LANGUAGE", code, true);
}

static int set_up(void **fixture)
{
    static Terminal terminal;
    void *shell;
    Error error;
    speak("en");
    shell_set_up(&shell);
    terminal =
        (Terminal){shell, .campaign = campaign_played_until(setup_of(1, 40), has_much_to_say)};
    Scratch *scratch = terminal.shell->scratch;
    terminal.arena = &scratch->arena;
    terminal.snapshot = campaign_snapshot(terminal.campaign, 0);
    assert_done(campaign_save(terminal.campaign, scratch_path(scratch, "war"), UNWATCHED, &error),
                error);
    pseudo_install(scratch);
    speak(PSEUDO_CODE);
    *fixture = &terminal;
    return 0;
}

static int tear_down(void **fixture)
{
    Terminal *terminal = *fixture;
    campaign_free(terminal->campaign);
    return shell_tear_down(&(void *){terminal->shell});
}

static bool is_an_order(const Terminal *terminal, const char *line)
{
    Order order;
    Error error;
    return strncmp(line + strspn(line, " "), "> ", 2) == 0 ||
           order_parse(&terminal->snapshot->state, terminal->snapshot->viewer, line, &order,
                       &error);
}

/* Leaves out what is there to be typed: orders that fill or end a line, and words in straight
 * quotes.
 */
static const char *without_typing(const Terminal *terminal, const char *output)
{
    Text rest = {0};
    bool is_quoted = false;
    for (size_t length; *output; output += length + (output[length] == '\n')) {
        length = strcspn(output, "\n");
        const char *line = arena_substring(terminal->arena, output, length),
                   *after_lead = strstr(line, ": ");
        if (is_an_order(terminal, line))
            continue;
        size_t kept = after_lead && is_an_order(terminal, after_lead + 2)
                          ? (size_t)(after_lead - line)
                          : length;
        for (size_t i = 0; i < kept; i++)
            if (!(is_quoted ^= output[i] == '"'))
                text_append_bytes(&rest, output + i, 1);
        text_append(&rest, "\n");
    }
    assert_false(is_quoted);
    return text_finish(&rest, terminal->arena);
}

/* Help also has commands, and lists whose first column is typed. */
static const char *without_usage(const Terminal *terminal, const char *help)
{
    Text rest = {0};
    for (size_t length; *help; help += length + (help[length] == '\n')) {
        length = strcspn(help, "\n");
        char *line = arena_substring(terminal->arena, help, length);
        char *command = strstr(line, "fealty-cli ");
        if (command)
            *command = '\0';
        const char *kept = strspn(line, " ") == 2 ? strstr(line + 2, "  ") : line;
        text_printf(&rest, "%s\n", kept ? kept : "");
    }
    return text_finish(&rest, terminal->arena);
}

/* The first word to escape, with its line; or NULL. `typed` has other words that it may show. */
static const char *find_escape(const Terminal *terminal, const char *output, const char *typed)
{
    Allowed allowed = {0};
    allow_names(&allowed, &terminal->snapshot->state);
    allow_words(&allowed, "why I II III IV");
    allow_words(&allowed, typed);
    const char *found = NULL;
    for (const char *at = without_typing(terminal, output); *at && !found; at++) {
        const char *line = arena_substring(terminal->arena, at, strcspn(at, "\n"));
        const char *word = escaped_word(&allowed, line);
        found =
            word ? arena_printf(terminal->arena, "%s came from no message: %s", word, line) : NULL;
        at += strlen(line);
    }
    allowed_free(&allowed);
    return found;
}

static void assert_translated(const Terminal *terminal, const char *output, const char *typed)
{
    assert_int_not_equal(strlen(output), 0);
    const char *escape = find_escape(terminal, output, typed);
    if (escape)
        fail_msg("%s", escape);
}

static const char *play(Terminal *terminal, const char *input)
{
    terminal->shell->input = input;
    const char *output = RUN(terminal->shell, 0, "play", "war");
    assert_string_equal(terminal->shell->err, "");
    return output;
}

static const char *keys_of(const Terminal *terminal, DefinitionKind kind)
{
    const Content *content = terminal->snapshot->state.content;
    Text keys = {0};
    for (int32_t n = 1; n <= content_count(content, kind); n++)
        text_printf(&keys, "%s ", content_named(content, kind, n).key);
    return text_finish(&keys, terminal->arena);
}

static const char *an_event(const Terminal *terminal)
{
    EventSpan events = event_all(&terminal->snapshot->state);
    return arena_printf(terminal->arena, "%d", events.items[events.count - 1].id.n);
}

static void the_pages_of_play_are_translated(void **fixture)
{
    Terminal *terminal = *fixture;
    const char *input =
        arena_printf(terminal->arena,
                     "briefing\nmatters\nadvice\nworlds\ntreasury\ngoods\ntrade\nsites\nhouses\n"
                     "house #1\nfealty\ncourt\nmeet #1\nmeet #30\ncouncil\nweigh praise #30\n"
                     "forecast set trade with #2 to tariff\n"
                     "league\nworks\nforces\nbattle\ndiet\nseats\nchronicle\nwhy %s\n"
                     "explain planet New Terra support_target\n",
                     an_event(terminal));
    assert_translated(terminal, play(terminal, input), "");
    assert_translated(terminal, play(terminal, "look #1\nlook #2\n"),
                      keys_of(terminal, DEF_DESIGNATION));
    assert_translated(terminal, play(terminal, "house #2\n"), "weigh offer give crowns trade");
    assert_translated(terminal, play(terminal, "science\n"), keys_of(terminal, DEF_DISCOVERY));
    assert_translated(terminal, without_usage(terminal, play(terminal, "help\n")), "");
}

/* A design is told by its key, and its grid and the legend by the letters of its modules. */
static void the_ships_are_translated(void **fixture)
{
    Terminal *terminal = *fixture;
    Text page = {0};
    for (const char *line = play(terminal, "ships\n"); *line; line = strchr(line, '\n') + 1) {
        size_t indent = strspn(line, " "), length = strcspn(line, "\n");
        size_t letter = strncmp(line + 1, "  ", 2) == 0;
        if (length - indent != DECK_LENGTH)
            text_append_bytes(&page, line + letter, length + 1 - letter);
    }
    assert_translated(terminal, text_finish(&page, terminal->arena),
                      keys_of(terminal, DEF_SHIP_DESIGN));
}

static void append_article(Text *text, Teller teller, ArticleId id)
{
    Article article = article_write(teller, id);
    text_printf(text, "%s\n%s\n", article_title(teller, id),
                phrase_plain(teller.arena, article.summary));
    EACH(block, article.blocks)
        text_printf(text, "%s %s\n", block->label ? block->label : "",
                    phrase_plain(teller.arena, block->text));
}

/* A search is too slow to make for each article, so only the first is looked up. */
static void every_article_is_translated(void **fixture)
{
    Terminal *terminal = *fixture;
    Error error;
    assert_done(language_follow_environment(&error), error);
    Campaign *translated = campaign_from(scratch_path(terminal->shell->scratch, "war"));
    Teller teller = {terminal->arena, campaign_snapshot(translated, 0)};
    Text articles = {0};
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        EACH(id, volume_articles(teller, volume))
            append_article(&articles, teller, *id);
    const char *input =
        arena_printf(terminal->arena, "lookup concepts\nlookup edicts\nlookup %s\n",
                     article_title(teller, volume_articles(teller, VOLUME_CONCEPTS).items[0]));
    campaign_free(translated);
    language_reset();
    assert_translated(terminal, text_finish(&articles, terminal->arena), "");
    assert_translated(terminal, play(terminal, input), "");
}

static void the_commands_are_translated(void **fixture)
{
    static const char *const kinds[] = {"planet",    "system",  "house",
                                        "character", "project", "force"};
    Terminal *terminal = *fixture;
    Shell *shell = terminal->shell;
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_translated(terminal, RUN(shell, 0, "show", "war", kinds[i], "1", "--all"),
                          arena_printf(terminal->arena, "%s K bar g dex", kinds[i]));
    const json_t *info = RUN_JSON(shell, "info", "war");
    assert_translated(terminal, RUN(shell, 0, "info", "war"),
                      arena_printf(terminal->arena, "%s %s", member_text(info, "hash"),
                                   member_text(info, "campaign")));
    assert_translated(terminal, RUN(shell, 0, "chronicle", "war", "--all"), "");
    assert_translated(terminal, RUN(shell, 0, "why", "war", an_event(terminal)), "");
    assert_translated(terminal, RUN(shell, 0, "explain", "war", "house", "1", "power"), "");
    assert_translated(terminal, RUN(shell, 0, "verify", "war"), "");
}

static void the_help_of_every_command_is_translated(void **fixture)
{
    Terminal *terminal = *fixture;
    const char *help = RUN(terminal->shell, 0, "--help");
    assert_translated(terminal, without_usage(terminal, help), "");
    for (const char *at = help; (at = strstr(at, "\n  ")); at++) {
        const char *command = arena_substring(terminal->arena, at + 3, strcspn(at + 3, " "));
        if (command[0] && strcmp(command, "fealty-cli") != 0)
            assert_translated(
                terminal, without_usage(terminal, RUN(terminal->shell, 0, command, "--help")), "");
    }
}

/* An error may repeat what was typed. */
static void errors_are_translated(void **fixture)
{
    static const struct {
        int status;
        const char *words[6];
    } mistakes[] = {
        {2, {"plya"}},
        {2, {"info"}},
        {2, {"info", "war", "--colour"}},
        {2, {"run", "war", "--months", "many"}},
        {1, {"new", "war"}},
        {1, {"info", "streams/in"}},
        {1, {"show", "war", "planet", "Nowhere"}},
        {1, {"why", "war", "999999"}},
        {1, {"order", "war", "praise #1"}},
        {1, {"order", "war", "attack #1"}},
    };
    Terminal *terminal = *fixture;
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Text typed = {0};
        for (const char *const *word = mistakes[i].words; *word; word++)
            text_printf(&typed, "%s ", *word);
        const char *said = shell_run(terminal->shell, mistakes[i].status, mistakes[i].words);
        assert_translated(terminal, without_usage(terminal, said),
                          text_finish(&typed, terminal->arena));
    }
}

static void plain_english_is_found(void **fixture)
{
    Terminal *terminal = *fixture;
    const char *planted = arena_printf(terminal->arena, "%s  Planted\n", play(terminal, ""));
    assert_string_equal(find_escape(terminal, planted, ""),
                        "PLANTED came from no message:   Planted");
}

static const char *run_in(const char *code, Shell *shell, const char *const *words)
{
    speak(code);
    const char *output = shell_run(shell, 0, words);
    speak(PSEUDO_CODE);
    return output;
}

#define RUN_IN(code, shell, ...) run_in((code), (shell), (const char *[]){__VA_ARGS__, NULL})

static void programs_read_what_they_do_in_english(void **fixture)
{
    static const char *const calls[][7] = {
        {"info", "war"},
        {"chronicle", "war", "--all"},
        {"show", "war", "planet", "1"},
        {"show", "war", "system", "1"},
        {"show", "war", "house", "1"},
        {"show", "war", "character", "1"},
        {"show", "war", "project", "1", "--all"},
        {"show", "war", "force", "1"},
        {"explain", "war", "planet", "New Terra", "support_target"},
        {"forecast", "war", "set trade with #2 to tariff"},
        {"cosmos", "star", "G2V"},
    };
    Shell *shell = ((Terminal *)*fixture)->shell;
    for (int i = 0; i < 2 * COUNT_OF(calls); i++) {
        const char *words[COUNT_OF(calls[0])] = {0};
        int count = 0;
        for (; calls[i / 2][count]; count++)
            words[count] = calls[i / 2][count];
        words[count] = i % 2 ? "--csv" : "--json";
        assert_string_equal(run_in(PSEUDO_CODE, shell, words), run_in("en", shell, words));
    }
    assert_string_equal(RUN(shell, 0, "orders", "war"), RUN_IN("en", shell, "orders", "war"));
}

static void a_game_and_its_save_are_the_same_in_either_language(void **fixture)
{
    Terminal *terminal = *fixture;
    Shell *shell = terminal->shell;
    const char *const codes[] = {"en", PSEUDO_CODE};
    const char *hashes[2];
    for (int i = 0; i < 2; i++) {
        RUN_IN(codes[i], shell, "new", codes[i], "--seed", "3", "--systems", "40");
        RUN_IN(codes[i], shell, "run", codes[i], "--months", "72");
        RUN_IN(codes[!i], shell, "verify", codes[i]);
        hashes[i] = member_text(
            shell_json(shell, RUN_IN(codes[i], shell, "info", codes[i], "--json")), "hash");
    }
    assert_string_equal(hashes[0], hashes[1]);

    const json_t *views =
        RUN_JSON(shell, "query", "en", "SELECT name FROM sqlite_schema WHERE type = 'view'");
    assert_int_not_equal(json_array_size(views), 0);
    for (size_t i = 0; i < json_array_size(views); i++) {
        const char *query = arena_printf(terminal->arena, "SELECT * FROM %s",
                                         member_text(json_array_get(views, i), "name"));
        assert_string_equal(RUN(shell, 0, "query", PSEUDO_CODE, query, "--csv"),
                            RUN_IN("en", shell, "query", "en", query, "--csv"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pages_of_play_are_translated),
        cmocka_unit_test(the_ships_are_translated),
        cmocka_unit_test(every_article_is_translated),
        cmocka_unit_test(the_commands_are_translated),
        cmocka_unit_test(the_help_of_every_command_is_translated),
        cmocka_unit_test(errors_are_translated),
        cmocka_unit_test(plain_english_is_found),
        cmocka_unit_test(programs_read_what_they_do_in_english),
        cmocka_unit_test(a_game_and_its_save_are_the_same_in_either_language),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

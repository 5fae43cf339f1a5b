/* query, diff, rewind and report. */
#include "base/array.h"
#include "cli/shell.h"
#include "support/update.h"

#include <expat.h>

#define ENDLESS "WITH RECURSIVE r(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r) "

static const char *hash_of(Shell *shell, const char *save)
{
    return member_text(RUN_JSON(shell, "info", save), "hash");
}

static void assert_json(Shell *shell, json_t *value, const char *expected)
{
    if (!json_equal(value, shell_json(shell, expected)))
        fail_msg("%s is not %s", shell->out, expected);
}

static void a_query_is_answered_as_a_table_json_or_csv(void **fixture)
{
    Shell *shell = *fixture;
    const char *sql =
        "SELECT count(*) AS n, 'Ærø 星' AS name, 0.5 AS name, NULL AS none,"
        " x'0AFF' AS blob FROM systems UNION ALL SELECT 7, '12', 1e999, 1, 'a,\"b'; -- end";
    assert_string_equal(RUN(shell, 0, "query", "game", sql), " n  name    name:1  none  blob\n"
                                                             "20  Ærø 星     0.5        0AFF\n"
                                                             " 7  12                 1  a,\"b\n");
    assert_string_equal(
        RUN(shell, 0, "query", "game", sql, "--csv"),
        "n,name,name:1,none,blob\n20,Ærø 星,0.5,,\"0AFF\"\n7,\"12\",,1,\"a,\"\"b\"\n");
    assert_json(
        shell, RUN_JSON(shell, "query", "game", sql),
        "[{\"n\": 20, \"name\": \"Ærø 星\", \"name:1\": 0.5, \"none\": null, \"blob\": \"0AFF\"},"
        " {\"n\": 7, \"name\": \"12\", \"name:1\": null, \"none\": 1, \"blob\": \"a,\\\"b\"}]");
    assert_json(shell, RUN_JSON(shell, "query", "game", "SELECT 1 WHERE false"), "[]");
    assert_contains(RUN(shell, 0, "query", "game", "PRAGMA table_info(forces)"), "commander_id");
}

static void a_query_can_only_read_and_is_told_what_it_got_wrong(void **fixture)
{
    Shell *shell = *fixture;
    static const char *const refusals[][2] = {
        {"PRAGMA user_version = 9", "only read"},
        {"PRAGMA temp_store = FILE", "only read"},
        {"VACUUM INTO 'copy.db'", "only read"},
        {"ATTACH 'copy.db' AS other", "only read"},
        {"CREATE TABLE t (x)", "only read"},
        {"CREATE TEMP TABLE t (x)", "only read"},
        {"DELETE FROM planets", "only read"},
        {"UPDATE row_house SET treasury = 0", "only read"},
        {"SELECT load_extension('none')", "not authorized"},
        {"SELECT 1; SELECT 2", "one statement"},
        {" -- nothing", "empty"},
        {"SELECT * FROM planet", "did you mean planets?"},
        {"SELECT * FROM zebras", "choose from aims, battles"},
        {"SELECT p.populaton FROM planets p", "did you mean population?"},
        {"SELECT id FROM planets WHERE name = \"New Terra\"", "single quotes"},
        {"SELECT\u00A01", "no-break space"},
        {"SELEKT 1", "syntax error"},
        {ENDLESS "SELECT printf('%.*c', 1000000, 'x') FROM r", "WHERE or LIMIT"},
    };
    Bytes before = scratch_read(shell->scratch, "game");
    for (int i = 0; i < COUNT_OF(refusals); i++)
        assert_contains(RUN(shell, 1, "query", "game", refusals[i][0]), refusals[i][1]);
    const char *for_ever = ENDLESS "SELECT max(i) FROM r";
    assert_contains(RUN(shell, 1, "query", "game", for_ever, "--seconds", "1"), "out of time");
    assert_contains(RUN(shell, 1, "query", "streams/in", "SELECT 1"), "it is empty");
    assert_file_holds(shell->scratch, "game", before);
    assert_string_equal(scratch_listing(shell->scratch), "game streams");
}

static void every_query_in_the_manual_gives_rows(void **fixture)
{
    Shell *shell = *fixture;
    Arena *arena = &shell->scratch->arena;
    Bytes manual = {""};
    Error error;
    assert_done(file_read(arena, SOURCE_DIR "/docs/saves.md", 1 << 20, &manual, &error), error);
    RUN(shell, 0, "new", "game", "--force", "--seed", "7", "--systems", "40");
    RUN(shell, 0, "order", "game", shell_an_order(shell));
    RUN(shell, 0, "run", "game", "--months", "100");

    static const char opening[] = "```sql\n";
    int queries = 0;
    for (const char *at = manual.data; (at = strstr(at, opening)); queries++) {
        at += strlen(opening);
        const char *sql = arena_substring(arena, at, strcspn(at, "`"));
        if (!json_array_size(RUN_JSON(shell, "query", "game", sql)))
            fail_msg("no row answers %s", sql);
    }
    assert_int_equal(queries, 10);

    json_t *views =
        RUN_JSON(shell, "query", "game", "SELECT name FROM sqlite_schema WHERE type = 'view'");
    const char *help = RUN(shell, 0, "query", "--help");
    for (size_t n = 0; n < json_array_size(views); n++) {
        const char *view = member_text(json_array_get(views, n), "name");
        const char *sql = arena_printf(arena, "SELECT * FROM %s LIMIT 0", view);
        char *columns = arena_string(arena, RUN(shell, 0, "query", "game", sql, "--csv"));
        for (char *at = columns; (at = strpbrk(at, ",\n"));)
            *at = *at == ',' ? ' ' : '`';
        assert_contains(manual.data, arena_printf(arena, "| `%s` | `%s", view, columns));
        assert_contains(help, view);
    }
}

#define RUN_DIFF(shell, ...) ((shell)->differs = true, RUN((shell), 1, "diff", __VA_ARGS__))

static void a_diff_names_each_entity_and_field_that_differs(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write_bytes(shell->scratch, "before", scratch_read(shell->scratch, "game"));
    assert_contains(RUN(shell, 0, "diff", "before", "game"), "Nothing differs");
    assert_json(shell, RUN_JSON(shell, "diff", "before", "game"), "[]");

    RUN(shell, 0, "new", "named", "--seed", "7", "--systems", "20", "--name", "Corvane");
    assert_string_equal(RUN_DIFF(shell, "game", "named", "--kind", "HOUSE", "--csv"),
                        "change,kind,id,name,field,before,after\n"
                        "changed,house,1,Corvane,name,Aurel,Corvane\n");

    RUN(shell, 0, "order", "game", "issue festival on New Terra");
    assert_contains(RUN_DIFF(shell, "before", "game"), "~ house #1: Aurel\n    points ");
    assert_contains(shell->out, "+ intent: Aurel #1, issue, festival, New Terra #");
    assert_contains(RUN_DIFF(shell, "game", "before"),
                    "- intent: Aurel #1, issue, festival, New Terra #");
    assert_string_equal(RUN_DIFF(shell, "before", "game", "--brief", "--csv"),
                        "kind,changed,added,removed\nhouse,1,0,0\nintent,0,1,0\n");

    /* Cohorts are known again, however they have changed. */
    RUN(shell, 0, "order", "game", "end");
    json_t *pops = json_array_get(
        shell_json(shell, RUN_DIFF(shell, "before", "game", "--brief", "--kind=pop", "--json")), 0);
    assert_true(member_number(pops, "changed") > 0 && member_number(pops, "removed") == 0);
    assert_contains(RUN(shell, 2, "diff", "before", "game", "--kind", "hose"),
                    "did you mean house?");
    assert_contains(RUN(shell, 1, "diff", "before", "lost"), "No such file");
}

static void after_an_update_a_rewind_gives_a_january_or_names_one(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "run", "game", "--months", "26");
    update_rules_of(scratch_path(shell->scratch, "game"), UPDATE_TELLING);
    RUN(shell, 0, "run", "game", "--months", "2");
    assert_contains(RUN(shell, 1, "rewind", "game", "--month", "22", "--out", "past"),
                    "kept is 24");
    assert_contains(RUN(shell, 0, "rewind", "game", "--month", "24", "--out", "past"),
                    "January 3052");
    assert_contains(RUN(shell, 0, "verify", "game"), "replaying 2 months");
    assert_contains(shell->out, "From January 3050 to March 3052 it was played under other rules");
}

static void a_rewind_gives_the_game_as_that_month_began(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "run", "game", "--months", "3");
    const char *third = hash_of(shell, "game");
    RUN(shell, 0, "order", "game", shell_an_order(shell), "end", "end");
    Bytes before = scratch_read(shell->scratch, "game");

    assert_contains(RUN(shell, 0, "rewind", "game", "--month", "3", "--out", "past"), "April 3050");
    assert_string_equal(hash_of(shell, "past"), third);
    assert_contains(RUN(shell, 0, "verify", "past"), "3 months");
    assert_contains(RUN(shell, 1, "rewind", "game", "--month", "0", "--out", "game"), "--force");
    assert_contains(RUN(shell, 1, "rewind", "game", "--month", "6", "--out", "future"),
                    "only reached month 5");
    assert_contains(RUN(shell, 2, "rewind", "game", "--month", "1"), "--out NEW");
    RUN(shell, 0, "rewind", "game", "--month", "5", "--out", "past", "--force");
    RUN(shell, 0, "diff", "game", "past");
    assert_file_holds(shell->scratch, "game", before);
    assert_string_equal(scratch_listing(shell->scratch), "game past streams");
}

/* HTML forgives much, but each drawing must be well-formed XML. Returns how many there are. */
static int check_drawings(const char *page)
{
    static const char closing[] = "</svg>";
    int count = 0;
    for (const char *at = page; (at = strstr(at, "<svg")); at++, count++) {
        const char *end = strstr(at, closing);
        assert_non_null(end);
        XML_Parser parser = XML_ParserCreate("UTF-8");
        if (!XML_Parse(parser, at, (int)(end + strlen(closing) - at), true))
            fail_msg("%s in %.80s", XML_ErrorString(XML_GetErrorCode(parser)), at);
        XML_ParserFree(parser);
    }
    return count;
}

static void a_report_is_one_page_that_keeps_a_seats_secrets(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "new", "game", "--force", "--seed", "987654", "--systems", "20", "--seats", "2");
    RUN(shell, 0, "run", "game", "--months", "30");
    RUN(shell, 0, "report", "game", "--out", "page.html", "--seat", "2");
    const char *page = scratch_read(shell->scratch, "page.html").data;
    static const char *const parts[] = {"id=\"map\"", "id=\"fealty\"", "<polyline", "<b>3051</b>"};
    static const char *const absent[] = {"<script", "src=",  "href=\"h", "url(h",  "987654",
                                         "nan,",    "\"nan", "\"inf",    "unknown"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_contains(page, parts[i]);
    for (int i = 0; i < COUNT_OF(absent); i++)
        if (strstr(page, absent[i]))
            fail_msg("the page has %.80s", strstr(page, absent[i]));
    assert_true(check_drawings(page) > 6);

    RUN(shell, 0, "report", "game", "--out", "page.html", "--all");
    assert_contains(scratch_read(shell->scratch, "page.html").data, "seed 987654");
    scratch_write(shell->scratch, "index.html", "<!doctype html>");
    assert_contains(RUN(shell, 1, "report", "game", "--out", "index.html"), "--force");
    assert_contains(RUN(shell, 2, "report", "game"), "--out FILE");
}

static void a_name_stays_text_everywhere(void **fixture)
{
    Shell *shell = *fixture;
    const char *name = "=1+1</title><i a=\"&\">'); DROP %s";
    const char *sql = "SELECT name FROM houses WHERE id = 1";
    RUN(shell, 0, "new", "game", "--force", "--systems", "20", "--name", name);
    assert_string_equal(
        member_text(json_array_get(RUN_JSON(shell, "query", "game", sql), 0), "name"), name);
    const char *quoted = "\"'=1+1</title><i a=\"\"&\"\">'); DROP %s\"";
    assert_contains(RUN(shell, 0, "query", "game", sql, "--csv"), quoted);
    assert_contains(RUN(shell, 0, "show", "game", "house", "1", "--csv"), quoted);
    assert_string_equal(RUN(shell, 0, "query", "game", "SELECT ' @A1' AS '-', -1 AS n", "--csv"),
                        "\"'-\",n\n\"' @A1\",-1\n");
    assert_string_equal(
        RUN(shell, 0, "query", "game", "SELECT char(27, 155, 8238) || 'a' || char(10) || 'b' AS t"),
        "t\n\uFFFD\uFFFD\uFFFDa b\n");

    RUN(shell, 0, "report", "game", "--out", "page.html");
    const char *page = scratch_read(shell->scratch, "page.html").data;
    assert_contains(page, "=1+1&#60;/title&#62;&#60;i a=&#34;&#38;&#34;&#62;&#39;); DROP %s");
    assert_null(strstr(page, "<i a"));
    assert_true(check_drawings(page) > 6);
}

static void facts_and_causes_also_come_as_csv(void **fixture)
{
    Shell *shell = *fixture;
    assert_contains(RUN(shell, 0, "info", "game", "--csv"),
                    "format,seed,month,seat,seats,hash,result,ending,mods,campaign\n2,7,0,1,1,");
    assert_contains(RUN(shell, 0, "show", "game", "planet", "New Terra", "--csv"),
                    "\nholder,Aurel,1\n");
    assert_contains(RUN(shell, 0, "explain", "game", "planet", "New Terra", "adm", "--csv"),
                    "source,kind,op,amount\n");
    assert_contains(RUN(shell, 0, "bench", "--systems", "20", "--months", "1", "--csv"),
                    "\nloading,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_query_is_answered_as_a_table_json_or_csv),
        SHELL_TEST(a_query_can_only_read_and_is_told_what_it_got_wrong),
        SHELL_TEST(every_query_in_the_manual_gives_rows),
        SHELL_TEST(a_diff_names_each_entity_and_field_that_differs),
        SHELL_TEST(after_an_update_a_rewind_gives_a_january_or_names_one),
        SHELL_TEST(a_rewind_gives_the_game_as_that_month_began),
        SHELL_TEST(a_report_is_one_page_that_keeps_a_seats_secrets),
        SHELL_TEST(a_name_stays_text_everywhere),
        SHELL_TEST(facts_and_causes_also_come_as_csv),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

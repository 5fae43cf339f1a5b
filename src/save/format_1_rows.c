#include "save/format_1_rows.h"

#include "base/text.h"
#include "rules/court/matter.h"
#include "save/format_1_layout.h"

/* An event had three untyped columns: `grade`, `amount` and `second`. Each of these is a column of
 * format 2, the kinds that have it, where its value was, and any enumeration that the value counts
 * in. */
static const struct {
    const char *column, *kinds, *value, *enumeration;
} event_arguments_of_old[] = {
    {"trouble", "'viceroy_edict'", "grade", "trouble"},
    {"scan", "'surveyed'", "grade", "scan"},
    {"life", "'life_found'", "grade", "native_life"},
    {"industry", "'industry_grew', 'industry_converted'", "grade", "profession"},
    {"former", "'industry_converted'", "amount / 1000000", "profession"},
    {"raised", "'taxes_set'", "grade", "flag"},
    {"infrastructure", "'quake', 'region_grew', 'region_decayed'", "grade", "infrastructure"},
    {"good", "'convoy_seized'", "grade", "good"},
    {"crime", "'secret', 'whispers', 'secret_exposed', 'plot_exposed'", "grade", "crime"},
    {"pledge", "'promise', 'promise_kept', 'promise_broken'", "grade", "pledge"},
    {"clause", "'offer', 'offer_accepted', 'offer_declined', 'offer_failed'", "grade",
     "clause_kind"},
    {"pact", "'pact_ended'", "grade", "pact_kind"},
    {"stance", "'stance_worse', 'stance_better'", "grade", "stance"},
    {"aim", "'ultimatum', 'revolt'", "grade", "aim"},
    {"confirmed", "'diet'", "grade", "flag"},
    {"ending", "'ending'", "grade", "ending"},
    {"pirates_won", "'battle'", "grade", "flag"},
    {"answer", "'matter_answered'", "grade"},
    {"number", "'incident'", "grade"},
    {"regions", "'bombardment', 'invasion'", "grade"},
    {"agent", "'action', 'action_defied'", "second"},
    {"spouse", "'wedding'", "second"},
    {"parent", "'birth'", "second"},
    {"pretender", "'succession'", "second"},
    {"bio", "'surveyed', 'bio_fell'", "amount / 1000000"},
    {"level", "'industry_grew'", "amount / 1000000"},
    {"age", "'death', 'exiled'", "amount / 1000000"},
    {"ships", "'ships_launched'", "amount / 1000000"},
    {"months",
     "'rising_near', 'whispers', 'departed', 'ultimatum', 'landless', 'gale_called', "
     "'gale_warning', 'gale', 'attack'",
     "amount / 1000000"},
    {"people", "'colony_abandoned'", "amount"},
    {"dead", "'quake', 'raid', 'bombardment', 'invasion'", "amount"},
    {"rate", "'taxes_set'", "amount"},
    {"service", "'embargo'", "amount"},
    {"arrears", "'bankruptcy'", "amount"},
    {"shortage", "'famine'", "amount"},
    {"support", "'riots'", "amount"},
    {"loyalty", "'stance_worse', 'stance_better'", "amount"},
    {"votes", "'diet'", "amount"},
    {"odds", "'revolt', 'war', 'host_repelled', 'host_unchecked'", "amount"},
    {"crowns",
     "'order_failed', 'promise', 'promise_kept', 'promise_broken', 'reparations', 'piracy', "
     "'haven_burnt'",
     "amount"},
};

/* SQL for the word that a number stands for, counting from `first`. */
static const char *word_for(Database *database, const char *number, Words words, int first)
{
    Text cases = {0};
    for (int i = 0; i < words.count; i++)
        text_append(&cases, database_sql(database, VERBATIM(" WHEN %d THEN %Q"), first + i,
                                         words.items[i]));
    return database_sql(database, "CASE %s%s END", number, text_finish(&cases, &database->arena));
}

static void name_event_arguments(Database *database)
{
    Text changes = {0};
    for (int i = 0; i < COUNT_OF(event_arguments_of_old); i++) {
        const char *column = event_arguments_of_old[i].column,
                   *value = event_arguments_of_old[i].value,
                   *enumeration = event_arguments_of_old[i].enumeration;
        if (enumeration)
            value =
                word_for(database, value,
                         format_1_words(&database->arena, format_1_enumerations(), enumeration), 0);
        database_run(database, database_sql(database, "ALTER TABLE row_event ADD \"%w\"", column));
        text_printf(&changes, "%s\"%s\" = iif(kind IN (%s), %s, NULL)", i ? ", " : "", column,
                    event_arguments_of_old[i].kinds, value);
    }
    database_run(database, database_sql(database, "UPDATE row_event SET %s",
                                        text_finish(&changes, &database->arena)));
}

/* A matter's answers in the order that they had then. The base game may have changed its own since,
 * but a mod travels in the save, and so its answers stand as they did. */
static Words answers_of_old(Arena *arena, const Library *library, const MatterKind *kind)
{
    Words released = format_1_words(arena, format_1_answers(), kind->key);
    bool replaced = !released.count;
    EACH(word, released)
        replaced |= library_mods(library)->names.count > 1 && !matter_kind_answer(kind, *word);

    ARRAY(const char *) list = {0};
    for (int i = 0; i < MAX(kind->answers.count, replaced ? 0 : released.count); i++)
        ARRAY_PUSH(&list, !replaced && i < released.count ? released.items[i]
                                                          : kind->answers.items[i].word);
    Words words = ARRAY_KEEP(Words, arena, &list);
    ARRAY_FREE(&list);
    return words;
}

static void name_answers(Database *database, const Library *library)
{
    const Content *content = library_content(library);
    Text cases = {0};
    EACH_DEF(MatterKindId, id, content, DEF_MATTER_KIND) {
        const MatterKind *kind = matter_kind_get(content, id);
        text_append(&cases,
                    database_sql(database, VERBATIM(" WHEN %Q THEN %s"), kind->key,
                                 word_for(database, "answer",
                                          answers_of_old(&database->arena, library, kind), 1)));
    }
    /* One that cannot be named keeps its number, and is told in general words. */
    const char *tables[] = {"event", "intent"}, *all = text_finish(&cases, &database->arena);
    for (int i = 0; i < COUNT_OF(tables) && all[0]; i++)
        database_run(
            database,
            database_sql(
                database,
                "UPDATE row_%s SET answer = coalesce(CASE matter%s END, answer) WHERE answer > 0",
                tables[i], all));
}

static void name_clause_arguments(Database *database, const char *table)
{
    EACH(slot, format_1_words(&database->arena, format_1_enumerations(), "clause_slot")) {
        const char *columns[] = {"crowns", "share", "planet", "character"}, *n = *slot;
        for (int i = 0; i < COUNT_OF(columns); i++)
            database_run(database, database_sql(database, "ALTER TABLE row_%s ADD %s_%s", table,
                                                columns[i], n));
        database_run(
            database,
            database_sql(database,
                         "UPDATE row_%s SET planet_%s = land_%s, character_%s = person_%s,"
                         " crowns_%s = iif(clause_%s IN ('crowns', 'spoils'), figure_%s, 0),"
                         " share_%s = iif(clause_%s IN ('tribute', 'levy'), figure_%s, 0)",
                         table, n, n, n, n, n, n, n, n, n, n));
    }
}

/* A House's Force was called "Second Fleet of Varga" or "Fleet 11 of Varga", after whoever raised
 * it. */
static void number_forces(Database *database)
{
#define FOUNDERS_NAME VERBATIM("substr(row_force.name, instr(row_force.name, ' of ') + 4)")
    // clang-format off
    database_run(database,
        "ALTER TABLE row_force ADD founder; ALTER TABLE row_force ADD number DEFAULT 0;"
        "UPDATE row_force SET name = '', number = CASE substr(name, 1, instr(name, ' ') - 1)"
        " WHEN 'First' THEN 1 WHEN 'Second' THEN 2 WHEN 'Third' THEN 3"
        " WHEN 'Fourth' THEN 4 WHEN 'Fifth' THEN 5 WHEN 'Sixth' THEN 6"
        " WHEN 'Seventh' THEN 7 WHEN 'Eighth' THEN 8 WHEN 'Ninth' THEN 9"
        " WHEN 'Tenth' THEN 10"
        " ELSE max(CAST(substr(name, 7) AS INTEGER), 1) END,"
        " founder = coalesce("
        "  (SELECT n FROM row_house WHERE n = house AND name = " FOUNDERS_NAME "),"
        "  (SELECT n FROM row_house WHERE name = " FOUNDERS_NAME "), house)"
        " WHERE house NOT NULL");
    // clang-format on
}

/* A House had one war at a time, a throne was always claimed with cause, and treasuries were not
 * known. */
static void date_politics(Database *database)
{
    // clang-format off
    database_run(database,
        "ALTER TABLE row_force ADD foe; ALTER TABLE row_strife ADD just;"
        "ALTER TABLE row_house ADD coffers;"
        "UPDATE row_force SET foe = (SELECT s.foe FROM row_strife s WHERE s.house = cause_of)"
        " WHERE duty IN ('for', 'against');"
        "UPDATE row_strife SET just = iif(aim = 'throne', 'yes', 'no');"
        "UPDATE row_house SET coffers = (WITH RECURSIVE known(sum) AS (SELECT 250000000"
        "  UNION ALL SELECT 2 * sum FROM known WHERE sum < 1 << 60)"
        "  SELECT coalesce(max(sum), 0) FROM known WHERE sum <= treasury)");
    // clang-format on
}

/* Industry stood in no region. Each is shared among a world's districts as its workers were. */
static void place_industries(Database *database)
{
    EACH(name, format_1_words(&database->arena, format_1_enumerations(), "profession")) {
        const char *n = *name;
        // clang-format off
        database_run(database, database_sql(database,
            "ALTER TABLE row_district ADD levels_%s DEFAULT 0;"
            "UPDATE row_district SET levels_%s = share FROM (SELECT region AS place,"
            "  (levels * upto + whole / 2) / whole - (levels * (upto - own) + whole / 2) / whole AS share"
            " FROM (SELECT p.region, c.levels_%s AS levels, p.size + 1 AS own,"
            "  sum(p.size + 1) OVER (PARTITION BY r.planet ORDER BY p.region) AS upto,"
            "  sum(p.size + 1) OVER (PARTITION BY r.planet) AS whole"
            "  FROM row_pop p JOIN row_region r ON r.n = p.region"
            "  JOIN row_colony c ON c.planet = r.planet WHERE p.profession = %Q))"
            " WHERE region = place", n, n, n, n));
        // clang-format on
    }
}

/* A world needed what it used and what it went without, and its cities were not told apart. */
static void reckon_needs(Database *database)
{
    EACH(good, format_1_words(&database->arena, format_1_enumerations(), "good"))
        database_run(database,
                     database_sql(database,
                                  "ALTER TABLE row_colony ADD needed_%s; UPDATE row_colony SET"
                                  " needed_%s = used_%s * 100 / max(100 - shortage_%s / 10000, 1)",
                                  *good, *good, *good, *good));
    // clang-format off
    database_run(database,
        "ALTER TABLE row_colony ADD urban DEFAULT 0;"
        "UPDATE row_colony SET urban = room FROM (SELECT r.planet AS place,"
        " sum(d.safe_population) AS room FROM row_district d JOIN row_region r ON r.n = d.region"
        " WHERE d.infrastructure IN ('large_city', 'super_city', 'megalopolis') GROUP BY 1)"
        " WHERE planet = place");
    // clang-format on
}

void format_1_migrate_rows(Database *database, const Library *library)
{
    name_event_arguments(database);
    name_answers(database, library);
    name_clause_arguments(database, "intent");
    name_clause_arguments(database, "offer");
    number_forces(database);
    date_politics(database);
    place_industries(database);
    reckon_needs(database);
}

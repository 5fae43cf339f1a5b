#include "save/views.h"

#include "base/array.h"

/* Figures are as a player sees them: shares in percent, and fixed point as ordinary numbers. */
#define NUMBER(column) column " / 1e6"
#define PERCENTAGE(column) column " / 1e4"

// clang-format off
/* As rules/names.c has it in English. */
#define FORCE_NAME \
    VERBATIM("coalesce(CASE number WHEN 1 THEN 'First Fleet' WHEN 2 THEN 'Second Fleet'" \
    " WHEN 3 THEN 'Third Fleet' WHEN 4 THEN 'Fourth Fleet' WHEN 5 THEN 'Fifth Fleet'" \
    " WHEN 6 THEN 'Sixth Fleet' WHEN 7 THEN 'Seventh Fleet' WHEN 8 THEN 'Eighth Fleet'" \
    " WHEN 9 THEN 'Ninth Fleet' WHEN 10 THEN 'Tenth Fleet' ELSE 'Fleet ' || number END" \
    " || ' of ' || (SELECT h.name FROM row_house h WHERE h.n = founder), name)")

#define INDUSTRY(profession, name) \
    "SELECT region AS region_id, '" name "' AS industry, levels_" profession " AS level" \
    " FROM row_district WHERE levels_" profession
#define FOR_GOODS(ROWS) \
    ROWS("food") " UNION ALL " ROWS("energy") " UNION ALL " ROWS("basic") " UNION ALL " \
    ROWS("heavy") " UNION ALL " ROWS("rare")
#define PRICE(good) \
    "SELECT hub AS hub_id, '" good "' AS good, " NUMBER("price_" good) " AS price FROM row_market"
#define STORE(good) \
    "SELECT planet AS planet_id, '" good "' AS good, " NUMBER("made_" good) " AS made," \
    " " NUMBER("needed_" good) " AS needed, " NUMBER("stock_" good) " AS stock," \
    " " PERCENTAGE("shortage_" good) " AS shortage FROM row_colony WHERE hub"

static const struct {
    const char *name, *query;
} views[] = {
    {"systems", "SELECT s.n AS id, s.name, c.name AS constellation, s.star_class,"
    " s.companions, " NUMBER("s.x") " AS x, " NUMBER("s.y") " AS y, " NUMBER("s.z") " AS z"
    " FROM row_system s JOIN row_constellation c ON c.n = s.constellation"},

    {"planets", "SELECT p.n AS id, p.name, b.system AS system_id, b.slot, p.type,"
    " b.size_class, p.bio, " NUMBER("b.distance") " AS distance_au, b.surface AS surface_k,"
    " p.holder AS holder_id, p.viceroy AS viceroy_id, c.designation_primary AS designation, p.population,"
    " " PERCENTAGE("p.support") " AS support, " PERCENTAGE("coalesce(c.unrest, 0)") " AS unrest,"
    " p.development, p.development_cap, c.seat AS seat_id, c.hub AS hub_id,"
    " " NUMBER("c.treasury") " AS treasury"
    " FROM row_planet p JOIN row_body b ON b.n = p.n LEFT JOIN row_colony c ON c.n = p.colony"},

    {"convoys", "SELECT origin AS origin_id, planet AS planet_id, good,"
    " " NUMBER("amount") " AS amount, arrival FROM row_convoy"},

    {"regions", "SELECT r.n AS id, r.planet AS planet_id, r.terrain,"
    " coalesce(d.infrastructure, 'uninhabited') AS infrastructure,"
    " coalesce(d.safe_population, 0) AS safe_population"
    " FROM row_region r LEFT JOIN row_district d ON d.region = r.n"},

    {"industries", INDUSTRY("farmer", "farming") " UNION ALL " INDUSTRY("miner", "mining")
    " UNION ALL " INDUSTRY("technician", "energy") " UNION ALL " INDUSTRY("engineer", "manufacturing")
    " UNION ALL " INDUSTRY("merchant", "trade") " UNION ALL " INDUSTRY("scholar", "science")
    " UNION ALL " INDUSTRY("clerk", "government")},
    {"prices", FOR_GOODS(PRICE)},
    {"goods", FOR_GOODS(STORE)},
    {"charters", "SELECT house AS house_id, holder AS holder_id, planet AS planet_id,"
    " iif(planet, NULL, good) AS good, until FROM row_charter"},
    {"finds", "SELECT n AS planet_id, find AS kind, explorer AS explorer_id FROM row_planet"
    " WHERE find NOT NULL"},
    {"pops", "SELECT region AS region_id, profession, size,"
    " " PERCENTAGE("happiness") " AS happiness, " PERCENTAGE("support") " AS support,"
    " " PERCENTAGE("unrest") " AS unrest"
    " FROM row_pop WHERE size > 0"},

    {"houses", "SELECT n AS id, name, liege AS liege_id, head AS head_id, tradition,"
    " " NUMBER("power") " AS power, " NUMBER("treasury") " AS treasury, nullif(seat, 0) AS seat,"
    " capital AS capital_id, iif(liege, " PERCENTAGE("loyalty") ", NULL) AS loyalty,"
    " " PERCENTAGE("votes") " AS votes, " PERCENTAGE("reputation") " AS reputation,"
    " " PERCENTAGE("fear") " AS fear, " PERCENTAGE("hatred") " AS hatred,"
     " diet_seats, max(-100, min(100, " NUMBER("(merit_aims + merit_motions + merit_wardenship"
     " + merit_censure + merit_defiance + merit_conduct)") ")) AS standing"
    " FROM row_house"},

    {"oaths", "SELECT n AS house_id, liege AS liege_id, " PERCENTAGE("tribute") " AS tribute,"
    " " PERCENTAGE("levy") " AS levy, sworn AS since, nullif(bound_until, 0) AS binds_until"
    " FROM row_house WHERE liege"},

    {"pacts", "SELECT house AS house_id, other AS other_id, kind, until FROM row_pact"},

    {"claims", "SELECT house AS house_id, other AS other_id, \"right\" AS kind,"
    " planet AS planet_id, since FROM row_claim"},

    {"plans", "SELECT house AS house_id, want, target AS other_id, planet AS planet_id, step, since"
    " FROM row_agenda"},

    {"characters", "SELECT c.n AS id, c.name || ' ' || h.name AS name,"
    " c.house AS house_id, c.alive = 'yes' AS alive"
    " FROM row_character c JOIN row_house h ON h.n = c.house"},

    {"edicts", "SELECT serial AS id, planet AS planet_id, kind, status,"
    " house AS house_id FROM row_edict"},

    {"projects", "SELECT n AS id, kind, administrator AS administrator_id, status,"
    " house AS house_id, planet AS planet_id FROM row_project"},

    {"forces", "SELECT n AS id, house AS house_id, system AS system_id,"
               " " FORCE_NAME " AS name, design, ships,"
    " " PERCENTAGE("damage") " AS damage, commander AS commander_id, mission"
    " FROM row_force WHERE ships + ordered > 0"},

    {"battles", "SELECT n AS id, month, kind, system AS system_id, house_attack AS attacker_id,"
    " house_defence AS defender_id, ships_attack, ships_defence, lost_attack, lost_defence,"
    " " PERCENTAGE("odds") " AS odds, iif(news, winner, NULL) AS winner FROM row_battle"},

    {"motions",
     "SELECT n AS id, month, kind, mover AS proposer_id, ayes AS votes_for, noes AS votes_against,"
     " seats, iif(status = 'tabled', NULL, status = 'passed') AS passed, law,"
     " subject AS house_id, planet AS planet_id FROM row_motion WHERE status != 'dropped'"},
    {"laws",
     "SELECT s.law, m.month AS since, s.motion AS motion_id"
     " FROM row_statute s JOIN row_motion m ON m.n = s.motion"},
    {"aims",
     "SELECT house AS house_id, kind, status, character AS character_id, planet AS planet_id,"
     " iif(status = 'held', since, NULL) AS since, due FROM row_aim WHERE status != 'resting'"},
    {"discoveries", "SELECT house AS house_id, discovery, month FROM row_finding"},

    {"patches", "SELECT house AS house_id, position, source, bundle, patch"
    " FROM save_patch ORDER BY house, position"},

    {"chronicle", "SELECT id, month, kind, planet AS planet_id, house AS house_id,"
    " cause AS cause_id, character AS character_id, other AS other_id FROM row_event"},

    {"orders", "SELECT month, house AS house_id, text FROM save_journal"
    " WHERE text != 'ai' ORDER BY n"},
};
// clang-format on

void views_create(Database *database)
{
    for (int i = 0; i < COUNT_OF(views); i++)
        database_run(database, database_sql(database, "CREATE VIEW IF NOT EXISTS %s AS %s",
                                            views[i].name, views[i].query));
}

bool views_include(const char *name)
{
    for (int i = 0; i < COUNT_OF(views); i++)
        if (!sqlite3_stricmp(name, views[i].name))
            return true;
    return false;
}

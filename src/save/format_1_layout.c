#include "save/format_1_layout.h"

#include "base/language/message.h"

#include <string.h>

static const NamedList tables[] = {
    {"game", VERBATIM("seed:long sky_seed:long month:int length:int seats:int turn:int "
                      "difficulty:difficulty ironman:flag last_gale_called:int gale:id "
                      "events_told:int edicts_issued:int")},
    {"constellation", VERBATIM("name:name lore:lore")},
    {"system",
     VERBATIM("name:name constellation:id star_class:star_class companions:int "
              "temperature:int luminosity:long x:long y:long z:long spectrum:name mass:long "
              "radius:long age:long metallicity:long material:int trait:star_trait "
              "second_trait:star_trait zone:zone cell_x:int cell_y:int cell_z:int")},
    {"body", VERBATIM("system:id slot:int size_class:int moons:int rings:flag distance:long "
                      "radius:long pressure:long surface:int tilt:int tectonics:tectonics "
                      "industry:long richness:int:good is_moon:flag mass:long gravity:long "
                      "year:long eccentricity:long inclination:int node:int periapsis:int "
                      "anomaly:int giant:giant_class albedo:long day:long locked:flag tides:long "
                      "life:native_life core:long")},
    {"planet", VERBATIM("name:name type:planet_type bio:int holder:id viceroy:id colony:id "
                        "development:int development_cap:int population:long support:long "
                        "support_change:long support_mean:long")},
    {"colony",
     VERBATIM("planet:id seat:id hub:id besieger:id hub_access:long hub_distance:long "
              "designation:designation:designation_slot structure:structure:plot "
              "site:id:plot viceroy_support:long tended:int quiet_until:int whim_due:int "
              "adm_held:int income_tax:long corporate_tax:long task:task grounds:grounds "
              "growing:profession shrinking:profession building:structure progress:long "
              "arrears:long treasury:long ledger:long:entry workers:long:profession "
              "ground:long:profession wages:long:profession wage:long safe_population:long "
              "unhoused:long climate:long shelter:long born:long died:long arrived:long "
              "departed:long newcomers:long unrest:long unrest_change:long goodwill:long "
              "levels:int:profession built:long troops:long bio_drift:long stock:long:good "
              "made:long:good shipped_in:long:good shipped_out:long:good used:long:good "
              "spoiled:long:good windfall:long:good shortage:long:good rising_months:int "
              "ruined_until:int famine:id riots:id embargo:id bankruptcy:id blow:id")},
    {"region", VERBATIM("planet:id terrain:terrain latitude:int longitude:int")},
    {"house",
     VERBATIM("name:name liege:id head:id named_heir:id capital:id tradition:tradition "
              "color:int emblem:emblem seat:int away:flag adopted:flag points:int "
              "stance:stance grievance:id served_since:int stance_since:int tribute:long "
              "levy:long protection:flag began_sworn:flag fear:long heirless_months:int "
              "landless_months:int ending:ending ended:int score:int treasury:long "
              "ledger:long:entry learning:long insight:long study:discovery goal:discovery "
              "power:long popular_support:long support_change:long loyalty:long "
              "loyalty_mean:long votes:long")},
    {"character", VERBATIM("name:name house:id alive:flag exiled:flag woman:flag born:int "
                           "skill:int:skill trait:trait:trait_slot parent:id spouse:id friend:id "
                           "enemy:id illness:long jailer:id master:id mandate:mandate province:id "
                           "project:id location:id arrival:int wealth:long prestige:long")},
    {"project",
     VERBATIM("kind:project_kind house:id planet:id administrator:id status:project_status "
              "cause:id work:long done:long shortfall:long")},
    {"sea", VERBATIM("pressure:long current_x:long current_y:long hazard:long storm:id haven:flag "
                     "searched:flag")},
    {"force",
     VERBATIM("name:name house:id design:ship_design ships:int ordered:int launching:long "
              "damage:long commander:id system:id next:id progress:long mission:mission "
              "station:id quarry:id duty:duty cause_of:id levy:long mending:flag ready:int "
              "battle:id side:side might:long speed:long treasure:long plan:int:stage "
              "cells:long:deck marks:long:deck")},
    {"battle", VERBATIM("kind:battle_kind month:int system:id planet:id cause:id news:id "
                        "house:id:side commander:id:side ships:int:side lost:int:side "
                        "strength:long:side batteries:long odds:long flagship:id fought:int "
                        "routes:long over:flag winner:side edge:edge")},
    {"lane", VERBATIM("origin:id end:id length:long")},
    {"district",
     VERBATIM("region:id infrastructure:infrastructure safe_population:long occupied:flag "
              "ruin:long works:long")},
    {"pop", VERBATIM("region:id profession:profession size:long happiness:long support:long "
                     "unrest:long")},
    {"edict", VERBATIM("source:id planet:id kind:edict_kind house:id designation:designation "
                       "by_viceroy:flag status:edict_status cause:id serial:int left:long "
                       "lender:id:tier lent:int:tier")},
    {"province", VERBATIM("seat:id treasury:long ledger:long:entry")},
    {"convoy", VERBATIM("planet:id origin:id good:good arrival:int amount:long")},
    {"deed", VERBATIM("house:id toward:id kind:deed_kind character:id action:action "
                      "matter:matter_kind discovery:discovery cause:id weight:long")},
    {"pact", VERBATIM("house:id other:id kind:pact_kind until:int cause:id")},
    {"finding", VERBATIM("house:id discovery:discovery month:int")},
    {"promise", VERBATIM("house:id other:id pledge:pledge due:int cause:id crowns:long")},
    {"strife",
     VERBATIM("house:id foe:id aim:aim planet:id siege:siege war:id threatened:flag due:int "
              "cause:id")},
    {"casting", VERBATIM("house:id persona:persona character:id planet:id")},
    {"blueprint", VERBATIM("house:id design:ship_design cells:long:deck marks:long:deck")},
    {"offer", VERBATIM("house:id proposer:id due:int cause:id clause:clause_kind:clause_slot "
                       "asked:flag:clause_slot figure:long:clause_slot land:id:clause_slot "
                       "person:id:clause_slot")},
    {"secret", VERBATIM("house:id character:id crime:crime victim:id planet:id project:id "
                        "ordered:flag due:int cause:id")},
    {"evidence", VERBATIM("house:id character:id crime:crime until:int cause:id")},
    {"dossier", VERBATIM("house:id target:id intel:long")},
    {"matter",
     VERBATIM("house:id kind:matter_kind character:id planet:id open:flag due:int cause:id")},
    {"survey", VERBATIM("house:id system:id scan:scan intel_until:int")},
    {"intent", VERBATIM("house:id kind:order_kind planet:id character:id edict:edict_kind "
                        "designation:designation project:project_kind action:action other:id "
                        "mandate:mandate matter:matter_kind discovery:discovery force:id system:id "
                        "design:ship_design siege:siege route:int plan:int:stage cells:long:deck "
                        "marks:long:deck answer:int clause:clause_kind:clause_slot "
                        "asked:flag:clause_slot figure:long:clause_slot land:id:clause_slot "
                        "person:id:clause_slot agent:id contributor:id:team_seat points:int "
                        "crowns:long lender:id:tier lent:int:tier")},
    {"event",
     VERBATIM("id:id month:int kind:event_kind audience:audience cause:id house:id other:id "
              "planet:id character:id second:id mandate:mandate matter:matter_kind "
              "edict:edict_kind designation:designation structure:structure "
              "project:project_kind action:action discovery:discovery system:id force:id "
              "battle:id salvage:salvage gale:gale grade:int amount:long")},
    {"bout", VERBATIM("battle:id stage:stage route:int:side hull:long:side shields:long:side "
                      "morale:long:side dealt:long:side")},
    {"census", VERBATIM("month:int planet:id population:long support:long unrest:long food:long "
                        "surplus:long")},
    {"standing",
     VERBATIM("month:int house:id power:long popular_support:long votes:long treasury:long")},
};

NamedLists format_1_tables(void)
{
    return (NamedLists){tables, COUNT_OF(tables)};
}

NamedLists format_1_enumerations(void)
{
    static const NamedList enumerations[] = {
        {"difficulty", VERBATIM("fair gentle hard cruel")},
        {"flag", VERBATIM("no yes")},
        {"trouble",
         VERBATIM("none neglect deficit pollution labour unemployment decay crowding disaffection "
                  "blackouts embargo ruin bankruptcy food_falling riots hunger rising")},
        {"tectonics", VERBATIM("dead calm active violent")},
        {"good", VERBATIM("food energy basic heavy rare")},
        {"giant_class",
         VERBATIM("none ammonia water clear alkali silicate hot_jupiter ice_giant warm_neptune")},
        {"native_life", VERBATIM("none microbes plants animals")},
        {"designation_slot", VERBATIM("primary second third fourth fifth")},
        {"plot", VERBATIM("1 2 3 4 5 6 7 8 9 10")},
        {"task", VERBATIM("none grow convert structure")},
        {"grounds", VERBATIM("need jobs designation temper trouble prosperity")},
        {"profession", VERBATIM("farmer miner technician engineer merchant scholar clerk")},
        {"entry",
         VERBATIM("income_tax corporate_tax arms services upkeep graft contractors orders court "
                  "fleet plunder exports imports tolls dues province_dues remittance subsidy "
                  "tribute handover")},
        {"stance", VERBATIM("devoted content complaining obstructing in_league")},
        {"ending",
         VERBATIM("none acclaimed kingmaker free dominion endured deposed extinct landless")},
        {"skill", VERBATIM("intelligence administration command intrigue charm")},
        {"trait_slot", VERBATIM("first second third ambition")},
        {"project_status", VERBATIM("running completed abandoned")},
        {"mission", VERBATIM("guard hunt prowl host")},
        {"duty", VERBATIM("none for against muster")},
        {"side", VERBATIM("attack defence")},
        {"stage", VERBATIM("approach exchange withdrawal")},
        {"clause_slot", VERBATIM("1 2 3 4 5")},
        {"deck", VERBATIM("1 2 3 4 5")},
        {"battle_kind", VERBATIM("war pirates host")},
        {"edge", VERBATIM("numbers ships routes command batteries fortune")},
        {"infrastructure",
         VERBATIM("uninhabited outpost town city large_city super_city megalopolis")},
        {"edict_status", VERBATIM("preparing in_force")},
        {"tier", VERBATIM("own system province capital")},
        {"deed_kind",
         VERBATIM("action matter discovery appointed dismissed honoured cowed fresh_oath "
                  "disputed friend enemy tyranny bargain rebuffed promised kept broken "
                  "faithless unprotected aggression slight good_turn plotted")},
        {"pact_kind", VERBATIM("alliance truce trade votes backing rebuff")},
        {"pledge", VERBATIM("office crowns")},
        {"aim", VERBATIM("throne freedom conquest")},
        {"siege", VERBATIM("invasion blockade bombardment")},
        {"clause_kind",
         VERBATIM("none crowns spoils holding fealty release tribute levy protection votes "
                  "marriage secret trade alliance truce")},
        {"crime", VERBATIM("scandal graft skimming obstruction murder coup secession")},
        {"scan", VERBATIM("seen atmosphere geology")},
        {"order_kind",
         VERBATIM("issue cancel commission appoint entrust answer offer accept decline attack "
                  "travel research raise enlarge disband refit command station hunt plan design "
                  "besiege fight call leave recall take act")},
        {"team_seat", VERBATIM("first second third")},
        {"event_kind",
         VERBATIM("accession edict_issued viceroy_edict edict_refused edict_defied "
                  "edict_completed edict_lapsed edict_cancelled order_failed project_begun "
                  "project_declined project_completed project_abandoned colony_founded "
                  "colony_abandoned discovery discovery_resented surveyed life_found "
                  "industry_grew industry_converted structure_built structure_ruined taxes_set "
                  "quake bio_fell embargo embargo_lifted convoy_seized bankruptcy region_grew "
                  "region_decayed famine famine_ended riots riots_ended rising_near rising "
                  "appointed action action_defied entrusted standing_order matter "
                  "matter_answered matter_ignored incident wedding birth illness ambush no_heir "
                  "exiled imprisoned secret whispers secret_exposed plot_exposed investigated "
                  "murder coup secession promise promise_kept promise_broken offer "
                  "offer_accepted offer_declined offer_failed ceded pact_ended attack war "
                  "levy_refused defection battle_joined battle blockade bombardment invasion "
                  "reparations ships_launched force_lost storm piracy haven_found haven_burnt "
                  "salvage gale_called conquest attack_repelled independence departed arrived "
                  "death succession stance_worse stance_better ultimatum league_broken revolt "
                  "revolt_crushed deposed forfeit fealty_sworn landless gale_warning gale "
                  "host_repelled host_unchecked raid gale_ended diet ending")},
        {"audience", VERBATIM("parties lieges everyone posterity")},
    };
    return (NamedLists){enumerations, COUNT_OF(enumerations)};
}

AllBaseKeys format_1_definitions(void)
{
    static const BaseKeys kinds[] = {
        {DEF_LORE,
         {"lore",
          VERBATIM("enosis anvil heron broken_oar lamplighter widow granary two_hounds loom "
                   "empty_chair ferryman thorn cradle tolling_bell salt_road penitent kingfisher "
                   "long_table sleeper scales orchard masque drowned_crown shepherd gauntlet "
                   "moth sealed_letter winter_stag hourglass last_ember")}},
        {DEF_STAR_CLASS,
         {"star_class", VERBATIM("M L T rogue SG RG C WR OB A D Neutron BH SP SP2 F G K")}},
        {DEF_STAR_TRAIT,
         {"star_trait",
          VERBATIM("variable highly_variable nebula accretion_disc nova strong_winds flares")}},
        {DEF_ZONE,
         {"zone", VERBATIM("core bulge arm inter_arm thick_disc halo open_cluster globular_cluster "
                           "intergalactic")}},
        {DEF_PLANET_TYPE,
         {"planet_type",
          VERBATIM("asteroid_belt barren greenhouse desert terran ice ice_giant gas_giant "
                   "ice_belt lava irradiated super_earth ocean brown_dwarf organic dust_ring "
                   "city")}},
        {DEF_DESIGNATION,
         {"designation",
          VERBATIM("farm_world mining_world power_world forge_world trade_world "
                   "military_production academy_world chancery_world garden_world fortress_world "
                   "entrepot")}},
        {DEF_STRUCTURE,
         {"structure",
          VERBATIM("hydroponics dampers scrubbers elevator exchange university smelter hospital "
                   "platform courthouse mirrors granary hub starbase rigs academy ecumenopolis "
                   "worldmind palace reserve vats shield")}},
        {DEF_TERRAIN,
         {"terrain", VERBATIM("plains mountains lava volcanic ocean forest grassland jungle barren "
                              "uninhabitable frozen desert helium_islands dead")}},
        {DEF_TRADITION,
         {"tradition",
          VERBATIM("stewards revellers watchers savants wardens pioneers masons gardeners "
                   "factors anchorites")}},
        {DEF_EMBLEM,
         {"emblem",
          VERBATIM("sun star lozenge cross roundel key scales crown chevron compass comet rocket "
                   "peaks goblet lyre mask grapes tower hammer arch dividers leaf wheat tree "
                   "blossom eye crescent keyhole owl coins sail anchor gem atom lamp hourglass "
                   "flask swords helm bolt axe dome bell drop snowflake")}},
        {DEF_DISCOVERY,
         {"discovery",
          VERBATIM("drill deep_shelters deflectors general_staff standing_army siege_trains "
                   "dreadnoughts clean_fusion deep_boring fault_mapping automation space_tethers "
                   "arcologies replicators gene_crops public_medicine vat_meat sealed_habitats "
                   "ecopoiesis terraforming rejuvenation world_minds census public_schools "
                   "double_entry examinations broadcasting assemblies ansible ciphers precedence "
                   "forensics informers wardship listening_posts psychometry drift_charts "
                   "letters_of_credit cold_holds survey_probes joint_stock colony_arks "
                   "central_bank")}},
        {DEF_TRAIT,
         {"trait",
          VERBATIM("riches glory office land freedom throne peace loyal ambitious generous "
                   "greedy diligent idle just cruel bold cautious honest deceitful proud humble "
                   "vengeful forgiving dutiful wayward robust frail magnetic dour lavish frugal "
                   "scholarly tireless")}},
        {DEF_MANDATE,
         {"mandate", VERBATIM("peace feed explore settle exchequer guard conciliate")}},
        {DEF_PROJECT_KIND,
         {"project_kind",
          VERBATIM("colony outpost cities hub starbase terraform academy fleet city_world "
                   "living_world reform palace granaries jubilee")}},
        {DEF_SHIP_DESIGN,
         {"ship_design",
          VERBATIM("corvette frigate raider monitor arbalest troopship cruiser dreadnought")}},
        {DEF_EDICT_KIND,
         {"edict_kind",
          VERBATIM("robot_shifts float_company address plebiscite informers parade designate "
                   "secondary revoke move_seat move_capital abandon ease_taxes raise_taxes "
                   "tax_companies subsidise grant endow requisition audit martial_law amnesty "
                   "fortify conscript festival petitions settlers emigration cradles statue "
                   "granaries harvest ration dimout relief survey prospect chart agents "
                   "stockpile charter free_port tolls close_hub build industrialise strip_mine "
                   "clean_air")}},
        {DEF_ACTION,
         {"action",
          VERBATIM("withhold league submit renounce claim challenge praise gift bargain marry "
                   "enfeoff pardon release anoint rejuvenate ward rebuke threaten dismiss arrest "
                   "exile execute revoke investigate audit blackmail murder usurp back")}},
        {DEF_MATTER_KIND,
         {"matter_kind",
          VERBATIM("fugitive incident defector white_elephant famine barricades rival_flag "
                   "rubble closed_hub unpaid_clerks gale_price gale_stores gale_ransom "
                   "gale_wrecks ransom hunger_strike open_file informer only_good_news "
                   "impression allowance understudy sickbed unsuitable memoirs hit_and_run "
                   "benevolence summons reassessment progress name_names olive_branch whisper "
                   "gale_muster scapegoat remonstrance lost_tribute league_price overmighty duel "
                   "royal_blood own_law hoard loan clipped_coin jubilee no_office old_charter "
                   "hard_times match landless precedence one_contract vassal_want sticky_fingers "
                   "gallows wrong_face private_guard resignation monopoly college natives "
                   "great_beasts culture lode promised_land foul_air hot_beds empty_outpost "
                   "idle_hands defaced_statue fault_lines tax_petition crumbling")}},
        {DEF_PERSONA, {"persona", VERBATIM("")}},
        {DEF_SALVAGE, {"salvage", VERBATIM("lost_squadron treasure_ship ark old_crown beacon")}},
        {DEF_GALE, {"gale", VERBATIM("first second last")}},
    };
    return (AllBaseKeys){kinds, COUNT_OF(kinds)};
}

NamedLists format_1_answers(void)
{
    static const NamedList matters[] = {
        {"fugitive", VERBATIM("return shelter lose")},
        {"incident", VERBATIM("apologise reprisal widows")},
        {"defector", VERBATIM("back pump rebuff")},
        {"white_elephant", VERBATIM("outdo exhibit eat")},
        {"famine", VERBATIM("buy seize delegate")},
        {"barricades", VERBATIM("fire concede blame")},
        {"rival_flag", VERBATIM("charter crush plead")},
        {"rubble", VERBATIM("rebuild levy conscript")},
        {"closed_hub", VERBATIM("smuggle seize endure")},
        {"unpaid_clerks", VERBATIM("rescue repudiate surcharge")},
        {"gale_price", VERBATIM("land promise pay oath")},
        {"gale_stores", VERBATIM("stores guns corvee")},
        {"gale_ransom", VERBATIM("pay fight divert")},
        {"gale_wrecks", VERBATIM("land pay wait")},
        {"ransom", VERBATIM("sell free refuse")},
        {"hunger_strike", VERBATIM("release feed execute")},
        {"open_file", VERBATIM("try squeeze pardon")},
        {"informer", VERBATIM("search charge clear")},
        {"only_good_news", VERBATIM("amnesty inspect punish")},
        {"impression", VERBATIM("cell fine applaud")},
        {"allowance", VERBATIM("pay employ refuse")},
        {"understudy", VERBATIM("share watch banish")},
        {"sickbed", VERBATIM("cure visit grapes")},
        {"unsuitable", VERBATIM("bless bribe forbid")},
        {"memoirs", VERBATIM("buy apologise arrest")},
        {"hit_and_run", VERBATIM("try pay hush")},
        {"benevolence", VERBATIM("give squeeze refuse")},
        {"summons", VERBATIM("attend excuse refuse")},
        {"reassessment", VERBATIM("accept bribe withhold")},
        {"progress", VERBATIM("host billet plague")},
        {"name_names", VERBATIM("inform refuse bore")},
        {"olive_branch", VERBATIM("submit league stall")},
        {"whisper", VERBATIM("encourage silence confine")},
        {"gale_muster", VERBATIM("pay hands refuse")},
        {"scapegoat", VERBATIM("confess sell deny")},
        {"remonstrance", VERBATIM("hear settle burn")},
        {"lost_tribute", VERBATIM("reduce distrain indict")},
        {"league_price", VERBATIM("land pay seize defy")},
        {"overmighty", VERBATIM("grant limit outshine")},
        {"duel", VERBATIM("allow forbid arbitrate")},
        {"royal_blood", VERBATIM("refute treason cousin")},
        {"own_law", VERBATIM("overrule uphold buy")},
        {"hoard", VERBATIM("people houses keep")},
        {"loan", VERBATIM("borrow commute decline")},
        {"clipped_coin", VERBATIM("debase titles retrench")},
        {"jubilee", VERBATIM("banquet parade cancel")},
        {"no_office", VERBATIM("promise pension refuse")},
        {"old_charter", VERBATIM("cede buy expose")},
        {"hard_times", VERBATIM("lower refuse assess")},
        {"match", VERBATIM("accept refuse")},
        {"landless", VERBATIM("enfeoff lodge promise refuse")},
        {"precedence", VERBATIM("favour deny widen")},
        {"one_contract", VERBATIM("renew switch both")},
        {"vassal_want", VERBATIM("help banner terms")},
        {"sticky_fingers", VERBATIM("audit share confiscate")},
        {"gallows", VERBATIM("recall compensate commend")},
        {"wrong_face", VERBATIM("melt outbid recall")},
        {"private_guard", VERBATIM("allow pay inquire")},
        {"resignation", VERBATIM("raise honour accept")},
        {"monopoly", VERBATIM("sell refuse publish")},
        {"college", VERBATIM("found print forbid")},
        {"natives", VERBATIM("protect embassy plunder")},
        {"great_beasts", VERBATIM("hunt study hides")},
        {"culture", VERBATIM("study sell burn")},
        {"lode", VERBATIM("settle skim share")},
        {"promised_land", VERBATIM("sail refund retract")},
        {"foul_air", VERBATIM("scrub fine accept")},
        {"hot_beds", VERBATIM("build park evict")},
        {"empty_outpost", VERBATIM("bounty guard abandon")},
        {"idle_hands", VERBATIM("works enlist disperse")},
        {"defaced_statue", VERBATIM("hang laugh recast")},
        {"fault_lines", VERBATIM("dampers suppress admit")},
        {"tax_petition", VERBATIM("remit refuse assess")},
        {"crumbling", VERBATIM("mend strip gag")},
    };
    return (NamedLists){matters, COUNT_OF(matters)};
}

Words format_1_split(Arena *arena, const char *text, const char *separator)
{
    ARRAY(const char *) list = {0};
    char *rest = arena_string(arena, text);
    for (const char *word; (word = strtok_r(rest, separator, &rest));)
        ARRAY_PUSH(&list, word);
    Words words = ARRAY_KEEP(Words, arena, &list);
    ARRAY_FREE(&list);
    return words;
}

Words format_1_words(Arena *arena, NamedLists lists, const char *name)
{
    EACH(list, lists)
        if (strcmp(list->name, name) == 0)
            return format_1_split(arena, list->words, " ");
    return (Words){0};
}

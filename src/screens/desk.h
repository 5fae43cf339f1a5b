/* One seat's own state in the client: its open page, its cameras and its drafts. No other seat sees
 * it, and no save holds it. */
#pragma once

#include "base/text.h"
#include "model/forecast.h"
#include "prose/briefing.h"
#include "prose/event.h"
#include "prose/realm/watch.h"
#include "prose/search.h"
#include "rules/realm/advice.h"
#include "rules/realm/deal.h"
#include "scene/drift_chart.h"
#include "scene/globe_camera.h"
#include "scene/known_map.h"
#include "scene/map_camera.h"
#include "scene/orrery_camera.h"
#include "screens/diet/digest.h"
#include "screens/encyclopedia/state.h"
#include "screens/war/state.h"
#include "screens/worlds/goods/digest.h"

#define PAGE_CHOICES(X)                \
    X(PAGE_MAP, "map")                 \
    X(PAGE_WORLDS, "worlds")           \
    X(PAGE_HOUSES, "houses")           \
    X(PAGE_COURT, "court")             \
    X(PAGE_PROJECTS, "projects")       \
    X(PAGE_RESEARCH, "research")       \
    X(PAGE_FORCES, "forces")           \
    X(PAGE_TREASURY, "treasury")       \
    X(PAGE_GOODS, "goods")             \
    X(PAGE_CHRONICLE, "chronicle")     \
    X(PAGE_SYSTEM, "system")           \
    X(PAGE_PLANET, "planet")           \
    X(PAGE_HOUSE, "house")             \
    X(PAGE_CHARACTER, "character")     \
    X(PAGE_PROJECT, "project")         \
    X(PAGE_FEALTY, "fealty")           \
    X(PAGE_COUNCIL, "council")         \
    X(PAGE_OFFER, "offer")             \
    X(PAGE_DIET, "diet")               \
    X(PAGE_LEAGUE, "league")           \
    X(PAGE_ENGINEERING, "engineering") \
    X(PAGE_BATTLE, "battle")           \
    X(PAGE_CHARTS, "charts")           \
    X(PAGE_ENCYCLOPEDIA, "encyclopedia")
DECLARE_CHOICES(PageKind, PAGE_CHOICES);

typedef struct Page {
    PageKind kind;
    int32_t subject; /* the id of its row, design or article */
} Page;

/* The subject of the Diet's page is a motion, or this. With none, it has the first to be heard. */
enum { VOTE_FOR_THE_CROWN = -1 };

typedef enum DialogKind {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_SAVE,
    DIALOG_JUMP,
    DIALOG_WHY,
    DIALOG_APPOINT,
    DIALOG_AUDIENCE,
    DIALOG_MATTER,
    DIALOG_ENTRUST,
    DIALOG_ATTACK,
    DIALOG_HELP,
    DIALOG_SEATS,
    DIALOG_FORECAST,
    DIALOG_MOTION,
    DIALOG_VOTER,
    DIALOG_AIMS,
    DIALOG_ADVICE,
    DIALOG_POLICIES,
} DialogKind;

enum { HISTORY_LENGTH = 32, SEARCH_LENGTH = 64, TITLE_LENGTH = 96 };

/* What the Drift and military modes are asked about. */
typedef struct VoyagePick {
    SystemId system;
    ForceId force; /* none for the ruler */
    int ahead;     /* months, to the weather that is shown */
} VoyagePick;

/* The ships of one House, or of pirates, at one place on the map. */
typedef struct ShipCount {
    MapBadge badge;
    HouseId house;
    int ships;
} ShipCount;

typedef SPAN(ShipCount) ShipCounts;

/* The designation last picked, and the edict and world that it is for. */
typedef struct DesignationPick {
    EdictKindId edict;
    PlanetId planet;
    DesignationId designation;
} DesignationPick;

/* What is picked for a new Force. */
typedef struct Raising {
    ShipDesignId design;
    PlanetId yard;
} Raising;

/* What is picked for the Force that is shown. */
typedef struct Fitting {
    ForceId force;
    CharacterId commander;
    SystemId station;
    ShipDesignId design;
} Fitting;

/* What takes a while to work out from a snapshot, kept until the game changes. */
typedef struct Digest {
    uint64_t revision;
    Arena arena;
    StarMap map;
    MapMode map_mode;
    Palette palette;
    uint64_t overlay;       /* tells what has been laid over the map */
    ShipCounts ship_counts; /* in order of their systems */
    Alerts alerts;
    Events news;
    Watches watches;
    Consultation council;
    DietDigest diet;
    GoodsDigest goods;
    Findables articles, rows; /* drawn up when they are first searched */
} Digest;

/* The flat map of the planet last shown. */
typedef struct RegionChart {
    PlanetId planet;
    uint64_t revision;
    Text svg;
    float turn;
    RegionId pointed, marked;
} RegionChart;

/* A zeroed one shows the map. */
typedef struct Desk {
    Page history[HISTORY_LENGTH];
    int at, newest; /* positions in the history */
    DialogKind dialog;
    int32_t dialog_subject; /* an event, a planet, a House or a kind of matter */

    int map_mode;
    MapCamera camera;

    uint64_t hover_card; /* tells what the card of the star that is pointed at last showed */
    ConstellationId constellation; /* that was last sought, until its card is closed */
    PlanetId chosen;               /* the subject of a map mode's orders */
    VoyagePick voyage_pick;
    DriftChart drift;
    GlobeCamera globe;
    PlanetId globe_planet;
    Orrery orrery;
    OrreryCamera orrery_camera;
    SystemId orrery_system;

    int planet_tab, edict_topic, worlds_tab, treasury_tab, project_tab, chronicle_tab,
        chronicle_page, goods_tab;
    Good good; /* that the Goods page shows */
    bool all_alerts, all_voters, all_producers, all_hubs, free_courtiers, free_candidates, no_feuds;
    bool camera_placed, constellation_framed, ending_seen, lesson_hidden;
    HouseId only_house;            /* among the candidates for a project */
    MandateId mandate;             /* being entrusted */
    DiscoveryId discovery;         /* picked on the Research page */
    Deal deal;                     /* being drafted */
    int motion_tab, motion_picked; /* among those that could be put */
    int waited;                    /* the months that Advance let pass, if it brought this one */
    char search[SEARCH_LENGTH];
    char save_title[TITLE_LENGTH];
    Order draft; /* to commission or to restaff, once a project has been drafted */
    DesignationPick picked;
    PlanetId purse; /* the world whose accounts the Treasury shows */
    RegionChart region_chart;
    EncyclopediaState encyclopedia;
    Jump jump;
    WarPagesState war_pages;
    int war_tab, siege, prize;
    Raising raising;
    Fitting fitting;
    Forecast forecast;
    DialogKind forecast_over; /* the dialog that it was asked for from */
    HouseId owner;            /* who last sat at it */

    Digest digest;
} Desk;

Page desk_page(const Desk *desk);

/* Opens a page, and forgets any that were gone back from. */
void desk_open(Desk *desk, Page page);

/* Opens a dialog over the page. One with a roster begins with nothing searched for. */
void desk_ask(Desk *desk, DialogKind dialog, int32_t subject);

/* Goes back, for -1, or forward, for 1, if there is a page there. */
bool desk_can_step(const Desk *desk, int step);
void desk_step(Desk *desk, int step);

/* Opens the page for a project with no team yet. */
void desk_draft_project(Desk *desk, HouseId house, ProjectKindId kind, PlanetId planet);

/* Opens it for one that is under way, with its present team. */
void desk_restaff_project(Desk *desk, const State *state, ProjectId id);

/* Opens the page for a deal of the seat's own. */
void desk_draft_deal(Desk *desk, Deal deal);

/* For a snapshot of another month or another House. It keeps the cameras, the tabs and, if its
 * subject exists there, the page; and forgets all else that could name what does not. */
void desk_carry(Desk *desk, const Snapshot *snapshot);

/* `revision` is a number, not zero, that changes whenever the snapshot does. */
void desk_digest(Desk *desk, const Snapshot *snapshot, uint64_t revision, Palette palette);

/* For what is to be kept in the digest. */
Teller desk_teller(Desk *desk, const Snapshot *snapshot);

/* What can be searched for, kept in the digest. */
Findables desk_articles(Desk *desk, const Snapshot *snapshot);
Findables desk_rows(Desk *desk, const Snapshot *snapshot);

/* Moves the cameras. Returns whether the map or the orrery is still gliding. */
bool desk_advance(Desk *desk, float seconds);

/* For reduced motion: puts the cameras where they are bound, and moves nothing else but the rounds
 * of a fight. Returns whether the camera has jumped. */
bool desk_cut(Desk *desk, float seconds);

/* Whether the open page has something in it that never comes to rest. */
bool desk_is_lively(const Desk *desk);

void desk_free(Desk *desk);

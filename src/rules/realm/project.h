/* Projects, and the teams that staff them. */
#pragma once

#include "rules/orders/check.h"
#include "rules/tally.h"

/* The administrator comes first. */
typedef struct Team {
    CharacterId members[1 + TeamPlace_COUNT];
    int count;
} Team;

/* The team that an order names, and the one that a running project has. */
Team order_team(const Order *order);
Team project_staff(const State *state, ProjectId id);

bool team_has(Team team, CharacterId id);

/* The ADM that a character brings each month. */
int character_adm(const State *state, CharacterId id, bool as_administrator);

/* Whether they are enemies, or their Houses are at feud. */
bool characters_feud(const State *state, CharacterId a, CharacterId b);

/* The work that a team would do in a month, if none of them skimmed or obstructed. */
Fixed team_pace(const State *state, HouseId sponsor, Team team, Breakdown *why);

/* The crowns that a character puts toward a project of that kind. */
Fixed character_pledge(const State *state, HouseId sponsor, ProjectKindId kind, CharacterId id);

Fixed project_work(const State *state, HouseId sponsor, ProjectKindId id, PlanetId planet);

/* How long the project that an order names would take, and how long a running one still will,
 * whose progress must be known. */
int commission_months(const State *state, const Order *order);
int project_months_left(const State *state, ProjectId id);

/* Why a House cannot begin a project there, with any team and any treasury. */
Refusal project_site_check(const State *state, HouseId house, ProjectKindId id, PlanetId planet);

/* The House's own that runs there, or none. */
ProjectId project_running(const State *state, HouseId house, ProjectKindId kind, PlanetId planet);

/* What comes back of its crowns if it is halted now. Its progress must be known. */
Fixed project_refund(const State *state, ProjectId id);

/* Whether the site is still one on which the project can be finished. */
bool project_site_stands(const State *state, HouseId house, ProjectKindId kind, PlanetId planet);

/* The work that a team does on a running project in a month, as far as its materials are there. */
Fixed project_pace(const State *state, ProjectId id, Team team, Breakdown *why);

bool project_is_expedition(const ProjectKind *kind);

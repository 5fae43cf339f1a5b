/* Relations read backward. Each is stored once, in a public field, and derived here. */
#pragma once

#include "model/state.h"

typedef SPAN(SystemId) SystemIds;
typedef SPAN(PlanetId) PlanetIds;
typedef SPAN(HouseId) HouseIds;
typedef SPAN(CharacterId) CharacterIds;
typedef SPAN(ProjectId) ProjectIds;
typedef SPAN(ForceId) ForceIds;

/* Ids grouped by the row that they refer to. */
typedef struct Groups {
    int32_t *starts; /* by key: where its ids begin, with one more entry to end the last */
    int32_t *ids;
} Groups;

/* By system or planet from 0, and one more: how many children all earlier ones have. */
typedef ARRAY(int32_t) Offsets;

/* A zeroed one is empty and ready. */
struct Index {
    Groups vassals, members, posts, officers, teams, works, holdings, fleets, commands;
    int32_t *lineage;     /* Houses, each followed by all who are sworn under it */
    int32_t *rank;        /* by House: its position in `lineage`, from 1 */
    int32_t *descendants; /* by House: how many are sworn under it, at any depth */
    int houses;
    Offsets planets_before, regions_before;
    ARRAY(int32_t) colonised; /* the planets that have a colony, ascending */
    Arena arena;
};

/* Oaths must not run in a circle. */
void index_build(Index *index, const State *state);
void index_free(Index *index);

/* All of these are in a fixed order, and last until the index is next built. */

HouseIds state_sovereigns(const State *state);
HouseIds state_houses(const State *state);   /* realm by realm */
PlanetIds state_settled(const State *state); /* any domain is a part of this span */

HouseIds house_vassals(const State *state, HouseId house);
PlanetIds house_holdings(const State *state, HouseId house);
CharacterIds house_members(const State *state, HouseId house);  /* the living, but for exiles */
CharacterIds house_officers(const State *state, HouseId house); /* its governors and ministers */
ProjectIds house_projects(const State *state, HouseId house);   /* those running */

/* The House itself, then all who are sworn under it at any depth; and all that they hold. */
HouseIds house_jurisdiction(const State *state, HouseId house);
PlanetIds house_domain(const State *state, HouseId house);

/* Whether `other` is the House itself, or sworn under it. False for none. */
bool house_commands(const State *state, HouseId house, HouseId other);

HouseId house_sovereign(const State *state, HouseId house);

/* The world of which a character is viceroy, if any. */
PlanetId character_post(const State *state, CharacterId character);

CharacterIds project_team(const State *state, ProjectId project);

/* Those that are not gone. Pirates are under no House. */
ForceIds house_forces(const State *state, HouseId house);
ForceIds state_forces(const State *state);

/* The Force that a character commands, if any. */
ForceId character_force(const State *state, CharacterId character);

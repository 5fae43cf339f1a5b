#include "model/index.h"

/* The key under which the row `n` is grouped, or -1 to leave it out. */
typedef int32_t KeyOf(const State *state, const Index *index, int32_t n);

/* The ids to group, ascending. With no list, they are all those from 1. */
typedef struct Roll {
    int count;
    const int32_t *ids;
} Roll;

static Roll roll_of(const State *state, TableId table)
{
    return (Roll){state_count(state, table)};
}

/* Only these can have a holder or a viceroy, and they are one planet in twenty. */
static Roll roll_of_colonies(Index *index, const State *state)
{
    int colonies = state_count(state, TABLE_COLONY);
    assert(index->colonised.count <= colonies);
    while (index->colonised.count < colonies) {
        int place = index->colonised.count;
        int32_t planet = colony_get(state, (ColonyId){place + 1})->planet.n;
        ARRAY_PUSH(&index->colonised, planet);
        int32_t *ids = index->colonised.items;
        for (; place && ids[place - 1] > planet; place--)
            ids[place] = ids[place - 1];
        ids[place] = planet;
    }
    return (Roll){colonies, index->colonised.items};
}

/* A counting sort, so ids ascend within a group. It is inlined so that `key_of` is too. */
__attribute__((always_inline)) static inline Groups group(Index *index, const State *state,
                                                          Roll roll, int keys, KeyOf *key_of)
{
    int32_t *found = ARENA_NEW(&index->arena, int32_t, roll.count);
    int32_t *starts = ARENA_NEW(&index->arena, int32_t, keys + 3);
    for (int i = 0; i < roll.count; i++) {
        found[i] = key_of(state, index, roll.ids ? roll.ids[i] : i + 1);
        if (found[i] >= 0)
            starts[found[i] + 2]++;
    }
    for (int key = 2; key < keys + 3; key++)
        starts[key] += starts[key - 1];

    int32_t *ids = ARENA_NEW(&index->arena, int32_t, starts[keys + 2]);
    for (int i = 0; i < roll.count; i++)
        if (found[i] >= 0)
            ids[starts[found[i] + 1]++] = roll.ids ? roll.ids[i] : i + 1;
    return (Groups){starts, ids};
}

static int32_t some(int32_t id)
{
    return id ? id : -1;
}

static int32_t liege_of(const State *state, const Index *index, int32_t n)
{
    (void)index;
    return house_get(state, (HouseId){n})->liege.n;
}

static int32_t house_of_living(const State *state, const Index *index, int32_t n)
{
    (void)index;
    const Character *character = character_get(state, (CharacterId){n});
    return character_is_gone(character) ? -1 : character->house.n;
}

static int32_t master_of(const State *state, const Index *index, int32_t n)
{
    (void)index;
    return some(character_get(state, (CharacterId){n})->master.n);
}

static int32_t project_of(const State *state, const Index *index, int32_t n)
{
    (void)index;
    return some(character_get(state, (CharacterId){n})->project.n);
}

static int32_t viceroy_of(const State *state, const Index *index, int32_t n)
{
    (void)index;
    return some(planet_get(state, (PlanetId){n})->viceroy.n);
}

static int32_t sponsor_of_running(const State *state, const Index *index, int32_t n)
{
    (void)index;
    const Project *project = project_get(state, (ProjectId){n});
    return project->status == PROJECT_RUNNING ? project->house.n : -1;
}

static int32_t owner_of_force(const State *state, const Index *index, int32_t n)
{
    (void)index;
    const Force *force = force_get(state, (ForceId){n});
    return force_is_gone(force) ? -1 : force->house.n;
}

static int32_t commander_of(const State *state, const Index *index, int32_t n)
{
    (void)index;
    return some(force_get(state, (ForceId){n})->commander.n);
}

/* Holdings are grouped in the order of the lineage, so that a whole domain is one run. */
static int32_t rank_of_holder(const State *state, const Index *index, int32_t n)
{
    return some(index->rank[planet_get(state, (PlanetId){n})->holder.n]);
}

static void trace_lineage(Index *index, const State *state)
{
    index->lineage = ARENA_NEW(&index->arena, int32_t, index->houses);
    index->rank = ARENA_NEW(&index->arena, int32_t, index->houses + 1);
    index->descendants = ARENA_NEW(&index->arena, int32_t, index->houses + 1);

    int32_t *waiting = ARENA_NEW(&index->arena, int32_t, index->houses + 1);
    int depth = 1, placed = 0;
    while (depth) {
        int32_t house = waiting[--depth];
        if (house) {
            index->lineage[placed++] = house;
            index->rank[house] = placed;
        }
        for (int i = index->vassals.starts[house + 1]; i > index->vassals.starts[house]; i--)
            waiting[depth++] = index->vassals.ids[i - 1];
    }
    assert(placed == index->houses);
    while (placed--) {
        int32_t house = index->lineage[placed];
        index->descendants[liege_of(state, index, house)] += index->descendants[house] + 1;
    }
}

/* For a table of the cosmos, sorted by the parent of each row. It is fixed, so this is done once.
 */
static void count_children(Offsets *before, const State *state, TableId parent, TableId child)
{
    int parents = state_count(state, parent);
    if (before->count == parents + 1 && before->items[parents] == state_count(state, child))
        return;
    before->count = 0;
    for (int32_t n = 0; n <= parents; n++) {
        Slice earlier = table_between(&state->tables[child], table_schema(child)->row_size, 0, n);
        ARRAY_PUSH(before, earlier.count);
    }
}

void index_build(Index *index, const State *state)
{
    count_children(&index->planets_before, state, TABLE_SYSTEM, TABLE_BODY);
    count_children(&index->regions_before, state, TABLE_PLANET, TABLE_REGION);
    int houses = state_count(state, TABLE_HOUSE);
    arena_reset(&index->arena);
    index->houses = houses;
    index->vassals = group(index, state, roll_of(state, TABLE_HOUSE), houses, liege_of);
    trace_lineage(index, state);

    Roll worlds = roll_of_colonies(index, state), people = roll_of(state, TABLE_CHARACTER),
         projects = roll_of(state, TABLE_PROJECT), forces = roll_of(state, TABLE_FORCE);
    index->holdings = group(index, state, worlds, houses, rank_of_holder);
    index->posts = group(index, state, worlds, people.count, viceroy_of);
    index->members = group(index, state, people, houses, house_of_living);
    index->officers = group(index, state, people, houses, master_of);
    index->teams = group(index, state, people, projects.count, project_of);
    index->works = group(index, state, projects, houses, sponsor_of_running);
    index->fleets = group(index, state, forces, houses, owner_of_force);
    index->commands = group(index, state, forces, people.count, commander_of);
}

void index_free(Index *index)
{
    ARRAY_FREE(&index->planets_before);
    ARRAY_FREE(&index->regions_before);
    ARRAY_FREE(&index->colonised);
    arena_free(&index->arena);
}

/* The groups from `first` to `last`, as a span of ids. */
#define RUN(Span, groups, first, last)                             \
    ((Span){(const void *)((groups).ids + (groups).starts[first]), \
            (groups).starts[(last) + 1] - (groups).starts[first]})

HouseIds state_sovereigns(const State *state)
{
    return house_vassals(state, (HouseId){0});
}

PlanetIds state_settled(const State *state)
{
    return RUN(PlanetIds, state->index->holdings, 0, state->index->houses);
}

HouseIds house_vassals(const State *state, HouseId house)
{
    return RUN(HouseIds, state->index->vassals, house.n, house.n);
}

PlanetIds house_holdings(const State *state, HouseId house)
{
    int32_t rank = state->index->rank[house.n];
    return RUN(PlanetIds, state->index->holdings, rank, rank);
}

CharacterIds house_members(const State *state, HouseId house)
{
    return RUN(CharacterIds, state->index->members, house.n, house.n);
}

CharacterIds house_officers(const State *state, HouseId house)
{
    return RUN(CharacterIds, state->index->officers, house.n, house.n);
}

ProjectIds house_projects(const State *state, HouseId house)
{
    return RUN(ProjectIds, state->index->works, house.n, house.n);
}

HouseIds state_houses(const State *state)
{
    return (HouseIds){(const HouseId *)state->index->lineage, state->index->houses};
}

HouseIds house_jurisdiction(const State *state, HouseId house)
{
    const Index *index = state->index;
    return (HouseIds){(const void *)&index->lineage[index->rank[house.n] - 1],
                      index->descendants[house.n] + 1};
}

PlanetIds house_domain(const State *state, HouseId house)
{
    const Index *index = state->index;
    int32_t rank = index->rank[house.n];
    return RUN(PlanetIds, index->holdings, rank, rank + index->descendants[house.n]);
}

bool house_commands(const State *state, HouseId house, HouseId other)
{
    const Index *index = state->index;
    int32_t below = index->rank[other.n] - index->rank[house.n];
    return house.n && other.n && below >= 0 && below <= index->descendants[house.n];
}

HouseId house_sovereign(const State *state, HouseId house)
{
    while (house.n && house_get(state, house)->liege.n)
        house = house_get(state, house)->liege;
    return house;
}

PlanetId character_post(const State *state, CharacterId character)
{
    PlanetIds posts = RUN(PlanetIds, state->index->posts, character.n, character.n);
    return posts.count ? posts.items[0] : (PlanetId){0};
}

CharacterIds project_team(const State *state, ProjectId project)
{
    return RUN(CharacterIds, state->index->teams, project.n, project.n);
}

ForceIds house_forces(const State *state, HouseId house)
{
    return RUN(ForceIds, state->index->fleets, house.n, house.n);
}

ForceIds state_forces(const State *state)
{
    return RUN(ForceIds, state->index->fleets, 0, state->index->houses);
}

ForceId character_force(const State *state, CharacterId character)
{
    ForceIds commands = RUN(ForceIds, state->index->commands, character.n, character.n);
    return commands.count ? commands.items[0] : (ForceId){0};
}

#include "content/load_order.h"

#include "content/mod_folder.h"

#include <libgen.h>
#include <string.h>

enum { MOD_LIMIT = 256, NOT_FOUND = -1 };

typedef enum Visit { VISIT_NOT_YET, VISIT_OPEN, VISIT_DONE } Visit;

typedef struct Candidate {
    Manifest manifest;
    Visit visit;
    int waits_for; /* while it is open */
} Candidate;

typedef struct Plan {
    Candidate *mods; /* the base game, then those chosen, then their dependencies */
    int count;
    Manifest *order;
    int placed;
    Paths homes;
    Arena *arena;
    Error *error;
} Plan;

static int find(const Plan *plan, const char *name)
{
    for (int i = 0; i < plan->count; i++)
        if (mod_is_called(plan->mods[i].manifest.key, name))
            return i;
    return NOT_FOUND;
}

/* Gathering */

/* Returns the mod's index, or NOT_FOUND with an error. A folder that is added twice loads once. */
static int add(Plan *plan, const char *folder)
{
    Candidate mod = {0};
    if (!manifest_read(&mod.manifest, folder, plan->arena, plan->error))
        return NOT_FOUND;

    int known = find(plan, mod.manifest.key);
    if (known != NOT_FOUND && strcmp(plan->mods[known].manifest.real, mod.manifest.real) == 0)
        return known;
    if (known != NOT_FOUND) {
        FAIL(plan->error,
             "{folder}: a mod called \"{mod}\" is loaded already, from {other}; rename one",
             {"folder", folder}, {"mod", mod.manifest.key},
             {"other", plan->mods[known].manifest.folder});
        return NOT_FOUND;
    }
    if (plan->count > MOD_LIMIT) {
        FAIL(plan->error, "{folder}: a game may have at most {limit} mods", {"folder", folder},
             with_number("limit", MOD_LIMIT));
        return NOT_FOUND;
    }
    plan->mods[plan->count] = mod;
    return plan->count++;
}

/* The folder that holds the mod, in the words in which it was given where those tell. */
static const char *home_of(const Plan *plan, const Candidate *mod)
{
    const Manifest *manifest = &mod->manifest;
    bool is_named = strcmp(file_name(manifest->folder), file_name(manifest->real)) == 0;
    return dirname(arena_string(plan->arena, is_named ? manifest->folder : manifest->real));
}

static bool add_dependency(Plan *plan, const Candidate *mod, Mention need)
{
    if (find(plan, need.key) != NOT_FOUND)
        return true;
    const char *folder =
        installed_find(plan->arena, home_of(plan, mod), plan->homes, need.key, plan->error);
    if (!folder)
        return nyan_locate(plan->error, need.place, plan->error->message);
    int added = add(plan, folder);
    if (added == NOT_FOUND)
        return false;
    return find(plan, need.key) == added ||
           nyan_refuse(plan->error, need.place,
                       MESSAGE_OF("{folder} is a mod of another name, \"{mod}\"; rename its folder",
                                  {"folder", plan->mods[added].manifest.real},
                                  {"mod", plan->mods[added].manifest.key}));
}

static bool gather(Plan *plan, const char *base, Paths chosen)
{
    if (add(plan, base) == NOT_FOUND)
        return false;
    EACH(choice, chosen) {
        const char *folder = installed_choose(plan->arena, plan->homes, *choice, plan->error);
        if (!folder || add(plan, folder) == NOT_FOUND)
            return false;
    }
    /* The list grows as it is walked. */
    for (int i = 0; i < plan->count; i++)
        EACH(need, plan->mods[i].manifest.dependencies)
            if (!add_dependency(plan, &plan->mods[i], *need))
                return false;
    return true;
}

/* Ordering */

static bool place(Plan *plan, int mod);

static bool refuse_circle(const Plan *plan, int last, NyanPlace closed_at)
{
    const char *circle = plan->mods[last].manifest.key;
    int mod = last;
    do {
        mod = plan->mods[mod].waits_for;
        /* Translators: this makes a chain of mods, such as "a after b after a". */
        circle = MESSAGE(plan->arena, "{later} after {earlier}", {"later", circle},
                         {"earlier", plan->mods[mod].manifest.key});
    } while (mod != last);
    return nyan_refuse(
        plan->error, closed_at,
        MESSAGE_OF("this closes a circle, which would load {chain}", {"chain", circle}));
}

/* Places `earlier`, which `mod` must follow because of that mention. */
static bool wait_for(Plan *plan, int mod, int earlier, const Mention *mention)
{
    plan->mods[mod].waits_for = earlier;
    return plan->mods[earlier].visit == VISIT_OPEN ? refuse_circle(plan, mod, mention->place)
                                                   : place(plan, earlier);
}

static bool follow_mentioned(Plan *plan, int mod, Mentions mentions)
{
    EACH(mention, mentions) {
        int earlier = find(plan, mention->key);
        if (earlier != NOT_FOUND && !wait_for(plan, mod, earlier, mention))
            return false;
    }
    return true;
}

static bool follow_mentioning(Plan *plan, int mod)
{
    for (int other = 0; other < plan->count; other++) {
        EACH(mention, plan->mods[other].manifest.load_before) {
            if (!mod_is_called(plan->mods[mod].manifest.key, mention->key))
                continue;
            if (mod == 0)
                return nyan_refuse(plan->error, mention->place,
                                   MESSAGE_OF("the base game loads first"));
            if (!wait_for(plan, mod, other, mention))
                return false;
        }
    }
    return true;
}

static bool place(Plan *plan, int mod)
{
    Candidate *candidate = &plan->mods[mod];
    if (candidate->visit == VISIT_DONE)
        return true;
    candidate->visit = VISIT_OPEN;
    if (!follow_mentioned(plan, mod, candidate->manifest.dependencies) ||
        !follow_mentioned(plan, mod, candidate->manifest.load_after) ||
        !follow_mentioning(plan, mod))
        return false;
    candidate->visit = VISIT_DONE;
    plan->order[plan->placed++] = candidate->manifest;
    return true;
}

static bool check_versions(const Plan *plan, Mentions mentions)
{
    EACH(mention, mentions) {
        int mod = find(plan, mention->key);
        const Manifest *found = mod == NOT_FOUND ? NULL : &plan->mods[mod].manifest;
        if (found && version_compare(found->version, mention->least) < 0)
            return nyan_refuse(plan->error, mention->place,
                               MESSAGE_OF("this needs version {least} of \"{mod}\" or a later one, "
                                          "but {folder} is {version}",
                                          {"least", mention->least.text}, {"mod", found->key},
                                          {"folder", found->folder},
                                          {"version", found->version.text}));
    }
    return true;
}

bool load_order_plan(Arena *arena, const char *base, Paths chosen, Manifests *order, Error *error)
{
    Plan plan = {
        .mods = ARENA_NEW(arena, Candidate, 1 + MOD_LIMIT),
        .order = ARENA_NEW(arena, Manifest, 1 + MOD_LIMIT),
        .homes = installed_homes(arena, base),
        .arena = arena,
        .error = error,
    };
    if (!gather(&plan, base, chosen))
        return false;
    for (int mod = 0; mod < plan.count; mod++) {
        const Manifest *manifest = &plan.mods[mod].manifest;
        if (!check_versions(&plan, manifest->dependencies) ||
            !check_versions(&plan, manifest->load_after) ||
            !check_versions(&plan, manifest->load_before) || !place(&plan, mod))
            return false;
    }
    *order = (Manifests){plan.order, plan.placed};
    return true;
}

bool load_order_read(Manifests order, Mods *mods, Error *error)
{
    EACH(manifest, order)
        if (!mods_add_folder(mods, manifest->folder, error))
            return false;
    return true;
}

static Library *open_into(Mods *mods, Manifests order, bool *has_loose, Error *error)
{
    bool is_read = load_order_read(order, mods, error);
    *has_loose = mods->has_loose;
    Library *library = is_read ? library_open(mods, error) : NULL;
    mods_free(mods);
    return library;
}

Library *load_order_open(Manifests order, Error *error)
{
    bool has_loose;
    Library *library = open_into(&(Mods){0}, order, &has_loose, error);
    if (library || !has_loose)
        return library;

    Error fault = *error, ignored;
    fault.message[strcspn(fault.message, "\n")] = '\0';
    FAIL(&fault, "this file is not read, because the mods load only without it: {cause}",
         {"cause", fault.message});
    return open_into(&(Mods){.loose_fault = fault.message}, order, &has_loose, &ignored);
}

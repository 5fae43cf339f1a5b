#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/mod/mod.h"
#include "cli/mod/patched.h"
#include "nyan/survey.h"
#include "rules/orders/naming.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_CANDIDATES_SHOWN = 8 };

typedef struct Inquiry {
    Call *call;
    Arena *arena;
    const NyanDatabase *database;
    const NyanView *view;
    const Content *house; /* the content as a House has it; NULL for the mods alone */
} Inquiry;

/* Finding what was asked for */

/* From the best way in which a name can mean an object to the worst. */
typedef enum Likeness { LIKE_FULL_NAME, LIKE_ENDING, LIKE_ENDING_OR_KEY, UNLIKE } Likeness;

/* The end of a full name that has as many parts as the typed one. */
static const char *ending_for(const char *name, const char *typed)
{
    const char *ending = name + strlen(name);
    for (const char *part = typed; part && ending > name; part = strchr(part + 1, '.'))
        for (ending--; ending > name && ending[-1] != '.';)
            ending--;
    return ending;
}

static Likeness likeness(const Inquiry *inquiry, NyanObject object, const char *typed)
{
    const char *name = nyan_object_name(inquiry->database, object);
    const char *ending = ending_for(name, typed);
    if (strcmp(ending, typed) == 0)
        return ending == name ? LIKE_FULL_NAME : LIKE_ENDING;
    NyanValue key;
    Error none;
    bool has_key = !strchr(typed, '.') &&
                   nyan_get(inquiry->view, object, "key", inquiry->arena, &key, &none) &&
                   key.kind == NYAN_TEXT && strcasecmp(key.text, typed) == 0;
    return has_key || strcasecmp(ending, typed) == 0 ? LIKE_ENDING_OR_KEY : UNLIKE;
}

/* As the object spells it; NULL if it has no value for it. */
static const char *member_called(const Inquiry *inquiry, NyanObject object, const char *typed)
{
    EACH(member, nyan_members(inquiry->view, object, inquiry->arena))
        if (strcasecmp(*member, typed) == 0)
            return *member;
    return NULL;
}

typedef SPAN(NyanObject) Candidates;

/* The objects that the name means best. With a `member`, only among those that have it. */
static Candidates find_objects(const Inquiry *inquiry, const char *typed, const char *member)
{
    int total = nyan_object_count(inquiry->database), count = 0;
    NyanObject *found = ARENA_NEW(inquiry->arena, NyanObject, total);
    Likeness best = LIKE_ENDING_OR_KEY;
    for (NyanObject object = 1; object <= total; object++) {
        Likeness like = likeness(inquiry, object, typed);
        if (like > best || nyan_is_patch(inquiry->database, object) ||
            (member && !member_called(inquiry, object, member)))
            continue;
        count = like < best ? 0 : count;
        best = like;
        found[count++] = object;
    }
    return (Candidates){found, count};
}

static bool refuse_ambiguous(const Inquiry *inquiry, const char *typed, Candidates candidates)
{
    Text names = {0};
    for (int i = 0; i < MIN(candidates.count, MOST_CANDIDATES_SHOWN); i++)
        text_printf(&names, "\n  %s", nyan_object_name(inquiry->database, candidates.items[i]));
    return FAIL(&inquiry->call->error,
                /* Translators: {objects} is a list, which begins with a line break. */
                "\"{typed}\" could be any of {number}; write more of its name:{objects}",
                {"typed", typed}, with_number("number", candidates.count),
                {"objects", text_finish(&names, inquiry->arena)});
}

static bool refuse_unknown(const Inquiry *inquiry, const char *typed)
{
    Error *error = &inquiry->call->error;
    Suggestion near = {.typed = typed};
    for (NyanObject object = 1; object <= nyan_object_count(inquiry->database); object++) {
        const char *name = nyan_object_name(inquiry->database, object);
        if (nyan_is_patch(inquiry->database, object) && likeness(inquiry, object, typed) != UNLIKE)
            return FAIL(error, "{patch} is a patch; ask about its target, {object}",
                        {"patch", name},
                        {"object", nyan_object_name(inquiry->database,
                                                    nyan_patch_target(inquiry->database, object))});
        suggestion_consider(&near, ending_for(name, typed));
    }
    if (near.best)
        return FAIL(error, "there is no object \"{typed}\"; did you mean \"{object}\"?",
                    {"typed", typed}, {"object", near.best});
    return FAIL(error, "there is no object \"{typed}\"; if it is a mod's, add --mod",
                {"typed", typed});
}

/* Answers */

static bool print_members(const Inquiry *inquiry, NyanObject object)
{
    Arena *arena = inquiry->arena;
    Sheet sheet = {.keys = COLUMNS("member", "mod", "value"),
                   .headings = COLUMNS(C_("of a nyan object", "Member"), _("Mod"), _("Value"))};
    EACH(member, nyan_members(inquiry->view, object, arena)) {
        NyanValue value;
        Error error;
        NyanOrigins origins = nyan_origins(inquiry->view, object, *member, arena);
        bool has_value = nyan_get(inquiry->view, object, *member, arena, &value, &error);
        sheet_text(&sheet, *member);
        sheet_text(&sheet, mod_of_object(arena, inquiry->database,
                                         origins.items[origins.count - 1].object));
        sheet_text(&sheet,
                   unicode_printable(arena, has_value ? nyan_print(inquiry->database, value, arena)
                                                      : error.message));
    }
    if (call_format(inquiry->call) == FORMAT_TEXT)
        puts(unicode_printable(arena, nyan_object_name(inquiry->database, object)));
    sheet_print(&sheet, call_format(inquiry->call));
    return true;
}

/* For each kind of bundle, what JSON calls it, and the message that tells a person of it. */
static const struct {
    const char *term, *source;
} bundles[BundleKind_COUNT] = {
    [BUNDLE_CIV_SETUP] = {VERBATIM("the tradition"),
                          N_("from the tradition {name} in the mod {mod}, at {place}")},
    [BUNDLE_GRAPHICS_SET] = {VERBATIM("the look of the"),
                             N_("from the look of the {name} in the mod {mod}, at {place}")},
    [BUNDLE_TEAM_SETUP] = {VERBATIM("the team bonus of the"),
                           N_("from the team bonus of the {name} in the mod {mod}, at {place}")},
    [BUNDLE_DISCOVERY] = {VERBATIM("the discovery"),
                          N_("from the discovery {name} in the mod {mod}, at {place}")},
    [BUNDLE_LAW] = {VERBATIM("the law"), N_("from the law {name} in the mod {mod}, at {place}")},
};

typedef struct Bundled {
    const char
        *name; /* of the tradition, discovery or law; NULL unless a House has the patch from one */
    BundleKind kind;
} Bundled;

static Bundled bundle_of(const Inquiry *inquiry, NyanObject patch)
{
    EACH(applied, inquiry->house ? ruleset_patches(inquiry->house) : (AppliedPatches){0}) {
        if (!nyan_descends(inquiry->view, nyan_find(inquiry->database, applied->name), patch))
            continue;
        DefinitionRef source = ingredient_source(applied->ingredient);
        return (Bundled){content_named(inquiry->house, source.kind, source.n).name,
                         applied->ingredient.kind};
    }
    return (Bundled){0};
}

static json_t *origin_json(const Inquiry *inquiry, const NyanOrigin *origin)
{
    Arena *arena = inquiry->arena;
    const NyanDatabase *database = inquiry->database;
    Bundled bundle = bundle_of(inquiry, origin->object);
    const char *term =
        bundle.name ? arena_printf(arena, "%s %s", bundles[bundle.kind].term, bundle.name) : NULL;
    return json_pack("{s:s, s:s, s:s, s:s, s:i, s:s?, s:s, s:i, s:i}", "mod",
                     mod_of_object(arena, database, origin->object), "object",
                     unicode_printable(arena, nyan_object_name(database, origin->object)),
                     "operator", origin->operation, "operand",
                     nyan_print(database, origin->operand, arena), "patch_depth",
                     nyan_patch_depth(database, origin->object), "bundle", term, "file",
                     unicode_printable(arena, origin->place.file), "line", origin->place.line,
                     "column", origin->place.column);
}

/* A patch of a patch stands further in than the patch that it changed. */
static void print_origin(const Inquiry *inquiry, const NyanOrigin *origin)
{
    Arena *arena = inquiry->arena;
    const NyanDatabase *database = inquiry->database;
    int depth = nyan_patch_depth(database, origin->object), indent = 2 * MAX(depth, 1);
    const char *step =
        MESSAGE(arena,
                depth > 1 ? N_("{operation} to that patch, by {object}")
                : depth   ? N_("{operation} by the patch {object}")
                          : N_("{operation} in {object}"),
                {"operation", arena_printf(arena, "%s %s", origin->operation,
                                           nyan_print(database, origin->operand, arena))},
                {"object", nyan_object_name(database, origin->object)});
    Bundled bundle = bundle_of(inquiry, origin->object);
    NyanPlace place = origin->place;
    const char *source = MESSAGE(
        arena, bundle.name ? bundles[bundle.kind].source : N_("from the mod {mod}, at {place}"),
        {"name", bundle.name}, {"mod", mod_of_object(arena, database, origin->object)},
        {"place", arena_printf(arena, "%s:%d:%d", place.file, place.line, place.column)});
    printf("%*s%s\n%*s%s\n", indent, "", unicode_printable(arena, step), indent + 4, "",
           unicode_printable(arena, source));
}

static bool print_origins(const Inquiry *inquiry, NyanObject object, const char *member)
{
    Arena *arena = inquiry->arena;
    NyanValue value;
    if (!nyan_get(inquiry->view, object, member, arena, &value, &inquiry->call->error))
        return false;
    const char *name = unicode_printable(arena, nyan_object_name(inquiry->database, object));
    const char *printed = nyan_print(inquiry->database, value, arena);
    NyanOrigins origins = nyan_origins(inquiry->view, object, member, arena);
    if (call_has(inquiry->call, "json")) {
        json_t *steps = json_array();
        EACH(origin, origins)
            json_array_append_new(steps, origin_json(inquiry, origin));
        json_print(json_pack("{s:s, s:s, s:s, s:o}", "object", name, "member", member, "value",
                             printed, "origins", steps));
        return true;
    }
    puts(MESSAGE(arena, "{object}.{member} is {value}", {"object", name}, {"member", member},
                 {"value", unicode_printable(arena, printed)}));
    EACH(origin, origins)
        print_origin(inquiry, origin);
    return true;
}

/* The last part of the name is a member if it can be, and otherwise an object's own name. */
static bool answer(Call *call, const NyanView *view, const Content *house)
{
    const Inquiry inquiry = {call, &call->arena, nyan_view_database(view), view, house};
    const char *typed = unicode_tidy(&call->arena, call->operands.items[0]);
    const char *dot = strrchr(typed, '.');
    const char *owner = dot ? arena_substring(&call->arena, typed, (size_t)(dot - typed)) : typed;

    Candidates found = dot ? find_objects(&inquiry, owner, dot + 1) : (Candidates){0};
    if (found.count == 1)
        return print_origins(&inquiry, *found.items,
                             member_called(&inquiry, *found.items, dot + 1));
    if (found.count)
        return refuse_ambiguous(&inquiry, owner, found);

    found = find_objects(&inquiry, typed, NULL);
    if (found.count)
        return found.count == 1 ? print_members(&inquiry, *found.items)
                                : refuse_ambiguous(&inquiry, typed, found);

    /* Reading a member that is not there suggests one that is. */
    found = dot ? find_objects(&inquiry, owner, NULL) : (Candidates){0};
    return found.count ? print_origins(&inquiry, *found.items, dot + 1)
                       : refuse_unknown(&inquiry, owner);
}

static bool answer_for_mods(Call *call)
{
    PatchedMods patched;
    bool answered = patched_mods_open(&patched, call, call_texts(call, "mod")) &&
                    answer(call, patched.view, NULL);
    patched_mods_free(&patched);
    return answered;
}

static bool answer_for_house(Call *call, const Snapshot *all)
{
    const char *name = call_text(call, "house");
    HouseId house = {name ? row_find(&all->state, TABLE_HOUSE, name, &call->error) : all->viewer.n};
    if (!house.n)
        return false;
    const Content *content = content_for(&all->state, house);
    NyanView *view = ruleset_thaw(content);
    bool answered = answer(call, view, content);
    nyan_view_free(view);
    return answered;
}

static bool answer_for_save(Call *call, const char *path)
{
    Campaign *campaign = call_load(call, path);
    bool answered = campaign && answer_for_house(call, campaign_snapshot_all(campaign, 0));
    campaign_free(campaign);
    return answered;
}

static Status run(Call *call)
{
    const char *save = call_text(call, "save");
    if (call_has(call, save ? "mod" : "house")) {
        FAIL(&call->error, save ? N_("a save has its own mods; give --save or --mod, not both")
                                : N_("say which game the House is in, with --save SAVE"));
        return STATUS_MISUSED;
    }
    return (save ? answer_for_save(call, save) : answer_for_mods(call)) ? STATUS_DONE
                                                                        : STATUS_REFUSED;
}

const Command command_mod_why = {
    .name = VERBATIM("mod why"),
    .operands = "OBJECT[.MEMBER]",
    .least = 1,
    .most = 1,
    .summary = N_("Says which files, mods and patches made a value."),
    .details =
        N_("OBJECT is a key, or as much of the end of a full name as tells it from others. With no "
           "member, it lists the object's values, and the mod that last touched each."),
    .example = VERBATIM("mod why Court.action_points --mod fairs"),
    .options =
        {
            MOD_OPTION,
            {"save", "SAVE",
             N_("as a House has it in that game, with its tradition and discoveries")},
            {"house", "NAME", N_("that House, which may be any (default: the seat to move's)")},
            JSON_OPTION,
        },
    .run = run,
};

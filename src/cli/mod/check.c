#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/mod/mod.h"
#include "cli/mod/warnings.h"
#include "cli/play/print.h"
#include "content/mod_patches.h"
#include "content/ranges.h"
#include "content/translations.h"
#include "nyan/survey.h"

#include <stdio.h>
#include <string.h>

enum { TRIAL_SEED = 1, TRIAL_SYSTEMS = 60, TRIAL_MONTHS = 12, LONGEST_SHOWN_VALUE = 60 };

typedef struct Check {
    Call *call;
    Arena *arena;
    Manifest mod;
    PatchedMods patched;
} Check;

static bool is_own(const Check *check, NyanObject object)
{
    return !strcmp(mod_of_object(check->arena, check->patched.database, object), check->mod.key);
}

/* NULL if it has no such text. */
static const char *text_of(const Check *check, NyanObject object, const char *member)
{
    NyanValue value;
    Error none;
    bool found = nyan_get(check->patched.view, object, member, check->arena, &value, &none);
    return found && value.kind == NYAN_TEXT ? unicode_tidy(check->arena, value.text) : NULL;
}

/* What it does */

static void print_line(const Check *check, const char *line)
{
    puts(unicode_printable(check->arena, line));
}

static void print_heading(const Check *check)
{
    printf("%s %s\n", check->mod.name, check->mod.version.text);
    if (check->patched.order.count <= 2)
        return;
    Text keys = {0};
    EACH(manifest, check->patched.order)
        text_printf(&keys, "%s%s", keys.length ? " " : "", manifest->key);
    puts(MESSAGE(check->arena, "Load order: {mods}", {"mods", text_finish(&keys, check->arena)}));
}

static void print_additions(const Check *check)
{
    const NyanDatabase *database = check->patched.database;
    int count = 0;
    for (NyanObject object = 1; object < nyan_object_count(database); object++) {
        const char *kind =
            is_own(check, object) ? definition_kind_of(check->patched.view, object) : NULL;
        const char *key = kind ? text_of(check, object, "key") : NULL;
        if (!key)
            continue;
        if (!count++)
            printf("\n%s\n", C_("what a mod does", "Adds"));
        print_line(check, arena_printf(check->arena, "  %s %s: %s", kind, key,
                                       text_of(check, object, "name")));
    }
}

/* A long value gets lines of its own. */
static void print_difference(const Check *check, const NyanDifference *difference)
{
    Arena *arena = check->arena;
    const char *before = difference->before ? difference->before : C_("value", "nothing");
    const char *after = difference->after ? difference->after : C_("value", "nothing");
    const char *member =
        arena_printf(arena, "%s.%s", nyan_object_name(check->patched.database, difference->object),
                     difference->member);
    if (strlen(before) + strlen(after) <= LONGEST_SHOWN_VALUE) {
        print_line(check,
                   arena_printf(arena, "  %s",
                                MESSAGE(arena, "{member} from {before} to {after}",
                                        {"member", member}, {"before", before}, {"after", after})));
        return;
    }
    const char *from = C_("old value", "from"), *to = C_("new value", "to");
    int width = MAX(unicode_width(from), unicode_width(to));
    print_line(check,
               arena_printf(arena, "  %s\n    %s %s\n    %s %s", member, padded(arena, from, width),
                            before, padded(arena, to, width), after));
}

/* Against the same mods without this one's patches. */
static void print_changes(const Check *check)
{
    const PatchedMods *patched = &check->patched;
    const char **others = ARENA_NEW(check->arena, const char *, patched->order.count);
    int count = 0;
    EACH(manifest, patched->order)
        if (strcmp(manifest->key, check->mod.key) != 0)
            others[count++] = manifest->key;

    NyanView *without = nyan_view_new(patched->database);
    Error error;
    if (mod_patches_apply(without, (Paths){others, count}, &error)) {
        NyanDifferences differences = nyan_differences(without, patched->view, check->arena);
        if (differences.count)
            printf("\n%s\n", C_("what a mod does", "Changes"));
        EACH(difference, differences)
            print_difference(check, difference);
    } else {
        putchar('\n');
        print_line(check, MESSAGE(check->arena, "The other mods fail without it: {cause}",
                                  {"cause", error.message}));
    }
    nyan_view_free(without);
}

/* The trial */

/* The game names only the first number that is out of range. If that was its complaint, this names
 * the rest. */
static void widen_refusal(Check *check)
{
    NyanProblems breaches = {0};
    ranges_find_breaches(check->patched.view, &breaches);
    EACH(breach, breaches.list) {
        Error place;
        nyan_locate(&place, breach->place, "");
        if (strncmp(check->call->error.message, place.message, strlen(place.message)) == 0) {
            call_refuse_problems(check->call, &breaches);
            break;
        }
    }
    nyan_problems_free(&breaches);
}

/* Replaying the months checks the invariants after each. */
static bool play(Check *check, int months)
{
    Error *error = &check->call->error;
    Mods mods = {0};
    Library *library =
        load_order_read(check->patched.order, &mods, error) ? library_open(&mods, error) : NULL;
    mods_free(&mods);
    if (!library) {
        widen_refusal(check);
        return false;
    }
    Setup setup = setup_standard(TRIAL_SEED);
    setup.systems = TRIAL_SYSTEMS;
    Campaign *campaign = campaign_found(library, &setup, UNWATCHED);
    while (campaign_info(campaign).month < months)
        campaign_delegate_turn(campaign);
    bool sound = campaign_verify(campaign, UNWATCHED, &months, error) ||
                 FAIL(error, "{folder} loads, but a game with it goes wrong: {cause}",
                      {"folder", check->mod.folder}, {"cause", error->message});
    campaign_free(campaign);
    return sound;
}

static bool open_mod(Check *check)
{
    Call *call = check->call;
    const char *folder =
        installed_choose(check->arena, installed_homes(check->arena, call_base_folder(call)),
                         call->operands.items[0], &call->error);
    if (!folder)
        return false;
    Paths others = call_texts(call, "mod");
    const char **chosen = ARENA_NEW(check->arena, const char *, others.count + 1);
    for (int i = 0; i < others.count; i++)
        chosen[i] = others.items[i];
    chosen[others.count] = folder;
    return manifest_read(&check->mod, folder, check->arena, &call->error) &&
           patched_mods_open(&check->patched, call, (Paths){chosen, others.count + 1});
}

static void print_verdict(const Check *check, int warnings, int months)
{
    printf("\n%s %s\n",
           warnings ? MESSAGE(check->arena,
                              PLURAL("No errors and {count} warning.",
                                     "No errors and {count} warnings."),
                              with_count(warnings))
                    : _("No errors and no warnings."),
           MESSAGE(check->arena,
                   PLURAL("The AI played {count} month with it, and every invariant held.",
                          "The AI played {count} months with it, and every invariant held."),
                   with_count(months)));
}

/* A game would pass over a faulty one, but its author should know. */
static bool check_translations(Check *check)
{
    NyanProblems faults = {0};
    translations_check(&check->patched.mods, check->mod.key, &faults);
    bool sound = !faults.list.count;
    if (!sound)
        call_refuse_problems(check->call, &faults);
    nyan_problems_free(&faults);
    return sound;
}

static bool examine(Check *check, int months)
{
    if (!open_mod(check))
        return false;
    int warnings = check->patched.mods.left_out.count +
                   warnings_print(&check->patched, check->mod.key, check->arena);
    if (!check_translations(check) || !play(check, months))
        return false;

    print_heading(check);
    print_additions(check);
    print_changes(check);
    print_verdict(check, warnings, months);
    return true;
}

static Status run(Call *call)
{
    int64_t months = TRIAL_MONTHS;
    if (!call_number(call, "months", 1, MONTH_LIMIT, &months))
        return STATUS_MISUSED;
    Check check = {call, &call->arena};
    bool sound = examine(&check, (int)months);
    patched_mods_free(&check.patched);
    return sound ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_mod_check = {
    .name = VERBATIM("mod check"),
    .operands = "MOD",
    .least = 1,
    .most = 1,
    .summary =
        N_("Finds a mod's mistakes, says what it adds and changes, and plays a game with it."),
    .details = N_(
        "MOD is a folder, or the name of an installed mod. Warnings do not make the check fail."),
    .example = VERBATIM("mod check fairs --months 60"),
    .options =
        {
            {"months", "N", N_("how long the AI plays (default: 12)")},
            {"mod", "MOD", N_("another mod to check it with; may be repeated")},
        },
    .run = run,
};

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/mod/mod.h"
#include "cli/mod/warnings.h"
#include "content/mod_patches.h"
#include "content/ranges.h"
#include "nyan/survey.h"
#include "prose/figure.h"

#include <stdio.h>
#include <string.h>

enum { TRIAL_SEED = 1, TRIAL_SYSTEMS = 60, TRIAL_MONTHS = 12, LONGEST_SHOWN_VALUE = 60 };

typedef struct Check {
    Call *call;
    Arena *arena;
    Manifest mod;
    Workbench workbench;
} Check;

static bool is_own(const Check *check, NyanObject object)
{
    return !strcmp(mod_of_object(check->arena, check->workbench.database, object), check->mod.key);
}

/* NULL if it has no such text. */
static const char *text_of(const Check *check, NyanObject object, const char *member)
{
    NyanValue value;
    Error none;
    bool found = nyan_get(check->workbench.view, object, member, check->arena, &value, &none);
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
    if (check->workbench.order.count <= 2)
        return;
    fputs("Load order:", stdout);
    EACH(manifest, check->workbench.order)
        printf(" %s", manifest->key);
    putchar('\n');
}

static void print_additions(const Check *check)
{
    const NyanDatabase *database = check->workbench.database;
    int count = 0;
    for (NyanObject object = 1; object < nyan_object_count(database); object++) {
        const char *kind =
            is_own(check, object) ? definition_kind_of(check->workbench.view, object) : NULL;
        const char *key = kind ? text_of(check, object, "key") : NULL;
        if (key)
            print_line(check, arena_printf(check->arena, "%s  %s %s: %s", count++ ? "" : "\nAdds\n",
                                           kind, key, text_of(check, object, "name")));
    }
}

/* A long value gets lines of its own. */
static void print_difference(const Check *check, const NyanDifference *difference)
{
    const char *before = difference->before ? difference->before : "nothing";
    const char *after = difference->after ? difference->after : "nothing";
    bool is_long = strlen(before) + strlen(after) > LONGEST_SHOWN_VALUE;
    print_line(check,
               arena_printf(check->arena,
                            is_long ? "  %s.%s\n    from %s\n    to   %s" : "  %s.%s from %s to %s",
                            nyan_object_name(check->workbench.database, difference->object),
                            difference->member, before, after));
}

/* Against the same mods without this one's patches. */
static void print_changes(const Check *check)
{
    const Workbench *workbench = &check->workbench;
    const char **others = ARENA_NEW(check->arena, const char *, workbench->order.count);
    int count = 0;
    EACH(manifest, workbench->order)
        if (strcmp(manifest->key, check->mod.key) != 0)
            others[count++] = manifest->key;

    NyanView *without = nyan_view_new(workbench->database);
    Error error;
    if (mod_patches_apply(without, (Paths){others, count}, &error)) {
        NyanDifferences differences = nyan_differences(without, workbench->view, check->arena);
        fputs(differences.count ? "\nChanges\n" : "", stdout);
        EACH(difference, differences)
            print_difference(check, difference);
    } else {
        print_line(check, arena_printf(check->arena, "\nThe other mods fail without it: %s",
                                       error.message));
    }
    nyan_view_free(without);
}

/* The trial */

/* The game names only the first number that is out of range. If that was its complaint, this names
 * the rest. */
static void widen_refusal(Check *check)
{
    NyanProblems breaches = {0};
    ranges_find_breaches(check->workbench.view, &breaches);
    EACH(breach, breaches.list) {
        Error place;
        nyan_fail_at(&place, breach->place, "%s", "");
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
        load_order_read(check->workbench.order, &mods, error) ? library_open(&mods, error) : NULL;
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
    bool sound =
        campaign_verify(campaign, UNWATCHED, &months, error) ||
        error_prefix(error, "%s loads, but a game with it goes wrong: ", check->mod.folder);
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
           workbench_open(&check->workbench, call, (Paths){chosen, others.count + 1});
}

static bool examine(Check *check, int months)
{
    if (!open_mod(check))
        return false;
    int warnings = check->workbench.mods.left_out.count +
                   warnings_print(&check->workbench, check->mod.key, check->arena);
    if (!play(check, months))
        return false;

    print_heading(check);
    print_additions(check);
    print_changes(check);
    printf("\nNo errors and %s. The AI played %s with it, and every invariant held.\n",
           warnings ? figure_count(check->arena, warnings, "warning") : "no warnings",
           figure_count(check->arena, months, "month"));
    return true;
}

static Status run(Call *call)
{
    int64_t months = TRIAL_MONTHS;
    if (!call_number(call, "months", 1, MONTH_LIMIT, &months))
        return STATUS_MISUSED;
    Check check = {call, &call->arena};
    bool sound = examine(&check, (int)months);
    workbench_free(&check.workbench);
    return sound ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_mod_check = {
    "mod check",
    "MOD",
    1,
    1,
    "Finds a mod's mistakes, says what it adds and changes, and plays a game with it.\n"
    "MOD is a folder, or the name of an installed mod. Warnings do not make the check fail.",
    "mod check fairs --months 60",
    {
        {"months", "N", "how long the AI plays (default: 12)"},
        {"mod", "MOD", "another mod to check it with; may be repeated"},
    },
    run,
};

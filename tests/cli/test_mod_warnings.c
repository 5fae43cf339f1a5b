/* What `mod check` says of values that load, but cannot be what was meant. */
#include "cli/shell.h"
#include "support/games.h"

/* These take seven lines. */
#define IMPORTS "import base.effects as e\nimport base.kinds as k\nimport base.stats as s\n"
#define NAMED " key = \"mine\"\n name = \"Mine\"\n description = \"Mine.\"\n"

/* The object `It` is on line 8, and its members follow. */
#define IT(kind, members) "It(e." kind "):\n" members
#define EFFECT(kind, stat, amount) IT(kind, " stat = s." stat "\n amount = " amount "\n")
#define NEED(stat, bounds) IT("Requirement", " stat = s." stat "\n " bounds "\n")
#define HELD_BY(kind, members) "Mine(k." kind "):\n " members "\n" NAMED
#define IN_EDICT HELD_BY("EdictKind", "effects = o{It}\n duration = 6")
#define OF_EDICT HELD_BY("EdictKind", "requirements = o{It}")
#define OF_WILDS HELD_BY("EdictKind", "requirements = o{It}\n reach = \"wilds\"")
#define DISCOVERED(patch) \
    patch HELD_BY("Discovery", "patches = o{Change}\n branch = \"life\"\n cost = 100.0")

typedef struct Case {
    const char *text;
    const char *place, *words; /* of its one warning; NULL if it has none */
    const char *patches;
} Case;

static void check_cases(Shell *shell, const Case *cases, int count)
{
    Arena *arena = &shell->scratch->arena;
    for (const Case *each = cases; each < cases + count; each++) {
        scratch_write(shell->scratch, "mine/mod.nyan",
                      arena_printf(arena, MOD_OPENING("%s") IMPORTS "%s",
                                   each->patches ? each->patches : "", each->text));
        const char *said = RUN(shell, 0, "mod", "check", "mine", "--months", "1");
        if (each->place) {
            assert_contains(shell->err,
                            arena_printf(arena, "mine/mod.nyan:%s: warning: ", each->place));
            assert_contains(shell->err, each->words);
            assert_contains(said, "No errors and 1 warning.");
        } else {
            assert_string_equal(shell->err, "");
        }
    }
}

static void a_percentage_is_told_from_a_share(void **fixture)
{
    static const Case cases[] = {
        {EFFECT("Add", "SupportTarget", "30") IN_EDICT, "10:2", "so for 30% write 0.3"},
        {EFFECT("Add", "Growth", "1") IN_EDICT, "10:2", "so for 1% write 0.01"},
        {EFFECT("Add", "Pace", "-5") IN_EDICT, "10:2", "write -0.05"},
        {EFFECT("AtMost", "TaxRate", "30") IN_EDICT, "10:2", "write 0.3"},
        {EFFECT("Scale", "Commerce", "30") IN_EDICT, "10:2", "write 0.3, and for 30% more, 1.3"},
        {NEED("Unrest", "at_most = 30") OF_EDICT, "10:2", "`at_most = 30`, which is 3000%"},
        {NEED("Support", "at_least = 30") OF_EDICT, "10:2", "write 0.3"},
        {IT("Goodwill", " amount = 3\n") HELD_BY("EdictKind", "outcomes = o{It}"), "9:2",
         "write 0.03"},
        {EFFECT("Add", "Commerce", "30") IN_EDICT},
        {EFFECT("Add", "SupportTarget", "-1") IN_EDICT},
        {NEED("Strength", "at_least = 1.5") OF_EDICT},
        {NEED("Bio", "at_least = 30") OF_EDICT},
    };
    check_cases(*fixture, cases, COUNT_OF(cases));
}

static void a_negative_scale_is_given_the_factor_that_it_meant(void **fixture)
{
    static const Case cases[] = {
        {EFFECT("Scale", "Commerce", "-0.2") IN_EDICT, "10:2", "for 20% less, write 0.8"},
        {EFFECT("Scale", "Commerce", "-20") IN_EDICT, "10:2", "for 20% less, write 0.8"},
        {EFFECT("Scale", "Commerce", "0") IN_EDICT},
    };
    check_cases(*fixture, cases, COUNT_OF(cases));
}

static void a_requirement_that_can_never_hold_is_named(void **fixture)
{
    static const Case cases[] = {
        {NEED("Support", "at_least = 0.8\n at_most = 0.2") OF_EDICT, "10:2", "exchange them"},
        {NEED("SizeClass", "at_least = 5") OF_EDICT, "10:2", "SizeClass is never above 4"},
        {NEED("Population", "at_most = -1") OF_EDICT, "10:2", "never below 0"},
        {NEED("Hub", "at_least = 0.2\n at_most = 0.8") OF_EDICT, "10:2", "a whole number"},
        {NEED("Bio", "at_least = 60") "Dead(e.Requirement):\n stat = s.Bio\n at_most = "
                                      "10\n" HELD_BY("EdictKind", "requirements = o{Dead, It}"),
         "10:2", "together with 'Dead', which wants Bio to be at most 10"},
        {"A(k.Trait):\n key = \"a\"\n name = \"A\"\nB(A):\n key = \"b\"\n opposite = A\n"
         "IsA(e.HasTrait):\n trait = A\nIsB(e.HasTrait):\n trait = B\n" HELD_BY(
             "EdictKind", "requirements = o{IsA, IsB}"),
         "17:2", "nobody is both B and A"},
        {NEED("Age", "at_least = 30") OF_WILDS, "9:2", "has no character to test"},
        {NEED("Unrest", "at_most = 0.3") OF_WILDS, "9:2", "which has no Unrest"},
        {NEED("Income", "at_least = 1") OF_EDICT, "9:2", "require Treasury instead"},
        {NEED("Bio", "at_least = 30") "Tale(base.scenarios.Scenario):\n key = \"tale\"\n"
                                      " name = \"Tale\"\n seed = 1\n incidents = o{Oath}\n"
                                      "Oath(base.scenarios.Incident):\n month = 0\n"
                                      " requirements = o{It}\n",
         "9:2", "give that a `subject`"},
        {NEED("Hub", "at_least = 1\n at_most = 1") OF_EDICT},
        {NEED("Revenue", "at_most = -1") OF_EDICT},
        {NEED("Bio", "at_least = 30") OF_WILDS},
    };
    check_cases(*fixture, cases, COUNT_OF(cases));
}

static void an_effect_that_reaches_nothing_is_named(void **fixture)
{
    static const Case cases[] = {
        {EFFECT("Add", "Power", "5") IN_EDICT, "9:2",
         "an edict does not change Power; give the effect to a Gale, a trait or a practice"},
        {EFFECT("Add", "Power",
                "5") "Mine(k.Find):\n effects = o{It}\n key = \"mine\"\n name = \"Mine\"\n"
                     " sign = \"a sign\"\n told = \"told\"\n chance = 0.1\n",
         "9:2", "a find does not change Power"},
        {EFFECT("Add", "Batteries", "5") IN_EDICT, "9:2", "to a designation, a structure, a star"},
        {EFFECT("Add", "Health", "0.1") HELD_BY("Structure", "effects = o{It}"), "9:2",
         "give the effect to a trait or a practice"},
        {EFFECT("Add", "Support", "0.1") IN_EDICT, "9:2", "change SupportTarget instead"},
        {EFFECT("Add", "Treasury", "5") HELD_BY("Trait", "effects = o{It}"), "9:2",
         "only for requirements"},
        {EFFECT("Add", "Commerce", "5") HELD_BY("EdictKind", "effects = o{It}"), "12:2",
         "give that a `duration`"},
        {EFFECT("Add", "Commerce", "5")
             HELD_BY("EdictKind", "effects = o{It}\n duration = 6\n reach = \"wilds\""),
         "12:2", "is for the wilds"},
        {EFFECT("Add", "Commerce", "5")
             HELD_BY("EdictKind",
                     "effects = o{It}\n outcomes = o{Order}") "Order(e.Decree):\n edict = Mine\n"
                                                              " amount = 6\n"},
        {EFFECT("Add", "Power", "5") HELD_BY("Trait", "effects = o{It}")},
    };
    check_cases(*fixture, cases, COUNT_OF(cases));
}

static void an_outcome_that_lacks_a_member_or_has_one_too_many_is_named(void **fixture)
{
#define BROUGHT HELD_BY("EdictKind", "outcomes = o{It}")
#define RIGS " structure = base.structures.Rigs\n"
    static const Case cases[] = {
        {IT("Structure", " pass\n") BROUGHT, "11:2", "does nothing, because it has no `structure`"},
        {IT("Decree", " amount = 6\n") HELD_BY("EdictKind", "monthly = o{It}\n duration = 6"),
         "11:2", "it has no `edict`"},
        {IT("Structure", RIGS " amount = 2\n") BROUGHT, "10:2",
         "sets `amount`, which the change \"structure\" does not read"},
        {IT("Food", RIGS " amount = 2\n") BROUGHT, "9:2", "sets `structure`"},
        {IT("Structure", RIGS) BROUGHT},
        {IT("Designate", " pass\n") BROUGHT},
        {"Works(e.Structure):\n pass\nIt(Works):\n" RIGS BROUGHT},
    };
    check_cases(*fixture, cases, COUNT_OF(cases));
}

static void a_fault_that_a_patch_brings_is_blamed_on_the_patch(void **fixture)
{
    static const Case cases[] = {
        {"Change<base.structures.Rigs.Machines>():\n amount -= 10.5\n", "9:2", "scales by -0.5",
         "Change"},
        {DISCOVERED("Change<base.structures.Rigs.Machines>():\n stat = s.Power\n"), "9:2",
         "a structure does not change Power"},
        {EFFECT("Add", "Votes", "0.1")
             DISCOVERED("Change<base.figures.research.Research>():\n practices += o{It}\n"),
         "9:2", "only for requirements"},
    };
    check_cases(*fixture, cases, COUNT_OF(cases));
}

static void a_name_that_would_be_cut_is_named(void **fixture)
{
#define SIXTY "Fitzwarren Fitzwarren Fitzwarren Fitzwarren Fitzwarren Fitzw"
#define FOUNDING(member) "\n\n\nChange<base.figures.founding.Founding>():\n " member "\n"
    static const Case cases[] = {
        {FOUNDING("imperial_name = \"" SIXTY "arr\""), .patches = "Change"},
        {FOUNDING("imperial_name = \"" SIXTY "arre\""), "12:2", "will be cut", "Change"},
        {FOUNDING("women += o{\"Ada\", \"" SIXTY "arre\"}"), "12:2", "to 63 bytes", "Change"},
    };
    check_cases(*fixture, cases, COUNT_OF(cases));
}

static void a_fault_in_another_mod_is_left_to_that_one(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, "other/mod.nyan",
                  MOD_OPENING("") IMPORTS EFFECT("Scale", "Power", "-30") IN_EDICT);
    scratch_write(shell->scratch, "mine/mod.nyan", MOD_OPENING(""));
    assert_contains(RUN(shell, 0, "mod", "check", "other", "--months", "1"), "2 warnings");
    RUN(shell, 0, "mod", "check", "mine", "--mod", "other", "--months", "1");
    assert_string_equal(shell->err, "");

    const char *scenario = SOURCE_DIR "/saves/first_reign";
    assert_contains(RUN(shell, 0, "mod", "check", scenario, "--months", "1"), "no warnings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_percentage_is_told_from_a_share),
        SHELL_TEST(a_negative_scale_is_given_the_factor_that_it_meant),
        SHELL_TEST(a_requirement_that_can_never_hold_is_named),
        SHELL_TEST(an_effect_that_reaches_nothing_is_named),
        SHELL_TEST(an_outcome_that_lacks_a_member_or_has_one_too_many_is_named),
        SHELL_TEST(a_fault_that_a_patch_brings_is_blamed_on_the_patch),
        SHELL_TEST(a_name_that_would_be_cut_is_named),
        SHELL_TEST(a_fault_in_another_mod_is_left_to_that_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What counts in the content's fingerprint, and what does not. */
#include "support/games.h"

#define FAIR(members)               \
    MOD_OPENING("")                 \
    "Fair(base.kinds.EdictKind):\n" \
    "    key = \"fair\"\n"          \
    "    name = \"Hold a fair\"\n" members
#define USUAL_MEMBERS "    description = \"Stalls.\"\n    crowns = 20.0\n"

#define PATCHING(target, line) MOD_OPENING("Change") "Change<" target ">():\n    " line "\n"

#define PERSONA(name, age)                                                           \
    MOD_OPENING("")                                                                  \
    "Guest(base.scenarios.Persona):\n    key = \"guest\"\n    name = \"" name "\"\n" \
    "    newcomer = " age "\n"

static uint64_t fingerprint_with(const char *mod)
{
    Library *library = library_with(mod);
    uint64_t fingerprint = library_fingerprint(library);
    library_free(library);
    return fingerprint;
}

TEST(comments_layout_and_texts_change_nothing)
{
    static const char *const alike[] = {
        "# A comment.\n" FAIR(USUAL_MEMBERS "    # Another.\n"),
        "\n\n" FAIR("\n    description=\"Stalls.\"\n\n    crowns   =   20.00\n"),
        FAIR("    crowns = 20\n    description = \"Stalls.\"\n"),
        FAIR("    description = \"Stalls, and a dancing bear.\"\n    crowns = 20.0\n"),
    };
    uint64_t usual = fingerprint_with(FAIR(USUAL_MEMBERS));
    for (int i = 0; i < COUNT_OF(alike); i++)
        assert_int_equal(fingerprint_with(alike[i]), usual);
    assert_int_equal(fingerprint_with(PERSONA("The guest", "0")),
                     fingerprint_with(PERSONA("The visitor", "0")));
}

TEST(a_figure_an_operator_and_a_name_that_goes_into_the_game_all_count)
{
    static const char *const pairs[][2] = {
        {FAIR(USUAL_MEMBERS), FAIR("    description = \"Stalls.\"\n    crowns = 21.0\n")},
        {FAIR(USUAL_MEMBERS), FAIR(USUAL_MEMBERS "    routine = True\n")},
        {PATCHING("base.figures.court.Court", "action_points += 1"),
         PATCHING("base.figures.court.Court", "action_points -= 1")},
        {PATCHING("base.figures.founding.Founding", "women += o{\"Ada\"}"),
         PATCHING("base.figures.founding.Founding", "women += o{\"Eda\"}")},
        {PERSONA("Imke", "30"), PERSONA("Inga", "30")},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_int_not_equal(fingerprint_with(pairs[i][0]), fingerprint_with(pairs[i][1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_layout_and_texts_change_nothing),
        cmocka_unit_test(a_figure_an_operator_and_a_name_that_goes_into_the_game_all_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

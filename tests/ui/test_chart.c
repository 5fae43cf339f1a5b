#include "ui/checks.h"

#include <float.h>
#include <math.h>

static const char *year_of(Ui *ui, int index, const void *context)
{
    (void)context;
    return ui_format(ui, "Year %d", 3050 + index);
}

static void build_charts(Ui *ui, void *context)
{
    static const float SHORTER[] = {20, 30};
    const UiSeries series[] = {*(UiSeries *)context, {"Varga", SHORTER, COUNT_OF(SHORTER)}};
    ui_column_begin(ui, (UiBox){.width = UI_FIXED(400)});
    ui_sparkline(ui, series[0]);
    ui_chart(ui, (UiChart){"power", series, series[0].count > 1 ? 2 : 1, .from_zero = true,
                           .empty = "Too early.", .describe_index = year_of});
    ui_end(ui);
}

TEST(a_chart_has_round_scales_and_reads_out_its_values)
{
    const float values[] = {12, 87, 45};
    UiSeries series = {"Aurel", values, COUNT_OF(values)};
    Script *script = script_new((ScriptSetup){build_charts, &series});
    assert_int_equal(count_drawn(script, DRAW_AREA), 1);
    assert_int_equal(count_drawn(script, DRAW_LINE), 3);
    assert_true(drawn_text(script, "100")->rect.y < drawn_text(script, "0")->rect.y);
    assert_non_null(drawn_text(script, "Year 3050"));
    assert_words(script, "legend", "Aurel Varga");

    script_hover(script, "plot");
    assert_words(script, "read-out", "Year 3051 Aurel 87 Varga 30");
    script_audit(script);
    script_tab_to(script, "plot");
    assert_words(script, "read-out", "Year 3052 Aurel 45");
    script_key(script, UI_KEY_LEFT);
    script_key(script, UI_KEY_LEFT);
    script_key(script, UI_KEY_LEFT);
    assert_words(script, "read-out", "Year 3050 Aurel 12 Varga 20");
    script_free(script);
}

static void assert_lines_stay_within_bounds(const Script *script)
{
    assert_int_equal(count_drawn(script, DRAW_LINE), 3);
    EACH(command, script->drawn)
        for (int i = 0; command->kind == DRAW_LINE && i < command->line.count; i++)
            assert_true(rect_contains(rect_inflate(command->rect, 0.1F), command->line.points[i]));
}

TEST(awkward_series_stay_within_their_bounds)
{
    static const float VALUES[][2] = {{0, 0}, {-5, -5}, {NAN, INFINITY}, {-FLT_MAX, FLT_MAX}};
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        UiSeries series = {"Aurel", VALUES[i], 2};
        Script *script = script_new((ScriptSetup){build_charts, &series});
        assert_lines_stay_within_bounds(script);
        script_free(script);
    }
}

TEST(a_chart_without_history_says_so)
{
    UiSeries series = {"Aurel"};
    Script *script = script_new((ScriptSetup){build_charts, &series});
    assert_words(script, "power", "Too early.");
    assert_int_equal(count_drawn(script, DRAW_LINE), 0);
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chart_has_round_scales_and_reads_out_its_values),
        cmocka_unit_test(awkward_series_stay_within_their_bounds),
        cmocka_unit_test(a_chart_without_history_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

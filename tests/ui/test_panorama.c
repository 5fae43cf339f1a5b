/* The widgets that go round: a panorama, and a ring of pills. */
#include "ui/checks.h"

typedef struct Chart {
    float turn;
    UiPanoramaResult result;
} Chart;

static void build_panorama(Ui *ui, void *context)
{
    Chart *chart = context;
    ui_column_begin(ui, (UiBox){.width = UI_FIXED(400)});
    chart->result = ui_panorama(ui, (UiPanorama){"world", "<svg/>", 100, 2, &chart->turn});
    ui_end(ui);
}

/* How much of the widget's width its pictures cover. */
static float covered(const Script *script)
{
    float width = 0;
    EACH(command, script->drawn)
        if (command->kind == DRAW_PICTURE)
            width += rect_intersection(command->rect, command->clip).width;
    return width;
}

TEST(a_panorama_wraps_as_it_is_dragged_and_keyed)
{
    Chart chart = {0.5F};
    Script *script = script_new((ScriptSetup){build_panorama, &chart});
    script_move_to(script, (Point){350, 25});
    assert_near(chart.result.place.x, 0.25);
    assert_near(chart.result.place.y, 0.25);

    script_drag_between(script, (Point){100, 50}, (Point){250, 50});
    assert_near(chart.turn, 0.75);
    assert_near(covered(script), 400);

    script_tab_to(script, "world");
    for (int step = 0; step < 6; step++)
        script_key(script, UI_KEY_RIGHT);
    assert_near(chart.turn, 0.25);
    script_free(script);
}

static void build_ring(Ui *ui, void *context)
{
    (void)context;
    UiRing ring = ui_ring_begin(ui, "ring");
    for (UiQuarter quarter = UI_UPPER_LEFT; quarter <= UI_LOWER_RIGHT; quarter++)
        for (int i = 0; i < ui_ring_room(ring); i++) {
            ui_ring_pill_begin(ui, ring, quarter, i,
                               (UiBox){ui_format(ui, "pill %d %d", (int)quarter, i)});
            ui_label(ui, UI_CAPTION, UI_PLAIN, "%s",
                     i % 2 ? "Hub" : "A station with a very long name indeed");
            ui_end(ui);
        }
    ui_end(ui);
}

TEST(a_full_ring_keeps_its_pills_apart_and_within_it)
{
    static const Point windows[] = {{1280, 720}, {440, 400}, {300, 900}};
    Script *script = script_new((ScriptSetup){build_ring});
    for (int i = 0; i < COUNT_OF(windows); i++) {
        script_resize(script, windows[i].x, windows[i].y, 1);
        script_audit(script);
        const UiNode *ring = script_find(script, "ring");
        assert_true(ring->child_count >= 12);
        for (const UiNode *pill = ring->first_child; pill; pill = pill->next)
            assert_near(rect_intersection(pill->rect, ring->rect).width, pill->rect.width);
    }
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panorama_wraps_as_it_is_dragged_and_keyed),
        cmocka_unit_test(a_full_ring_keeps_its_pills_apart_and_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

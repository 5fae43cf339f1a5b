#include "base/dice.h"
#include "scene/labels.h"
#include "support/test.h"

static const Rect window = {0, 0, 800, 600};

static bool are_apart(Rect a, Rect b)
{
    return a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y ||
           b.y + b.height <= a.y;
}

TEST(a_label_goes_below_unless_there_is_no_room)
{
    Label labels[] = {{{400, 300}, 6, 50, 14}, {{400, 595}, 6, 50, 14}, {{-5, 300}, 1, 50, 14}};
    labels_place(labels, COUNT_OF(labels), window, (RectSpan){0});
    assert_true(labels[0].placed && labels[1].placed && !labels[2].placed);
    assert_int_equal(labels[0].rect.x, 375);
    assert_int_equal(labels[0].rect.y, 308);
    assert_int_equal(labels[1].rect.y, 573);
}

TEST(the_only_place_goes_to_the_higher_priority)
{
    Label labels[] = {{{30, 4}, 2, 50, 14, 1}, {{32, 4}, 2, 50, 14, 2}};
    labels_place(labels, COUNT_OF(labels), (Rect){0, 0, 64, 30}, (RectSpan){0});
    assert_true(!labels[0].placed && labels[1].placed);
}

TEST(a_crowd_never_collides)
{
    const Rect panel = {500, 100, 200, 300};
    Label labels[600] = {0};
    Dice dice = dice_begin(1, "crowd of labels", 0, 0);
    for (Label *label = labels; label < labels + COUNT_OF(labels); label++) {
        *label = (Label){.clearance = 3, .height = 14, .priority = dice_index(&dice, 4)};
        label->anchor.x = dice_between(&dice, -50, 850);
        label->anchor.y = dice_between(&dice, -50, 650);
        label->width = dice_between(&dice, 20, 90);
    }
    labels_place(labels, COUNT_OF(labels), window, (RectSpan){&panel, 1});

    int placed = 0;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        if (!labels[i].placed)
            continue;
        placed++;
        Rect rect = labels[i].rect;
        assert_true(rect.x >= 0 && rect.y >= 0);
        assert_true(rect.x + rect.width <= 800 && rect.y + rect.height <= 600);
        assert_true(are_apart(rect, panel));
        for (int j = 0; j < i; j++)
            assert_true(!labels[j].placed || are_apart(rect, labels[j].rect));
    }
    assert_true(placed > 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_goes_below_unless_there_is_no_room),
        cmocka_unit_test(the_only_place_goes_to_the_higher_priority),
        cmocka_unit_test(a_crowd_never_collides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

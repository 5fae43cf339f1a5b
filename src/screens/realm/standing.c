#include "screens/realm/standing.h"

#include "screens/parts/words.h"

static const char *describe_month(Ui *ui, int index, const void *context)
{
    (void)context;
    return figure_date(ui_arena(ui), index);
}

static const char *describe_percent(Ui *ui, double value, const void *context)
{
    (void)context;
    return ui_format(ui, "%.0f%%", value);
}

void standing_chart(Screen *screen)
{
    StandingSpan months = standing_all(screen->state);
    float *votes = ARENA_NEW(screen->arena, float, months.count);
    float *support = ARENA_NEW(screen->arena, float, months.count);
    float *needed = ARENA_NEW(screen->arena, float, months.count);
    for (int i = 0; i < months.count; i++) {
        votes[i] = (float)fixed_to_double(months.items[i].votes) * 100;
        support[i] = (float)fixed_to_double(months.items[i].popular_support) * 100;
        needed[i] = (float)fixed_to_double(screen->state->content->court.majority) * 100;
    }
    UiSeries series[] = {{"Votes", votes, months.count, UI_GOLD},
                         {"Support", support, months.count, UI_LINK},
                         {"Needed to win", needed, months.count, UI_QUIET}};
    ui_chart(screen->ui,
             (UiChart){"standing", series, COUNT_OF(series), .from_zero = true,
                       .empty = "End a month, and your course is charted here.",
                       .describe_index = describe_month, .describe_value = describe_percent});
}

void power_chart(Screen *screen)
{
    StandingSpan months = standing_all(screen->state);
    float *power = ARENA_NEW(screen->arena, float, months.count);
    for (int i = 0; i < months.count; i++)
        power[i] = (float)fixed_to_double(months.items[i].power);
    ui_chart(screen->ui, (UiChart){"power", &(UiSeries){"Power", power, months.count, UI_GOLD}, 1,
                                   .height = UI_FIXED(UI_PICTURE_HERO), .from_zero = true,
                                   .empty = "End a month, and it is charted here.",
                                   .describe_index = describe_month});
}

#include "prose/figure.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

#define MINUS "\u2212"

/* A figure with a fraction takes the plural of this number. So does one that is unknown. */
enum { LIKE_A_FRACTION = 2 };

/* As a message's count. It has no trailing zeros, and no sign if it rounds to zero. */
static Placeholder decimal(Arena *arena, Fixed value, int places, const char *plus)
{
    int64_t scale = places == 2 ? 100 : places ? 10 : 1;
    int64_t digits = llabs(fixed_muldiv(value, scale, FIXED_ONE));
    int hundredths = (int)(digits % scale * 100 / scale);
    Placeholder count = with_count(hundredths ? LIKE_A_FRACTION : digits / scale);
    count.text = message_count_text(arena, digits / scale);
    if (hundredths) {
        const char *fraction = hundredths % 10 ? arena_printf(arena, "%02d", hundredths)
                                               : arena_printf(arena, "%d", hundredths / 10);
        count.text = arena_printf(arena, "%s%s%s", count.text, message_decimal_point(), fraction);
    }
    if (digits)
        count.text = arena_printf(arena, "%s%s", value < 0 ? MINUS : plus, count.text);
    return count;
}

static int places_of(Fixed value, Unit unit)
{
    Fixed size = llabs(value);
    return unit == UNIT_CROWNS || size >= FIXED(20) ? 0 : size >= FIXED(2) ? 1 : 2;
}

static Placeholder in_words(const char *words)
{
    Placeholder count = with_count(LIKE_A_FRACTION);
    count.text = words;
    return count;
}

static const char *unknown(void)
{
    return C_("figure", "unknown");
}

static const char *percent(Arena *arena, const char *number)
{
    return MESSAGE(arena, "{number}%", {"number", number});
}

static bool is_share(Unit unit)
{
    return unit == UNIT_SHARE || unit == UNIT_SMALL_SHARE;
}

Placeholder with_figure(Arena *arena, Fixed value, Unit unit)
{
    if (!IS_KNOWN(value))
        return in_words(unknown());
    if (is_share(unit))
        return in_words(percent(
            arena,
            decimal(arena, fixed_mul(value, FIXED(100)), unit == UNIT_SHARE ? 0 : 2, "").text));
    if (unit != UNIT_CROWNS && value > 0 && value < PERCENT(1) / 2)
        return in_words(_("under 0.01"));
    return decimal(arena, value, places_of(value, unit), "");
}

const char *figure_text(Arena *arena, Fixed value, Unit unit)
{
    return with_figure(arena, value, unit).text;
}

const char *figure_brief(Arena *arena, Fixed value)
{
    if (value < FIXED(10000))
        return figure_text(arena, value, UNIT_CROWNS);
    if (value < FIXED(10000000))
        return MESSAGE(arena, "{thousands}k",
                       {"thousands", figure_text(arena, value / 1000, UNIT_CROWNS)});
    return MESSAGE(arena, "{millions}M",
                   {"millions", figure_text(arena, value / 1000000, UNIT_CROWNS)});
}

const char *figure_change(Arena *arena, Fixed value, Unit unit)
{
    if (!IS_KNOWN(value))
        return unknown();
    if (!is_share(unit))
        return decimal(arena, value, places_of(value, unit), "+").text;
    int places = unit == UNIT_SMALL_SHARE ? 2 : llabs(value) < PERCENT(10);
    return decimal(arena, fixed_mul(value, FIXED(100)), places, "+").text;
}

const char *figure_percent_change(Arena *arena, Fixed share)
{
    return percent(arena, figure_change(arena, share, UNIT_SHARE));
}

const char *figure_people(Arena *arena, int64_t people)
{
    if (!IS_KNOWN(people))
        return unknown();
    if (llabs(people) >= 999500000)
        return MESSAGE(arena, PLURAL("{count} billion", "{count} billion"),
                       decimal(arena, millions(people) / 1000, 2, ""));
    if (llabs(people) >= 999500)
        return MESSAGE(arena, PLURAL("{count} million", "{count} million"),
                       decimal(arena, millions(people), llabs(people) < 20000000, ""));
    return message_count_text(arena, llabs(people) >= 10000 ? fixed_muldiv(people, 1, 1000) * 1000
                                                            : people);
}

const char *figure_months(Arena *arena, int64_t months)
{
    return MESSAGE(arena, PLURAL("{count} month", "{count} months"), with_count(months));
}

const char *figure_crowns(Arena *arena, Fixed crowns)
{
    return MESSAGE(arena, PLURAL("{count} crown", "{count} crowns"),
                   with_count(fixed_round(crowns)));
}

const char *figure_date(Arena *arena, int month)
{
    static const char *const months[] = {N_("January"), N_("February"), N_("March"),
                                         N_("April"),   N_("May"),      N_("June"),
                                         N_("July"),    N_("August"),   N_("September"),
                                         N_("October"), N_("November"), N_("December")};
    int count = FIRST_YEAR * 12 + MAX(month, -FIRST_YEAR * 12);
    return MESSAGE(arena, "{month} {year}", {"month", _(months[count % 12])},
                   with_number("year", count / 12));
}

const char *figure_size_class(int size_class)
{
    static const char *const numerals[] = {"0", "I", "II", "III", "IV"};
    return numerals[size_class];
}

static const char *listed(Arena *arena, const char *ending, const char *const *items, int count)
{
    const char *list = count ? items[0] : "";
    for (int i = 1; i < count; i++)
        list = i < count - 1
                   /* Translators: {first} is the list so far, and {next} is not its last item. */
                   ? MESSAGE(arena, "{first}, {next}", {"first", list}, {"next", items[i]})
                   : MESSAGE(arena, ending, {"first", list}, {"last", items[i]});
    return list;
}

const char *words_and(Arena *arena, const char *const *items, int count)
{
    return listed(arena, N_("{first} and {last}"), items, count);
}

const char *words_or(Arena *arena, const char *const *items, int count)
{
    return listed(arena, N_("{first} or {last}"), items, count);
}

const char *words_quoted(Arena *arena, const char *words)
{
    return MESSAGE(arena, "\u201C{quotation}\u201D", {"quotation", words});
}

const char *words_joined(Arena *arena, const char *between, const char *const *items, int count)
{
    Text text = {0};
    for (int i = 0; i < count; i++)
        if (items[i] && items[i][0])
            text_printf(&text, "%s%s", text.length ? between : "", items[i]);
    return text_finish(&text, arena);
}

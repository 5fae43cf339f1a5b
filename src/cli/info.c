#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/play/print.h"
#include "prose/figure.h"
#include "rules/realm/ending.h"

#include <inttypes.h>
#include <stdio.h>

static void print_json(const CampaignInfo *info, const char *hash, const char *result,
                       const char *identity)
{
    json_t *mods = json_array();
    EACH(name, info->mods)
        json_array_append_new(mods, json_string(*name));
    json_print(json_pack("{s:i, s:I, s:i, s:i, s:i, s:s, s:s, s:s?, s:o, s:s}", "format",
                         info->format, "seed", (json_int_t)info->seed, "month", info->month, "seat",
                         info->seat, "seats", info->seats, "hash", hash, "result", result, "ending",
                         info->ending ? CHOICE_KEY_OF(Ending, info->ending) : NULL, "mods", mods,
                         "campaign", identity));
}

static const char *mods_text(Arena *arena, const CampaignInfo *info)
{
    Text mods = {0};
    EACH(name, info->mods)
        text_printf(&mods, "%s%s", mods.length ? " " : "", *name);
    return text_finish(&mods, arena);
}

static void print_csv(const CampaignInfo *info, const char *hash, const char *result,
                      const char *identity)
{
    Sheet sheet = {.keys = COLUMNS("format", "seed", "month", "seat", "seats", "hash", "result",
                                   "ending", "mods", "campaign")};
    const int64_t numbers[] = {info->format, info->seed, info->month, info->seat, info->seats};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        sheet_number(&sheet, "%" PRId64, numbers[i]);
    sheet_text(&sheet, hash);
    sheet_text(&sheet, result);
    sheet_text(&sheet, info->ending ? CHOICE_KEY_OF(Ending, info->ending) : "");
    sheet_text(&sheet, mods_text(&sheet.arena, info));
    sheet_text(&sheet, identity);
    sheet_print(&sheet, FORMAT_CSV);
}

static void print_text(Arena *arena, const CampaignInfo *info, const char *hash,
                       const char *identity)
{
    static const char *const results[] = {
        [RESULT_ONGOING] = NC_("result", "ongoing"),
        [RESULT_WON] = NC_("result", "won"),
        [RESULT_ENDURED] = NC_("result", "endured"),
        [RESULT_LOST] = NC_("result", "lost"),
    };
    const struct {
        const char *label, *value;
    } facts[] = {
        {C_("of a save", "Format"), arena_printf(arena, "%d", info->format)},
        {_("Campaign"), identity},
        {_("Seed"), arena_printf(arena, "%" PRId64, info->seed)},
        {_("Month"), arena_printf(arena, "%d (%s)", info->month, figure_date(arena, info->month))},
        {C_("player", "Seat"), MESSAGE(arena, "{seat} of {seats}", with_number("seat", info->seat),
                                       with_number("seats", info->seats))},
        {_("Hash"), hash},
        {_("Result"), _(results[ending_result(info->ending)])},
        {_("Mods"), info->mods.count ? mods_text(arena, info) : C_("mods", "none")},
    };
    int width = 0;
    for (int i = 0; i < COUNT_OF(facts); i++)
        width = MAX(width, unicode_width(facts[i].label));
    for (int i = 0; i < COUNT_OF(facts); i++)
        printf("%s  %s\n", padded(arena, facts[i].label, width), facts[i].value);
}

static Status describe(Call *call, Campaign *campaign)
{
    CampaignInfo info = campaign_info(campaign);
    const char *hash = arena_printf(&call->arena, "%016" PRIx64, campaign_hash(campaign));
    const char *identity = arena_printf(&call->arena, "%016" PRIx64, info.identity);
    const char *result = result_key(ending_result(info.ending));
    if (call_format(call) == FORMAT_TEXT)
        print_text(&call->arena, &info, hash, identity);
    else
        (call_format(call) == FORMAT_JSON ? print_json : print_csv)(&info, hash, result, identity);
    return STATUS_DONE;
}

static Status run(Call *call)
{
    return call_with_campaign(call, describe);
}

const Command command_info = {
    .name = "info",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Says where a game stands."),
    .example = VERBATIM("info reign.fealty --json"),
    .options = {JSON_OPTION, CSV_OPTION},
    .run = run,
};

#include "base/text.h"
#include "cli/commands.h"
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

static void print_csv(const CampaignInfo *info, const char *hash, const char *result,
                      const char *identity)
{
    Sheet sheet = {"format seed month seat seats hash result ending mods campaign"};
    const int64_t numbers[] = {info->format, info->seed, info->month, info->seat, info->seats};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        sheet_number(&sheet, "%" PRId64, numbers[i]);
    sheet_text(&sheet, hash);
    sheet_text(&sheet, result);
    sheet_text(&sheet, info->ending ? CHOICE_KEY_OF(Ending, info->ending) : "");
    Text mods = {0};
    EACH(name, info->mods)
        text_printf(&mods, "%s%s", mods.length ? " " : "", *name);
    sheet_text(&sheet, text_finish(&mods, &sheet.arena));
    sheet_text(&sheet, identity);
    sheet_print(&sheet, FORMAT_CSV);
}

static Status describe(Call *call, Campaign *campaign)
{
    CampaignInfo info = campaign_info(campaign);
    const char *hash = arena_printf(&call->arena, "%016" PRIx64, campaign_hash(campaign));
    const char *identity = arena_printf(&call->arena, "%016" PRIx64, info.identity);
    const char *result = result_key(ending_result(info.ending));
    if (call_format(call) != FORMAT_TEXT) {
        (call_format(call) == FORMAT_JSON ? print_json : print_csv)(&info, hash, result, identity);
        return STATUS_DONE;
    }
    printf("Format    %d\nCampaign  %s\nSeed      %" PRId64
           "\nMonth     %d (%s)\nSeat      %d of %d\nHash      %s\nResult    %s\nMods     ",
           info.format, identity, info.seed, info.month, figure_date(&call->arena, info.month),
           info.seat, info.seats, hash, result);
    EACH(name, info.mods)
        printf(" %s", *name);
    puts(info.mods.count ? "" : " none");
    return STATUS_DONE;
}

static Status run(Call *call)
{
    return call_with_campaign(call, describe);
}

const Command command_info = {
    "info",
    "SAVE",
    1,
    1,
    "Says where a game stands.",
    "info reign.fealty --json",
    {JSON_OPTION, CSV_OPTION},
    run,
};

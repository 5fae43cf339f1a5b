#include "base/progress.h"

#include <stddef.h>
#include <stdint.h>

static bool report_to_whole(void *context, int done, int total)
{
    const Stretch *stretch = context;
    int part = (int)((int64_t)(stretch->to - stretch->from) * done / total);
    return progress_report(stretch->whole, stretch->from + part, 100);
}

Progress progress_within(Stretch *stretch)
{
    return (Progress){stretch->whole.report ? report_to_whole : NULL, stretch};
}

#include "scene/quality.h"

DEFINE_CHOICES(Quality, QUALITY_CHOICES);

Detail quality_detail(Quality quality)
{
    static const Detail details[] = {
        [QUALITY_LOW] = {160, 0.55f, 0.6f, false, 6, 6000, 1000},
        [QUALITY_MEDIUM] = {256, 1, 1, true, 4, 14000, 2400},
        [QUALITY_HIGH] = {256, 1.3f, 12, true, 2, 30000, 6000},
    };
    return details[quality];
}

Quality quality_for(double milliseconds)
{
    /* A screen costs up to four such pictures: high keeps 60 frames a second with room to spare. */
    return milliseconds < 2.5 ? QUALITY_HIGH : milliseconds < 20 ? QUALITY_MEDIUM : QUALITY_LOW;
}

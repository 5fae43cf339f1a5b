/* Which patches each House has, and its hold on the view of the content that they make. */
#pragma once

#include "model/state.h"

/* By House, from 0. A zeroed one is empty and ready. It must be freed before the library is. */
typedef ARRAY(const Content *) HouseViews;

/* Gives each House from `first` on the view that its tradition, allies and discoveries call for. */
void house_views_renew(HouseViews *views, const State *state, HouseId first);

void house_views_assign(HouseViews *views, const HouseViews *source);
void house_views_free(HouseViews *views);

/* The diagram of discoveries, with the paths between them. */
#pragma once

#include "rules/realm/research.h"
#include "screens/screen.h"

/* Marks the way to `shown`. Returns the discovery that was clicked, if any. */
DiscoveryId discoveries_diagram(Screen *screen, const ResearchPaths *paths, DiscoveryId shown);

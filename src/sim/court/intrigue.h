/* Secrets are kept and found out, and plots are laid and sprung. */
#pragma once

#include "model/world.h"

/* Fills in its House and when it falls due, and records it for posterity. */
void secret_begin(World *world, Secret secret);

void character_abandon_plots(World *world, CharacterId id);

/* What has been paid for or pardoned is at an end, and cannot be found again. */
void character_bury_secrets(World *world, CharacterId id);

void house_gain_evidence(World *world, HouseId house, CharacterId id, Crime crime, EventId cause);
void house_drop_evidence(World *world, HouseId house, CharacterId id);

/* Adds to a House's intel on the character's, and may find what they hide. */
void house_investigate(World *world, HouseId house, CharacterId id, Fixed intel, EventId cause);

/* Finds, without fail, any theft or obstruction on the character's world or project. */
void house_audit(World *world, HouseId house, CharacterId id, EventId cause);

/* Lets a new member of a project's team skim from it or obstruct it, if they are so inclined. */
void project_tempt(World *world, ProjectId project, CharacterId id);

/* From the project that they are on, unless they do already. */
void character_begin_skimming(World *world, CharacterId id);

/* The work that a project loses this month, of `pace`. Skimmers are paid for it. */
Fixed project_leak(World *world, ProjectId id, Fixed pace);

void intrigues_unfold(World *world);

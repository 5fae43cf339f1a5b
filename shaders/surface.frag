#version 330 core
#extension GL_GOOGLE_include_directive : require
// A world with weather: clouds that cast shadows, and waves on its seas.
const bool CLOUDS = true, SHADOWS = true, WAVES = true, SHIMMER = false;
#include "surface.glsl"

#version 330 core
#extension GL_GOOGLE_include_directive : require
// A world with no clouds over its surface.
const bool CLOUDS = false, SHADOWS = false, WAVES = false, SHIMMER = false;
#include "surface.glsl"

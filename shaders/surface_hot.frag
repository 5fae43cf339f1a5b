#version 330 core
#extension GL_GOOGLE_include_directive : require
// A world that shimmers with heat, under clouds of sulphur.
const bool CLOUDS = true, SHADOWS = false, WAVES = false, SHIMMER = true;
#include "surface.glsl"

#version 330 core
#extension GL_GOOGLE_include_directive : require
// A world with clouds, drawn as cheaply as can be.
const bool CLOUDS = true, SHADOWS = false, WAVES = false, SHIMMER = false;
#include "surface.glsl"
